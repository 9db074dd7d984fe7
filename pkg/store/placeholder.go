package store

import (
	"context"
	"fmt"
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
)

// A Pico HSM stores a new key pair under a placeholder, with no label, and OpenSC labels it afterwards. If we are
// stopped during the generation, which can take minutes, nothing on the key shows that it is ours.
//
// So a marker is stored first: a header's label with the key's id, and this value. To a release that doesn't know
// markers, it is a header with a wrong checksum, and so debris.
const keyMarkerValue = "generating a key"

func markerOf(key objectName) objectName {
	return objectName{kind: kindHeader, id: key.id}
}

// markKeyGeneration stores the marker for a key that is about to be generated, on a token that needs one.
func (s *Store) markKeyGeneration(ctx context.Context, key objectName) error {
	inv := s.inventory
	if !inv.token.Profile().PlaceholderKeys {
		return nil
	}
	if err := s.discardUnfinishedKey(ctx); err != nil {
		return err
	}
	// Beside someone else's placeholder, a marker would make that one look like ours.
	if inv.foreignPlaceholders {
		return nil
	}

	marker := newObject{name: markerOf(key), value: []byte(keyMarkerValue)}
	if err := inv.create(ctx, marker.name, marker.value); err != nil {
		return err
	}
	if err := inv.refresh(ctx); err != nil {
		return err
	}
	if err := s.readBack(ctx, marker); err != nil {
		return fmt.Errorf("the token reported success but did not keep object %s: %w", marker.name, err)
	}
	return nil
}

// unmarkKeyGeneration follows a generation, whether or not it has worked. The inventory must have been listed since.
func (s *Store) unmarkKeyGeneration(ctx context.Context, key objectName) error {
	if err := s.discardUnfinishedKey(ctx); err != nil {
		return err
	}
	return s.inventory.destroy(ctx, markerOf(key))
}

// discardUnfinishedKey destroys the key pair that an interrupted generation of ours has left, and then its marker.
func (s *Store) discardUnfinishedKey(ctx context.Context) error {
	inv := s.inventory
	for _, key := range inv.unfinishedKeys {
		for _, name := range []objectName{key, markerOf(key)} {
			if err := inv.destroy(ctx, name); err != nil {
				return err
			}
		}
	}
	return nil
}

// sortPlaceholders counts the keys that have no label yet as our debris, or else as foreign.
func (inv *inventory) sortPlaceholders(ctx context.Context, placeholders []hsm.Object) error {
	inv.unfinishedKeys = nil
	inv.foreignPlaceholders = false
	if len(placeholders) == 0 {
		return nil
	}

	key, marked, err := inv.findInterruptedGeneration(ctx)
	if err != nil {
		return err
	}
	// There was no placeholder when the marker was stored. If there are several now, nothing tells which is ours.
	several := slices.ContainsFunc(placeholders, func(o hsm.Object) bool {
		return o.PlaceholderID != placeholders[0].PlaceholderID
	})
	if !marked || several {
		inv.foreign += len(placeholders)
		inv.foreignPlaceholders = true
		return nil
	}

	inv.unfinishedKeys = []objectName{key}
	for _, object := range placeholders {
		inv.ours[key] = append(inv.ours[key], part{Object: object})
	}
	return nil
}

// findInterruptedGeneration returns the name of a key that has a marker and is not on the token.
func (inv *inventory) findInterruptedGeneration(ctx context.Context) (key objectName, found bool, err error) {
	for _, name := range inv.names(kindHeader) {
		key := objectName{kind: kindKey, id: name.id}
		if inv.has(key) || inv.has(objectName{kind: kindSigning, id: name.id}) {
			continue
		}

		value, err := inv.read(ctx, name)
		if err != nil && !isUnreadable(err) {
			return objectName{}, false, err
		}
		if string(value) == keyMarkerValue {
			return key, true, nil
		}
	}
	return objectName{}, false, nil
}
