package mirror

// This file keeps released names working. The CAs themselves are in package tokenca. The types are not aliases of
// that package's, since apidiff counts a type that moves to another package as changed.

import (
	"context"
	"crypto"
	"crypto/x509"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/tokenca"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// Authority is a CA whose key is on one member.
type Authority struct {
	KeyID       string
	Member      store.ID
	Certificate *x509.Certificate
}

// Authorities is what a pool knows of its CAs.
type Authorities struct {
	All []Authority
	// Members is empty until the store has been created.
	Members []store.ID
	// Keys has, for each member that is present, the ids of its signing keys.
	Keys map[store.ID][]string
	// Unconfirmed says why there might be others, or fewer.
	Unconfirmed string
}

// Authorities reads the CAs.
func (p *Pool) Authorities(ctx context.Context) (Authorities, error) {
	found, err := tokenca.New(p).Authorities(ctx)

	authorities := Authorities{Members: found.Members, Keys: found.Keys, Unconfirmed: found.Unconfirmed}
	for _, authority := range found.All {
		authorities.All = append(authorities.All, Authority(authority))
	}
	return authorities, err
}

// AddAuthority has a member generate a key, and stores the certificate that certify makes for it, in DER.
func (p *Pool) AddAuthority(
	ctx context.Context, member store.ID, certify func(keyID string, key crypto.Signer) ([]byte, error),
) error {
	return tokenca.New(p).AddAuthority(ctx, member, certify)
}

// RemoveAuthority deletes a CA's certificate. Its key is left for RemoveKey.
func (p *Pool) RemoveAuthority(ctx context.Context, keyID string) error {
	return tokenca.New(p).RemoveAuthority(ctx, keyID)
}

// RemoveKey destroys a member's signing key, but only if a majority agrees that no CA uses it.
func (p *Pool) RemoveKey(ctx context.Context, member store.ID, keyID string) error {
	return tokenca.New(p).RemoveKey(ctx, member, keyID)
}

// Signer returns a CA's key.
func (p *Pool) Signer(ctx context.Context, a Authority) crypto.Signer {
	return tokenca.New(p).Signer(ctx, tokenca.Authority(a))
}
