package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
)

// Migrate moves the plain layout's entries into pages, and returns how many it moved.
// Each plain object is destroyed only after its copy is committed, and no entry's version changes.
func (s *Store) Migrate(ctx context.Context, epoch uint64) (moved int, err error) {
	err = s.withToken(ctx, func(ctx context.Context) error {
		if err := errors.Join(s.checkWritable(ctx), s.Fence(epoch)); err != nil {
			return err
		}

		before := len(s.state.plain)
		err := s.migrateInRounds(ctx, epoch)
		moved = before - len(s.state.plain)
		return err
	})
	return moved, err
}

// migrateInRounds moves as many entries at once as fit. A nearly full card takes only a few at first,
// and each round makes room for a larger one.
func (s *Store) migrateInRounds(ctx context.Context, epoch uint64) error {
	roundSize := len(s.state.plain)

	// An interrupted migration may have left plain objects whose copies are committed.
	if copied := s.state.hiddenPlainPaths(); len(copied) > 0 {
		s.sweepAndPublish(ctx, copied)
	}

	for len(s.state.plain) > 0 {
		if err := s.endError(); err != nil {
			return err
		}
		// A round can take minutes on a card, and a newer leader may have appeared meanwhile.
		if err := s.Fence(epoch); err != nil {
			return err
		}

		remaining := len(s.state.plain)
		err := s.execute(ctx, s.migrationRound(epoch, roundSize))
		if isFull(err) && roundSize > 1 {
			roundSize /= 2
			continue
		}
		if err != nil {
			return fmt.Errorf("%d entries remain in the plain layout, where they can still be read: %w", remaining, err)
		}

		s.sweepAndPublish(ctx, s.state.hiddenPlainPaths())
		roundSize = len(s.state.plain)
	}
	return nil
}

// migrationRound returns a change that copies up to size plain entries into pages. It picks those with the fewest
// bytes for each object, since they free the most objects for the room that they take.
func (s *Store) migrationRound(epoch uint64, size int) *change {
	candidates := slices.SortedFunc(maps.Values(s.state.plain), func(a, b *plainEntry) int {
		// Cross-multiplying compares the two ratios without rounding.
		byBytesPerObject := cmp.Compare(a.bytes*b.objects, b.bytes*a.objects)
		return cmp.Or(byBytesPerObject, cmp.Compare(a.Path, b.Path))
	})

	round := newChange(s.state)
	round.migrate = true
	round.root.Epoch = max(round.root.Epoch, epoch)
	for _, e := range candidates[:min(size, len(candidates))] {
		round.put[e.Path] = s.state.get(e.Path)
	}
	return round
}

// DestroyPlain deletes a plain entry from a card that is too full to be prepared, and so can't hold a tombstone.
// Unlike any other write it is not atomic: if it is interrupted, some of the entry's keys remain.
//
// It takes no epoch, because it is refused once a writer of any epoch has committed to the token.
func (s *Store) DestroyPlain(ctx context.Context, path string) error {
	return s.withToken(ctx, func(ctx context.Context) error {
		if err := s.checkWritable(ctx); err != nil {
			return err
		}
		if s.state.prepared() || s.state.plain[path] == nil {
			return fmt.Errorf("%s is not a plain entry on an unprepared token", path)
		}

		sweepErr := s.sweep(ctx, []string{path})
		reloadErr := s.reload(ctx)
		if err := errors.Join(sweepErr, reloadErr); err != nil {
			return s.endOnError(err)
		}

		if s.state.plain[path] != nil {
			return fmt.Errorf("the token refuses to destroy the objects of %s", path)
		}
		return nil
	})
}
