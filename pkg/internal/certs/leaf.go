package certs

import (
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"time"
)

// Identity is what a leaf is for. Each has one usage, so a server's certificate can't call another server.
type Identity struct {
	Name  string
	Usage x509.ExtKeyUsage
}

// Leaf is a certificate that is good for now.
type Leaf struct {
	Pair
	TLS tls.Certificate
}

// RenewAt is when two thirds of the leaf's life have passed.
func (l Leaf) RenewAt() time.Time {
	return at(l.TLS.Leaf, 2, 3)
}

// Ensure returns current if it is good for id, and otherwise a new leaf.
func (a *Authority) Ensure(current Pair, id Identity, now time.Time) (Leaf, error) {
	if leaf, err := a.verify(current, id, now); err == nil && now.Before(leaf.RenewAt()) {
		return leaf, nil
	}
	pair, err := create(&x509.Certificate{
		Subject: pkix.Name{CommonName: id.Name[:min(len(id.Name), 64)]}, DNSNames: []string{id.Name},
		KeyUsage: x509.KeyUsageDigitalSignature, ExtKeyUsage: []x509.ExtKeyUsage{id.Usage},
		NotBefore: now.Add(-skew(a.lifetime)), NotAfter: now.Add(a.lifetime),
	}, a.signer(now))
	if err != nil {
		return Leaf{}, err
	}
	return a.verify(pair, id, now)
}

func (a *Authority) verify(pair Pair, id Identity, now time.Time) (Leaf, error) {
	parsed, err := tls.X509KeyPair(pair.Cert, pair.Key)
	if err == nil {
		_, err = parsed.Leaf.Verify(x509.VerifyOptions{DNSName: id.Name, Roots: a.Roots(), CurrentTime: now, KeyUsages: []x509.ExtKeyUsage{id.Usage}})
	}
	return Leaf{Pair: pair, TLS: parsed}, err
}
