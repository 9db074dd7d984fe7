package store

import (
	"context"
	"fmt"
	"slices"
)

// A module may list only so many objects, and new ones then push old ones out of view. The oldest are the key and the
// headers, without which the store can't be opened. So whatever creates objects checks afterwards that all else is
// still listed, and takes its objects back if it isn't.

// checkStillShown fails if the token no longer lists the key, a header or a page of st. It skips the objects that
// were just created, which are read back instead.
func (s *Store) checkStillShown(st *state, created []newObject) error {
	isNew := make(map[objectName]bool, len(created))
	for _, object := range created {
		isNew[object.name] = true
	}

	// The key is also missing if another process's first write has taken it for debris, before we had made a root.
	inv := s.inventory
	if header := st.sealer.header; header.Suite != suiteNone && !inv.has(header.keyName()) {
		return s.notShownError("its key", header.keyName())
	}
	for _, name := range st.headers {
		if !isNew[name] && !inv.has(name) {
			return s.notShownError("its header", name)
		}
	}
	for _, p := range st.layout.pages {
		if !isNew[p.name] && len(inv.ours[p.name]) < p.parts {
			return s.notShownError("page", p.name)
		}
	}
	return nil
}

func (s *Store) notShownError(what string, name objectName) error {
	listed := s.inventory.count()
	return fmt.Errorf("the token no longer shows %s %s; if its module lists no more than these %d objects, "+
		"set `pkcs11.limits.maxObjects` or --max-objects to %d", what, name, listed, listed)
}

// findHidden adds to the inventory those objects that a rollback needs and the listing has left out:
// what the commit has created, and the root to fall back on.
func (s *Store) findHidden(ctx context.Context, created []newObject) error {
	inv := s.inventory
	profile := inv.token.Profile()
	if profile.TrustReads || len(created) == 0 {
		return nil
	}

	for _, object := range created {
		if err := inv.findParts(ctx, object.name, ceilDiv(len(object.value), profile.MaxObjectSize)); err != nil {
			return err
		}
	}
	if s.state.rootName == (objectName{}) {
		return nil
	}
	return inv.findParts(ctx, s.state.rootName, 1)
}

// findParts searches by label for each of the first parts of name that is not in the inventory.
func (inv *inventory) findParts(ctx context.Context, name objectName, parts int) error {
	for number := range parts {
		if slices.ContainsFunc(inv.ours[name], func(p part) bool { return p.number == number }) {
			continue
		}
		found, err := inv.token.Find(ctx, name.label(number))
		if err != nil {
			return err
		}
		for _, object := range found {
			inv.ours[name] = append(inv.ours[name], part{Object: object, number: number})
		}
	}
	return nil
}
