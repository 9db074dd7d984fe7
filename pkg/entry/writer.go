package entry

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"time"
)

// Writer issues the versions of one epoch. It is safe for concurrent use, but the caller must serialize the
// changes to any one path.
type Writer struct {
	epoch    uint64
	id       uint32
	sequence atomic.Uint64
}

// NewWriter returns a writer with a random id, which distinguishes it from one that took the same epoch elsewhere.
func NewWriter(epoch uint64) *Writer {
	return &Writer{epoch: epoch, id: rand.Uint32()}
}

// Epoch returns the writer's epoch.
func (w *Writer) Epoch() uint64 {
	return w.epoch
}

// Next returns a version higher than any that w has issued.
func (w *Writer) Next() Version {
	return Version{Epoch: w.epoch, Sequence: w.sequence.Add(1), ID: w.id}
}

// Outranks reports whether w's next version will be higher than v.
func (w *Writer) Outranks(v Version) bool {
	return v.Epoch < w.epoch || w.Wrote(v)
}

// Apply returns the entry that results from the change, which is base itself if the content stays the same.
// Base is nil for a path that was never written. Conflicts stay until they are resolved.
func (w *Writer) Apply(base *Entry, c Change) (*Entry, Result, error) {
	next, err := c.edit(base)
	if err != nil {
		return nil, Result{}, err
	}

	unchanged := base != nil && !base.Ambiguous() && compareContent(base.Revision, next) == 0
	if unchanged && !c.Purge {
		return base, Result{Path: c.Path, Version: base.Version.String()}, nil
	}

	written := w.rewrite(c.Path, base, next, c.leavesRestoredValues(base))
	if c.Purge {
		written.dropConflicts(base)
	}
	return written, Result{
		Path:    c.Path,
		Version: written.Version.String(),
		Created: !base.Live() && !c.Delete,
		Changed: true,
	}, nil
}

// Rewrite gives content a new version that replaces base's winning revision, even if the two hold the same.
// Content that was restored stays marked as such.
func (w *Writer) Rewrite(path string, base *Entry, content Revision) *Entry {
	return w.rewrite(path, base, content, content.Restored())
}

func (w *Writer) rewrite(path string, base *Entry, content Revision, restored bool) *Entry {
	next := Revision{
		Data:     content.Data,
		Metadata: content.Metadata,
		Deleted:  content.Deleted,
		Version:  w.Next(),
		Time:     time.Now().Unix(),
	}
	if restored {
		next.Time = -next.Time
	}
	if base != nil {
		next = next.descendFrom(base.Revision)
	}
	return Merge(base, &Entry{Path: path, Revision: next})
}

// Resolve keeps the side of a conflict that has this name, and drops the others.
func (w *Writer) Resolve(path string, base *Entry, side string) (*Entry, error) {
	if base == nil || len(base.Conflicts) == 0 {
		return nil, fmt.Errorf("conflict at %s: %w", path, ErrNotFound)
	}

	sides := base.Sides()
	chosen := slices.IndexFunc(sides, func(s Side) bool { return s.Name == side })
	if chosen < 0 {
		return nil, fmt.Errorf("%w choice %q: %s has no such version; `conflicts` lists them",
			ErrInvalid, side, base.Path)
	}

	resolved := w.rewrite(base.Path, base, sides[chosen].Revision, false)
	resolved.dropConflicts(base)
	return resolved, nil
}

// dropConflicts makes a new entry replace the conflicts of its base too. Base may be nil.
func (e *Entry) dropConflicts(base *Entry) {
	if base == nil {
		return
	}
	for _, loser := range base.Conflicts {
		e.Revision = e.descendFrom(loser)
	}
	e.Conflicts = nil
}

// Wrote reports whether v is one of w's versions.
func (w *Writer) Wrote(v Version) bool {
	return v.Epoch == w.epoch && v.ID == w.id
}
