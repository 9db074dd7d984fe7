package hsm

import (
	"context"
	"crypto"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/x509"
	"encoding/asn1"
	"math/big"
	"slices"

	"github.com/miekg/pkcs11"
)

// oidP256 is the curve's identifier in DER, and sha256Prefix makes a DigestInfo of a hash (RFC 8017, 9.2).
var (
	oidP256      = []byte{0x06, 0x08, 0x2a, 0x86, 0x48, 0xce, 0x3d, 0x03, 0x01, 0x07}
	sha256Prefix = []byte{0x30, 0x31, 0x30, 0x0d, 0x06, 0x09, 0x60, 0x86, 0x48, 0x01, 0x65, 0x03, 0x04, 0x02, 0x01, 0x05, 0x00, 0x04, 0x20}
)

// p256PointSize is that of an uncompressed point.
const p256PointSize = 65

// GenerateSigningKey makes a P-256 or RSA key on the token that can sign and can never leave it.
func (t *Token) GenerateSigningKey(ctx context.Context, label string, algorithm x509.PublicKeyAlgorithm) (crypto.PublicKey, error) {
	if algorithm == x509.RSA {
		return t.generateRSA(ctx, label, pkcs11.CKA_VERIFY, pkcs11.CKA_SIGN)
	}
	public, private := keyTemplates(label, pkcs11.CKA_VERIFY, pkcs11.CKA_SIGN)
	point, err := t.generatePair(ctx, pkcs11.CKM_EC_KEY_PAIR_GEN, append(public, pkcs11.NewAttribute(pkcs11.CKA_EC_PARAMS, oidP256)), private, pkcs11.CKA_EC_POINT)
	if err != nil {
		return nil, err
	}
	// The standard wraps the point in DER, and some modules don't.
	return ecdsa.ParseUncompressedPublicKey(elliptic.P256(), point[max(len(point)-p256PointSize, 0):])
}

// Sign signs a SHA-256 digest with the private key of that label, in the form that crypto.Signer gives.
func (t *Token) Sign(ctx context.Context, label string, algorithm x509.PublicKeyAlgorithm, digest []byte) ([]byte, error) {
	mechanism := uint(pkcs11.CKM_ECDSA)
	if algorithm == x509.RSA {
		mechanism, digest = pkcs11.CKM_RSA_PKCS, slices.Concat(sha256Prefix, digest)
	}
	signature, err := withSession(ctx, t.pool, t.module.timeout, func(s pkcs11.SessionHandle) ([]byte, error) {
		key, err := t.module.privateKey(s, label)
		if err == nil {
			err = t.module.SignInit(s, []*pkcs11.Mechanism{pkcs11.NewMechanism(mechanism, nil)}, key)
		}
		if err != nil {
			return nil, err
		}
		return t.module.Sign(s, digest)
	})
	if err != nil || algorithm == x509.RSA {
		return signature, err
	}
	half := len(signature) / 2
	return asn1.Marshal(struct{ R, S *big.Int }{new(big.Int).SetBytes(signature[:half]), new(big.Int).SetBytes(signature[half:])})
}
