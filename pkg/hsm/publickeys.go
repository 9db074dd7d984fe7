package hsm

import (
	"context"
	"strings"

	"github.com/miekg/pkcs11"
)

// PublicModuli returns the moduli of the RSA public keys whose labels start with prefix. It needs no login.
// It finds none on a token that shows nothing before a login, as a YubiHSM doesn't.
func (t *Token) PublicModuli(ctx context.Context, prefix string) ([][]byte, error) {
	var moduli [][]byte
	err := t.pool.exclusively(ctx, func() error {
		info := t.Info()
		if !info.HasPIN || info.isYubiHSM() {
			return nil
		}
		session, err := t.module.openSession(info.SlotID)
		if err != nil {
			return err
		}

		moduli, err = call(t.module, t.module.timeout, func() ([][]byte, error) {
			defer func() { _ = t.module.CloseSession(session) }() // The next connect ends it in any case.
			return t.module.publicModuli(session, prefix)
		})
		return err
	})
	return moduli, err
}

func (m *module) publicModuli(session pkcs11.SessionHandle, prefix string) ([][]byte, error) {
	keys, err := m.findObjects(session, pkcs11.NewAttribute(pkcs11.CKA_CLASS, pkcs11.CKO_PUBLIC_KEY))
	if err != nil {
		return nil, err
	}

	var moduli [][]byte
	for _, key := range keys {
		reader := attributeReader{module: m, session: session, handle: key}
		if strings.HasPrefix(reader.read(pkcs11.CKA_LABEL), prefix) {
			moduli = append(moduli, []byte(reader.read(pkcs11.CKA_MODULUS)))
		}
		if reader.err != nil {
			return nil, reader.err
		}
	}
	return moduli, nil
}
