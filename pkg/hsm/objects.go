package hsm

import (
	"context"
	"errors"
	"fmt"

	"github.com/miekg/pkcs11"
)

// findBatchSize is how many handles one call of C_FindObjects may return.
const findBatchSize = 256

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
	return withSession(ctx, t.pool, t.module.timeout, func(session pkcs11.SessionHandle) ([]Object, error) {
		t.changes.listed(t.directory().changeCount())
		handles, err := t.module.findObjects(session)
		if err != nil {
			return nil, fmt.Errorf("listing objects: %w", err)
		}

		objects := make([]Object, len(handles))
		for i, handle := range handles {
			objects[i], err = t.module.describeObject(session, handle)
			if err != nil {
				return nil, fmt.Errorf("listing objects: %w", err)
			}
		}
		return objects, nil
	})
}

// Read returns the value of a data object.
func (t *Token) Read(ctx context.Context, o Object) ([]byte, error) {
	return withSession(ctx, t.pool, t.module.timeout, func(session pkcs11.SessionHandle) ([]byte, error) {
		return t.module.attribute(session, o.handle, pkcs11.CKA_VALUE)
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

	return withOnlySession(ctx, t.pool, t.module.timeout, func(session pkcs11.SessionHandle) (Object, error) {
		handle, err := t.module.CreateObject(session, template)
		t.countChanges(1, err)
		if err == nil && handle == 0 {
			err = errors.New("the token reported success but gave no object, as a full card does")
		}
		return Object{Label: label, IsData: true, handle: handle}, err
	})
}

// Destroy removes an object.
func (t *Token) Destroy(ctx context.Context, o Object) error {
	_, err := withOnlySession(ctx, t.pool, t.module.timeout, func(session pkcs11.SessionHandle) (struct{}, error) {
		err := t.module.DestroyObject(session, o.handle)
		t.countChanges(1, err)
		return struct{}{}, err
	})
	return err
}

// findObjects returns the objects that have all the given attributes.
func (m *module) findObjects(session pkcs11.SessionHandle, having ...*pkcs11.Attribute) ([]pkcs11.ObjectHandle, error) {
	if err := m.FindObjectsInit(session, having); err != nil {
		return nil, err
	}

	var all []pkcs11.ObjectHandle
	for {
		batch, _, err := m.FindObjects(session, findBatchSize)
		if err != nil {
			return nil, err
		}
		if len(batch) == 0 {
			return all, m.FindObjectsFinal(session)
		}
		all = append(all, batch...)
	}
}

// describeObject reads the attributes that tell whose an object is. It doesn't read the value.
func (m *module) describeObject(session pkcs11.SessionHandle, handle pkcs11.ObjectHandle) (Object, error) {
	class, err := m.optionalAttribute(session, handle, pkcs11.CKA_CLASS)
	if err != nil {
		return Object{}, err
	}
	label, err := m.optionalAttribute(session, handle, pkcs11.CKA_LABEL)
	if err != nil {
		return Object{}, err
	}

	// The class is a number in the machine's own encoding, which NewAttribute knows.
	dataClass := string(pkcs11.NewAttribute(pkcs11.CKA_CLASS, pkcs11.CKO_DATA).Value)
	if class != dataClass {
		return Object{Label: label, handle: handle}, nil
	}

	application, err := m.optionalAttribute(session, handle, pkcs11.CKA_APPLICATION)
	if err != nil {
		return Object{}, err
	}
	return Object{Label: label, Application: application, IsData: true, handle: handle}, nil
}

// attribute reads one attribute of an object.
func (m *module) attribute(session pkcs11.SessionHandle, object pkcs11.ObjectHandle, kind uint) ([]byte, error) {
	attributes, err := m.GetAttributeValue(session, object, []*pkcs11.Attribute{pkcs11.NewAttribute(kind, nil)})
	if err != nil {
		return nil, err
	}
	return attributes[0].Value, nil
}

// optionalAttribute reads an attribute as a string, which is empty if the object lacks it.
// A crash can leave a half-made object that lacks any of them.
func (m *module) optionalAttribute(session pkcs11.SessionHandle, object pkcs11.ObjectHandle, kind uint) (string, error) {
	value, err := m.attribute(session, object, kind)
	missing := hasCode(err,
		pkcs11.CKR_ATTRIBUTE_TYPE_INVALID, pkcs11.CKR_ATTRIBUTE_VALUE_INVALID, pkcs11.CKR_OBJECT_HANDLE_INVALID)
	if missing {
		return "", nil
	}
	return string(value), err
}
