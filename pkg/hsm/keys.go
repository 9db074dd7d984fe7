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
	public := []*pkcs11.Attribute{
		pkcs11.NewAttribute(pkcs11.CKA_TOKEN, true),
		pkcs11.NewAttribute(pkcs11.CKA_LABEL, label),
		pkcs11.NewAttribute(pkcs11.CKA_ENCRYPT, true),
		pkcs11.NewAttribute(pkcs11.CKA_MODULUS_BITS, rsaBits),
		pkcs11.NewAttribute(pkcs11.CKA_PUBLIC_EXPONENT, big.NewInt(rsaExponent).Bytes()),
	}
	private := []*pkcs11.Attribute{
		pkcs11.NewAttribute(pkcs11.CKA_TOKEN, true),
		pkcs11.NewAttribute(pkcs11.CKA_LABEL, label),
		pkcs11.NewAttribute(pkcs11.CKA_PRIVATE, true),
		pkcs11.NewAttribute(pkcs11.CKA_SENSITIVE, true),
		pkcs11.NewAttribute(pkcs11.CKA_EXTRACTABLE, false),
		pkcs11.NewAttribute(pkcs11.CKA_DECRYPT, true),
	}
	mechanism := []*pkcs11.Mechanism{pkcs11.NewMechanism(pkcs11.CKM_RSA_PKCS_KEY_PAIR_GEN, nil)}
	return withSession(ctx, t.pool, keyGenerationTimeout, func(s pkcs11.SessionHandle) (*rsa.PublicKey, error) {
		handle, _, err := t.module.GenerateKeyPair(s, mechanism, public, private)
		if err != nil {
			return nil, err
		}
		modulus, err := t.module.attribute(s, handle, pkcs11.CKA_MODULUS)
		return &rsa.PublicKey{N: new(big.Int).SetBytes(modulus), E: rsaExponent}, err
	})
}

// Decrypt undoes RSA-OAEP with the private key of that label.
func (t *Token) Decrypt(ctx context.Context, label string, hash crypto.Hash, ciphertext []byte) ([]byte, error) {
	params := pkcs11.NewOAEPParams(pkcs11.CKM_SHA256, pkcs11.CKG_MGF1_SHA256, pkcs11.CKZ_DATA_SPECIFIED, nil)
	if hash == crypto.SHA1 {
		params.HashAlg, params.MGF = pkcs11.CKM_SHA_1, pkcs11.CKG_MGF1_SHA1
	}
	return withSession(ctx, t.pool, t.module.timeout, func(s pkcs11.SessionHandle) ([]byte, error) {
		keys, err := t.module.find(s, []*pkcs11.Attribute{
			pkcs11.NewAttribute(pkcs11.CKA_CLASS, pkcs11.CKO_PRIVATE_KEY),
			pkcs11.NewAttribute(pkcs11.CKA_LABEL, label),
		})
		if err != nil {
			return nil, err
		}
		if len(keys) == 0 {
			return nil, fmt.Errorf("the private key %s is missing", label)
		}
		if err := t.module.DecryptInit(s, []*pkcs11.Mechanism{pkcs11.NewMechanism(pkcs11.CKM_RSA_PKCS_OAEP, params)}, keys[0]); err != nil {
			return nil, err
		}
		return t.module.Decrypt(s, ciphertext)
	})
}

// Random returns n bytes from the token's generator.
func (t *Token) Random(ctx context.Context, n int) ([]byte, error) {
	return withSession(ctx, t.pool, t.module.timeout, func(s pkcs11.SessionHandle) ([]byte, error) { return t.module.GenerateRandom(s, n) })
}
