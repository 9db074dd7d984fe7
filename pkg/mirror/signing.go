package mirror

import (
	"context"
	"fmt"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// SigningKeys returns all members, and the ids of the signing keys on each one that is present.
// A signing key lives on one member, and is not mirrored.
func (p *Pool) SigningKeys(ctx context.Context) (members []store.ID, keys map[store.ID][]string, err error) {
	v, err := p.viewWithVoters(ctx)
	if err != nil {
		return nil, nil, err
	}
	keys = map[store.ID][]string{}
	for _, member := range v.voters {
		keys[member.tokenID()] = member.state.Store.SigningKeys
	}
	return v.Members, keys, nil
}

// AddSigningKey has a member generate a key pair.
func (p *Pool) AddSigningKey(ctx context.Context, member store.ID) (store.SigningKey, error) {
	return withView(ctx, p, func(v view) (store.SigningKey, error) {
		token, err := v.voter(member)
		if err != nil {
			return store.SigningKey{}, err
		}
		return token.AddSigningKey(ctx, v.writer.Epoch())
	})
}

// RemoveSigningKey destroys a member's key pair, whether or not it is in use.
func (p *Pool) RemoveSigningKey(ctx context.Context, member store.ID, keyID string) error {
	return p.do(ctx, func(v view) error {
		token, err := v.voter(member)
		if err != nil {
			return err
		}
		return token.RemoveSigningKey(ctx, v.writer.Epoch(), keyID)
	})
}

// Sign has a member sign a SHA-256 digest. It needs that one member, and no majority.
func (p *Pool) Sign(ctx context.Context, member store.ID, key store.SigningKey, digest []byte) ([]byte, error) {
	token, err := p.view().voter(member)
	if err != nil {
		return nil, err
	}
	ctx, cancel := p.clock.WithTimeout(ctx, signTimeout)
	defer cancel()
	return token.Sign(ctx, key, digest)
}

func (v view) voter(id store.ID) (peer, error) {
	for _, member := range v.voters {
		if member.tokenID() == id {
			return member, nil
		}
	}
	return peer{}, fmt.Errorf("%w: member %s is missing", ErrUnavailable, v.describeMember(id))
}
