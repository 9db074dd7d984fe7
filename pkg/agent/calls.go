package agent

import (
	"context"
	"errors"
	"fmt"

	"google.golang.org/grpc/status"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

func fullName(method string) string {
	return "/" + serviceName + "/" + method
}

func invoke[Value, Request any](ctx context.Context, l *Link, method string, request Request) (Value, error) {
	var r reply[Value]
	if err := l.conn.Invoke(ctx, fullName(method), request, &r); err != nil {
		return r.Value, fmt.Errorf("%w: %s", ErrNoAnswer, status.Convert(err).Message())
	}
	l.catchUp(ctx, r.Revision)
	if r.Fault != nil {
		return r.Value, r.Fault
	}
	return r.Value, nil
}

func do[Request any](ctx context.Context, l *Link, method string, request Request) error {
	_, err := invoke[none](ctx, l, method, request)
	return err
}

// Unlock tries a PIN. An error that is neither hsm.ErrPINRefused nor hsm.ErrPINNotTried leaves the outcome unknown.
func (l *Link) Unlock(ctx context.Context, pin PIN) error {
	return do(ctx, l, methodUnlock, pin)
}

// SetPIN changes the PIN of an unlocked token.
func (l *Link) SetPIN(ctx context.Context, pin PIN) error {
	return do(ctx, l, methodSetPIN, pin)
}

// Provision sets up a blank token.
func (l *Link) Provision(ctx context.Context, soPIN, pin string) error {
	// An agent of the first release doesn't make this check itself.
	if err := l.State().Token.CheckSetUp(); err != nil {
		return fmt.Errorf("%w: %w", hsm.ErrPINNotTried, err)
	}
	return do(ctx, l, methodProvision, provisionRequest{SOPIN: soPIN, PIN: pin})
}

// Read returns an entry, a tombstone or nil for each path.
func (l *Link) Read(ctx context.Context, epoch uint64, token store.ID, paths []string) ([]*entry.Entry, error) {
	var all []*entry.Entry
	for {
		entries, err := invoke[[]*entry.Entry](ctx, l, methodRead, readRequest{Epoch: epoch, TokenID: token, Paths: paths[len(all):]})
		if all = append(all, entries...); err != nil || len(all) == len(paths) {
			return all, err
		}
		if len(entries) == 0 || len(all) > len(paths) {
			return nil, errors.New("the agent's answer doesn't match the question")
		}
	}
}

// Write is store.Store.Write.
func (l *Link) Write(ctx context.Context, w store.Write) error {
	return do(ctx, l, methodWrite, w)
}

// Fits is store.Snapshot.Fits.
func (l *Link) Fits(ctx context.Context, w store.Write) error {
	return do(ctx, l, methodFits, w)
}

// Migrate is store.Store.Migrate.
func (l *Link) Migrate(ctx context.Context, epoch uint64) (int, error) {
	return invoke[int](ctx, l, methodMigrate, epoch)
}

// Salvage is store.Store.Salvage.
func (l *Link) Salvage(ctx context.Context, epoch uint64, membership store.Membership) error {
	return do(ctx, l, methodSalvage, salvageRequest{Epoch: epoch, Membership: membership})
}

// Reload is store.Store.Reload.
func (l *Link) Reload(ctx context.Context) error {
	return do(ctx, l, methodReload, none{})
}

// Random is hsm.Token.Random.
func (l *Link) Random(ctx context.Context, n int) ([]byte, error) {
	return invoke[[]byte](ctx, l, methodRandom, n)
}

// Stats is answered from the agent's memory.
func (l *Link) Stats(ctx context.Context) (Stats, error) {
	return invoke[Stats](ctx, l, methodStats, none{})
}

// AddSigningKey is store.Store.AddSigningKey.
func (l *Link) AddSigningKey(ctx context.Context, epoch uint64) (store.SigningKey, error) {
	return invoke[store.SigningKey](ctx, l, methodAddKey, epoch)
}

// RemoveSigningKey is store.Store.RemoveSigningKey.
func (l *Link) RemoveSigningKey(ctx context.Context, epoch uint64, id string) error {
	return do(ctx, l, methodRemoveKey, removeKeyRequest{Epoch: epoch, ID: id})
}

// Sign is store.Store.Sign.
func (l *Link) Sign(ctx context.Context, key store.SigningKey, digest []byte) ([]byte, error) {
	return invoke[[]byte](ctx, l, methodSign, signRequest{Key: key, Digest: digest})
}
