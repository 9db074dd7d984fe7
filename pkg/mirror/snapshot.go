package mirror

import (
	"context"
	"maps"
	"slices"
	"sync"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/schedule"
)

// bytesPerOriginal is roughly the memory that an original takes beside its keys and values.
const bytesPerOriginal = 512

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
	// reserve is asked for the memory that an original takes.
	reserve ReserveFunc

	// The tracker's mutex guards the fields below.

	// unread are the paths that are still to be read, sorted. Until narrowed is set, any path may be among them.
	unread   []string
	narrowed bool
	// originals has what unread paths held before later writes replaced it, or nil if they held nothing.
	originals map[string]*entry.Entry
	// failure is set once an original could not be kept. The snapshot is of no further use then.
	failure error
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
			s.keepOriginal(path, current[i])
		}
	}
}

// keepOriginal needs the tracker's mutex. If there is no memory for it, the snapshot fails and the write goes on.
func (s *snapshot) keepOriginal(path string, original *entry.Entry) {
	_, isUnread := slices.BinarySearch(s.unread, path)
	_, isKept := s.originals[path]
	if s.failure != nil || isKept || s.narrowed && !isUnread {
		return
	}

	s.failure = s.reserve(original.Size() + bytesPerOriginal)
	if s.failure != nil {
		clear(s.originals)
		return
	}
	s.originals[path] = original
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
func (t *snapshotTracker) openSnapshot(reserve ReserveFunc) *snapshot {
	t.mu.Lock()
	defer t.mu.Unlock()
	s := &snapshot{
		tracker:       t,
		earlierWrites: slices.Clone(t.writes),
		reserve:       reserve,
		originals:     map[string]*entry.Entry{},
	}
	t.open = append(t.open, s)
	return s
}

// awaitEarlierWrites must succeed before the members are read, since each write is to be seen whole or not at all.
func (s *snapshot) awaitEarlierWrites(ctx context.Context) error {
	for _, w := range s.earlierWrites {
		select {
		case <-w.done:
			schedule.Yield(ctx)
		case <-ctx.Done():
			return gaveUpWaiting("an earlier write", ctx.Err())
		}
	}
	return nil
}

// narrow says which paths will be read, so that writes to any other cost the snapshot nothing.
// Later writes may have changed what the caller chose them by, so it adds the paths of those writes.
// It returns them all, sorted.
func (s *snapshot) narrow(paths []string) []string {
	s.tracker.mu.Lock()
	defer s.tracker.mu.Unlock()
	s.unread = slices.AppendSeq(paths, maps.Keys(s.originals))
	slices.Sort(s.unread)
	s.unread = slices.Compact(s.unread)
	s.narrowed = true
	return s.unread
}

// undoLaterWrites takes what the members hold at the first unread paths, and puts back what has been replaced.
// Those paths then count as read.
func (s *snapshot) undoLaterWrites(entries []*entry.Entry) error {
	s.tracker.mu.Lock()
	defer s.tracker.mu.Unlock()
	for i, path := range s.unread[:len(entries)] {
		if original, replaced := s.originals[path]; replaced {
			entries[i] = original
			delete(s.originals, path)
		}
	}
	s.unread = s.unread[len(entries):]
	return s.failure
}

func (s *snapshot) close() {
	s.tracker.mu.Lock()
	defer s.tracker.mu.Unlock()
	s.tracker.open = slices.DeleteFunc(s.tracker.open, func(other *snapshot) bool { return other == s })
	// A write that is under way still points at the snapshot, and must not reserve memory for it.
	s.unread = nil
	s.narrowed = true
}
