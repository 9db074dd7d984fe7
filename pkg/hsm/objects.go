package hsm

import (
	"context"
	"errors"
	"fmt"

	"github.com/miekg/pkcs11"
)

// Object is an object on the token. It is valid until the next login.
type Object struct {
	Label       string
	Application string
	// IsData is unset for keys, certificates and the like.
	IsData bool

	handle pkcs11.ObjectHandle
}

// Objects lists the objects of every class, since all of them take room.
func (t *Token) Objects(ctx context.Context) ([]Object, error) {
	return withSession(ctx, t.pool, t.module.timeout, func(s pkcs11.SessionHandle) ([]Object, error) {
		all, err := t.module.find(s, nil)
		if err != nil {
			return nil, fmt.Errorf("listing objects: %w", err)
		}
		objects := make([]Object, len(all))
		for i, handle := range all {
			if objects[i], err = t.module.object(s, handle); err != nil {
				return nil, fmt.Errorf("listing objects: %w", err)
			}
		}
		return objects, nil
	})
}

func (m *module) object(s pkcs11.SessionHandle, handle pkcs11.ObjectHandle) (Object, error) {
	class, err := m.text(s, handle, pkcs11.CKA_CLASS)
	if err != nil {
		return Object{}, err
	}
	o := Object{handle: handle, IsData: class == string(pkcs11.NewAttribute(pkcs11.CKA_CLASS, pkcs11.CKO_DATA).Value)}
	if o.Label, err = m.text(s, handle, pkcs11.CKA_LABEL); err == nil && o.IsData {
		o.Application, err = m.text(s, handle, pkcs11.CKA_APPLICATION)
	}
	return o, err
}

// Read returns the value of a data object.
func (t *Token) Read(ctx context.Context, o Object) ([]byte, error) {
	return withSession(ctx, t.pool, t.module.timeout, func(s pkcs11.SessionHandle) ([]byte, error) {
		return t.module.attribute(s, o.handle, pkcs11.CKA_VALUE)
	})
}

// Create asks the token to store a data object. Only reading it back after a Reconnect proves that it did.
func (t *Token) Create(ctx context.Context, label string, value []byte) (Object, error) {
	// Every further attribute is refused, dropped or misread by some token.
	template := []*pkcs11.Attribute{
		pkcs11.NewAttribute(pkcs11.CKA_CLASS, pkcs11.CKO_DATA),
		pkcs11.NewAttribute(pkcs11.CKA_TOKEN, true),
		pkcs11.NewAttribute(pkcs11.CKA_PRIVATE, !t.Profile().publicData),
		pkcs11.NewAttribute(pkcs11.CKA_LABEL, label),
		pkcs11.NewAttribute(pkcs11.CKA_VALUE, value),
	}
	return withSession(ctx, t.pool, t.module.timeout, func(s pkcs11.SessionHandle) (Object, error) {
		handle, err := t.module.CreateObject(s, template)
		if err == nil && handle == 0 {
			err = errors.New("the token reported success but gave no object, as a full card does")
		}
		return Object{Label: label, IsData: true, handle: handle}, err
	})
}

// Destroy removes an object.
func (t *Token) Destroy(ctx context.Context, o Object) error {
	_, err := withSession(ctx, t.pool, t.module.timeout, func(s pkcs11.SessionHandle) (struct{}, error) {
		return struct{}{}, t.module.DestroyObject(s, o.handle)
	})
	return err
}

func (m *module) find(s pkcs11.SessionHandle, template []*pkcs11.Attribute) ([]pkcs11.ObjectHandle, error) {
	if err := m.FindObjectsInit(s, template); err != nil {
		return nil, err
	}
	var all []pkcs11.ObjectHandle
	for {
		handles, _, err := m.FindObjects(s, 256)
		if err != nil {
			return nil, err
		}
		if len(handles) == 0 {
			return all, m.FindObjectsFinal(s)
		}
		all = append(all, handles...)
	}
}

func (m *module) attribute(s pkcs11.SessionHandle, o pkcs11.ObjectHandle, kind uint) ([]byte, error) {
	attributes, err := m.GetAttributeValue(s, o, []*pkcs11.Attribute{pkcs11.NewAttribute(kind, nil)})
	if err != nil {
		return nil, err
	}
	return attributes[0].Value, nil
}

// text reads an attribute that an object may lack, as one does that a crash has left half made.
func (m *module) text(s pkcs11.SessionHandle, o pkcs11.ObjectHandle, kind uint) (string, error) {
	value, err := m.attribute(s, o, kind)
	if is(err, pkcs11.CKR_ATTRIBUTE_TYPE_INVALID, pkcs11.CKR_ATTRIBUTE_VALUE_INVALID, pkcs11.CKR_OBJECT_HANDLE_INVALID) {
		return "", nil
	}
	return string(value), err
}
