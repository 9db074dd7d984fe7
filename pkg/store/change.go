package store

import (
	"fmt"
	"maps"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

// change is the net effect of a batch of writes on one state. Working it out makes no token call.
type change struct {
	// root is the next root, except that the commit raises its generation and fills in its pages.
	root root
	// put holds the entries to store by path, each already merged with what is stored.
	put map[string]*entry.Entry
	// drop holds the paths to purge.
	drop map[string]bool
	// prepare is set if a blank token is to be prepared even with nothing to store.
	prepare bool
	// migrate is set if the plain objects of every entry in put will be destroyed afterwards.
	migrate bool
	// rootChanged is set if the root has changed in a way that needs a commit. A new epoch alone doesn't.
	rootChanged bool
	// revisions is the highest Write.Revisions.
	revisions int
}

// newChange returns a change that leaves the content of base as it is.
func newChange(base *state) *change {
	c := &change{root: base.root, put: map[string]*entry.Entry{}, drop: map[string]bool{}}
	if base.unsaved != nil {
		maps.Copy(c.put, base.unsaved)
		c.rootChanged = true
	}
	return c
}

// empty reports whether there is nothing to commit.
func (c *change) empty() bool {
	return len(c.put) == 0 && len(c.drop) == 0 && !c.prepare && !c.rootChanged
}

// onlyDeletes reports whether the change stores nothing but tombstones, apart from history.
func (c *change) onlyDeletes() bool {
	for _, e := range c.put {
		if !e.Deleted && !isRecord(e) {
			return false
		}
	}
	return true
}

// add includes the effect of w, which comes after the writes that were added before.
func (c *change) add(base *state, w Write) {
	c.root.Epoch = max(c.root.Epoch, w.Epoch)
	c.revisions = max(c.revisions, w.Revisions)
	if w.Prepare && !base.prepared() {
		c.prepare = true
	}

	for _, summary := range w.Purge {
		c.addPurge(base, summary)
	}
	for _, e := range w.Entries {
		c.addEntry(base, e)
	}

	if w.Membership != nil && w.Membership.replaces(c.root.Membership) {
		c.root.Membership = *w.Membership
		c.rootChanged = true
	}
	if w.Complete && c.root.Incomplete {
		c.root.Incomplete = false
		c.rootChanged = true
	}
	if w.Incomplete && !c.root.Incomplete {
		c.root.Incomplete = true
		c.rootChanged = true
	}
	if w.SkipToGeneration > c.root.Generation {
		c.root.Generation = w.SkipToGeneration
		c.rootChanged = true
	}
}

// addPurge drops the entry that summary describes, unless it has changed or is still needed.
func (c *change) addPurge(base *state, summary entry.Summary) {
	path := summary.Path
	stored := base.layout.get(path)
	if stored == nil || stored.Summary() != summary || c.put[path] != nil {
		return
	}
	// While plain objects remain, dropping the entry that hides them would bring them back.
	if base.plain[path] != nil {
		return
	}
	c.drop[path] = true
}

// addEntry merges e with what its path holds so far, and stores the result if that differs.
func (c *change) addEntry(base *state, e *entry.Entry) {
	current, pending := c.put[e.Path]
	if !pending && !c.drop[e.Path] {
		current = base.get(e.Path)
	}

	merged := entry.Merge(current, e)
	if current == nil || merged.Summary() != current.Summary() {
		c.put[e.Path] = merged
	}
}

// plan returns the layouts to commit, in order, or a FullError.
func (c *change) plan(base *state, before budget) ([]*draft, error) {
	if c.onlyDeletes() {
		before = before.forDeleting()
	}

	after := before
	edits := c.edits(base)
	for _, e := range edits.entries {
		// The plain objects that this change replaces will be swept, so their room counts as free afterwards.
		plain := base.plain[e.Path]
		if plain != nil && (c.migrate || writtenByUser(e)) {
			after = after.without(plain)
		}
	}

	steps, err := before.planWithHistory(base.layout, edits, after)
	if err != nil && len(base.plain) > 0 {
		return nil, fmt.Errorf("%w; run `migrate` to make room; if that doesn't fit either, make a backup, "+
			"remove a few entries with `token delete`, run `migrate`, and restore the backup", err)
	}
	return steps, err
}
