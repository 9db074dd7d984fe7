package history

import (
	"bytes"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

// KeyChanges names the keys that a write added, changed and removed. Each list is sorted.
type KeyChanges struct {
	Added   []string `json:"added,omitempty"`
	Changed []string `json:"changed,omitempty"`
	Removed []string `json:"removed,omitempty"`
}

// IsZero reports whether no key has changed.
func (c KeyChanges) IsZero() bool {
	return len(c.Added)+len(c.Changed)+len(c.Removed) == 0
}

// CompareKeys returns what differs between two revisions of an entry.
func CompareKeys(before, after entry.Revision) KeyChanges {
	var changes KeyChanges
	for _, key := range after.Keys() {
		old, existed := before.Data[key]
		switch {
		case !existed:
			changes.Added = append(changes.Added, key)
		case !bytes.Equal(old, after.Data[key]):
			changes.Changed = append(changes.Changed, key)
		}
	}
	for _, key := range before.Keys() {
		if _, exists := after.Data[key]; !exists {
			changes.Removed = append(changes.Removed, key)
		}
	}
	return changes
}
