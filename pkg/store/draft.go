package store

import (
	"slices"
)

// draft is a layout that is being edited for the next commit.
// A stored page never changes, so editing one replaces it with a copy under a new name.
type draft struct {
	*layout
	// pageSize is how large a page may become by taking more entries. See largepages.go.
	pageSize int
	// newPages are those of the layout's pages that the commit must write.
	newPages []*page
	// isNew is the set of newPages.
	isNew map[*page]bool
	// positions holds the index in pages of each page that the draft started with.
	positions map[*page]int
}

// draft returns a draft that starts out equal to l, and shares its pages.
func (l *layout) draft() *draft {
	d := &draft{
		layout: &layout{
			pages:      slices.Clone(l.pages),
			index:      l.index.Clone(),
			objectSize: l.objectSize,
		},
		pageSize:  l.objectSize,
		isNew:     map[*page]bool{},
		positions: make(map[*page]int, len(l.pages)),
	}
	for i, p := range l.pages {
		d.positions[p] = i
	}
	return d
}

// createdObjects returns how many objects a commit of d creates: its new pages, and a root.
func (d *draft) createdObjects() int {
	created := d.rootObjects()
	for _, p := range d.newPages {
		created += d.pageObjects(p)
	}
	return created
}

// roomIn returns how many more bytes of entries may be put into p.
func (d *draft) roomIn(p *page) int {
	return max(d.freeBytes(p), d.pageSize-pageOverhead-p.size)
}

// addPage adds an empty page, for the history's records or for other entries, and returns it.
func (d *draft) addPage(forHistory bool) *page {
	added := &page{name: newObjectName(kindPage), history: forHistory}
	d.pages = append(d.pages, added)
	d.newPages = append(d.newPages, added)
	d.isNew[added] = true
	return added
}

// copyOnWrite returns a page that may be edited: p itself if it is new, and otherwise a copy that takes its place.
func (d *draft) copyOnWrite(p *page) *page {
	if d.isNew[p] {
		return p
	}

	copied := &page{name: newObjectName(kindPage), entries: slices.Clone(p.entries), size: p.size, history: p.history}
	d.pages[d.positions[p]] = copied
	d.newPages = append(d.newPages, copied)
	d.isNew[copied] = true
	for _, e := range copied.entries {
		d.index.Set(e.Path, placedEntry{entry: e, page: copied})
	}
	return copied
}

// add puts e into p. No page may hold its path yet.
func (d *draft) add(p *page, e sizedEntry) {
	p = d.copyOnWrite(p)
	p.entries = append(p.entries, e.Entry)
	p.size += e.size
	d.index.Set(e.Path, placedEntry{entry: e.Entry, page: p})
}

// remove takes path out of its page and returns that page, or nil if no page holds it.
func (d *draft) remove(path string) *page {
	p := d.pageOf(path)
	if p == nil {
		return nil
	}

	p = d.copyOnWrite(p)
	i := p.index(path)
	p.size -= reservedSize(p.entries[i])
	p.entries = slices.Delete(p.entries, i, i+1)
	d.index.Delete(path)
	return p
}

// dropEmptyPages must be the last edit, since it moves pages to other positions.
func (d *draft) dropEmptyPages() {
	isEmpty := func(p *page) bool { return len(p.entries) == 0 }
	d.pages = slices.DeleteFunc(d.pages, isEmpty)
	d.newPages = slices.DeleteFunc(d.newPages, isEmpty)
}
