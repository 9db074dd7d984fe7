package hsm

import (
	"context"
	"crypto"
	"crypto/rsa"
	"fmt"
	"math/big"

	"github.com/miekg/pkcs11"
)

const (
	rsaBits     = 2048
	rsaExponent = 65537
)

// GenerateKey makes an RSA key on the token that can decrypt and can never leave it.
func (t *Token) GenerateKey(ctx context.Context, label string) (*rsa.PublicKey, error) {
	return t.generateRSA(ctx, label, pkcs11.CKA_ENCRYPT, pkcs11.CKA_DECRYPT)
}

func (t *Token) generateRSA(ctx context.Context, label string, publicUse, privateUse uint) (*rsa.PublicKey, error) {
	public, private := keyTemplates(label, publicUse, privateUse)
	public = append(public, pkcs11.NewAttribute(pkcs11.CKA_MODULUS_BITS, rsaBits), pkcs11.NewAttribute(pkcs11.CKA_PUBLIC_EXPONENT, big.NewInt(rsaExponent).Bytes()))
	modulus, err := t.generatePair(ctx, pkcs11.CKM_RSA_PKCS_KEY_PAIR_GEN, public, private, pkcs11.CKA_MODULUS)
	return &rsa.PublicKey{N: new(big.Int).SetBytes(modulus), E: rsaExponent}, err
}

func keyTemplates(label string, publicUse, privateUse uint) (public, private []*pkcs11.Attribute) {
	public = []*pkcs11.Attribute{
		pkcs11.NewAttribute(pkcs11.CKA_TOKEN, true),
		pkcs11.NewAttribute(pkcs11.CKA_LABEL, label),
		pkcs11.NewAttribute(publicUse, true),
	}
	private = []*pkcs11.Attribute{
		pkcs11.NewAttribute(pkcs11.CKA_TOKEN, true),
		pkcs11.NewAttribute(pkcs11.CKA_LABEL, label),
		pkcs11.NewAttribute(pkcs11.CKA_PRIVATE, true),
		pkcs11.NewAttribute(pkcs11.CKA_SENSITIVE, true),
		pkcs11.NewAttribute(pkcs11.CKA_EXTRACTABLE, false),
		pkcs11.NewAttribute(privateUse, true),
	}
	return public, private
}

// generatePair returns one attribute of the public half.
func (t *Token) generatePair(ctx context.Context, mechanism uint, public, private []*pkcs11.Attribute, result uint) ([]byte, error) {
	return withSession(ctx, t.pool, keyGenerationTimeout, func(s pkcs11.SessionHandle) ([]byte, error) {
		handle, _, err := t.module.GenerateKeyPair(s, []*pkcs11.Mechanism{pkcs11.NewMechanism(mechanism, nil)}, public, private)
		if err != nil {
			return nil, err
		}
		return t.module.attribute(s, handle, result)
	})
}

func (m *module) privateKey(s pkcs11.SessionHandle, label string) (pkcs11.ObjectHandle, error) {
	keys, err := m.find(s, []*pkcs11.Attribute{pkcs11.NewAttribute(pkcs11.CKA_CLASS, pkcs11.CKO_PRIVATE_KEY), pkcs11.NewAttribute(pkcs11.CKA_LABEL, label)})
	if err != nil {
		return 0, err
	}
	if len(keys) == 0 {
		return 0, fmt.Errorf("the private key %s is missing", label)
	}
	return keys[0], nil
}

// Decrypt undoes RSA-OAEP with the private key of that label.
func (t *Token) Decrypt(ctx context.Context, label string, hash crypto.Hash, ciphertext []byte) ([]byte, error) {
	params := pkcs11.NewOAEPParams(pkcs11.CKM_SHA256, pkcs11.CKG_MGF1_SHA256, pkcs11.CKZ_DATA_SPECIFIED, nil)
	if hash == crypto.SHA1 {
		params.HashAlg, params.MGF = pkcs11.CKM_SHA_1, pkcs11.CKG_MGF1_SHA1
	}
	return withSession(ctx, t.pool, t.module.timeout, func(s pkcs11.SessionHandle) ([]byte, error) {
		key, err := t.module.privateKey(s, label)
		if err != nil {
			return nil, err
		}
		if err := t.module.DecryptInit(s, []*pkcs11.Mechanism{pkcs11.NewMechanism(pkcs11.CKM_RSA_PKCS_OAEP, params)}, key); err != nil {
			return nil, err
		}
		return t.module.Decrypt(s, ciphertext)
	})
}

// Random returns n bytes from the token's generator.
func (t *Token) Random(ctx context.Context, n int) ([]byte, error) {
	return withSession(ctx, t.pool, t.module.timeout, func(s pkcs11.SessionHandle) ([]byte, error) { return t.module.GenerateRandom(s, n) })
}
