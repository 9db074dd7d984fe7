package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/codec"
)

var errOtherWriter = errors.New("another program wrote to the token at the same time")

type stored struct {
	name  name
	value []byte
}

// commit makes d and next's root the live state. Next is the current state, with any change to its root or header.
// The replaced pages stay until the next sweep.
func (s *Store) commit(ctx context.Context, next state, d *draft) error {
	next.generation++
	next.layout, next.rootName, next.damage = d.layout, newName(kindRoot), nil
	next.root.Generation, next.root.Pages = next.generation, nil
	for _, p := range d.pages {
		next.root.Pages = append(next.root.Pages, p.name.id[:]...)
	}

	// The root comes last: its appearing is the one step from the old state to the new.
	var objects []stored
	next.headers = slices.Clone(next.headers)
	for len(next.headers) < headerCopies {
		n := newName(kindHeader)
		next.headers, objects = append(next.headers, n), append(objects, stored{n, next.sealer.header.encode()})
	}
	for _, p := range d.fresh {
		objects = append(objects, stored{p.name, next.sealer.seal(p.name, codec.Encode(p.entries))})
	}
	objects = append(objects, stored{next.rootName, next.sealer.seal(next.rootName, codec.Encode(next.root))})

	oldRoots := s.inventory.names(kindRoot)
	if err := s.store(ctx, objects, &next, oldRoots); err != nil {
		return s.recoverFrom(ctx, err, objects)
	}
	for _, p := range d.fresh {
		p.parts = len(s.inventory.ours[p.name])
	}
	if err := s.retire(ctx, oldRoots, next.rootName); err != nil {
		// With the old root in doubt the new one must stay, unless another writer has left a better one.
		if !errors.Is(err, errOtherWriter) {
			objects = nil
		}
		return s.recoverFrom(ctx, err, objects)
	}
	if s.state = &next; s.options.OnCommit != nil {
		s.options.OnCommit()
	}
	return nil
}

// store creates objects and proves that the token has kept them, and everything else that next needs.
func (s *Store) store(ctx context.Context, objects []stored, next *state, oldRoots []name) error {
	inv := s.inventory
	for _, o := range objects {
		if err := inv.create(ctx, o.name, o.value); err != nil {
			return err
		}
	}
	if !inv.token.Profile().TrustReads {
		if err := inv.reconnect(ctx); err != nil {
			return fmt.Errorf("reconnecting to verify: %w", err)
		}
	}
	for _, o := range objects {
		value, err := inv.read(ctx, o.name)
		if err == nil && !bytes.Equal(value, o.value) {
			err = errors.New("it reads back differently")
		}
		if err != nil {
			return fmt.Errorf("the token reported success but did not keep object %s: %w", o.name, err)
		}
	}
	// On an overfull card, new objects push old ones out of view.
	for _, p := range next.layout.pages {
		if len(inv.ours[p.name]) < p.parts {
			return fmt.Errorf("the token no longer shows page %s; it holds more objects than its profile allows for", p.name)
		}
	}
	return s.checkAlone(oldRoots, next.rootName)
}

func (s *Store) checkAlone(oldRoots []name, newRoot name) error {
	for _, n := range s.inventory.names(kindRoot) {
		if n != newRoot && !slices.Contains(oldRoots, n) {
			return errOtherWriter
		}
	}
	return nil
}

// retire makes sure that no older root can be opened again. Otherwise damage to a new page would bring old values back.
func (s *Store) retire(ctx context.Context, oldRoots []name, newRoot name) error {
	inv := s.inventory
	for _, n := range oldRoots {
		if !inv.stuck[n.label(0)] {
			if err := inv.destroy(ctx, n); err != nil {
				return err
			}
			if inv.ours[n] == nil {
				continue
			}
			if err := inv.reconnect(ctx); err != nil {
				return err
			}
			if err := s.checkAlone(oldRoots, newRoot); err != nil {
				return err
			}
		}
		// What an interrupted destroy leaves can't be read either, and is harmless.
		if _, err := inv.read(ctx, n); !isUnreadable(err) {
			delete(inv.stuck, n.label(0))
			return errors.Join(fmt.Errorf("the token refuses to destroy the old root %s", n), err)
		}
	}
	return nil
}

// recoverFrom takes back the objects of a failed commit and learns what the token holds now.
func (s *Store) recoverFrom(ctx context.Context, cause error, objects []stored) error {
	before, inv := s.state, s.inventory
	err := inv.reconnect(ctx)
	if err == nil && len(objects) > 0 {
		newRoot := objects[len(objects)-1].name
		if !before.prepared() || slices.ContainsFunc(inv.names(kindRoot), func(n name) bool { return n != newRoot }) {
			for _, o := range slices.Backward(objects) {
				if err == nil {
					err = inv.destroy(ctx, o.name)
				}
			}
		}
	}
	if err == nil {
		err = s.load(ctx)
	}
	if err != nil {
		// The cause may be a refused PIN, which the agent must hear of.
		s.end(errors.Join(cause, err))
	} else if s.state.rootName == before.rootName {
		return fmt.Errorf("the write failed, and nothing was changed: %w", cause)
	}
	return fmt.Errorf("the write failed, but may have been applied: %w", cause)
}

// sweep destroys what is ours and no longer live, and the plain objects of the given paths.
func (s *Store) sweep(ctx context.Context, plainPaths []string) error {
	inv, live := s.inventory, s.state.live()
	// Roots go first and keys last, so that whatever is left at any moment reads as it did before.
	for _, k := range []kind{kindRoot, kindPage, kindHeader, kindKey} {
		for _, n := range inv.names(k) {
			if live[n] {
				continue
			}
			if err := inv.destroy(ctx, n); err != nil {
				return err
			}
		}
	}
	for _, path := range plainPaths {
		for _, label := range s.state.plain[path].labels {
			if err := inv.destroyPlain(ctx, label); err != nil {
				return err
			}
		}
		// Snapshots share the old map.
		s.state.plain = maps.Clone(s.state.plain)
		delete(s.state.plain, path)
	}
	return nil
}
