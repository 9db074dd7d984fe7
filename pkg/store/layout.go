package store

import (
	"cmp"
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/pathmap"
)

// layout says which entry is in which page. Snapshots share it, so changes are made to a draft.
type layout struct {
	pages []*page
	index *pathmap.Map[placedEntry]
	// objectSize is the most bytes that one object holds on this token.
	objectSize int
}

// placedEntry is an entry and the page that holds it.
type placedEntry struct {
	entry *entry.Entry
	page  *page
}

func newLayout(objectSize int, pages []*page) *layout {
	l := &layout{pages: pages, index: pathmap.New[placedEntry](), objectSize: objectSize}
	for _, p := range pages {
		for _, e := range p.entries {
			l.index.Set(e.Path, placedEntry{entry: e, page: p})
		}
	}
	return l
}

// get returns the entry or tombstone at path, or nil.
func (l *layout) get(path string) *entry.Entry {
	return l.index.Get(path).entry
}

// pageOf returns the page that holds path, or nil.
func (l *layout) pageOf(path string) *page {
	return l.index.Get(path).page
}

// freeBytes returns how much more p can take without counting as more objects. It is negative if p holds a single
// entry that is larger than an object, since that entry keeps the page to itself.
func (l *layout) freeBytes(p *page) int {
	objects := 1
	if len(p.entries) > 1 {
		objects = ceilDiv(p.size+pageOverhead, l.objectSize)
	}
	return objects*l.objectSize - pageOverhead - p.size
}

// pageObjects returns the number of objects to count for p.
func (l *layout) pageObjects(p *page) int {
	return max(p.parts, ceilDiv(p.size+pageOverhead, l.objectSize))
}

// rootObjects returns the number of objects to count for a root that lists these pages.
func (l *layout) rootObjects() int {
	return ceilDiv(rootOverhead+nameIDSize*len(l.pages), l.objectSize)
}

func ceilDiv(a, b int) int {
	return (a + b - 1) / b
}

// sizedEntry is an entry with its reservedSize, which is costly to work out.
type sizedEntry struct {
	*entry.Entry
	size int
}

func withSize(e *entry.Entry) sizedEntry {
	return sizedEntry{Entry: e, size: reservedSize(e)}
}

// place returns a draft of l with entries put in and paths dropped. It rewrites as few pages as it can.
func (l *layout) place(entries []*entry.Entry, drop []string) *draft {
	return l.placeInPagesOf(l.objectSize, entries, drop)
}

// placeInPagesOf is place, except that it fills pages up to pageSize bytes.
func (l *layout) placeInPagesOf(pageSize int, entries []*entry.Entry, drop []string) *draft {
	d := l.draft()
	d.pageSize = pageSize
	for _, path := range drop {
		d.remove(path)
	}
	formerPages := make([]*page, len(entries))
	for i, e := range entries {
		formerPages[i] = d.remove(e.Path)
	}

	// An entry goes back into its former page if it still fits, since that page is rewritten anyway.
	var unplaced, unplacedRecords []sizedEntry
	for i, e := range entries {
		sized, former := withSize(e), formerPages[i]
		switch {
		case former != nil && sized.size <= max(d.roomIn(former), l.roomLeftBy(e.Path, former)):
			d.add(former, sized)
		case isRecord(e):
			unplacedRecords = append(unplacedRecords, sized)
		default:
			unplaced = append(unplaced, sized)
		}
	}

	// The others are packed largest first, which leaves the smallest gaps.
	for _, group := range [][]sizedEntry{unplaced, unplacedRecords} {
		slices.SortStableFunc(group, func(a, b sizedEntry) int { return cmp.Compare(b.size, a.size) })
		d.pack(group)
	}

	d.dropEmptyPages()
	return d
}

// roomLeftBy returns how much edited can take and count as no more objects than the page of path, which it replaces.
func (l *layout) roomLeftBy(path string, edited *page) int {
	original := l.pageOf(path)
	return l.freeBytes(original) + original.size - edited.size
}

// compactOnce returns a draft that moves entries from the emptiest page that can give any into one fuller page.
// Repeating it empties pages, and each step needs room for only two. It returns nil when nothing can move.
func (l *layout) compactOnce() *draft {
	pages := slices.DeleteFunc(slices.Clone(l.pages), func(p *page) bool { return p.history })
	slices.SortStableFunc(pages, func(a, b *page) int { return cmp.Compare(a.size, b.size) })

	// Of the fuller pages that count as equally many objects, the next has the most room.
	for i := 1; i < len(pages); i++ {
		from, to := pages[i-1], pages[i]
		fits := func(e *entry.Entry) bool { return reservedSize(e) <= l.freeBytes(to) }
		if l.freeBytes(to) > versionAllowance && slices.ContainsFunc(from.entries, fits) {
			return l.moveEntries(from, to)
		}
	}
	return nil
}

// moveEntries returns a draft in which each entry of from that fits in to has moved there.
func (l *layout) moveEntries(from, to *page) *draft {
	d := l.draft()
	to = d.copyOnWrite(to)
	for _, e := range from.entries {
		sized := withSize(e)
		if sized.size <= d.freeBytes(to) {
			d.remove(e.Path)
			d.add(to, sized)
		}
	}

	d.dropEmptyPages()
	return d
}
