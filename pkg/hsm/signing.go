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

var (
	// oidP256 is the curve's identifier in DER.
	oidP256 = []byte{0x06, 0x08, 0x2a, 0x86, 0x48, 0xce, 0x3d, 0x03, 0x01, 0x07}
	// sha256Prefix turns a SHA-256 digest into the DigestInfo that RSA signs (RFC 8017, 9.2).
	sha256Prefix = []byte{
		0x30, 0x31, 0x30, 0x0d, 0x06, 0x09, 0x60, 0x86, 0x48, 0x01, 0x65, 0x03, 0x04, 0x02, 0x01, 0x05, 0x00, 0x04, 0x20,
	}
)

// p256PointSize is the size of an uncompressed point.
const p256PointSize = 65

// GenerateSigningKey makes a P-256 or RSA key on the token that can only sign.
func (t *Token) GenerateSigningKey(
	ctx context.Context, label string, algorithm x509.PublicKeyAlgorithm,
) (crypto.PublicKey, error) {
	if algorithm == x509.RSA {
		return t.generateRSA(ctx, label, forSigning)
	}

	template := newKeyPairTemplate(label, forSigning, pkcs11.NewAttribute(pkcs11.CKA_EC_PARAMS, oidP256))
	point, err := t.generateKeyPair(ctx, pkcs11.CKM_EC_KEY_PAIR_GEN, template, pkcs11.CKA_EC_POINT)
	if err != nil {
		return nil, err
	}

	// The standard wraps the point in DER, and some modules don't. Either way it is at the end.
	if len(point) > p256PointSize {
		point = point[len(point)-p256PointSize:]
	}
	return ecdsa.ParseUncompressedPublicKey(elliptic.P256(), point)
}

// Sign signs a SHA-256 digest with the private key of that label, in the form that crypto.Signer gives.
func (t *Token) Sign(ctx context.Context, label string, algorithm x509.PublicKeyAlgorithm, digest []byte) ([]byte, error) {
	if algorithm == x509.RSA {
		return t.signWith(ctx, label, pkcs11.CKM_RSA_PKCS, slices.Concat(sha256Prefix, digest))
	}

	signature, err := t.signWith(ctx, label, pkcs11.CKM_ECDSA, digest)
	if err != nil {
		return nil, err
	}

	// PKCS#11 gives the two numbers one after the other, and X.509 wants them in ASN.1.
	half := len(signature) / 2
	return asn1.Marshal(struct{ R, S *big.Int }{
		R: new(big.Int).SetBytes(signature[:half]),
		S: new(big.Int).SetBytes(signature[half:]),
	})
}

// signWith signs input as it is, with one kind of PKCS#11 mechanism.
func (t *Token) signWith(ctx context.Context, label string, kind uint, input []byte) ([]byte, error) {
	mechanism := []*pkcs11.Mechanism{pkcs11.NewMechanism(kind, nil)}
	return withSession(ctx, t.pool, t.module.timeout, func(session pkcs11.SessionHandle) ([]byte, error) {
		key, err := t.module.findPrivateKey(session, label)
		if err != nil {
			return nil, err
		}
		if err := t.module.SignInit(session, mechanism, key); err != nil {
			return nil, err
		}
		return t.module.Sign(session, input)
	})
}
