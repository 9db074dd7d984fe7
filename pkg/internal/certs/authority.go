// Package certs makes and checks certificates, and is the internal CA. It judges a certificate by the certificate itself, so a damaged one is replaced.
package certs

import (
	"bytes"
	"crypto"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"fmt"
	"slices"
	"time"

	"k8s.io/client-go/util/keyutil"
)

// caLifetimes is how many leaf lifetimes a CA lasts.
const caLifetimes = 8

// Pair is a certificate and its key, in PEM.
type Pair struct {
	Cert, Key []byte
}

// Authority is the CAs that are trusted, oldest first. It never changes.
type Authority struct {
	cas      []tls.Certificate
	stored   Pair
	lifetime time.Duration
}

// Renew returns the authority that follows from stored, for leaves of this lifetime. It drops CAs that are
// not valid now or damaged, and adds one when the newest is half used up.
func Renew(stored Pair, lifetime time.Duration, now time.Time) (*Authority, error) {
	a := load(stored, now)
	a.lifetime = lifetime
	if len(a.cas) == 0 || !now.Before(at(a.cas[len(a.cas)-1].Leaf, 1, 2)) {
		pair, err := create(caTemplate(fmt.Sprintf("hsm-secrets-operator@%d", now.Unix()), lifetime, now), nil)
		if err != nil {
			return nil, err
		}
		a.add(pair, now)
	}
	return a, nil
}

func caTemplate(name string, lifetime time.Duration, now time.Time) *x509.Certificate {
	return &x509.Certificate{
		Subject: pkix.Name{CommonName: name}, IsCA: true, BasicConstraintsValid: true, MaxPathLenZero: true, KeyUsage: x509.KeyUsageCertSign,
		NotBefore: now.Add(-skew(lifetime)), NotAfter: now.Add(caLifetimes * lifetime),
	}
}

// NewCA returns, in DER, the certificate of a CA with that key, for leaves of this lifetime.
func NewCA(name string, key crypto.Signer, lifetime time.Duration, now time.Time) ([]byte, error) {
	template := caTemplate(name, lifetime, now)
	return x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
}

// Usable reports whether stored holds a CA that is whole and valid now.
func Usable(stored Pair, now time.Time) bool {
	return len(load(stored, now).cas) > 0
}

func load(stored Pair, now time.Time) *Authority {
	a, keys := &Authority{}, blocks(stored.Key)
	for _, cert := range blocks(stored.Cert) {
		for _, key := range keys {
			a.add(Pair{Cert: cert, Key: key}, now)
		}
	}
	return a
}

func (a *Authority) add(pair Pair, now time.Time) {
	ca, err := tls.X509KeyPair(pair.Cert, pair.Key)
	// One that was made while the clock was ahead could sign nothing that verifies.
	if err != nil || !ca.Leaf.IsCA || now.Before(ca.Leaf.NotBefore) || !now.Before(ca.Leaf.NotAfter) {
		return
	}
	// Copies would multiply at each renewal, since every certificate is tried with every key.
	if !bytes.Contains(a.stored.Cert, pair.Cert) {
		a.cas = append(a.cas, ca)
		a.stored = Pair{Cert: slices.Concat(a.stored.Cert, pair.Cert), Key: slices.Concat(a.stored.Key, pair.Key)}
	}
}

// Stored returns what to keep for the next Renew. Its Cert is the trust bundle.
func (a *Authority) Stored() Pair {
	return a.stored
}

// Roots returns the trust bundle.
func (a *Authority) Roots() *x509.CertPool {
	roots := x509.NewCertPool()
	for _, ca := range a.cas {
		roots.AddCert(ca.Leaf)
	}
	return roots
}

// RenewAt is when Renew next has something to do.
func (a *Authority) RenewAt() time.Time {
	return slices.MinFunc([]time.Time{a.cas[0].Leaf.NotAfter, at(a.cas[len(a.cas)-1].Leaf, 1, 2)}, time.Time.Compare)
}

// signer is the newest CA that has been in the bundle long enough for everyone to have it.
func (a *Authority) signer(now time.Time) *tls.Certificate {
	for i, ca := range slices.Backward(a.cas) {
		if now.After(ca.Leaf.NotBefore.Add(a.lifetime)) {
			return &a.cas[i]
		}
	}
	return &a.cas[0]
}

// at returns the time at which that fraction of a certificate's life has passed.
func at(cert *x509.Certificate, numerator, denominator time.Duration) time.Time {
	return cert.NotBefore.Add(cert.NotAfter.Sub(cert.NotBefore) / denominator * numerator)
}

// skew allows for a node whose clock is behind.
func skew(lifetime time.Duration) time.Duration {
	return min(time.Hour, lifetime/10)
}

// create signs template with parent, or with its own new key if parent is nil.
func create(template *x509.Certificate, parent *tls.Certificate) (Pair, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return Pair{}, err
	}
	if parent == nil {
		parent = &tls.Certificate{Leaf: template, PrivateKey: key}
	}
	der, err := x509.CreateCertificate(rand.Reader, template, parent.Leaf, key.Public(), parent.PrivateKey)
	if err != nil {
		return Pair{}, err
	}
	keyPEM, err := keyutil.MarshalPrivateKeyToPEM(key)
	return Pair{Cert: pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der}), Key: keyPEM}, err
}

func blocks(data []byte) [][]byte {
	var all [][]byte
	for block, rest := pem.Decode(data); block != nil; block, rest = pem.Decode(rest) {
		all = append(all, pem.EncodeToMemory(block))
	}
	return all
}
