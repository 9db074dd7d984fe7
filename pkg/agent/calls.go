package agent

import (
	"context"
	"errors"
	"fmt"

	"google.golang.org/grpc"
	"google.golang.org/grpc/peer"
	"google.golang.org/grpc/status"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/keys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

func fullName(method string) string {
	return "/" + serviceName + "/" + method
}

// invoke calls a method. It returns once the link's cache shows the call's effect, so a caller reads its own writes.
func invoke[Result, Request any](ctx context.Context, l *Link, method string, request Request) (Result, error) {
	var answer reply[Result]
	var reached peer.Peer
	if err := l.conn.Invoke(ctx, fullName(method), request, &answer, grpc.Peer(&reached)); err != nil {
		err = fmt.Errorf("%w: %s", ErrNoAnswer, status.Convert(err).Message())
		if method == methodUnlock && reached.Addr == nil {
			// There was no connection to send it on.
			err = fmt.Errorf("%w: %w", hsm.ErrPINNotTried, err)
		}
		return answer.Value, err
	}

	l.awaitRevision(ctx, answer.Revision)
	if answer.Fault != nil {
		return answer.Value, answer.Fault
	}
	return answer.Value, nil
}

// call is invoke for a method that has no result.
func call[Request any](ctx context.Context, l *Link, method string, request Request) error {
	_, err := invoke[none](ctx, l, method, request)
	return err
}

// Unlock tries a PIN. An error that is neither hsm.ErrPINRefused nor hsm.ErrPINNotTried leaves the outcome unknown.
func (l *Link) Unlock(ctx context.Context, pin PIN) error {
	return call(ctx, l, methodUnlock, pin)
}

// Lock has the agent log out, and forget the PIN and every entry.
func (l *Link) Lock(ctx context.Context) error {
	return call(ctx, l, methodLock, none{})
}

// HandOverPIN returns the PIN that the token is unlocked with, if the agent was started to keep it for the operator.
func (l *Link) HandOverPIN(ctx context.Context) (PIN, error) {
	return invoke[PIN](ctx, l, methodHandOver, none{})
}

// SetPIN changes the PIN of an unlocked token.
func (l *Link) SetPIN(ctx context.Context, pin PIN) error {
	return call(ctx, l, methodSetPIN, pin)
}

// Provision sets up a blank token.
func (l *Link) Provision(ctx context.Context, soPIN, pin string) error {
	// An agent of the first release doesn't make this check itself.
	if err := l.State().Token.CheckSetUp(); err != nil {
		return fmt.Errorf("%w: %w", hsm.ErrPINNotTried, err)
	}
	return call(ctx, l, methodProvision, provisionRequest{SOPIN: soPIN, PIN: pin})
}

// Read returns an entry, a tombstone or nil for each path.
func (l *Link) Read(ctx context.Context, epoch uint64, token store.ID, paths []string) ([]*entry.Entry, error) {
	var all []*entry.Entry
	// The agent limits the size of a reply, so a large read takes several.
	for {
		entries, err := l.ReadPage(ctx, epoch, token, paths[len(all):], maxReadSize)
		all = append(all, entries...)
		if err != nil || len(all) == len(paths) {
			return all, err
		}
	}
}

// ReadPage is Read for the first of paths, in one call. It ends with the entry that brings it to maxBytes.
func (l *Link) ReadPage(
	ctx context.Context, epoch uint64, token store.ID, paths []string, maxBytes int,
) ([]*entry.Entry, error) {
	request := readRequest{Epoch: epoch, TokenID: token, Paths: paths, MaxBytes: maxBytes}
	entries, err := invoke[[]*entry.Entry](ctx, l, methodRead, request)
	if err != nil {
		return entries, err
	}
	if len(entries) > len(paths) || len(entries) == 0 && len(paths) > 0 {
		return nil, errors.New("the agent's answer doesn't match the question")
	}
	return entries, nil
}

// Write merges w into the token, and returns once the commit is verified.
func (l *Link) Write(ctx context.Context, w store.Write) error {
	return call(ctx, l, methodWrite, w)
}

// Fits returns the *store.FullError that Write would, and writes nothing.
func (l *Link) Fits(ctx context.Context, w store.Write) error {
	return call(ctx, l, methodFits, w)
}

// Migrate moves the plain layout's entries into pages, and returns how many it moved.
func (l *Link) Migrate(ctx context.Context, epoch uint64) (int, error) {
	return invoke[int](ctx, l, methodMigrate, epoch)
}

// Salvage makes a damaged token usable with the entries that survive.
func (l *Link) Salvage(ctx context.Context, epoch uint64, membership store.Membership) error {
	return call(ctx, l, methodSalvage, salvageRequest{Epoch: epoch, Membership: membership})
}

// Reload has the agent read its token again, past every cache. It costs a login.
func (l *Link) Reload(ctx context.Context) error {
	return call(ctx, l, methodReload, none{})
}

// Random returns n bytes from the token's generator.
func (l *Link) Random(ctx context.Context, n int) ([]byte, error) {
	return invoke[[]byte](ctx, l, methodRandom, n)
}

// Stats is answered from the agent's memory.
func (l *Link) Stats(ctx context.Context) (Stats, error) {
	return invoke[Stats](ctx, l, methodStats, none{})
}

// AddSigningKey generates a key pair on the token.
func (l *Link) AddSigningKey(ctx context.Context, epoch uint64) (store.SigningKey, error) {
	return invoke[store.SigningKey](ctx, l, methodAddKey, epoch)
}

// RemoveSigningKey destroys a key pair, if it is there.
func (l *Link) RemoveSigningKey(ctx context.Context, epoch uint64, id string) error {
	return call(ctx, l, methodRemoveKey, removeKeyRequest{Epoch: epoch, ID: id})
}

// Sign signs a SHA-256 digest with a key on the token.
func (l *Link) Sign(ctx context.Context, key store.SigningKey, digest []byte) ([]byte, error) {
	return invoke[[]byte](ctx, l, methodSign, signRequest{Key: key, Digest: digest})
}

// Unwrap returns the file key of each age file that one of the token's keys opens.
func (l *Link) Unwrap(ctx context.Context, request keys.UnwrapRequest) ([]keys.FileKey, error) {
	fileKeys, err := invoke[[]keys.FileKey](ctx, l, methodUnwrap, request)
	if err == nil && len(fileKeys) != len(request.Headers) {
		return nil, errors.New("the agent's answer doesn't match the question")
	}
	return fileKeys, err
}
