package store

// pageFinder finds the first page of a list that has room for an entry, in logarithmic time.
//
// It is a segment tree. Node 1 is the top, the children of node n are 2n and 2n+1, and the leaves are the pages.
type pageFinder struct {
	// mostFree holds, for each node, the most free bytes of any page below it.
	mostFree []int
	leaves   int
}

// newPageFinder returns a finder for up to count pages, none of which has any room yet.
func newPageFinder(count int) *pageFinder {
	leaves := 1
	for leaves < count {
		leaves *= 2
	}
	return &pageFinder{mostFree: make([]int, 2*leaves), leaves: leaves}
}

// set records the free bytes of the page at a position.
func (f *pageFinder) set(position, free int) {
	node := f.leaves + position
	f.mostFree[node] = free
	for node /= 2; node >= 1; node /= 2 {
		f.mostFree[node] = max(f.mostFree[2*node], f.mostFree[2*node+1])
	}
}

// first returns the lowest position whose page has room for size bytes. Size must be positive.
func (f *pageFinder) first(size int) (position int, found bool) {
	if f.mostFree[1] < size {
		return 0, false
	}

	node := 1
	for node < f.leaves {
		node *= 2
		if f.mostFree[node] < size {
			node++
		}
	}
	return node - f.leaves, true
}

// pack adds entries first-fit, in the given order: to a page that is rewritten anyway, any other, or a new one.
// They are either all records of the history, or none is.
func (d *draft) pack(entries []sizedEntry) {
	if len(entries) == 0 {
		return
	}
	forHistory := isRecord(entries[0].Entry)

	// Each entry adds at most one page to d.newPages.
	rewritten := newPageFinder(len(d.newPages) + len(entries))
	for i, p := range d.newPages {
		if p.history == forHistory {
			rewritten.set(i, d.roomIn(p))
		}
	}
	stored := newPageFinder(len(d.pages))
	for i, p := range d.pages {
		if !d.isNew[p] && p.history == forHistory {
			stored.set(i, d.roomIn(p))
		}
	}

	for _, e := range entries {
		position, found := rewritten.first(e.size)
		if !found {
			// Either branch appends to d.newPages.
			position = len(d.newPages)
			if i, found := stored.first(e.size); found {
				d.copyOnWrite(d.pages[i])
				stored.set(i, 0)
			} else {
				d.addPage(forHistory)
			}
		}

		target := d.newPages[position]
		d.add(target, e)
		rewritten.set(position, d.roomIn(target))
	}
}
