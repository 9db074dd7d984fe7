package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/codec"
)

// newObject is a header, page or root that a commit creates.
type newObject struct {
	name  objectName
	value []byte
}

// commit atomically makes d the live layout. Next is a copy of the current state, with any change to its root or
// header. The pages that d replaces stay on the token until the next sweep.
func (s *Store) commit(ctx context.Context, next state, d *draft) error {
	copies := headerCopies
	if s.state.intact() && s.budget().needsHeaderRoom(s.state.layout, d) {
		if err := s.giveUpSecondHeader(ctx); err != nil {
			return s.recoverFromFailure(ctx, err, nil)
		}
		next.headers = s.state.headers
		copies = 1
	}

	objects := next.advanceTo(d, copies)
	oldNames := s.sweepableNames()
	oldRoots := s.inventory.names(kindRoot)
	knownRoots := append(slices.Clone(oldRoots), next.rootName)

	if err := s.createAndVerify(ctx, objects, &next, knownRoots); err != nil {
		return s.recoverFromFailure(ctx, err, objects)
	}
	for _, p := range d.newPages {
		p.parts = len(s.inventory.ours[p.name])
	}

	err := s.destroyBaseRoot(ctx, &next, knownRoots)
	if errors.Is(err, errOtherWriter) {
		// The other writer has left a root of its own, so ours can be taken back.
		return s.recoverFromFailure(ctx, err, objects)
	}
	if err == nil {
		err = s.destroyOldRoots(ctx, oldRoots)
	}
	if err != nil {
		// The old root may be gone, so the new objects must stay.
		return s.recoverFromFailure(ctx, err, nil)
	}

	s.state = &next
	s.markGarbage(oldNames)
	if s.options.OnCommit != nil {
		s.options.OnCommit()
	}
	return nil
}

// advanceTo turns st into its next generation, with the layout d and that many copies of the header.
// It returns the objects to create, in order.
func (st *state) advanceTo(d *draft, copies int) []newObject {
	st.generation = max(st.generation, st.root.Generation) + 1
	st.layout = d.layout
	st.damage = nil
	st.rootName = newObjectName(kindRoot)
	st.root.Generation = st.generation
	st.root.setPages(d.pages)

	// A blank token lacks both copies of the header, and any other may have lost one.
	var objects []newObject
	st.headers = slices.Clone(st.headers)
	for len(st.headers) < copies {
		name := newObjectName(kindHeader)
		st.headers = append(st.headers, name)
		objects = append(objects, newObject{name: name, value: st.sealer.header.encode()})
	}

	for _, p := range d.newPages {
		sealedPage := st.sealer.seal(p.name, codec.Encode(p.entries))
		objects = append(objects, newObject{name: p.name, value: sealedPage})
	}

	// The root comes last, because creating it is the one step that switches from the old state to the new.
	sealedRoot := st.sealer.seal(st.rootName, codec.Encode(st.root))
	return append(objects, newObject{name: st.rootName, value: sealedRoot})
}

// createAndVerify creates objects, and checks that the token has kept them and all else that next needs.
func (s *Store) createAndVerify(ctx context.Context, objects []newObject, next *state, knownRoots []objectName) error {
	for _, object := range objects {
		if err := s.inventory.create(ctx, object.name, object.value); err != nil {
			return err
		}
	}

	// A card's module answers from a cache, which shows what was sent rather than what was kept,
	// and nothing of what other processes have done.
	if changed, known := s.inventory.token.ChangedByOthers(); changed || !known {
		if err := s.inventory.refresh(ctx); err != nil {
			return fmt.Errorf("reconnecting to verify: %w", err)
		}
	}
	if err := s.checkNoOtherWriter(knownRoots); err != nil {
		return err
	}
	if err := s.checkStillShown(next, objects); err != nil {
		return err
	}

	for _, object := range objects {
		if err := s.readBack(ctx, object); err != nil {
			return fmt.Errorf("the token reported success but did not keep object %s: %w", object.name, err)
		}
	}
	return nil
}

// readBack checks that the token holds exactly the value of object.
func (s *Store) readBack(ctx context.Context, object newObject) error {
	value, err := s.inventory.read(ctx, object.name)
	if err != nil {
		return err
	}
	if !bytes.Equal(value, object.value) {
		return errors.New("it reads back differently")
	}
	return nil
}

// destroyOldRoots makes sure that no older root can be opened again.
// Otherwise damage to a new page would bring old values back.
func (s *Store) destroyOldRoots(ctx context.Context, oldRoots []objectName) error {
	inv := s.inventory
	for _, name := range oldRoots {
		firstPart := name.label(0)
		if !inv.stuck[firstPart] {
			if err := inv.destroy(ctx, name); err != nil {
				return err
			}
			if !inv.has(name) {
				continue
			}

			// The token refused, and its module's cache may hide what has become of the root.
			if err := inv.refresh(ctx); err != nil {
				return err
			}
		}

		// An interrupted destroy leaves an object that can be neither destroyed nor read, which is harmless.
		_, err := inv.read(ctx, name)
		if !isUnreadable(err) {
			// The next commit must try to destroy it again.
			delete(inv.stuck, firstPart)
			return errors.Join(fmt.Errorf("the token refuses to destroy the old root %s", name), err)
		}
	}
	return nil
}

// recoverFromFailure rolls back the objects of a failed commit, and reads what the token holds now.
// The error that it returns wraps cause, and says whether the write may have been applied.
func (s *Store) recoverFromFailure(ctx context.Context, cause error, created []newObject) error {
	rootBefore := s.state.rootName
	// Another writer may have read our root, and can still store what it lists.
	alone := !errors.Is(cause, errOtherWriter)

	if err := s.rollBackAndLoad(ctx, cause, created); err != nil {
		// The cause may be a refused PIN, which the agent must hear of.
		s.end(errors.Join(cause, err))
	} else if alone && s.state.rootName == rootBefore {
		return fmt.Errorf("the write failed, and nothing was changed: %w", cause)
	}
	return fmt.Errorf("the write failed, but may have been applied: %w", cause)
}

// rollBackAndLoad destroys the objects of a commit where that is safe, root first, and loads what remains.
func (s *Store) rollBackAndLoad(ctx context.Context, cause error, created []newObject) error {
	knownRoots := append(s.inventory.names(kindRoot), s.state.rootName)
	if err := s.inventory.refresh(ctx); err != nil {
		return err
	}
	if err := s.findHidden(ctx, created); err != nil {
		return err
	}
	if !s.canRollBack(created) {
		return s.loadAndConfirm(ctx)
	}

	// Another writer may have built on our root, and so need our other objects.
	if errors.Is(cause, errOtherWriter) || s.checkNoOtherWriter(knownRoots) != nil {
		created = created[len(created)-1:]
	}
	for _, object := range slices.Backward(created) {
		if err := s.inventory.destroy(ctx, object.name); err != nil {
			return err
		}
	}

	// What our objects had pushed out of view is back.
	if err := s.inventory.list(ctx); err != nil {
		return err
	}
	return s.loadAndConfirm(ctx)
}

// canRollBack reports whether the token can do without the objects of a commit:
// either it was blank before, or it has another root to fall back on.
func (s *Store) canRollBack(created []newObject) bool {
	if len(created) == 0 {
		return false
	}
	if !s.state.prepared() {
		return true
	}

	newRoot := created[len(created)-1].name
	return slices.ContainsFunc(s.inventory.names(kindRoot), func(name objectName) bool { return name != newRoot })
}
