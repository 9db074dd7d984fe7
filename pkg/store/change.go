package store

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

// change is what a batch of writes comes to.
type change struct {
	root    root
	put     map[string]*entry.Entry
	drop    []string
	prepare bool
	// migrate lets the plain objects of every entry in put go.
	migrate bool
	// rootChanged is set for a change that is worth a commit of its own, which a new epoch is not.
	rootChanged bool
}

func (st *state) add(c *change, w Write) {
	c.root.Epoch = max(c.root.Epoch, w.Epoch)
	c.prepare = c.prepare || w.Prepare && !st.prepared()
	for _, purged := range w.Purge {
		// While plain objects remain, forgetting their successor would bring them back.
		if e := st.layout.get(purged.Path); e != nil && c.put[purged.Path] == nil && st.plain[purged.Path] == nil && e.Summary() == purged {
			c.drop = append(c.drop, purged.Path)
		}
	}
	for _, e := range w.Entries {
		current, pending := c.put[e.Path]
		if dropped := slices.Contains(c.drop, e.Path); !pending && !dropped {
			current = st.get(e.Path)
		}
		if merged := entry.Merge(current, e); current == nil || merged.Summary() != current.Summary() {
			c.put[e.Path] = merged
		}
	}
	if m, current := w.Membership, c.root.Membership; m != nil && (m.StoreID != current.StoreID || m.Version.Compare(current.Version) > 0) {
		c.root.Membership, c.rootChanged = *m, true
	}
	if w.Complete && c.root.Incomplete {
		c.root.Incomplete, c.rootChanged = false, true
	}
}

func (s *Store) execute(ctx context.Context, c change) error {
	if len(c.put)+len(c.drop) == 0 && !c.prepare && !c.rootChanged {
		// Success acknowledges the current state, so an older root that a crash has left must go first.
		if roots := s.inventory.names(kindRoot); s.state.prepared() && len(roots) > 1 {
			return s.retire(ctx, slices.DeleteFunc(roots, func(n name) bool { return n == s.state.rootName }), s.state.rootName)
		}
		return nil
	}
	if s.state.prepared() {
		// Sweeping comes first, because only trying shows which debris is stuck and so takes room.
		if err := s.sweep(ctx, s.state.replacedPlain(false)); err != nil {
			s.end(err)
			return err
		}
	}

	steps, err := s.state.plan(c, s.budget())
	if err != nil {
		return err
	}

	if !s.state.prepared() {
		if c.root, err = s.prepare(ctx, c.root); err != nil || len(c.put) == 0 {
			return err
		}
	}
	for i, d := range steps {
		next := *s.state
		if i == len(steps)-1 {
			next.root = c.root
		}
		if err := s.commit(ctx, next, d); err != nil {
			return err
		}
		s.publish()
		s.untidy = true
		if i < len(steps)-1 {
			s.tidy(ctx, false)
		}
	}
	return nil
}

func (st *state) plan(c change, before budget) ([]*draft, error) {
	after := before
	entries := make([]*entry.Entry, 0, len(c.put))
	for _, path := range slices.Sorted(maps.Keys(c.put)) {
		e := c.put[path]
		entries = append(entries, e)
		if plain := st.plain[path]; plain != nil && (c.migrate || e.Version.Epoch > 0) {
			after = after.without(plain)
		}
	}
	steps, err := before.plan(st.layout, entries, c.drop, after)
	if err != nil && len(st.plain) > 0 {
		err = fmt.Errorf("%w; `migrate` makes room, and if even that doesn't fit: `backup`, `token delete` a few entries, `migrate`, `restore`", err)
	}
	return steps, err
}

// prepare gives a token without pages its key, its headers and an empty root.
func (s *Store) prepare(ctx context.Context, r root) (root, error) {
	next := *s.state
	err := s.sweep(ctx, nil)
	if err == nil {
		next.sealer, err = newHeader(ctx, s.inventory.token, s.options.Unencrypted)
	}
	if err == nil {
		err = s.inventory.list(ctx)
	}
	if err != nil {
		return root{}, s.recoverFrom(ctx, err, nil)
	}
	if r.Membership.StoreID == (ID{}) {
		r.Membership = Membership{StoreID: newID(), Members: []ID{next.sealer.header.TokenID}}
	}
	next.root = r
	if err := s.commit(ctx, next, next.layout.draft()); err != nil {
		return root{}, err
	}
	s.publish()
	return r, nil
}

// tidy sweeps after a commit. Writers have their answers by then, and don't wait for it.
func (s *Store) tidy(ctx context.Context, migrating bool) {
	if (s.untidy || migrating) && s.ended.Load() == nil {
		s.untidy = false
		s.end(s.sweep(ctx, s.state.replacedPlain(migrating)))
		s.publishStatus()
	}
}
