package hsm

import (
	"context"
	"crypto"
	"crypto/rsa"
	"fmt"
	"math/big"
	"time"

	"github.com/miekg/pkcs11"
)

const (
	rsaBits     = 2048
	rsaExponent = 65537

	// keyGenerationTimeout is long because a Pico HSM can take minutes to find the primes of an RSA key.
	keyGenerationTimeout = 15 * time.Minute
)

// keyUsage names the attributes that say what each half of a key pair may do.
type keyUsage struct {
	public, private uint
}

var (
	forDecryption = keyUsage{public: pkcs11.CKA_ENCRYPT, private: pkcs11.CKA_DECRYPT}
	forSigning    = keyUsage{public: pkcs11.CKA_VERIFY, private: pkcs11.CKA_SIGN}
)

// keyPairTemplate holds the attributes of the two halves of a new key pair.
type keyPairTemplate struct {
	public, private []*pkcs11.Attribute
}

// newKeyPairTemplate describes a key pair whose private half can't be extracted through PKCS#11.
// A card that was set up with a DKEK exports it all the same, to whoever has the PIN.
// The parameters are those of its algorithm, such as a size or a curve.
func newKeyPairTemplate(label string, usage keyUsage, parameters ...*pkcs11.Attribute) keyPairTemplate {
	public := []*pkcs11.Attribute{
		pkcs11.NewAttribute(pkcs11.CKA_TOKEN, true),
		pkcs11.NewAttribute(pkcs11.CKA_LABEL, label),
		pkcs11.NewAttribute(usage.public, true),
	}
	private := []*pkcs11.Attribute{
		pkcs11.NewAttribute(pkcs11.CKA_TOKEN, true),
		pkcs11.NewAttribute(pkcs11.CKA_LABEL, label),
		pkcs11.NewAttribute(pkcs11.CKA_PRIVATE, true),
		pkcs11.NewAttribute(pkcs11.CKA_SENSITIVE, true),
		pkcs11.NewAttribute(pkcs11.CKA_EXTRACTABLE, false),
		pkcs11.NewAttribute(usage.private, true),
	}
	return keyPairTemplate{public: append(public, parameters...), private: private}
}

// GenerateKey makes an RSA key on the token that can only decrypt.
func (t *Token) GenerateKey(ctx context.Context, label string) (*rsa.PublicKey, error) {
	return t.generateRSA(ctx, label, forDecryption)
}

func (t *Token) generateRSA(ctx context.Context, label string, usage keyUsage) (*rsa.PublicKey, error) {
	template := newKeyPairTemplate(label, usage,
		pkcs11.NewAttribute(pkcs11.CKA_MODULUS_BITS, rsaBits),
		pkcs11.NewAttribute(pkcs11.CKA_PUBLIC_EXPONENT, big.NewInt(rsaExponent).Bytes()),
	)
	modulus, err := t.generateKeyPair(ctx, pkcs11.CKM_RSA_PKCS_KEY_PAIR_GEN, template, pkcs11.CKA_MODULUS)
	if err != nil {
		return nil, err
	}
	return &rsa.PublicKey{N: new(big.Int).SetBytes(modulus), E: rsaExponent}, nil
}

// generateKeyPair makes a key pair, and returns the wanted attribute of its public half.
func (t *Token) generateKeyPair(ctx context.Context, kind uint, template keyPairTemplate, wanted uint) ([]byte, error) {
	mechanism := []*pkcs11.Mechanism{pkcs11.NewMechanism(kind, nil)}
	return withOnlySession(ctx, t.pool, keyGenerationTimeout, func(session pkcs11.SessionHandle) ([]byte, error) {
		publicKey, _, err := t.module.GenerateKeyPair(session, mechanism, template.public, template.private)
		t.countChanges(2, err)
		if err != nil {
			return nil, err
		}
		return t.module.attribute(session, publicKey, wanted)
	})
}

// Decrypt undoes RSA-OAEP with the private key of that label.
func (t *Token) Decrypt(ctx context.Context, label string, hash crypto.Hash, ciphertext []byte) ([]byte, error) {
	params := pkcs11.NewOAEPParams(pkcs11.CKM_SHA256, pkcs11.CKG_MGF1_SHA256, pkcs11.CKZ_DATA_SPECIFIED, nil)
	if hash == crypto.SHA1 {
		params.HashAlg = pkcs11.CKM_SHA_1
		params.MGF = pkcs11.CKG_MGF1_SHA1
	}
	mechanism := []*pkcs11.Mechanism{pkcs11.NewMechanism(pkcs11.CKM_RSA_PKCS_OAEP, params)}

	return withSession(ctx, t.pool, t.module.timeout, func(session pkcs11.SessionHandle) ([]byte, error) {
		key, err := t.module.findPrivateKey(session, label)
		if err != nil {
			return nil, err
		}
		if err := t.module.DecryptInit(session, mechanism, key); err != nil {
			return nil, err
		}
		return t.module.Decrypt(session, ciphertext)
	})
}

// Random returns n bytes from the token's generator.
func (t *Token) Random(ctx context.Context, n int) ([]byte, error) {
	return withSession(ctx, t.pool, t.module.timeout, func(session pkcs11.SessionHandle) ([]byte, error) {
		return t.module.GenerateRandom(session, n)
	})
}

func (m *module) findPrivateKey(session pkcs11.SessionHandle, label string) (pkcs11.ObjectHandle, error) {
	keys, err := m.findObjects(session,
		pkcs11.NewAttribute(pkcs11.CKA_CLASS, pkcs11.CKO_PRIVATE_KEY),
		pkcs11.NewAttribute(pkcs11.CKA_LABEL, label),
	)
	if err != nil {
		return 0, err
	}
	if len(keys) == 0 {
		return 0, fmt.Errorf("the private key %s is missing", label)
	}
	return keys[0], nil
}
