package history

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

// EvictionOrder sorts records into the order in which they give way.
//
// The last earlier value of each entry is what undoes a mistake, so all other records go first, oldest first.
// Those last values then go from whichever team has most bytes of them, again oldest first. A token doesn't know the
// grants, so it takes the first segment of a path for the team.
func EvictionOrder(records []*entry.Entry) []*entry.Entry {
	order := slices.Clone(records)
	slices.SortFunc(order, func(a, b *entry.Entry) int {
		return cmp.Or(b.Version.Compare(a.Version), strings.Compare(a.Path, b.Path))
	})

	var lastValues, others []*entry.Entry
	hasLastValue := map[string]bool{}
	bytesOfTeam := map[string]int{}
	// share is what a record takes together with the newer last values of its team.
	share := map[*entry.Entry]int{}
	for _, record := range order {
		path := Subject(record.Path)
		if hasLastValue[path] || !holdsValue(record) {
			others = append(others, record)
			continue
		}
		hasLastValue[path] = true
		lastValues = append(lastValues, record)
		bytesOfTeam[teamOf(path)] += len(record.Path) + record.Size()
		share[record] = bytesOfTeam[teamOf(path)]
	}

	slices.Reverse(others)
	slices.Reverse(lastValues)
	slices.SortStableFunc(lastValues, func(a, b *entry.Entry) int { return cmp.Compare(share[b], share[a]) })
	return append(others, lastValues...)
}

// teamOf returns the first segment of a path. Paths of one segment all belong to the team "".
func teamOf(path string) string {
	team, _, nested := strings.Cut(path, "/")
	if !nested {
		return ""
	}
	return team
}
