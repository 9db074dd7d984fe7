package history

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/reserved"
)

// EvictionOrder sorts records into the order in which they give way.
//
// The last earlier value of each entry is what undoes a mistake, so all other records go first, oldest first.
// Those last values then go from whichever folder has most bytes of them. A token doesn't know the grants, but a
// team's paths share a folder.
func EvictionOrder(records []*entry.Entry) []*entry.Entry {
	newestFirst := slices.Clone(records)
	slices.SortFunc(newestFirst, func(a, b *entry.Entry) int {
		return cmp.Or(b.Version.Compare(a.Version), strings.Compare(a.Path, b.Path))
	})

	var lastValues, others []*entry.Entry
	hasLastValue := map[string]bool{}
	for _, record := range newestFirst {
		path := Subject(record.Path)
		if hasLastValue[path] || !holdsValue(record) {
			others = append(others, record)
			continue
		}
		hasLastValue[path] = true
		lastValues = append(lastValues, record)
	}

	order := append(keepingOrder(lastValues, reserved.History.Path), others...)
	slices.Reverse(order)
	return order
}

// keepingOrder takes the records under a folder, newest first, and puts those first that are to stay longest.
// Each subfolder gets an equal share of whatever room is left, and so do the folder's own entries together.
func keepingOrder(records []*entry.Entry, folder string) []*entry.Entry {
	groups := map[string][]*entry.Entry{}
	for _, record := range records {
		group := folder
		if name, _, nested := strings.Cut(strings.TrimPrefix(record.Path, folder), "/"); nested {
			group += name + "/"
		}
		groups[group] = append(groups[group], record)
	}

	// share is what a record takes together with those of its group that stay longer.
	share := map[*entry.Entry]int{}
	for group, members := range groups {
		if group != folder {
			members = keepingOrder(members, group)
		}
		total := 0
		for _, record := range members {
			total += len(record.Path) + record.Size()
			share[record] = total
		}
	}

	order := slices.Clone(records)
	slices.SortStableFunc(order, func(a, b *entry.Entry) int { return cmp.Compare(share[a], share[b]) })
	return order
}
