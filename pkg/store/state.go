package store

import (
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

// state is what the writer knows to be live on the token.
type state struct {
	// sealer is nil on a token that has not been prepared, or whose header is lost.
	sealer   *sealer
	headers  []name
	rootName name
	root     root
	layout   *layout
	plain    map[string]*plainEntry
	damage   []string
	// generation is the highest of any root that was seen, live or not.
	generation uint64
}

func (st *state) prepared() bool {
	return st.sealer != nil
}

// live returns the names that must stay on the token.
func (st *state) live() map[name]bool {
	live := map[name]bool{}
	if !st.prepared() {
		return live
	}
	live[st.sealer.header.keyName()], live[st.rootName] = true, true
	for _, n := range st.headers {
		live[n] = true
	}
	for _, p := range st.layout.pages {
		live[p.name] = true
	}
	return live
}

// get joins the two layouts.
func (st *state) get(path string) *entry.Entry {
	paged, plain := st.layout.get(path), st.plain[path]
	switch {
	case plain == nil || st.shadowed(path):
		return paged
	case paged == nil:
		return plain.Entry
	default:
		return entry.Merge(paged, plain.Entry)
	}
}

// shadowed reports whether a page holds the plain entry at path, or its successor.
// Versions decide and not values, since what is left after an interrupted destroy has only some of the keys.
func (st *state) shadowed(path string) bool {
	paged := st.layout.get(path)
	return paged != nil && paged.Covers(st.plain[path].Version)
}

// replacedPlain returns the paths whose plain objects are to go: those that a user has written since,
// and with all set, those that were only copied.
func (st *state) replacedPlain(all bool) []string {
	var paths []string
	for path := range st.plain {
		if st.shadowed(path) && (all || st.layout.get(path).Version.Epoch > 0) {
			paths = append(paths, path)
		}
	}
	slices.Sort(paths)
	return paths
}

func (st *state) entries() map[string]*entry.Entry {
	entries := make(map[string]*entry.Entry, len(st.layout.home)+len(st.plain))
	if len(st.damage) > 0 {
		return entries
	}
	for _, p := range st.layout.pages {
		for _, e := range p.entries {
			entries[e.Path] = e
		}
	}
	for path := range st.plain {
		entries[path] = st.get(path)
	}
	return entries
}
