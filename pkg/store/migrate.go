package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

// Migrate moves the plain layout's entries into pages, and returns how many it moved.
// Each plain object is destroyed only after its copy is committed, and no entry's version changes.
func (s *Store) Migrate(ctx context.Context, epoch uint64) (moved int, err error) {
	err = s.exclusively(ctx, func(ctx context.Context) error {
		if err := errors.Join(s.ready(ctx), s.Fence(epoch)); err != nil {
			return err
		}
		total := len(s.state.plain)
		defer func() { moved = total - len(s.state.plain) }()
		if len(s.state.replacedPlain(true)) > 0 {
			s.tidy(ctx, true)
		}
		// A nearly full card takes a few at first, and each round makes room for a larger one.
		for size := total; len(s.state.plain) > 0; {
			if _, err := s.Snapshot(); err != nil {
				return err
			}
			if err := s.Fence(epoch); err != nil {
				return err
			}
			left := len(s.state.plain)
			err := s.execute(ctx, s.migration(epoch, size))
			switch {
			case errors.As(err, new(*FullError)) && size > 1:
				size /= 2
			case err != nil:
				return fmt.Errorf("%d entries remain in the plain layout, where they can still be read: %w", left, err)
			default:
				s.tidy(ctx, true)
				size = len(s.state.plain)
			}
		}
		return nil
	})
	return moved, err
}

// migration picks the entries that free the most objects for the room that they take.
func (s *Store) migration(epoch uint64, size int) change {
	var plain []*plainEntry
	for _, e := range s.state.plain {
		plain = append(plain, e)
	}
	slices.SortFunc(plain, func(a, b *plainEntry) int {
		return cmp.Or(cmp.Compare(a.bytes*b.objects, b.bytes*a.objects), cmp.Compare(a.Path, b.Path))
	})
	c := change{root: s.state.root, put: map[string]*entry.Entry{}, migrate: true}
	c.root.Epoch = max(c.root.Epoch, epoch)
	for _, e := range plain[:min(size, len(plain))] {
		c.put[e.Path] = s.state.get(e.Path)
	}
	return c
}

// DestroyPlain deletes a plain entry from a card that is too full to be prepared, and so can't hold a tombstone.
// Unlike any other write it is not atomic: if it is interrupted, some of the entry's keys remain.
func (s *Store) DestroyPlain(ctx context.Context, path string) error {
	return s.exclusively(ctx, func(ctx context.Context) error {
		if err := s.ready(ctx); err != nil {
			return err
		}
		if s.state.prepared() || s.state.plain[path] == nil {
			return fmt.Errorf("%s is not a plain entry on an unprepared token", path)
		}
		err := errors.Join(s.sweep(ctx, []string{path}), s.reload(ctx))
		if s.end(err); err == nil && s.state.plain[path] != nil {
			return fmt.Errorf("the token refuses to destroy the objects of %s", path)
		}
		return err
	})
}
