package store

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

// Salvage repairs a damaged token: it keeps the pages that still decrypt, and destroys the rest.
// Like any write, it returns an EpochError if the token has seen a higher epoch.
//
// Membership is used only if the root is lost. Without one, such a token becomes the only member of a new store.
func (s *Store) Salvage(ctx context.Context, epoch uint64, membership *Membership) error {
	return s.withToken(ctx, func(ctx context.Context) error {
		// Fencing before the reload too keeps a deposed leader from wearing the card with logins.
		if err := s.Fence(epoch); err != nil {
			return err
		}

		if err := s.inventory.token.CheckDisk(); err != nil {
			return err
		}

		// Damage that was only a bad read must not cost a page.
		if err := s.logInAndLoad(ctx); err != nil {
			return s.endOnError(err)
		}
		if !s.state.damaged() {
			return nil
		}

		if err := s.Fence(epoch); err != nil {
			return err
		}
		return s.commitReadablePages(ctx, epoch, membership)
	})
}

// commitReadablePages commits a root that lists only the pages that still decrypt, and sweeps the others.
func (s *Store) commitReadablePages(ctx context.Context, epoch uint64, membership *Membership) error {
	if !s.state.prepared() {
		return errors.New("nothing can be salvaged, because the token's header or key is lost; " +
			"a module that lists only so many objects may be hiding them, so check that first; " +
			"otherwise set the token up again with its maker's tool, and fill it from a mirror or a backup")
	}

	// If the root survived, the state's layout holds its readable pages already.
	next := *s.state
	readable := next.layout.draft()
	if next.rootName == (objectName{}) {
		var err error
		next.root, readable, err = s.rebuildRoot(ctx, epoch, membership)
		if err != nil {
			return err
		}
	}
	next.root.Epoch = max(next.root.Epoch, epoch)
	next.root.Incomplete = len(next.root.Membership.Members) > 1

	if err := s.commit(ctx, next, readable); err != nil {
		return err
	}
	s.publish()
	s.sweepAndPublish(ctx, s.state.overwrittenPlainPaths())
	return nil
}

// rebuildRoot returns a root and a layout for a token that has lost its root, from all the pages that decrypt.
func (s *Store) rebuildRoot(ctx context.Context, epoch uint64, membership *Membership) (root, *draft, error) {
	pages, _, err := s.inventory.readPages(ctx, s.state.sealer, s.inventory.names(kindPage))
	if err != nil {
		return root{}, nil, err
	}
	readable := mergePages(s.state.layout.objectSize, pages)

	rebuilt := root{
		// The lost root's generation is unknown. The time is above it, so the token isn't taken for an older copy.
		Generation: uint64(time.Now().Unix()), //nolint:gosec // It is positive.
		Epoch:      highestEntryEpoch(readable.pages),
		Membership: newMembership(s.state.sealer.header.TokenID),
	}
	if membership != nil {
		rebuilt.Membership = *membership
	}

	// Only the entries still show who has written, and a leader is fenced by them. Any other caller, such as
	// `token salvage`, can't know the epoch of a token with no root, and takes theirs.
	isLeader := membership != nil && epoch != 0
	if isLeader {
		s.observeEpoch(rebuilt.Epoch)
		if err := s.Fence(epoch); err != nil {
			return root{}, nil, err
		}
	}
	return rebuilt, readable, nil
}

// highestEntryEpoch returns the highest epoch among the versions of the pages' entries.
func highestEntryEpoch(pages []*page) uint64 {
	var highest uint64
	for _, p := range pages {
		for _, e := range p.entries {
			highest = max(highest, e.Version.Epoch)
		}
	}
	return highest
}

// mergePages lays out pages that no root lists. They may include replaced pages that were never swept,
// so pages that share a path are merged and written again. The others stay as they are.
func mergePages(objectSize int, pages []*page) *draft {
	copies := map[string]int{}
	for _, p := range pages {
		for _, e := range p.entries {
			copies[e.Path]++
		}
	}

	var kept []*page
	merged := map[string]*entry.Entry{}
	for _, p := range pages {
		sharesAPath := slices.ContainsFunc(p.entries, func(e *entry.Entry) bool { return copies[e.Path] > 1 })
		if !sharesAPath {
			kept = append(kept, p)
			continue
		}
		for _, e := range p.entries {
			merged[e.Path] = entry.Merge(merged[e.Path], e)
		}
	}
	return newLayout(objectSize, kept).place(slices.Collect(maps.Values(merged)), nil)
}
