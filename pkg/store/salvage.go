package store

import (
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

// Salvage makes a damaged token whole from the pages that still decrypt, and destroys the rest.
// Membership is used only if the root is lost. Without one, such a token founds a store of its own.
func (s *Store) Salvage(ctx context.Context, epoch uint64, membership *Membership) error {
	return s.exclusively(ctx, func(ctx context.Context) error {
		if err := s.Fence(epoch); err != nil {
			return err
		}
		// Damage that was only a bad read must not cost a page.
		if err := s.reload(ctx); err != nil {
			s.end(err)
			return err
		}
		next := *s.state
		if len(next.damage) == 0 {
			return nil
		}
		if err := s.Fence(epoch); err != nil {
			return err
		}
		if !next.prepared() {
			return errors.New("nothing can be salvaged, because the token's header or key is lost; " +
				"set the token up again with its maker's tool, and fill it from a mirror or a backup")
		}
		d := next.layout.draft()
		if next.rootName == (name{}) {
			pages, _, err := s.inventory.readPages(ctx, next.sealer, s.inventory.names(kindPage))
			if err != nil {
				return err
			}
			d = gather(next.layout.objectSize, pages)
			next.root.Membership = Membership{StoreID: newID(), Members: []ID{next.sealer.header.TokenID}}
			if membership != nil {
				next.root.Membership = *membership
			}
			for _, p := range d.pages {
				for _, e := range p.entries {
					next.root.Epoch = max(next.root.Epoch, e.Version.Epoch)
				}
			}
			// Only the entries still show who has written. A leader is fenced by them. Any other caller can't know
			// the epoch of a token with no root, and takes theirs.
			if membership != nil && epoch != 0 {
				s.observeEpoch(next.root.Epoch)
				if err := s.Fence(epoch); err != nil {
					return err
				}
			}
		}
		next.root.Epoch = max(next.root.Epoch, epoch)
		next.root.Incomplete = len(next.root.Membership.Members) > 1
		if err := s.commit(ctx, next, d); err != nil {
			return err
		}
		s.publish()
		s.untidy = true
		s.tidy(ctx, false)
		return nil
	})
}

// gather lays out pages that no root lists. Pages that share a path are merged and written again; the others stay.
func gather(objectSize int, pages []*page) *draft {
	copies := map[string]int{}
	for _, p := range pages {
		for _, e := range p.entries {
			copies[e.Path]++
		}
	}
	merged := map[string]*entry.Entry{}
	kept := slices.DeleteFunc(pages, func(p *page) bool {
		shared := slices.ContainsFunc(p.entries, func(e *entry.Entry) bool { return copies[e.Path] > 1 })
		if shared {
			for _, e := range p.entries {
				merged[e.Path] = entry.Merge(merged[e.Path], e)
			}
		}
		return shared
	})
	return newLayout(objectSize, kept).place(slices.Collect(maps.Values(merged)), nil)
}
