package store

import (
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

// On SoftHSM, a write takes longer the more objects the token has. So a large store fills its pages further, and keeps
// each in one large object. Such a page still counts as the several ordinary objects that it would need, so the token's
// capacity is the same either way.

// minObjectsForLargePages is the size of a store below which rewriting a large page costs more than it saves.
const minObjectsForLargePages = 256

// pageSize returns the size up to which pages are filled when added is put into current.
func (b budget) pageSize(current *layout, added []*entry.Entry) int {
	if b.profile.LargeObjectSize == 0 {
		return current.objectSize
	}

	addedBytes := 0
	for _, e := range added {
		addedBytes += leastSize(e)
	}
	objects := b.objectLimit() - b.unusedObjects(current) + addedBytes/current.objectSize

	// The second half of the token is filled with ordinary pages, since making room takes fewer spare objects with those.
	if objects < minObjectsForLargePages || objects > b.objectLimit()/2 {
		return current.objectSize
	}
	return b.profile.LargeObjectSize
}
