package store

import (
	"context"
	"errors"
	"fmt"
	"slices"
)

// A power cut in the middle of a destroy leaves a card with an object that can be neither read nor destroyed. Such
// leftovers, and other programs' objects, can take the room that a full card keeps for its commits. Updates are then
// refused. A commit that gives room back may use the place of the header's second copy, so the card can still delete.

// findLeftovers marks a card's unreadable debris as stuck, so that its room is counted before a write tries to free it.
func (s *Store) findLeftovers(ctx context.Context) error {
	inv := s.inventory
	if !inv.token.Profile().SmartCard || s.state.damaged() {
		return nil
	}

	for _, name := range s.debris() {
		for _, p := range inv.ours[name] {
			if !p.IsData || inv.stuck[p.Label] {
				continue
			}
			_, err := inv.readObject(ctx, p.Object)
			if isUnreadable(err) {
				inv.stuck[p.Label] = true
			} else if err != nil {
				return err
			}
		}
	}
	return nil
}

// stuckObjects counts the parts of name that the token won't let go.
func (inv *inventory) stuckObjects(name objectName) int {
	count := 0
	for _, p := range inv.ours[name] {
		if inv.stuck[p.Label] {
			count++
		}
	}
	return count
}

// explainOverfull adds to a FullError what has taken the room, if that isn't entries.
func (s *Store) explainOverfull(err error) error {
	if !isFull(err) {
		return err
	}
	status := s.status()
	if !status.Overfull {
		return err
	}
	return fmt.Errorf("%w; the room for updates is taken by %d leftovers of interrupted writes and %d foreign objects, "+
		"so delete one entry at a time, or see `token check`", err, status.Objects.Stuck, status.Objects.Foreign)
}

// giveUpSecondHeader destroys all but one copy of the header, to make room for a commit.
func (s *Store) giveUpSecondHeader(ctx context.Context) error {
	if len(s.state.headers) < headerCopies {
		return nil
	}

	// The copy that stays must be seen on the token itself, and not in a cache.
	inv := s.inventory
	knownRoots := inv.names(kindRoot)
	if err := inv.refresh(ctx); err != nil {
		return err
	}
	if err := s.checkNoOtherWriter(knownRoots); err != nil {
		return err
	}

	// Every writer keeps the copy with the lowest id, so two of them can't destroy one each.
	copies := slices.DeleteFunc(inv.names(kindHeader), func(name objectName) bool {
		return !slices.Contains(s.state.headers, name)
	})
	if len(copies) < len(s.state.headers) {
		return errors.New("a copy of the header has gone; try again")
	}
	if err := s.readBack(ctx, newObject{name: copies[0], value: s.state.sealer.header.encode()}); err != nil {
		return fmt.Errorf("reading the header %s: %w", copies[0], err)
	}

	s.state.headers = copies[:1]
	for _, name := range copies[1:] {
		if err := inv.destroy(ctx, name); err != nil {
			return err
		}
		if inv.has(name) {
			return fmt.Errorf("the token refuses to destroy the header %s", name)
		}
	}
	return nil
}

// restoreSecondHeader writes the copy that a commit has given up, once the sweep has freed its room.
// If that fails, the next commit with room to spare writes it.
func (s *Store) restoreSecondHeader(ctx context.Context) error {
	if !s.state.intact() || len(s.state.headers) >= headerCopies {
		return nil
	}
	budget := s.budget()
	if s.inventory.count() >= budget.objectLimit()+budget.profile.Headroom {
		return nil
	}

	name := newObjectName(kindHeader)
	if err := s.inventory.create(ctx, name, s.state.sealer.header.encode()); err != nil {
		return err
	}
	s.state.headers = append(slices.Clone(s.state.headers), name)
	return nil
}
