package entry

import (
	"cmp"
	"fmt"
	"slices"
)

// Merge combines copies of one path, in any order. The highest revision wins. A revision that a higher one has
// replaced is dropped, and any other stays as a conflict. Nil copies are skipped, and the result is nil if all are.
func Merge(copies ...*Entry) *Entry {
	var path string
	var revisions []Revision
	for _, e := range copies {
		if e != nil {
			path = e.Path
			revisions = append(revisions, e.revisions()...)
		}
	}
	if len(revisions) == 0 {
		return nil
	}

	slices.SortFunc(revisions, highestFirst)
	kept := dropReplaced(revisions)

	merged := &Entry{Path: path, Revision: kept[0]}
	if len(kept) > 1 {
		merged.Conflicts = kept[1:]
	}
	return merged
}

// highestFirst orders revisions by falling version. Content and time break ties, so that every member picks the
// same winner.
func highestFirst(a, b Revision) int {
	if order := b.Version.Compare(a.Version); order != 0 {
		return order
	}
	return cmp.Or(compareContent(a, b), cmp.Compare(b.Time, a.Time))
}

// dropReplaced takes revisions sorted highest first, and returns those that no higher one replaces or repeats.
func dropReplaced(sorted []Revision) []Revision {
	var kept []Revision
	for i, revision := range sorted {
		replaced := slices.ContainsFunc(sorted[:i], func(higher Revision) bool {
			return higher.Version != revision.Version && higher.covers(revision.Version)
		})
		if replaced {
			continue
		}

		// Two writers that stored the same thing are not in conflict.
		same := slices.IndexFunc(kept, func(higher Revision) bool { return compareContent(higher, revision) == 0 })
		if same >= 0 {
			kept[same] = kept[same].descendFrom(revision)
			continue
		}
		kept = append(kept, revision)
	}
	return kept
}

// Side is one side of a conflict: a revision, with the name by which a user chooses it.
type Side struct {
	// Name is the version, with a suffix if several sides share that version.
	Name string
	Revision
}

// Sides returns the winning revision and then its conflicts.
func (e *Entry) Sides() []Side {
	var sides []Side
	for i, r := range e.revisions() {
		name := r.Version.String()
		if i > 0 && sides[i-1].Version == r.Version {
			name = fmt.Sprintf("%s-%d", name, i)
		}
		sides = append(sides, Side{Name: name, Revision: r})
	}
	return sides
}
