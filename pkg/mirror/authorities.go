package mirror

import (
	"cmp"
	"context"
	"crypto"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// Each CA is an entry of its own, which is written once, so that two clusters can't come into conflict over it.
const (
	authorityPrefix = entry.ReservedPrefix + "ca/"
	keyMember       = "member"
	keyCertificate  = "crt"
	// authorityRoom is a key pair and a certificate on a card, in bytes.
	authorityRoom = 3500
	signTimeout   = 20 * time.Second
)

// Authority is a CA whose key is on one member.
type Authority struct {
	KeyID       string
	Member      store.ID
	Certificate *x509.Certificate
}

// Authorities is what a pool knows of its CAs.
type Authorities struct {
	All     []Authority
	Members []store.ID
	// Keys has, for each member that is present, the ids of its signing keys.
	Keys map[store.ID][]string
	// Unconfirmed says why there might be others, or fewer.
	Unconfirmed string
}

// Authorities reads the CAs. Members is empty until the store is founded.
func (p *Pool) Authorities(ctx context.Context) (Authorities, error) {
	v, err := p.current(ctx)
	if err == nil && len(v.voters) == 0 {
		err = v.unavailable(nil)
	}
	if err != nil {
		return Authorities{}, err
	}
	a, paths := Authorities{Members: v.Members, Keys: map[store.ID][]string{}}, sets.New[string]()
	if len(v.voters) < v.quorum() {
		a.Unconfirmed = v.unavailable(nil).Error()
	}
	for _, t := range v.voters {
		a.Keys[t.id()] = t.state.Store.SigningKeys
		for _, s := range t.Summaries(authorityPrefix) {
			paths.Insert(s.Path)
		}
	}
	for _, path := range sets.List(paths) {
		answer, err := p.Get(ctx, path)
		if err != nil && a.Unconfirmed == "" {
			return Authorities{}, err
		}
		if a.Unconfirmed = cmp.Or(a.Unconfirmed, answer.Unconfirmed); answer.Entry.Live() {
			authority, err := parseAuthority(answer.Entry)
			if err != nil {
				return Authorities{}, fmt.Errorf("the CA at %s: %w", path, err)
			}
			a.All = append(a.All, authority)
		}
	}
	return a, nil
}

func parseAuthority(e *entry.Entry) (a Authority, err error) {
	a.KeyID = strings.TrimPrefix(e.Path, authorityPrefix)
	if a.Member, err = store.ParseID(string(e.Data[keyMember])); err == nil {
		a.Certificate, err = x509.ParseCertificate(e.Data[keyCertificate])
	}
	return a, err
}

func (v view) member(id store.ID) (peer, error) {
	if i := slices.IndexFunc(v.voters, func(t peer) bool { return t.id() == id }); i >= 0 {
		return v.voters[i], nil
	}
	return peer{}, fmt.Errorf("%w: member %s is missing", ErrUnavailable, v.describe(id))
}

// AddAuthority has a member generate a key, and stores the certificate in DER that certify makes for it.
func (p *Pool) AddAuthority(ctx context.Context, member store.ID, certify func(keyID string, key crypto.Signer) ([]byte, error)) error {
	key, err := withView(ctx, p, func(v view) (store.SigningKey, error) {
		t, err := v.member(member)
		if err != nil {
			return store.SigningKey{}, err
		}
		// A key whose certificate then didn't fit would be destroyed and made again at each try.
		trial := &entry.Entry{Path: authorityPrefix, Revision: entry.Revision{Data: map[string][]byte{keyCertificate: make([]byte, authorityRoom)}}}
		for _, voter := range v.voters {
			if err := voter.Fits(ctx, store.Write{Entries: []*entry.Entry{trial}}); errors.As(err, new(*store.FullError)) {
				return store.SigningKey{}, err
			}
		}
		return t.AddSigningKey(ctx, v.writer.Epoch())
	})
	if err != nil {
		return err
	}
	public, err := x509.ParsePKIXPublicKey(key.Public)
	if err != nil {
		return err
	}
	der, err := certify(key.ID, signer{ctx: ctx, pool: p, member: member, key: key, public: public})
	if err != nil {
		return err
	}
	return p.writeAuthority(ctx, entry.Change{Path: authorityPrefix + key.ID, Set: map[string][]byte{keyMember: []byte(member.String()), keyCertificate: der}})
}

// RemoveAuthority deletes a CA's certificate. Its key is left for RemoveKey, since its member may be away.
func (p *Pool) RemoveAuthority(ctx context.Context, keyID string) error {
	return p.writeAuthority(ctx, entry.Change{Path: authorityPrefix + keyID, Delete: true})
}

func (p *Pool) writeAuthority(ctx context.Context, change entry.Change) error {
	_, err := p.update(ctx, []string{change.Path}, func(w *entry.Writer, _ int, base *entry.Entry) (*entry.Entry, error) {
		next, _, err := w.Apply(base, change)
		return next, err
	})
	return err
}

// RemoveKey destroys a member's signing key, unless a majority knows a CA of it.
func (p *Pool) RemoveKey(ctx context.Context, member store.ID, keyID string) error {
	if answer, err := p.Get(ctx, authorityPrefix+keyID); err != nil || answer.Entry.Live() {
		return err
	}
	return withViewDo(ctx, p, func(v view) error {
		t, err := v.member(member)
		if err != nil {
			return err
		}
		return t.RemoveSigningKey(ctx, v.writer.Epoch(), keyID)
	})
}

// Signer returns a CA's key. It needs that one member, and no majority.
func (p *Pool) Signer(ctx context.Context, a Authority) crypto.Signer {
	return signer{ctx: ctx, pool: p, member: a.Member, key: store.SigningKey{ID: a.KeyID, Algorithm: a.Certificate.PublicKeyAlgorithm}, public: a.Certificate.PublicKey}
}

type signer struct {
	ctx    context.Context
	pool   *Pool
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
	t, err := s.pool.view().member(s.member)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(s.ctx, signTimeout)
	defer cancel()
	return t.Sign(ctx, s.key, digest)
}
