package store

import (
	"cmp"
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/history"
)

// The history's records have pages of their own. The other entries are then laid out as if there were no history,
// and a page of records can be given up by leaving it out of the root.
// The first release doesn't keep the two apart, so after it has written, any page may hold records.

func isRecord(e *entry.Entry) bool {
	return history.IsRecord(e.Path)
}

// records returns the history's records, from every page.
func (l *layout) records() []*entry.Entry {
	var records []*entry.Entry
	for _, p := range l.pages {
		for _, e := range p.entries {
			if isRecord(e) {
				records = append(records, e)
			}
		}
	}
	return records
}

// historyObjects counts the objects of the pages that hold only records.
func (l *layout) historyObjects() int {
	count := 0
	for _, p := range l.pages {
		if p.history {
			count += l.pageObjects(p)
		}
	}
	return count
}

// withoutHistory returns what l would be if every record were dropped.
func (l *layout) withoutHistory() *layout {
	return l.place(nil, pathsOf(l.records())).layout
}

func pathsOf(entries []*entry.Entry) []string {
	paths := make([]string, len(entries))
	for i, e := range entries {
		paths[i] = e.Path
	}
	return paths
}

// pageGroup is some of the records of one page.
type pageGroup struct {
	page  *page
	paths []string
	// size is the sum of their reservedSize.
	size int
}

func (g pageGroup) isWholePage() bool {
	return len(g.paths) == len(g.page.entries)
}

// groupByPage groups those of the paths that l holds. The pages are in the order in which the paths first name them.
func (l *layout) groupByPage(paths []string) []pageGroup {
	var groups []pageGroup
	positions := map[*page]int{}
	for _, path := range paths {
		p := l.pageOf(path)
		if p == nil {
			continue
		}
		if _, found := positions[p]; !found {
			positions[p] = len(groups)
			groups = append(groups, pageGroup{page: p})
		}
		group := &groups[positions[p]]
		group.paths = append(group.paths, path)
		group.size += reservedSize(l.get(path))
	}
	return groups
}

// freeToDrop returns those of the expired records whose dropping creates no further object. That is so if it empties
// their page, or if one of the added records can take their place.
func (l *layout) freeToDrop(expired []string, added []*entry.Entry) []string {
	var replaced, wholePages []string
	for _, group := range l.groupByPage(expired) {
		switch {
		case group.isWholePage():
			wholePages = append(wholePages, group.paths...)
		case len(added) > 0 && group.page.history && reservedSize(added[0]) <= l.freeBytes(group.page)+group.size:
			replaced = append(replaced, group.paths...)
			added = added[1:]
		}
	}
	// Records are packed into the first page that has room, which must not be one that could have been left out.
	return append(replaced, wholePages...)
}

// gapFor returns the first of the victims whose dropping leaves a gap of size bytes in one page of records.
// It is nil if there is such a gap already, or if none can be made.
func (l *layout) gapFor(size int, victims []string) []string {
	hasGap := slices.ContainsFunc(l.pages, func(p *page) bool { return p.history && l.freeBytes(p) >= size })
	if size == 0 || hasGap {
		return nil
	}

	chosen := map[*page][]string{}
	freed := map[*page]int{}
	for _, path := range victims {
		p := l.pageOf(path)
		if p == nil || !p.history {
			continue
		}
		chosen[p] = append(chosen[p], path)
		freed[p] += reservedSize(l.get(path))
		if l.freeBytes(p)+freed[p] >= size {
			return chosen[p]
		}
	}
	return nil
}

// repackHistory returns a draft in which some pages of records have become fewer, by dropping their victims and
// packing the rest together. It creates at most maxCreated pages, and stops once it has freed the wanted objects.
// The draft is nil if nothing can be freed.
func (l *layout) repackHistory(victims []string, maxCreated, wanted int) (d *draft, freed int) {
	isVictim := map[string]bool{}
	for _, path := range victims {
		isVictim[path] = true
	}

	takesSeveralObjects := func(bin *page) bool { return l.pageObjects(bin) > 1 }

	pages := l.historyPagesByRemainingSize(victims)
	var taken, takenObjects int
	var bins, bestBins []*page
	for i, p := range pages {
		if freed >= wanted {
			break
		}
		bins = l.appendToBins(bins, p, isVictim)
		if len(bins) > maxCreated || slices.ContainsFunc(bins, takesSeveralObjects) {
			break
		}
		takenObjects += l.pageObjects(p)
		if takenObjects-len(bins) > freed {
			taken, bestBins, freed = i+1, slices.Clone(bins), takenObjects-len(bins)
		}
	}
	if freed == 0 {
		return nil, 0
	}
	return l.replacePages(pages[:taken], bestBins), freed
}

// historyPagesByRemainingSize returns the pages of records, starting with those that hold least beside the victims.
func (l *layout) historyPagesByRemainingSize(victims []string) []*page {
	victimBytes := map[*page]int{}
	for _, group := range l.groupByPage(victims) {
		victimBytes[group.page] = group.size
	}

	pages := slices.DeleteFunc(slices.Clone(l.pages), func(p *page) bool { return !p.history })
	slices.SortStableFunc(pages, func(a, b *page) int {
		return cmp.Compare(a.size-victimBytes[a], b.size-victimBytes[b])
	})
	return pages
}

// appendToBins puts the records of p that are not victims into the last bin, and starts another when that is full.
// A bin is replaced and never changed, so that a copy of the list stays as it was.
func (l *layout) appendToBins(bins []*page, p *page, isVictim map[string]bool) []*page {
	for _, e := range p.entries {
		if isVictim[e.Path] {
			continue
		}
		size := reservedSize(e)
		if len(bins) == 0 || size > l.freeBytes(bins[len(bins)-1]) {
			bins = append(bins, &page{})
		}
		last := bins[len(bins)-1]
		bins[len(bins)-1] = &page{entries: append(slices.Clone(last.entries), e), size: last.size + size}
	}
	return bins
}

// replacePages returns a draft that has a page of records for each bin, in place of the old pages.
func (l *layout) replacePages(old, bins []*page) *draft {
	d := l.draft()
	for _, p := range old {
		for _, e := range p.entries {
			d.remove(e.Path)
		}
	}
	for _, bin := range bins {
		added := d.addPage(true)
		for _, e := range bin.entries {
			d.add(added, withSize(e))
		}
	}
	d.dropEmptyPages()
	return d
}
