package mirror

import (
	"context"
	"maps"
	"slices"
	"sync"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

// snapshotTracker lets a long read see the store as it was at one moment, without holding up any write.
//
// It works by copy-on-write. A snapshot includes the writes that had begun when it was opened, and waits for those.
// A write that begins later first hands the snapshot the entries that it is about to replace.
// The zero value is ready to use.
type snapshotTracker struct {
	mu     sync.Mutex
	open   []*snapshot
	writes []*trackedWrite
}

// snapshot is one long read.
type snapshot struct {
	tracker *snapshotTracker
	// earlierWrites were under way when the snapshot was opened.
	earlierWrites []*trackedWrite
	// originals has what each path held before later writes replaced it, or nil if it held nothing.
	// The tracker's mutex guards it.
	originals map[string]*entry.Entry
}

// trackedWrite is a write that is under way.
type trackedWrite struct {
	tracker *snapshotTracker
	// earlierSnapshots were open when the write began, and must not see it.
	earlierSnapshots []*snapshot
	done             chan struct{}
}

// beginWrite must be called with the write's paths locked, and before the write takes its versions.
func (t *snapshotTracker) beginWrite() *trackedWrite {
	t.mu.Lock()
	defer t.mu.Unlock()
	w := &trackedWrite{tracker: t, earlierSnapshots: slices.Clone(t.open), done: make(chan struct{})}
	t.writes = append(t.writes, w)
	return w
}

// preserve hands the earlier snapshots what the paths hold before this write.
func (w *trackedWrite) preserve(paths []string, current []*entry.Entry) {
	w.tracker.mu.Lock()
	defer w.tracker.mu.Unlock()
	for _, s := range w.earlierSnapshots {
		for i, path := range paths {
			if _, preserved := s.originals[path]; !preserved {
				s.originals[path] = current[i]
			}
		}
	}
}

func (w *trackedWrite) end() {
	w.tracker.mu.Lock()
	defer w.tracker.mu.Unlock()
	w.tracker.writes = slices.DeleteFunc(w.tracker.writes, func(other *trackedWrite) bool { return other == w })
	// Snapshots and writes point at each other, and a chain of them would never be garbage collected.
	w.earlierSnapshots = nil
	close(w.done)
}

// openSnapshot marks the moment that the snapshot shows. The caller must close it.
func (t *snapshotTracker) openSnapshot() *snapshot {
	t.mu.Lock()
	defer t.mu.Unlock()
	s := &snapshot{tracker: t, earlierWrites: slices.Clone(t.writes), originals: map[string]*entry.Entry{}}
	t.open = append(t.open, s)
	return s
}

// awaitEarlierWrites must succeed before the members are read, since each write is to be seen whole or not at all.
func (s *snapshot) awaitEarlierWrites(ctx context.Context) error {
	for _, w := range s.earlierWrites {
		select {
		case <-w.done:
		case <-ctx.Done():
			return gaveUpWaiting("an earlier write", ctx.Err())
		}
	}
	return nil
}

// undoLaterWrites takes entries that were read from the members, by path, and puts back what has been replaced.
func (s *snapshot) undoLaterWrites(entries map[string]*entry.Entry) {
	s.tracker.mu.Lock()
	defer s.tracker.mu.Unlock()
	maps.Copy(entries, s.originals)
}

func (s *snapshot) close() {
	s.tracker.mu.Lock()
	defer s.tracker.mu.Unlock()
	s.tracker.open = slices.DeleteFunc(s.tracker.open, func(other *snapshot) bool { return other == s })
}
