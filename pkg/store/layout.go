package store

import (
	"cmp"
	"maps"
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/codec"
)

const (
	// pageOverhead is the seal and the start of the array of entries.
	pageOverhead = sealOverhead + 3
	// rootOverhead is the most that a root takes beside its list of pages.
	rootOverhead = 256
	// historyAllowance is what a tombstone's mark, a time, a version and one ancestor can add to an entry.
	historyAllowance = 40
)

// page is a set of entries that are stored together.
type page struct {
	name    name
	entries []*entry.Entry
	weight  int
	// parts is the number of objects that hold it, and zero until it is written.
	parts int
}

// layout says which entry is in which page. One that readers can see is never changed.
type layout struct {
	pages      []*page
	home       map[string]*page
	objectSize int
}

// weigh returns the room to count for e. It allows for the next version of e,
// so that on a full token an update of the same size still fits in the same page.
func weigh(e *entry.Entry) int {
	bare := *e
	bare.Revision = entry.Revision{Data: e.Data, Metadata: e.Metadata}
	return max(len(codec.Encode(e)), len(codec.Encode(bare))+historyAllowance)
}

// shorten drops all ancestors but the last. At worst a mirror's old copy is then reported as a conflict.
func shorten(e *entry.Entry) *entry.Entry {
	short := *e
	short.Ancestors = e.Ancestors[:min(len(e.Ancestors), 1)]
	return &short
}

func newLayout(objectSize int, pages []*page) *layout {
	l := &layout{pages: pages, home: map[string]*page{}, objectSize: objectSize}
	for _, p := range pages {
		for _, e := range p.entries {
			l.home[e.Path] = p
		}
	}
	return l
}

func (l *layout) get(path string) *entry.Entry {
	if p := l.home[path]; p != nil {
		return p.entries[p.index(path)]
	}
	return nil
}

func (p *page) index(path string) int {
	return slices.IndexFunc(p.entries, func(e *entry.Entry) bool { return e.Path == path })
}

func (l *layout) space(p *page) int {
	return l.objectSize - pageOverhead - p.weight
}

func (l *layout) objects(p *page) int {
	return max(p.parts, ceilDiv(p.weight+pageOverhead, l.objectSize))
}

func (l *layout) rootObjects() int {
	return ceilDiv(rootOverhead+nameIDSize*len(l.pages), l.objectSize)
}

func ceilDiv(a, b int) int {
	return (a + b - 1) / b
}

// draft is a layout being changed. Its fresh pages replace the stored ones that it has touched.
type draft struct {
	*layout
	fresh []*page
}

func (l *layout) draft() *draft {
	return &draft{layout: &layout{pages: slices.Clone(l.pages), home: maps.Clone(l.home), objectSize: l.objectSize}}
}

// touch returns a page that may be changed in place of p, or a new one if p is nil.
func (d *draft) touch(p *page) *page {
	if p != nil && slices.Contains(d.fresh, p) {
		return p
	}
	fresh := &page{name: newName(kindPage)}
	d.fresh = append(d.fresh, fresh)
	if p == nil {
		d.pages = append(d.pages, fresh)
		return fresh
	}
	fresh.entries, fresh.weight = slices.Clone(p.entries), p.weight
	d.pages[slices.Index(d.pages, p)] = fresh
	for _, e := range fresh.entries {
		d.home[e.Path] = fresh
	}
	return fresh
}

// remove takes path out of its page, and returns that page.
func (d *draft) remove(path string) *page {
	if d.home[path] == nil {
		return nil
	}
	p := d.touch(d.home[path])
	i := p.index(path)
	p.weight -= weigh(p.entries[i])
	p.entries = slices.Delete(p.entries, i, i+1)
	delete(d.home, path)
	return p
}

func (d *draft) add(p *page, e *entry.Entry, weight int) {
	p = d.touch(p)
	p.entries = append(p.entries, e)
	p.weight += weight
	d.home[e.Path] = p
}

// finish drops the pages that were emptied.
func (d *draft) finish() *draft {
	empty := func(p *page) bool { return len(p.entries) == 0 }
	d.pages, d.fresh = slices.DeleteFunc(d.pages, empty), slices.DeleteFunc(d.fresh, empty)
	return d
}

// place returns l with entries put in and paths dropped, touching as few pages as it can.
func (l *layout) place(entries []*entry.Entry, drop []string) *draft {
	d := l.draft()
	for _, path := range drop {
		d.remove(path)
	}
	former := make([]*page, len(entries))
	for i, e := range entries {
		former[i] = d.remove(e.Path)
	}
	type homeless struct {
		entry  *entry.Entry
		weight int
	}
	var rest []homeless
	for i, e := range entries {
		if weight := weigh(e); former[i] != nil && weight <= d.space(former[i]) {
			d.add(former[i], e, weight)
		} else {
			rest = append(rest, homeless{e, weight})
		}
	}
	// Heaviest first packs tightest.
	slices.SortStableFunc(rest, func(a, b homeless) int { return cmp.Compare(b.weight, a.weight) })
	for _, h := range rest {
		d.add(cmp.Or(d.firstFit(d.fresh, h.weight), d.firstFit(d.pages, h.weight)), h.entry, h.weight)
	}
	return d.finish()
}

func (l *layout) firstFit(pages []*page, weight int) *page {
	if i := slices.IndexFunc(pages, func(p *page) bool { return weight <= l.space(p) }); i >= 0 {
		return pages[i]
	}
	return nil
}

// squeeze moves entries from the lightest page that can spare any into one heavier page.
// Repeated, it empties pages; each step needs room for only two. It returns nil when nothing can move.
func (l *layout) squeeze() *draft {
	pages := slices.SortedStableFunc(slices.Values(l.pages), func(a, b *page) int { return cmp.Compare(a.weight, b.weight) })
	for i, from := range pages {
		lightest := from.weight
		for _, e := range from.entries {
			lightest = min(lightest, weigh(e))
		}
		to := l.firstFit(pages[i+1:], lightest)
		if to == nil {
			continue
		}
		d := l.draft()
		to = d.touch(to)
		for _, e := range from.entries {
			if weight := weigh(e); weight <= d.space(to) {
				d.remove(e.Path)
				d.add(to, e, weight)
			}
		}
		return d.finish()
	}
	return nil
}
