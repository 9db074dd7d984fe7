// Package store keeps entries on one token, in the format of docs/token-format.md.
//
// The format is copy-on-write. Entries lie in encrypted pages, and a root lists the pages that are live. A commit
// creates new pages and a new root, reads them back, and only then destroys what they replace. So a crash at any
// point leaves either the old entries or the new ones. Readers get an immutable Snapshot from memory.
//
// A write passes through write.go (queueing and batching), change.go (merging it with what is stored),
// room.go (planning the commits that fit), execute.go and commit.go (making them), and sweep.go (cleaning up).
// rivals.go explains why a second process that writes to the same token causes no loss.
// leftovers.go, placeholder.go and hidden.go deal with what power cuts leave, and with modules that list too little.
package store

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
)

var (
	// ErrDamaged means that objects were lost or changed. Nothing is read or destroyed until the token is salvaged.
	ErrDamaged = errors.New("the token is damaged")

	errClosed = errors.New("the store is closed")
)

// Options say how to use a token.
type Options struct {
	// OnCommit, if set, is called after each commit.
	OnCommit func()
	// Unencrypted keeps the data key unwrapped, for a token that can't do RSA-OAEP. It applies to the first write.
	Unencrypted bool
}

// Store reads and writes the entries on one token. It is safe for concurrent use.
//
// A store ends when it is closed, or when the token fails in a way that leaves its content unknown.
// From then on it returns that error, and the caller must open another.
type Store struct {
	options  Options
	snapshot atomic.Pointer[Snapshot]
	// endedBy is nil until the store ends.
	endedBy atomic.Pointer[error]

	// tokenMu is held by the one goroutine that uses the token, and guards the fields of this paragraph.
	// The other two locks may be taken while it is held, and no lock is taken while either of them is.
	tokenMu   sync.Mutex
	inventory *inventory
	state     *state
	// outdated is the Outdated channel of the current snapshot.
	outdated chan struct{}
	// garbage holds the names that a sweep may destroy. No other writer can still have a use for them.
	garbage map[objectName]bool
	// sweepPending is set between a commit and the sweep that follows it.
	sweepPending bool
	// probeCount counts the calls of Probe, and scrubCount those that have read a page.
	probeCount, scrubCount int

	queueMu sync.Mutex
	// queue holds the writes that wait for the next commit.
	queue []*queuedWrite

	epochMu sync.Mutex
	// highestEpoch is the highest that has been seen, whether or not it has written.
	highestEpoch uint64
}

// Open reads a token that is logged in. It writes nothing, and a damaged token opens too.
func Open(ctx context.Context, token *hsm.Token, options Options) (*Store, error) {
	endTurn, err := token.TakeTurn()
	if err != nil {
		return nil, err
	}
	defer endTurn()

	s := &Store{options: options, inventory: newInventory(token), garbage: map[objectName]bool{}}
	if err := s.inventory.list(ctx); err != nil {
		return nil, err
	}
	if err := s.load(ctx); err != nil {
		return nil, err
	}
	return s, nil
}

// Reload reads the token again, bypassing every cache. On any token but a SoftHSM, that costs a login.
func (s *Store) Reload(ctx context.Context) error {
	return s.withToken(ctx, func(ctx context.Context) error {
		return s.endOnError(s.reload(ctx))
	})
}

// Close waits for a commit that is under way, and ends the store.
func (s *Store) Close() {
	s.tokenMu.Lock()
	defer s.tokenMu.Unlock()

	s.end(errClosed)
}

// withToken runs fn with sole use of the token, unless the store has ended.
// Cancelling ctx doesn't stop fn, since stopping halfway would only leave debris.
func (s *Store) withToken(ctx context.Context, fn func(context.Context) error) error {
	s.tokenMu.Lock()
	defer s.tokenMu.Unlock()

	if err := s.endError(); err != nil {
		return err
	}
	endTurn, err := s.inventory.token.TakeTurn()
	if err != nil {
		return err
	}
	defer endTurn()

	return fn(context.WithoutCancel(ctx))
}

// reload loads what the token holds now. It logs in afresh only if the module's caches need emptying.
func (s *Store) reload(ctx context.Context) error {
	if err := s.inventory.refresh(ctx); err != nil {
		return err
	}
	return s.loadAndConfirm(ctx)
}

// loadAndConfirm is load, except that it believes a new loss only after a login and a second look.
// Another writer may have replaced objects while they were read, or SoftHSM may have missed a change to its files.
func (s *Store) loadAndConfirm(ctx context.Context) error {
	loaded, err := s.inventory.loadState(ctx)
	if err != nil {
		return err
	}
	if s.state.intact() && !loaded.intact() {
		return s.logInAndLoad(ctx)
	}
	return s.adopt(ctx, loaded)
}

// logInAndLoad is reload with a new login on every kind of token.
func (s *Store) logInAndLoad(ctx context.Context) error {
	if err := s.inventory.reconnect(ctx); err != nil {
		return err
	}
	return s.load(ctx)
}

// load reads the objects in the inventory, and publishes the state that they hold.
func (s *Store) load(ctx context.Context) error {
	loaded, err := s.inventory.loadState(ctx)
	if err != nil {
		return err
	}
	return s.adopt(ctx, loaded)
}

// adopt makes loaded the current state, and publishes it.
func (s *Store) adopt(ctx context.Context, loaded *state) error {
	s.state = loaded
	if err := s.findLeftovers(ctx); err != nil {
		return err
	}
	s.publish()
	return nil
}

// end ends the store, and wakes those who wait for a new snapshot. Only the first cause is kept.
func (s *Store) end(cause error) {
	if s.endedBy.CompareAndSwap(nil, &cause) {
		close(s.outdated)
	}
}

// endOnError ends the store if err is not nil, and returns err.
func (s *Store) endOnError(err error) error {
	if err != nil {
		s.end(err)
	}
	return err
}

// endError returns the error that ended the store, or nil while it is in use.
func (s *Store) endError() error {
	if cause := s.endedBy.Load(); cause != nil {
		return *cause
	}
	return nil
}
