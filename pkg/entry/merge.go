package entry

import (
	"cmp"
	"fmt"
	"slices"
)

// Merge combines copies of one path, in any order. The highest revision wins. One that was replaced goes,
// and any other stays as a conflict. Nil copies are skipped, and the result is nil if all are.
func Merge(copies ...*Entry) *Entry {
	var path string
	var all []Revision
	for _, e := range copies {
		if e != nil {
			path = e.Path
			all = append(all, e.revisions()...)
		}
	}
	if len(all) == 0 {
		return nil
	}
	slices.SortFunc(all, func(a, b Revision) int {
		if order := b.Version.Compare(a.Version); order != 0 {
			return order
		}
		return cmp.Or(compareContent(a, b), cmp.Compare(b.Time, a.Time))
	})

	var kept []Revision
	for i, r := range all {
		if slices.ContainsFunc(all[:i], func(higher Revision) bool {
			return higher.Version != r.Version && higher.covers(r.Version)
		}) {
			continue
		}
		// Two writers that stored the same thing are not in conflict.
		if twin := slices.IndexFunc(kept, func(k Revision) bool { return compareContent(k, r) == 0 }); twin >= 0 {
			kept[twin] = kept[twin].descendFrom(r)
			continue
		}
		kept = append(kept, r)
	}
	merged := &Entry{Path: path, Revision: kept[0]}
	if len(kept) > 1 {
		merged.Conflicts = kept[1:]
	}
	return merged
}

// Side is one of an entry's revisions, with a name by which to choose it.
type Side struct {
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
