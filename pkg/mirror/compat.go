package mirror

// This file keeps released names working. The CAs themselves are in package tokenca.

import (
	"context"
	"crypto"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/tokenca"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// Authority is a CA whose key is on one member.
type Authority = tokenca.Authority

// Authorities is what a pool knows of its CAs.
type Authorities = tokenca.Authorities

// Authorities reads the CAs.
func (p *Pool) Authorities(ctx context.Context) (Authorities, error) {
	return tokenca.New(p).Authorities(ctx)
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
	return tokenca.New(p).Signer(ctx, a)
}
