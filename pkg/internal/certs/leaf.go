package certs

import (
	"bytes"
	"crypto"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"errors"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/util/cert"
	"k8s.io/client-go/util/keyutil"
)

// Identity is what a leaf is for. Each has one usage, so a server's certificate can't call another server.
type Identity struct {
	Names []string
	Usage x509.ExtKeyUsage
}

// Leaf is a certificate that is good for now.
type Leaf struct {
	Pair
	TLS tls.Certificate
	// Issuer is the CA that vouches for it.
	Issuer *x509.Certificate
}

// RenewAt is when two thirds of the leaf's life have passed.
func (l Leaf) RenewAt() time.Time {
	return at(l.TLS.Leaf, 2, 3)
}

// FromSecret parses the data of a TLS Secret. Its errors quote none of it.
func FromSecret(data map[string][]byte) (tls.Certificate, error) {
	for _, key := range []string{corev1.TLSCertKey, corev1.TLSPrivateKeyKey} {
		if len(data[key]) == 0 {
			return tls.Certificate{}, fmt.Errorf("it has no %s", key)
		}
	}
	return Pair{Cert: data[corev1.TLSCertKey], Key: data[corev1.TLSPrivateKeyKey]}.parse()
}

func (p Pair) parse() (tls.Certificate, error) {
	parsed, err := tls.X509KeyPair(p.Cert, p.Key)
	// That parses only the first certificate of a chain.
	_, chainErr := cert.ParseCertsPEM(p.Cert)
	if err == nil && chainErr == nil {
		return parsed, nil
	}
	if bom := []byte("\ufeff"); bytes.HasPrefix(p.Cert, bom) || bytes.HasPrefix(p.Key, bom) {
		return parsed, errors.New("tls.crt or tls.key starts with a byte order mark; save it without one")
	}
	if chainErr != nil {
		return parsed, errors.New("tls.crt, or a part of its chain, is not a certificate in PEM")
	}
	if _, err := keyutil.ParsePrivateKeyPEM(p.Key); err != nil {
		return parsed, errors.New("tls.key is not a private key in PEM with no passphrase")
	}
	return parsed, errors.New("tls.key is not the key of the first certificate in tls.crt")
}

// Check returns the leaf if it has its key, is for exactly id, and is vouched for by roots. Otherwise it says what is wrong.
func Check(pair Pair, id Identity, roots *x509.CertPool, now time.Time) (Leaf, error) {
	parsed, err := pair.parse()
	if err != nil {
		return Leaf{}, err
	}
	if c := parsed.Leaf; !slices.Equal(c.DNSNames, id.Names) || len(c.IPAddresses)+len(c.URIs)+len(c.EmailAddresses) > 0 || c.IsCA {
		return Leaf{}, errors.New("it is for other names")
	}
	chains, err := parsed.Leaf.Verify(x509.VerifyOptions{Roots: roots, CurrentTime: now, KeyUsages: []x509.ExtKeyUsage{id.Usage}})
	if err != nil {
		return Leaf{}, err
	}
	return Leaf{Pair: pair, TLS: parsed, Issuer: chains[0][len(chains[0])-1]}, nil
}

// Issue makes a leaf with a new key. It doesn't outlive its issuer.
func Issue(id Identity, issuer *x509.Certificate, key crypto.Signer, lifetime time.Duration, now time.Time) (Leaf, error) {
	lifetime = min(lifetime, issuer.NotAfter.Sub(now))
	pair, err := create(&x509.Certificate{
		Subject: pkix.Name{CommonName: id.Names[0][:min(len(id.Names[0]), 64)]}, DNSNames: id.Names,
		KeyUsage: x509.KeyUsageDigitalSignature, ExtKeyUsage: []x509.ExtKeyUsage{id.Usage},
		NotBefore: now.Add(-skew(lifetime)), NotAfter: now.Add(lifetime),
	}, &tls.Certificate{Leaf: issuer, PrivateKey: key})
	if err != nil {
		return Leaf{}, err
	}
	roots := x509.NewCertPool()
	roots.AddCert(issuer)
	return Check(pair, id, roots, now)
}

// Ensure returns current if it is good for id, and otherwise a new leaf.
func (a *Authority) Ensure(current Pair, id Identity, now time.Time) (Leaf, error) {
	if leaf, err := Check(current, id, a.Roots(), now); err == nil && now.Before(leaf.RenewAt()) {
		return leaf, nil
	}
	signer := a.signer(now)
	return Issue(id, signer.Leaf, signer.PrivateKey.(crypto.Signer), a.lifetime, now)
}
