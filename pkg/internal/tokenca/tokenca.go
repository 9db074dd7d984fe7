// Package tokenca keeps certificate authorities on a pool's tokens.
//
// A CA's private key is generated on one member and is not mirrored. Its certificate is a reserved entry, so every
// member knows every CA. Each CA has an entry of its own that is written once, so two clusters can't conflict over it.
package tokenca

import (
	"context"
	"crypto"
	"crypto/x509"
	"errors"
	"fmt"
	"io"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/reserved"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// The keys of a CA's entry.
const (
	keyMember      = "member"
	keyCertificate = "crt"
)

// authorityBytes is the room that a key pair and a certificate take on a card.
const authorityBytes = 3500

// Pool is what the CAs need of a *mirror.Pool.
type Pool interface {
	Reserved(prefix reserved.Prefix) reserved.Table
	// SigningKeys returns all members, and the ids of the keys on each one that is present.
	SigningKeys(ctx context.Context) (members []store.ID, keys map[store.ID][]string, err error)
	AddSigningKey(ctx context.Context, member store.ID) (store.SigningKey, error)
	RemoveSigningKey(ctx context.Context, member store.ID, keyID string) error
	Sign(ctx context.Context, member store.ID, key store.SigningKey, digest []byte) ([]byte, error)
}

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

// Store is the CAs of one pool.
type Store struct {
	pool         Pool
	certificates reserved.Table
}

// New returns the CAs of a pool. It keeps no state of its own.
func New(pool Pool) Store {
	return Store{pool: pool, certificates: pool.Reserved(reserved.CA)}
}

// Authorities reads the CAs.
func (s Store) Authorities(ctx context.Context) (Authorities, error) {
	members, keys, err := s.pool.SigningKeys(ctx)
	if err != nil {
		return Authorities{}, err
	}
	listing, err := s.certificates.List(ctx)
	if err != nil {
		return Authorities{}, err
	}

	found := Authorities{Members: members, Keys: keys, Unconfirmed: listing.Unconfirmed}
	for _, item := range listing.Items {
		authority, err := parseAuthority(item)
		if err != nil {
			return Authorities{}, fmt.Errorf("the CA at %s%s: %w", reserved.CA.Path, item.Name, err)
		}
		found.All = append(found.All, authority)
	}
	return found, nil
}

func parseAuthority(item reserved.Item) (Authority, error) {
	member, err := store.ParseID(string(item.Data[keyMember]))
	if err != nil {
		return Authority{}, err
	}
	certificate, err := x509.ParseCertificate(item.Data[keyCertificate])
	if err != nil {
		return Authority{}, err
	}
	return Authority{KeyID: item.Name, Member: member, Certificate: certificate}, nil
}

// AddAuthority has a member generate a key, and stores the certificate that certify makes for it, in DER.
func (s Store) AddAuthority(
	ctx context.Context, member store.ID, certify func(keyID string, key crypto.Signer) ([]byte, error),
) error {
	// If the certificate didn't fit, its key would be destroyed and generated again at each attempt.
	if err := s.certificates.CheckRoom(ctx, authorityBytes); err != nil {
		return err
	}
	key, err := s.pool.AddSigningKey(ctx, member)
	if err != nil {
		return err
	}
	public, err := x509.ParsePKIXPublicKey(key.Public)
	if err != nil {
		return err
	}

	der, err := certify(key.ID, signer{ctx: ctx, pool: s.pool, member: member, key: key, public: public})
	if err != nil {
		return err
	}
	return s.certificates.Put(ctx, key.ID, reserved.Data{keyMember: []byte(member.String()), keyCertificate: der})
}

// RemoveAuthority deletes a CA's certificate. Its key is left for RemoveKey, since its member may be away.
func (s Store) RemoveAuthority(ctx context.Context, keyID string) error {
	return s.certificates.Delete(ctx, keyID)
}

// RemoveKey destroys a member's signing key, but only if a majority agrees that no CA uses it.
func (s Store) RemoveKey(ctx context.Context, member store.ID, keyID string) error {
	inUse, err := s.certificates.Has(ctx, keyID)
	if err != nil || inUse {
		return err
	}
	return s.pool.RemoveSigningKey(ctx, member, keyID)
}

// Signer returns a CA's key. Signing needs that one member, and no majority.
func (s Store) Signer(ctx context.Context, ca Authority) crypto.Signer {
	key := store.SigningKey{ID: ca.KeyID, Algorithm: ca.Certificate.PublicKeyAlgorithm}
	return signer{ctx: ctx, pool: s.pool, member: ca.Member, key: key, public: ca.Certificate.PublicKey}
}

// signer is a key on a token. It holds a context because crypto.Signer takes none.
type signer struct {
	ctx    context.Context
	pool   Pool
	member store.ID
	key    store.SigningKey
	public crypto.PublicKey
}

func (s signer) Public() crypto.PublicKey {
	return s.public
}

func (s signer) Sign(_ io.Reader, digest []byte, options crypto.SignerOpts) ([]byte, error) {
	if options != crypto.SHA256 {
		return nil, errors.New("a token's key signs SHA-256 digests alone")
	}
	return s.pool.Sign(s.ctx, s.member, s.key, digest)
}
