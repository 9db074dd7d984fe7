package store

import (
	"context"
	"slices"
)

// execute puts a change on the token. That usually takes one commit. A blank token is prepared first,
// and a nearly full one may first need commits that drop history or compact its pages.
func (s *Store) execute(ctx context.Context, c *change) error {
	if c.empty() {
		return s.destroyLeftoverRoots(ctx)
	}

	// Sweeping comes before planning, because only trying shows which debris is stuck and so takes room.
	if s.state.prepared() {
		if err := s.sweep(ctx, s.state.overwrittenPlainPaths()); err != nil {
			return s.endOnError(err)
		}
	}

	steps, err := s.planBesideDebris(ctx, c)
	if err != nil {
		return s.explainOverfull(err)
	}
	// Records that have found no room are not worth a commit.
	if c.onlyAddsHistory() && len(steps[len(steps)-1].newPages) == 0 {
		return nil
	}

	newRoot := c.root
	if !s.state.prepared() {
		newRoot, err = s.prepare(ctx, newRoot)
		if err != nil {
			return err
		}
		if len(c.put) == 0 {
			return nil
		}
	}
	return s.commitSteps(ctx, steps, newRoot)
}

// planBesideDebris plans c. It leaves debris that may be another writer's to the sweep after the commit,
// unless c needs that room.
func (s *Store) planBesideDebris(ctx context.Context, c *change) ([]*draft, error) {
	if unmarked := s.unmarkedDebrisObjects(); unmarked > 0 && s.state.prepared() {
		cramped := s.budget()
		cramped.fixedObjects += unmarked
		cramped.profile.Headroom = 0
		cramped.headerRoom = 0
		if steps, err := c.plan(s.state, cramped); err == nil && len(steps) == 1 {
			return steps, nil
		}

		if err := s.clearDebris(ctx, cramped); err != nil {
			return nil, err
		}
	}
	return c.plan(s.state, s.budget())
}

// destroyLeftoverRoots destroys any old root that a crash has left. A write that changes nothing still
// acknowledges the current state, and after that the token must not be able to fall back to an older one.
func (s *Store) destroyLeftoverRoots(ctx context.Context) error {
	roots := s.inventory.names(kindRoot)
	if !s.state.prepared() || len(roots) <= 1 {
		return nil
	}

	oldRoots := slices.DeleteFunc(roots, func(name objectName) bool { return name == s.state.rootName })
	return s.destroyOldRoots(ctx, oldRoots)
}

// commitSteps commits each layout in turn. All but the last only make room, so newRoot takes
// effect with the last. The sweep after that one is left to the caller, so that writers needn't wait for it.
func (s *Store) commitSteps(ctx context.Context, steps []*draft, newRoot root) error {
	for i, step := range steps {
		last := i == len(steps)-1
		next := *s.state
		if last {
			next.root = newRoot
			next.unsaved = nil
		}

		if err := s.commitStep(ctx, next, step); err != nil {
			return err
		}
		if !last {
			s.sweepAfterCommit(ctx)
		}
	}
	return nil
}

// commitStep commits one layout, and shows it to readers.
func (s *Store) commitStep(ctx context.Context, next state, step *draft) error {
	if err := s.commit(ctx, next, step); err != nil {
		return err
	}
	s.publish()
	s.sweepPending = true
	return nil
}

// prepare gives a token without pages its key, its headers and an empty root.
// It returns first, with a new store's membership if that had none.
func (s *Store) prepare(ctx context.Context, first root) (root, error) {
	sealer, err := s.createDataKey(ctx)
	if err != nil {
		return root{}, s.recoverFromFailure(ctx, err, nil)
	}
	if first.Membership.StoreID == (ID{}) {
		first.Membership = newMembership(sealer.header.TokenID)
	}

	next := *s.state
	next.sealer = sealer
	next.root = first
	if err := s.commit(ctx, next, next.layout.draft()); err != nil {
		return root{}, err
	}
	s.publish()
	return first, nil
}

// createDataKey clears away what an interrupted first write has left, and makes the token's keys.
func (s *Store) createDataKey(ctx context.Context) (*sealer, error) {
	s.markGarbage(s.debris())
	if err := s.sweep(ctx, nil); err != nil {
		return nil, err
	}
	stuckRoots := s.inventory.names(kindRoot)

	key := newObjectName(kindKey)
	if !s.options.Unencrypted {
		if err := s.markKeyGeneration(ctx, key); err != nil {
			return nil, err
		}
	}
	sealer, err := generateDataKey(ctx, s.inventory.token, key, s.options.Unencrypted)
	if err != nil {
		return nil, err
	}

	// The inventory doesn't know of the new key pair yet.
	if err := s.inventory.list(ctx); err != nil {
		return nil, err
	}
	if err := s.unmarkKeyGeneration(ctx, key); err != nil {
		return nil, err
	}
	// Generating a key takes long enough for another writer to prepare the token and use it.
	return sealer, s.checkNoOtherWriter(stuckRoots)
}
