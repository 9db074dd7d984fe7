// Package store keeps entries on one token, in the format of docs/token-format.md.
package store

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
)

var (
	// ErrDamaged means that objects were lost or changed. Nothing is read or destroyed until the token is salvaged.
	ErrDamaged = errors.New("the token is damaged")

	errClosed = errors.New("the store is closed")
)

// Options say how to use a token.
type Options struct {
	// OnCommit, if set, is told of each commit.
	OnCommit func()
	// Unencrypted keeps the data key unwrapped, for a token that can't do RSA-OAEP. It applies to the first write.
	Unencrypted bool
}

// Store is the entries on one token. Once it has ended, open another.
type Store struct {
	options  Options
	snapshot atomic.Pointer[Snapshot]
	ended    atomic.Pointer[error]

	queueMu sync.Mutex
	queue   []*request

	epochMu sync.Mutex
	// highestEpoch is the highest that has been seen, whether or not it has written.
	highestEpoch uint64

	// mu is held by the one goroutine that uses the token.
	mu        sync.Mutex
	inventory *inventory
	state     *state
	outdated  chan struct{}
	// untidy is set between a commit and the sweep that follows it.
	untidy bool
	probes int
}

// Open reads a token that is logged in. It writes nothing, and a damaged token opens too.
func Open(ctx context.Context, token *hsm.Token, options Options) (*Store, error) {
	s := &Store{options: options, inventory: &inventory{token: token, stuck: map[string]bool{}}}
	if err := s.inventory.list(ctx); err != nil {
		return nil, err
	}
	if err := s.load(ctx); err != nil {
		return nil, err
	}
	return s, nil
}

// Snapshot returns what was last committed, without waiting for a commit that is under way.
func (s *Store) Snapshot() (*Snapshot, error) {
	if err := s.ended.Load(); err != nil {
		return nil, *err
	}
	return s.snapshot.Load(), nil
}

// Probe ends the store if the token has gone, and reads the token again if another program has written to it.
// It doesn't wait for a commit, which finds that out itself.
func (s *Store) Probe(ctx context.Context) error {
	if s.mu.TryLock() {
		defer s.mu.Unlock()
		if s.ended.Load() == nil {
			s.end(s.probe(ctx))
		}
	}
	_, err := s.Snapshot()
	return err
}

func (s *Store) probe(ctx context.Context) error {
	inv := s.inventory
	if err := inv.token.Probe(ctx); err != nil {
		return err
	}
	if !s.state.prepared() || len(s.state.damage) > 0 {
		// Only a token that caches nothing can show a change here without a new login.
		if !inv.token.Profile().TrustReads {
			return nil
		}
		before := inv.count()
		if err := inv.list(ctx); err != nil || inv.count() == before {
			return err
		}
		return s.reload(ctx)
	}
	// Taking the pages in turn finds a lost one without a restart. A card answers from its cache.
	names := []name{s.state.rootName}
	if pages := s.state.layout.pages; len(pages) > 0 {
		s.probes++
		names = append(names, pages[s.probes%len(pages)].name)
	}
	for _, n := range names {
		if _, err := inv.read(ctx, n); isUnreadable(err) {
			return s.reload(ctx)
		} else if err != nil {
			return err
		}
	}
	return nil
}

// Reload reads the token again, past every cache. It costs a login.
func (s *Store) Reload(ctx context.Context) error {
	return s.exclusively(ctx, func(ctx context.Context) error {
		err := s.reload(ctx)
		s.end(err)
		return err
	})
}

// Close waits for a commit that is under way and forgets the entries.
func (s *Store) Close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.end(errClosed)
}

// exclusively runs fn to its end even if ctx is cancelled, since stopping halfway would only leave debris.
func (s *Store) exclusively(ctx context.Context, fn func(context.Context) error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if _, err := s.Snapshot(); err != nil {
		return err
	}
	return fn(context.WithoutCancel(ctx))
}

func (s *Store) reload(ctx context.Context) error {
	if err := s.inventory.reconnect(ctx); err != nil {
		return err
	}
	return s.load(ctx)
}

func (s *Store) load(ctx context.Context) error {
	st, err := s.inventory.load(ctx)
	if err != nil {
		return err
	}
	s.state = st
	s.publish()
	return nil
}

// end does nothing if cause is nil.
func (s *Store) end(cause error) {
	if cause != nil && s.ended.CompareAndSwap(nil, &cause) {
		close(s.outdated)
	}
}

func (s *Store) publish() {
	s.publishWith(s.state.entries())
}

// publishStatus is publish where no entry has changed.
func (s *Store) publishStatus() {
	s.publishWith(s.snapshot.Load().entries)
}

func (s *Store) publishWith(entries map[string]*entry.Entry) {
	if s.ended.Load() != nil {
		return
	}
	s.observeEpoch(s.state.root.Epoch)
	previous := s.outdated
	s.outdated = make(chan struct{})
	s.snapshot.Store(&Snapshot{Status: s.status(), Outdated: s.outdated, entries: entries, state: *s.state, budget: s.budget()})
	if previous != nil {
		close(previous)
	}
}
