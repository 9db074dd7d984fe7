package store

import (
	"cmp"
	"context"
	"crypto/sha256"
	"crypto/x509"
	"encoding/hex"
	"errors"
	"fmt"
)

// SigningKey is a key pair on the token. Which of them are needed is not the store's to know, so it never sweeps one.
type SigningKey struct {
	// ID is 12 hex digits.
	ID        string
	Algorithm x509.PublicKeyAlgorithm
	// Public is in PKIX form.
	Public []byte
}

func signingName(id string) (name, error) {
	n, _, ok := parseLabel(fmt.Sprintf("%s%c-%s-0", labelPrefix, kindSigning, id))
	if !ok {
		return name{}, fmt.Errorf("%q is not a key's id", id)
	}
	return n, nil
}

// changeKeys runs fn on a whole and prepared token, and then shows what the token has really kept.
func (s *Store) changeKeys(ctx context.Context, epoch uint64, fn func(context.Context) error) error {
	return s.exclusively(ctx, func(ctx context.Context) error {
		if err := cmp.Or(s.ready(ctx), s.Fence(epoch)); err != nil {
			return err
		}
		if !s.state.prepared() {
			return errors.New("the token holds no store")
		}
		defer s.publishStatus()
		return fn(ctx)
	})
}

// AddSigningKey generates a P-256 key, or an RSA key on a token that can't sign with that.
func (s *Store) AddSigningKey(ctx context.Context, epoch uint64) (key SigningKey, err error) {
	err = s.changeKeys(ctx, epoch, func(ctx context.Context) (failures error) {
		for _, algorithm := range []x509.PublicKeyAlgorithm{x509.ECDSA, x509.RSA} {
			if free := s.budget().free(s.state.layout); free < keyObjects {
				return &FullError{Needed: keyObjects, Left: max(free, 0), ObjectSize: s.state.layout.objectSize}
			}
			n := newName(kindSigning)
			if key, err = s.generate(ctx, n, algorithm); err == nil {
				return nil
			}
			failures = errors.Join(failures, fmt.Errorf("generating an %s key: %w", algorithm, err))
			if s.ended.Load() != nil || s.destroyKey(ctx, n) != nil {
				break
			}
		}
		return failures
	})
	return key, err
}

// generate trusts only a key that signs correctly after a reconnect.
func (s *Store) generate(ctx context.Context, n name, algorithm x509.PublicKeyAlgorithm) (SigningKey, error) {
	key, token := SigningKey{ID: hex.EncodeToString(n.id[:]), Algorithm: algorithm}, s.inventory.token
	public, err := token.GenerateSigningKey(ctx, n.label(0), algorithm)
	if lost := s.reload(ctx); lost != nil {
		s.end(lost)
		return key, lost
	}
	if err != nil {
		return key, err
	}
	message := []byte(n.String())
	digest := sha256.Sum256(message)
	signature, err := token.Sign(ctx, n.label(0), algorithm, digest[:])
	if err != nil {
		return key, err
	}
	scheme := x509.ECDSAWithSHA256
	if algorithm == x509.RSA {
		scheme = x509.SHA256WithRSA
	}
	if err := (&x509.Certificate{PublicKey: public}).CheckSignature(scheme, message, signature); err != nil {
		return key, err
	}
	key.Public, err = x509.MarshalPKIXPublicKey(public)
	return key, err
}

// RemoveSigningKey destroys a key pair, if it is there.
func (s *Store) RemoveSigningKey(ctx context.Context, epoch uint64, id string) error {
	n, err := signingName(id)
	if err != nil {
		return err
	}
	return s.changeKeys(ctx, epoch, func(ctx context.Context) error { return s.destroyKey(ctx, n) })
}

func (s *Store) destroyKey(ctx context.Context, n name) error {
	if s.inventory.ours[n] == nil {
		return nil
	}
	// On a card the public half goes with the private one, and only a new look shows that.
	err := s.inventory.destroy(ctx, n)
	if err == nil {
		err = s.reload(ctx)
	}
	if s.end(err); err == nil && s.inventory.ours[n] != nil {
		return fmt.Errorf("the token refuses to destroy the key %s", n)
	}
	return err
}

// Sign signs a SHA-256 digest. It waits for no commit.
func (s *Store) Sign(ctx context.Context, key SigningKey, digest []byte) ([]byte, error) {
	n, err := signingName(key.ID)
	if err != nil {
		return nil, err
	}
	return s.inventory.token.Sign(ctx, n.label(0), key.Algorithm, digest)
}
