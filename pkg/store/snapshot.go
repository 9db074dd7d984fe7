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
	// state and budget let Fits plan a write without the store's lock.
	state  state
	budget budget
}

// Snapshot returns what was last committed, without waiting for a commit that is under way.
func (s *Store) Snapshot() (*Snapshot, error) {
	if err := s.endError(); err != nil {
		return nil, err
	}
	return s.snapshot.Load(), nil
}

// Get returns the entry or tombstone at path, or nil.
// An entry that hasn't changed is the same pointer in each snapshot.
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

// Paths returns the sorted paths of the entries and tombstones that start with prefix. It leaves out reserved paths.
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

// Fits returns the FullError that w would get, if any. Like any read, it makes no token call.
func (s *Snapshot) Fits(w Write) error {
	if err := s.CheckSize(w.Entries); err != nil {
		return err
	}

	trial := newChange(&s.state)
	trial.add(&s.state, w)
	_, err := trial.plan(&s.state, s.budget)
	return err
}

// publish makes the current state the snapshot that readers get.
func (s *Store) publish() {
	s.publishEntries(s.state.entries())
}

// publishStatus is a cheaper publish, for when no entry has changed.
func (s *Store) publishStatus() {
	s.publishEntries(s.snapshot.Load().entries)
}

func (s *Store) publishEntries(entries map[string]*entry.Entry) {
	if s.endError() != nil {
		return
	}
	s.observeEpoch(s.state.root.Epoch)

	previous := s.outdated
	s.outdated = make(chan struct{})
	s.snapshot.Store(&Snapshot{
		Status:   s.status(),
		Outdated: s.outdated,
		entries:  entries,
		state:    *s.state,
		budget:   s.budget(),
	})

	if previous != nil {
		close(previous)
	}
}
