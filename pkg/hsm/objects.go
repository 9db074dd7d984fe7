package hsm

import (
	"context"
	"errors"

	"github.com/miekg/pkcs11"
)

// noDataObjectsCodes are what modules that hold only keys and certificates answer to our template.
var noDataObjectsCodes = []pkcs11.Error{
	pkcs11.CKR_FUNCTION_NOT_SUPPORTED, pkcs11.CKR_ATTRIBUTE_VALUE_INVALID, pkcs11.CKR_ATTRIBUTE_TYPE_INVALID,
	pkcs11.CKR_TEMPLATE_INCONSISTENT, pkcs11.CKR_TEMPLATE_INCOMPLETE,
}

// Object is an object on the token. It is valid until the next login.
type Object struct {
	Label       string
	Application string
	// IsData is unset for keys, certificates and the like.
	IsData bool
	// PlaceholderID is set for both halves of a key pair that the token has generated, but that never got its label.
	PlaceholderID string

	handle pkcs11.ObjectHandle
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
		if hasCode(err, noDataObjectsCodes...) {
			err = advisedError{cause: err, advice: "the module refuses data objects, so this token can't hold a store; " +
				"docs/devices.md lists the tokens that can"}
		}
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

// attribute reads one attribute of an object.
func (m *module) attribute(session pkcs11.SessionHandle, object pkcs11.ObjectHandle, kind uint) ([]byte, error) {
	attributes, err := m.GetAttributeValue(session, object, []*pkcs11.Attribute{pkcs11.NewAttribute(kind, nil)})
	if err != nil {
		return nil, err
	}
	return attributes[0].Value, nil
}
