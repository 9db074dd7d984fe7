package store

import (
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

// CheckSize returns a FullError if entries, and so any write that includes them, would not fit even on an empty token.
// Unlike Fits it lays out no pages and allocates nothing, so a huge write is refused at little cost.
func (s *Snapshot) CheckSize(entries []*entry.Entry) error {
	// A damaged token refuses every write, and has a better reason to give.
	if s.state.damaged() {
		return nil
	}

	size := 0
	for _, e := range entries {
		if isRecord(e) {
			continue
		}
		// A copy that is no newer than the stored one may change nothing.
		if stored := s.Get(e.Path); stored == nil || e.Version.Compare(stored.Version) > 0 {
			size += leastSize(e)
		}
	}

	current := s.state.layout
	needed := ceilDiv(size, current.objectSize)
	if needed > s.budget.objectLimit()+s.budget.profile.Headroom {
		return newFullError(needed, s.budget.freeObjects(current), current)
	}
	return nil
}

// leastSize is a lower bound of reservedSize that needs no encoding.
func leastSize(e *entry.Entry) int {
	size := len(e.Path) + versionAllowance
	for key, value := range e.Data {
		size += len(key) + len(value)
	}
	return size
}
