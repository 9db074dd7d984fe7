// Package certs issues and checks certificates, and implements the operator's internal CA. It always inspects the
// certificate itself, and no annotation about it, so a damaged one is noticed and replaced.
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

// Authority is the set of trusted CAs, with their keys. It is immutable: Renew returns a new one.
type Authority struct {
	// cas is ordered oldest first, and is never empty after Renew.
	cas []tls.Certificate
	// stored holds the same CAs as concatenated PEM.
	stored Pair
	// lifetime is that of the leaves that it issues.
	lifetime time.Duration
}

// Renew loads the stored CAs and brings them up to date, for leaves of this lifetime. It drops CAs that are
// damaged or not valid at this time, and adds one when the newest is halfway through its life.
func Renew(stored Pair, lifetime time.Duration, now time.Time) (*Authority, error) {
	authority := load(stored, now)
	authority.lifetime = lifetime
	if len(authority.cas) > 0 && now.Before(authority.nextCAAt()) {
		return authority, nil
	}

	name := fmt.Sprintf("hsm-secrets-operator@%d", now.Unix())
	pair, err := create(caTemplate(name, lifetime, now), nil)
	if err != nil {
		return nil, err
	}
	authority.addIfValid(pair, now)
	return authority, nil
}

// caTemplate describes a CA that signs leaves of this lifetime, and no other CAs.
func caTemplate(name string, lifetime time.Duration, now time.Time) *x509.Certificate {
	return &x509.Certificate{
		Subject:               pkix.Name{CommonName: name},
		IsCA:                  true,
		BasicConstraintsValid: true,
		MaxPathLenZero:        true,
		KeyUsage:              x509.KeyUsageCertSign,
		NotBefore:             now.Add(-clockSkew(lifetime)),
		NotAfter:              now.Add(caLifetimes * lifetime),
	}
}

// NewCA returns, in DER, the self-signed certificate of a CA with that key, for leaves of this lifetime.
func NewCA(name string, key crypto.Signer, lifetime time.Duration, now time.Time) ([]byte, error) {
	template := caTemplate(name, lifetime, now)
	return x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
}

// Usable reports whether stored holds a CA that has its key and is valid at this time.
func Usable(stored Pair, now time.Time) bool {
	return len(load(stored, now).cas) > 0
}

// load returns the valid CAs in stored. It tries every certificate with every key, so that a stray or damaged
// PEM block costs no other CA.
func load(stored Pair, now time.Time) *Authority {
	authority := &Authority{}
	keys := splitPEM(stored.Key)
	for _, cert := range splitPEM(stored.Cert) {
		for _, key := range keys {
			authority.addIfValid(Pair{Cert: cert, Key: key}, now)
		}
	}
	return authority
}

// addIfValid adds pair if it is a CA with its own key, valid at this time, and not yet present.
func (a *Authority) addIfValid(pair Pair, now time.Time) {
	ca, err := tls.X509KeyPair(pair.Cert, pair.Key)
	if err != nil || !ca.Leaf.IsCA {
		return
	}

	// A CA that was made while the clock was ahead is not valid yet, and could sign nothing that verifies.
	notYetValid := now.Before(ca.Leaf.NotBefore)
	expired := !now.Before(ca.Leaf.NotAfter)
	// Duplicates would multiply at each renewal, since every certificate is tried with every key.
	duplicate := bytes.Contains(a.stored.Cert, pair.Cert)
	if notYetValid || expired || duplicate {
		return
	}

	a.cas = append(a.cas, ca)
	a.stored = Pair{Cert: slices.Concat(a.stored.Cert, pair.Cert), Key: slices.Concat(a.stored.Key, pair.Key)}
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

// RenewAt returns when Renew next has work: dropping the oldest CA or adding a new one, whichever comes first.
func (a *Authority) RenewAt() time.Time {
	oldestExpiresAt := a.cas[0].Leaf.NotAfter
	return slices.MinFunc([]time.Time{oldestExpiresAt, a.nextCAAt()}, time.Time.Compare)
}

// nextCAAt returns when a new CA is due, which is halfway through the life of the newest.
func (a *Authority) nextCAAt() time.Time {
	newest := a.cas[len(a.cas)-1]
	return fractionOfLife(newest.Leaf, 1, 2)
}

// signer returns the newest CA that has been in the bundle long enough for every peer to have it, or else the oldest.
func (a *Authority) signer(now time.Time) *tls.Certificate {
	for i, ca := range slices.Backward(a.cas) {
		if now.After(ca.Leaf.NotBefore.Add(a.lifetime)) {
			return &a.cas[i]
		}
	}
	return &a.cas[0]
}

// fractionOfLife returns the time at which that fraction of a certificate's validity has passed.
func fractionOfLife(cert *x509.Certificate, numerator, denominator time.Duration) time.Time {
	validity := cert.NotAfter.Sub(cert.NotBefore)
	return cert.NotBefore.Add(validity / denominator * numerator)
}

// clockSkew returns how far to backdate a certificate, for the sake of a node whose clock is behind.
func clockSkew(lifetime time.Duration) time.Duration {
	return min(time.Hour, lifetime/10)
}

// create makes a new key and a certificate for it. Parent signs it, and if parent is nil it is self-signed.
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
	certPEM := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der})
	keyPEM, err := keyutil.MarshalPrivateKeyToPEM(key)
	return Pair{Cert: certPEM, Key: keyPEM}, err
}

// splitPEM returns each PEM block of data by itself, and drops any text between them.
func splitPEM(data []byte) [][]byte {
	var blocks [][]byte
	for block, rest := pem.Decode(data); block != nil; block, rest = pem.Decode(rest) {
		blocks = append(blocks, pem.EncodeToMemory(block))
	}
	return blocks
}
