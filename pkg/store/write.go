package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

// Write is a request to change a token. It is applied whole or not at all, except for the history's records.
// Those are stored as far as there is room, and may be dropped in commits of their own.
type Write struct {
	// Epoch is the writer's. See Store.Fence.
	Epoch uint64 `cbor:"1,keyasint"`
	// TokenID, unless zero, is the token that the write is meant for.
	TokenID ID `cbor:"2,keyasint"`
	// Entries are merged with what is stored, so a write that comes late or twice does no harm.
	Entries []*entry.Entry `cbor:"3,keyasint"`
	// Purge removes entries and leaves no tombstone. It skips an entry that no longer matches its summary.
	Purge []entry.Summary `cbor:"4,keyasint"`
	// Membership replaces a lower version of the same store's, or any other store's.
	// A token that is prepared without one becomes the only member of a new store.
	Membership *Membership `cbor:"5,keyasint,omitempty"`
	// Prepare gives a blank token its key, headers and root even if there is nothing to store.
	Prepare bool `cbor:"6,keyasint"`
	// Complete clears Status.Incomplete.
	Complete bool `cbor:"7,keyasint"`
	// Incomplete sets Status.Incomplete.
	Incomplete bool `cbor:"8,keyasint,omitempty"`
	// MinGeneration refuses the write if the token's generation is lower, as that of an older copy would be.
	MinGeneration uint64 `cbor:"9,keyasint,omitempty"`
	// SkipToGeneration makes the token's generation higher than this, so that other copies of it count as older.
	SkipToGeneration uint64 `cbor:"10,keyasint,omitempty"`
	// Revisions is how many records to keep of each entry that the write adds one to. Zero sets no limit.
	Revisions int `cbor:"11,keyasint,omitempty"`
}

// queuedWrite is a write that waits for its commit.
type queuedWrite struct {
	Write
	result chan error
}

// Write returns once w has been read back from the token. Writes that wait together share a commit.
func (s *Store) Write(ctx context.Context, w Write) error {
	// This needs no lock, so a write that is far too large holds up no other.
	if snapshot, err := s.Snapshot(); err == nil {
		if err := snapshot.CheckSize(w.Entries); err != nil {
			return err
		}
	}

	queued := &queuedWrite{Write: w, result: make(chan error, 1)}
	s.queueMu.Lock()
	s.queue = append(s.queue, queued)
	s.queueMu.Unlock()

	// The commit may carry other callers' writes, so it goes on even if this caller gives up.
	go s.drainQueue(context.WithoutCancel(ctx))

	select {
	case err := <-queued.result:
		return err
	case <-ctx.Done():
		return fmt.Errorf("the write may still be applied: %w", ctx.Err())
	}
}

// Purge removes tombstones, except those that no longer match their summaries.
// If one commit can't take them all for lack of room, it makes several.
func (s *Store) Purge(ctx context.Context, epoch uint64, tombstones []entry.Summary) error {
	err := s.Write(ctx, Write{Epoch: epoch, Purge: tombstones})
	if !isFull(err) || len(tombstones) < 2 {
		return err
	}

	half := len(tombstones) / 2
	if err := s.Purge(ctx, epoch, tombstones[:half]); err != nil {
		return err
	}
	return s.Purge(ctx, epoch, tombstones[half:])
}

// drainQueue commits and answers every write that is queued by the time it gets the token.
func (s *Store) drainQueue(ctx context.Context) {
	s.tokenMu.Lock()
	defer s.tokenMu.Unlock()

	waiting := s.takeQueue()
	if len(waiting) == 0 {
		return
	}
	endTurn, err := s.inventory.token.TakeTurn()
	if err != nil {
		for _, queued := range waiting {
			queued.result <- err
		}
		return
	}
	defer endTurn()

	batchSize := len(waiting)
	for len(waiting) > 0 {
		batch := waiting[:min(batchSize, len(waiting))]
		refusals, err := s.commitBatch(ctx, batch)

		// The batch shrinks until it fits, so that a write that is too large fails alone.
		if isFull(err) && len(batch) > 1 {
			batchSize = len(batch) * 3 / 4
			continue
		}

		for i, queued := range batch {
			// A newer leader may have read during the commit and missed this write, which then can't be acknowledged.
			queued.result <- cmp.Or(refusals[i], err, s.Fence(queued.Epoch))
		}
		s.sweepAfterCommit(ctx)
		waiting = waiting[len(batch):]
	}
}

// takeQueue empties the queue and returns what it held.
func (s *Store) takeQueue() []*queuedWrite {
	s.queueMu.Lock()
	defer s.queueMu.Unlock()

	waiting := s.queue
	s.queue = nil
	return waiting
}

// commitBatch commits the writes that pass checkWrite. It returns each write's own refusal, or nil,
// and the error that they all share.
func (s *Store) commitBatch(ctx context.Context, batch []*queuedWrite) (refusals []error, err error) {
	refusals = make([]error, len(batch))
	if err := s.checkWritable(ctx); err != nil {
		return refusals, err
	}

	combined := newChange(s.state)
	for i, queued := range batch {
		refusals[i] = s.checkWrite(queued.Write)
		if refusals[i] == nil {
			combined.add(s.state, queued.Write)
		}
	}

	// Even an empty change may destroy an old root, which a refused writer must not cause.
	if !slices.Contains(refusals, nil) {
		return refusals, nil
	}
	return refusals, s.execute(ctx, combined)
}

// checkWrite returns the reason why this token can't take w, if there is one.
func (s *Store) checkWrite(w Write) error {
	if w.TokenID != (ID{}) && w.TokenID != s.snapshot.Load().TokenID {
		return errors.New("the write was meant for another token")
	}
	if s.state.root.Generation < w.MinGeneration {
		return errors.New("the token has been replaced by an older copy of itself")
	}

	if w.Membership != nil {
		if len(w.Membership.Members) > MaxMembers {
			return fmt.Errorf("a store has at most %d members", MaxMembers)
		}
		inAnotherStore := s.state.prepared() && w.Membership.StoreID != s.state.root.Membership.StoreID
		if w.Prepare && inAnotherStore {
			return errors.New("the token has meanwhile been given to another store")
		}
	}
	return s.Fence(w.Epoch)
}
