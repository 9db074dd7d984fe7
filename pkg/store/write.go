package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

// Write is applied whole or not at all.
type Write struct {
	Epoch uint64 `cbor:"1,keyasint"`
	// TokenID, unless zero, is the token that the write is meant for.
	TokenID ID `cbor:"2,keyasint"`
	// Entries are merged with what is stored, so a write that comes late or twice does no harm.
	Entries []*entry.Entry `cbor:"3,keyasint"`
	// Purge forgets entries outright, each only if it is still as summarized.
	Purge []entry.Summary `cbor:"4,keyasint"`
	// Membership replaces a lower one of the same store, or that of another store.
	// A token that is prepared without one founds a store of its own.
	Membership *Membership `cbor:"5,keyasint,omitempty"`
	// Prepare prepares the token even if there is nothing to store.
	Prepare bool `cbor:"6,keyasint"`
	// Complete clears Status.Incomplete.
	Complete bool `cbor:"7,keyasint"`
}

type request struct {
	Write
	done chan error
}

// Write returns once w is proven to be on the token. Writes that wait together share a commit.
func (s *Store) Write(ctx context.Context, w Write) error {
	r := &request{Write: w, done: make(chan error, 1)}
	s.queueMu.Lock()
	s.queue = append(s.queue, r)
	s.queueMu.Unlock()
	go s.drain(context.WithoutCancel(ctx))
	select {
	case err := <-r.done:
		return err
	case <-ctx.Done():
		return fmt.Errorf("the write may still be applied: %w", ctx.Err())
	}
}

// Purge forgets tombstones, each only if it is still as summarized, in as many commits as the room demands.
func (s *Store) Purge(ctx context.Context, epoch uint64, tombstones []entry.Summary) error {
	err := s.Write(ctx, Write{Epoch: epoch, Purge: tombstones})
	if !errors.As(err, new(*FullError)) || len(tombstones) < 2 {
		return err
	}
	half := len(tombstones) / 2
	if err := s.Purge(ctx, epoch, tombstones[:half]); err != nil {
		return err
	}
	return s.Purge(ctx, epoch, tombstones[half:])
}

// Fits returns the FullError that w would get, if any. Like any read, it makes no token call.
func (s *Snapshot) Fits(w Write) error {
	c := change{root: s.state.root, put: map[string]*entry.Entry{}}
	s.state.add(&c, w)
	_, err := s.state.plan(c, s.budget)
	return err
}

func (s *Store) drain(ctx context.Context) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.queueMu.Lock()
	waiting := s.queue
	s.queue = nil
	s.queueMu.Unlock()

	// The most that fit go together, so that one write which doesn't fit fails alone.
	for size := len(waiting); len(waiting) > 0; {
		batch := waiting[:min(size, len(waiting))]
		refusals, err := s.apply(ctx, batch)
		if errors.As(err, new(*FullError)) && len(batch) > 1 {
			size = len(batch) * 3 / 4
			continue
		}
		for i, r := range batch {
			// A newer writer may have read during the commit. It has missed this write, which then can't be acknowledged.
			r.done <- cmp.Or(refusals[i], err, s.Fence(r.Epoch))
		}
		s.tidy(ctx, false)
		waiting = waiting[len(batch):]
	}
}

// apply commits the writes that are admissible, and returns why each of the others is not.
func (s *Store) apply(ctx context.Context, batch []*request) (refusals []error, err error) {
	refusals = make([]error, len(batch))
	if err := s.ready(ctx); err != nil {
		return refusals, err
	}
	c := change{root: s.state.root, put: map[string]*entry.Entry{}}
	for i, r := range batch {
		if refusals[i] = s.admit(r.Write); refusals[i] == nil {
			s.state.add(&c, r.Write)
		}
	}
	// Even an empty change may destroy an old root, which a refused writer must not cause.
	if !slices.Contains(refusals, nil) {
		return refusals, nil
	}
	return refusals, s.execute(ctx, c)
}

// ready makes sure that the state is current and whole before a write builds on it.
func (s *Store) ready(ctx context.Context) error {
	if s.ended.Load() == nil {
		if s.state.prepared() {
			s.end(s.probe(ctx))
		} else {
			// Someone else may have prepared the token since we read it.
			s.end(s.reload(ctx))
		}
	}
	snapshot, err := s.Snapshot()
	if err != nil {
		return err
	}
	return snapshot.Err()
}

func (s *Store) admit(w Write) error {
	if w.TokenID != (ID{}) && w.TokenID != s.snapshot.Load().TokenID {
		return errors.New("the write was meant for another token")
	}
	if w.Membership != nil && len(w.Membership.Members) > MaxMembers {
		return fmt.Errorf("a store has at most %d members", MaxMembers)
	}
	if w.Prepare && s.state.prepared() && w.Membership != nil && w.Membership.StoreID != s.state.root.Membership.StoreID {
		return errors.New("the token has meanwhile been given to another store")
	}
	return s.Fence(w.Epoch)
}
