// Package replicatest has tokens and agents that live in memory, for tests of the code above them.
//
// They behave as the real ones do, which the contract test in package replica checks. A test can also pull a token,
// restart an agent, and put a network of its own between a pool and the agents.
package replicatest

import (
	"crypto/ecdsa"
	"crypto/sha256"
	"maps"
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// bytesPerEntry turns a capacity in entries into the free bytes that a token reports.
const bytesPerEntry = 1024

// token is what survives a power cut. The agent that holds it guards it.
type token struct {
	// name seeds the token's ids, so that a simulation gets the same ones in each run.
	name string
	// capacity is how many entries and tombstones fit.
	capacity int

	status  store.Status
	entries map[string]*entry.Entry
	// summaries saves hashing the entries at each look. Like entries, it is replaced and never changed in place.
	summaries map[string]entry.Summary
	// recordCount is how many of the entries are records of the history.
	recordCount int
	signingKeys map[string]*ecdsa.PrivateKey
}

func (t *token) prepared() bool {
	return t.status.TokenID != store.ID{}
}

func idFor(name string) store.ID {
	hash := sha256.Sum256([]byte(name))
	return store.ID(hash[:])
}

// describe returns the status that an agent would report.
func (t *token) describe() store.Status {
	status := t.status
	status.SigningKeys = slices.Sorted(maps.Keys(t.signingKeys))
	status.Room = store.Room{
		FreeBytes:    int64(t.capacity-len(t.entries)+t.recordCount) * bytesPerEntry,
		UsedPercent:  int32((len(t.entries) - t.recordCount) * 100 / t.capacity), //nolint:gosec // It is at most 100.
		HistoryBytes: int64(max(t.capacity-len(t.entries), 0)) * bytesPerEntry,
	}
	return status
}

// after returns the token as it would be after a write, and whether that takes a commit.
func (t *token) after(w store.Write) (next token, changed bool, err error) {
	next = *t
	entriesChanged := next.mergeEntries(w)
	if next.required() > max(t.capacity, t.required()) {
		left := max(t.capacity-t.required(), 0)
		return token{}, false, &store.FullError{Needed: len(w.Entries), Left: left, ObjectSize: bytesPerEntry}
	}

	rootChanged := next.mergeRoot(w)
	if !entriesChanged && !rootChanged && (t.prepared() || !w.Prepare) {
		// A higher epoch alone is not worth a commit.
		return *t, false, nil
	}

	next.status.Generation++
	next.status.Epoch = max(next.status.Epoch, w.Epoch)
	if !next.prepared() {
		next.status.TokenID = idFor("token " + t.name)
	}
	if next.status.Membership.StoreID == (store.ID{}) {
		next.status.Membership = store.Membership{StoreID: idFor("store " + t.name), Members: []store.ID{next.status.TokenID}}
	}
	return next, true, nil
}

func (t *token) mergeEntries(w store.Write) (changed bool) {
	before := t.summaries
	t.entries = maps.Clone(t.entries)
	t.summaries = maps.Clone(t.summaries)

	for _, purged := range w.Purge {
		if t.summaries[purged.Path] == purged {
			delete(t.entries, purged.Path)
			delete(t.summaries, purged.Path)
		}
	}
	for _, e := range w.Entries {
		merged := entry.Merge(t.entries[e.Path], e)
		if summary := merged.Summary(); summary != t.summaries[e.Path] {
			t.entries[e.Path] = merged
			t.summaries[e.Path] = summary
		}
	}

	t.trimHistory(w)
	t.recordCount = len(t.records())
	return !maps.Equal(before, t.summaries)
}

func (t *token) mergeRoot(w store.Write) (changed bool) {
	if offered, current := w.Membership, t.status.Membership; offered != nil {
		if offered.StoreID != current.StoreID || offered.Version.Compare(current.Version) > 0 {
			t.status.Membership = *offered
			changed = true
		}
	}
	if w.Complete && t.status.Incomplete {
		t.status.Incomplete = false
		changed = true
	}
	if w.Incomplete && !t.status.Incomplete {
		t.status.Incomplete = true
		changed = true
	}
	if w.SkipToGeneration > t.status.Generation {
		t.status.Generation = w.SkipToGeneration
		changed = true
	}
	return changed
}
