package store

import (
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

// Status describes a token.
type Status struct {
	// TokenID is zero until the first write.
	TokenID    ID         `cbor:"1,keyasint"`
	Membership Membership `cbor:"2,keyasint"`
	// Epoch is the highest that has written to the token.
	Epoch uint64 `cbor:"3,keyasint"`
	// Incomplete is set on a member that was salvaged and may lack what it once acknowledged.
	Incomplete bool `cbor:"4,keyasint"`
	// Damage lists what is wrong. A damaged token gives no entries.
	Damage     []string `cbor:"5,keyasint"`
	Encryption string   `cbor:"6,keyasint"`
	Room       Room     `cbor:"7,keyasint"`
	Objects    Objects  `cbor:"8,keyasint"`
	// PlainEntries counts the entries that still have objects in the plain layout.
	PlainEntries int `cbor:"9,keyasint"`
	// SigningKeys are ids.
	SigningKeys []string `cbor:"10,keyasint"`
}

// Objects counts what is on a token.
type Objects struct {
	Limit int `cbor:"1,keyasint" json:"limit"`
	Live  int `cbor:"2,keyasint" json:"live"`
	Plain int `cbor:"3,keyasint" json:"plain"`
	// Debris is ours and no longer needed. The next write removes it, unless the token refuses.
	Debris int `cbor:"4,keyasint" json:"debris"`
	// Foreign is not ours, or is a plain object that gives no entry. We never touch it.
	Foreign int `cbor:"5,keyasint" json:"foreign"`
}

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
