package store

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

// A second process may write to the same token: another agent, or a `token` command. On a SoftHSM the two take turns.
// Other tokens offer no lock, so each commit keeps to these rules, on every token:
//
//  1. It creates its root, and then lists the token. Of two commits that overlap, at least one sees the other's root.
//     That one has lost, and takes its own root back.
//  2. It destroys the root that it started from. If that has gone already, it has lost too.
//  3. Only then does it destroy anything else, and only what was there before it began. What looks like debris may
//     be the pages of a commit that is under way, but such a commit is now sure to lose.

var errOtherWriter = errors.New("another program wrote to the token at the same time; try again")

// checkNoOtherWriter fails if the inventory shows a root that is not among the known ones.
func (s *Store) checkNoOtherWriter(knownRoots []objectName) error {
	for _, name := range s.inventory.names(kindRoot) {
		if !slices.Contains(knownRoots, name) {
			return errOtherWriter
		}
	}
	return nil
}

// destroyBaseRoot destroys the root that next replaces. It fails if another writer has done so first.
// If the token merely refuses, that is left to destroyOldRoots.
func (s *Store) destroyBaseRoot(ctx context.Context, next *state, knownRoots []objectName) error {
	inv, base := s.inventory, s.state.rootName
	if base == (objectName{}) {
		return nil
	}

	if inv.has(base) {
		if err := inv.destroy(ctx, base); err != nil || !inv.has(base) {
			return err
		}
		// Only a new login is sure to show why the token has refused.
		if err := inv.reconnect(ctx); err != nil {
			return err
		}
		if err := s.checkNoOtherWriter(knownRoots); err != nil || inv.has(base) {
			return err
		}
	}

	// The root has gone. The writer that destroyed it may have a root that we saw unfinished, and took for debris.
	roots, _, err := inv.readRoots(ctx, next.sealer)
	if err != nil {
		return err
	}
	for _, other := range roots {
		if other.name == next.rootName || other.Generation <= s.state.root.Generation {
			continue
		}
		_, problems, err := inv.readPages(ctx, next.sealer, other.pageNames())
		if err != nil {
			return err
		}
		if len(problems) == 0 {
			return errOtherWriter
		}
	}
	return nil
}

// mergeTiedRoots adds to st what any complete root of the same generation holds. A writer that has lost leaves such a
// root if it is stopped before it can take it back, and nothing shows which of the two was acknowledged.
func (inv *inventory) mergeTiedRoots(ctx context.Context, st *state, others []storedRoot) error {
	for _, other := range others {
		if other.Generation != st.root.Generation {
			continue
		}
		pages, problems, err := inv.readPages(ctx, st.sealer, other.pageNames())
		if err != nil {
			return err
		}
		if len(problems) == 0 {
			st.mergeRoot(other.root, pages)
		}
	}
	return nil
}

func (st *state) mergeRoot(other root, pages []*page) {
	st.root.Epoch = max(st.root.Epoch, other.Epoch)
	st.root.Incomplete = st.root.Incomplete || other.Incomplete
	if other.Membership.Version.Compare(st.root.Membership.Version) > 0 {
		st.root.Membership = other.Membership
	}

	if st.unsaved == nil {
		st.unsaved = map[string]*entry.Entry{}
	}
	for _, p := range pages {
		for _, e := range p.entries {
			current := cmp.Or(st.unsaved[e.Path], st.layout.get(e.Path))
			if merged := entry.Merge(current, e); merged.Summary() != current.Summary() {
				st.unsaved[e.Path] = merged
			}
		}
	}
}

// unmarkedDebrisObjects counts the objects that look like debris, but that no commit of ours has shown to be garbage.
// It leaves out those that are stuck, which the budget counts already.
func (s *Store) unmarkedDebrisObjects() int {
	count := 0
	for _, name := range s.debris() {
		if !s.garbage[name] {
			count += len(s.inventory.ours[name]) - s.inventory.stuckObjects(name)
		}
	}
	return count
}

// clearDebris destroys all debris. Cramped is the budget while the debris is there.
func (s *Store) clearDebris(ctx context.Context, cramped budget) error {
	current := s.state.layout
	if cramped.unusedObjects(current) >= current.rootObjects() {
		// A commit that changes nothing makes any other writer lose.
		if err := s.commit(ctx, *s.state, current.draft()); err != nil {
			return err
		}
	} else {
		// There is no room for a root, so no other writer can finish either.
		s.markGarbage(s.debris())
	}

	s.sweepAndPublish(ctx, s.state.overwrittenPlainPaths())
	return s.endError()
}
