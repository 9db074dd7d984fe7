package replicatest

import (
	"maps"
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/history"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

func (t *token) records() []*entry.Entry {
	return slices.DeleteFunc(slices.Collect(maps.Values(t.entries)), func(e *entry.Entry) bool {
		return !history.IsRecord(e.Path)
	})
}

// required counts the entries and tombstones that don't give way.
func (t *token) required() int {
	return len(t.entries) - t.recordCount
}

// trimHistory drops the records that are purged, over the write's limit, or beyond the token's capacity.
// It must follow mergeEntries, which has copied the maps.
func (t *token) trimHistory(w store.Write) {
	drop := func(path string) {
		delete(t.entries, path)
		delete(t.summaries, path)
	}

	var summaries []entry.Summary
	for _, record := range t.records() {
		if history.IsPurged(record.Version, t.entries[history.MarkerPath(history.Subject(record.Path))]) {
			drop(record.Path)
		} else {
			summaries = append(summaries, t.summaries[record.Path])
		}
	}

	index := history.NewIndex(summaries)
	for _, e := range w.Entries {
		if records := index[history.Subject(e.Path)]; history.IsRecord(e.Path) && w.Revisions > 0 {
			for _, expired := range records[min(w.Revisions, len(records)):] {
				drop(expired.Path)
			}
		}
	}

	if excess := len(t.entries) - t.capacity; excess > 0 {
		order := history.EvictionOrder(t.records())
		for _, record := range order[:min(excess, len(order))] {
			drop(record.Path)
		}
	}
}
