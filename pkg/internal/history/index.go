package history

import (
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

// Index lists the records of each entry, newest first, by the entry's path.
type Index map[string][]entry.Summary

// NewIndex groups the summaries of records. One that is given twice, as by two members, is listed once.
func NewIndex(records []entry.Summary) Index {
	index := Index{}
	for _, record := range records {
		path := Subject(record.Path)
		index[path] = append(index[path], record)
	}
	for path, group := range index {
		slices.SortFunc(group, newestFirst)
		index[path] = slices.CompactFunc(group, func(a, b entry.Summary) bool { return a.Path == b.Path })
	}
	return index
}

func newestFirst(a, b entry.Summary) int {
	return b.Version.Compare(a.Version)
}

// Kept returns an entry's newest records, up to a limit, and none from before the version at which it was purged.
// That version is zero for an entry that was never purged.
func (index Index) Kept(path string, limit int, purgedAt entry.Version) []entry.Summary {
	records := index[path]
	count := 0
	for count < min(limit, len(records)) && records[count].Version.Compare(purgedAt) >= 0 {
		count++
	}
	return records[:count]
}

// Excess returns the records that are worth a commit of their own to drop, newest first.
//
// A write drops the record that it puts over the limit, unless that would cost a further object. So one too many is
// normal, and is left alone. More than that means that the limit has been lowered.
func (index Index) Excess(limit int) []entry.Summary {
	var excess []entry.Summary
	for _, records := range index {
		if limit == 0 || len(records) > limit+1 {
			excess = append(excess, records[limit:]...)
		}
	}
	slices.SortFunc(excess, newestFirst)
	return excess
}
