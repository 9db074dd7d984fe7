package store

import (
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

// Snapshot is a token's content at one moment. It never changes, and reading it makes no token call.
// A nil snapshot has no entries.
type Snapshot struct {
	Status
	// Outdated is closed when a newer snapshot exists, or the store has ended.
	Outdated <-chan struct{}

	entries map[string]*entry.Entry
	state   state
	budget  budget
}

// Get returns the entry or tombstone at path, or nil. An entry that hasn't changed is the same pointer in each snapshot.
func (s *Snapshot) Get(path string) *entry.Entry {
	if s == nil {
		return nil
	}
	return s.entries[path]
}

// All yields every entry and tombstone, in no order.
func (s *Snapshot) All() iter.Seq[*entry.Entry] {
	if s == nil {
		s = &Snapshot{}
	}
	return maps.Values(s.entries)
}

// Paths returns the sorted paths of the entries and tombstones that start with prefix, but for the operator's own.
func (s *Snapshot) Paths(prefix string) []string {
	var paths []string
	for e := range s.All() {
		if strings.HasPrefix(e.Path, prefix) && !entry.Reserved(e.Path) {
			paths = append(paths, e.Path)
		}
	}
	slices.Sort(paths)
	return paths
}
