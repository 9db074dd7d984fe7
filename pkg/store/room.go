package store

import (
	"errors"
	"fmt"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
)

// FullError refuses a write before anything is created.
type FullError struct {
	// Needed and Left count objects of ObjectSize bytes.
	Needed, Left, ObjectSize int
}

func (e *FullError) Error() string {
	return fmt.Sprintf("the token is full: the write needs room for %d objects of %d bytes, and %d are left; "+
		"delete entries, or write fewer at once", e.Needed, e.ObjectSize, e.Left)
}

// newFullError shows a token that is over its limit as having nothing left.
func newFullError(needed, left int, l *layout) error {
	return &FullError{Needed: needed, Left: max(left, 0), ObjectSize: l.objectSize}
}

func isFull(err error) bool {
	return errors.As(err, new(*FullError))
}

// Room is how full a token is, by our own count. What the history takes counts as free, since it gives way.
type Room struct {
	// FreeBytes is what further entries may take, at about 60 bytes each beside their path, keys and values.
	FreeBytes   int64 `cbor:"1,keyasint"`
	UsedPercent int32 `cbor:"2,keyasint"`
	// HistoryBytes is what further records may take without any other giving way.
	HistoryBytes int64 `cbor:"3,keyasint,omitempty"`
}

// budget works out which layouts fit on a token. We must count for ourselves, because a full card reports success.
type budget struct {
	profile hsm.Profile
	// fixedObjects counts what takes room whatever the layout: headers, keys, and plain, foreign and stuck objects.
	fixedObjects int
	// spareBytes is the memory that plain objects leave unused by being smaller than the full size.
	spareBytes int
	// headerRoom is how many objects a commit gains by doing without the second header. See leftovers.go.
	headerRoom int
	// deleting is set while a change is planned that only gives room back. No other may use headerRoom.
	deleting bool
}

// budget returns the token's budget. It counts debris as gone unless it is stuck, and a blank token as if it were
// prepared, since both are true by the time that pages are written.
func (s *Store) budget() budget {
	b := budget{profile: s.inventory.token.Profile()}

	b.fixedObjects = s.inventory.count() - s.replaceableObjects() + headerCopies
	if s.state.intact() {
		b.headerRoom = headerCopies - 1
	}
	if s.usesKeyPair() {
		b.fixedObjects += keyPairObjects
	}
	for _, e := range s.state.plain {
		b.spareBytes += b.unusedBytes(e)
	}
	return b
}

// replaceableObjects counts our objects, except for signing keys and those that are stuck.
func (s *Store) replaceableObjects() int {
	count := 0
	for name, parts := range s.inventory.ours {
		for _, p := range parts {
			if name.kind != kindSigning && !s.inventory.stuck[p.Label] {
				count++
			}
		}
	}
	return count
}

// usesKeyPair reports whether a key pair wraps the data key, or will once the token is prepared.
func (s *Store) usesKeyPair() bool {
	if s.state.prepared() {
		return s.state.sealer.header.Suite != suiteNone
	}
	return !s.options.Unencrypted
}

// unusedBytes returns how much smaller the objects of e are than objects of full size.
func (b budget) unusedBytes(e *plainEntry) int {
	return e.objects*b.profile.MaxObjectSize - e.bytes
}

// without returns the budget once a plain entry's objects are gone.
func (b budget) without(e *plainEntry) budget {
	b.fixedObjects -= e.objects
	b.spareBytes -= b.unusedBytes(e)
	return b
}

// objectLimit returns how many objects the token takes, by their number and by their memory.
func (b budget) objectLimit() int {
	if b.profile.MaxBytes == 0 {
		return b.profile.MaxObjects
	}
	bytesPerObject := b.profile.MaxObjectSize + b.profile.ObjectOverhead
	return min(b.profile.MaxObjects, (b.profile.MaxBytes+b.spareBytes)/bytesPerObject)
}

// unusedObjects returns how many more objects the token takes while it holds l.
func (b budget) unusedObjects(l *layout) int {
	used := b.fixedObjects + l.rootObjects()
	for _, p := range l.pages {
		used += l.pageObjects(p)
	}
	return b.objectLimit() - used
}

// freeObjects returns how many objects l may grow by. It holds back a reserve: the room to rewrite any one page,
// or any two shared ones, with a new root. The reserve lets a full token still delete, update and compact.
func (b budget) freeObjects(l *layout) int {
	largestRewrite := 2
	for _, p := range l.pages {
		switch {
		case p.history:
			// A page of records can be dropped instead.
		case len(p.entries) > 1:
			largestRewrite = max(largestRewrite, 2*l.pageObjects(p))
		default:
			largestRewrite = max(largestRewrite, l.pageObjects(p))
		}
	}
	reserve := largestRewrite + l.rootObjects()
	return b.unusedObjects(l) - reserve
}

// checkFits returns a FullError unless the commit from current to next fits, both once it is done and while it runs.
// After is the budget once the plain objects that next replaces are gone.
func (b budget) checkFits(current *layout, next *draft, after budget) error {
	// The result must leave the reserve whole. On a token that is too full for that already, it must not grow.
	free := b.freeObjects(current)
	growth := free - after.freeObjects(next.layout)
	if growth > max(free, 0) {
		return newFullError(growth, free, current)
	}

	available := b.roomForPages(current) + current.rootObjects()
	if created := next.createdObjects(); created > available {
		return newFullError(created, available, current)
	}
	return nil
}

// roomForCommit returns how many objects a commit may create. They lie beside those of l until it is done.
func (b budget) roomForCommit(l *layout) int {
	if b.freeObjects(l) < 0 {
		return b.unusedObjects(l) + b.profile.Headroom
	}
	return b.unusedObjects(l)
}

// roomForPages returns how many objects a commit may create beside its root. It is negative if not even that fits.
func (b budget) roomForPages(l *layout) int {
	room := b.roomForCommit(l) - l.rootObjects()
	if b.deleting {
		room += b.headerRoom
	}
	return room
}

// needsHeaderRoom reports whether the commit from current to next fits only without the second header.
func (b budget) needsHeaderRoom(current *layout, next *draft) bool {
	return next.createdObjects() > b.roomForCommit(current)
}

// overfull reports whether there is no room to rewrite even a small page.
func (b budget) overfull(l *layout) bool {
	return b.roomForCommit(l)+l.historyObjects() < 1+l.rootObjects()
}

// forDeleting returns the budget for a commit that only gives room back.
func (b budget) forDeleting() budget {
	b.deleting = true
	return b
}

// plan returns the commits that store entries and drop paths, or a FullError. That is one commit if there is room.
func (b budget) plan(current *layout, entries []*entry.Entry, drop []string, after budget) ([]*draft, error) {
	next := current.place(entries, drop)
	refusal := b.checkFits(current, next, after)
	if refusal == nil {
		return []*draft{next}, nil
	}

	if steps := b.planWithCompaction(current, entries, drop, after); steps != nil {
		return steps, nil
	}
	return nil, refusal
}

// maxCompactionSteps bounds the time and memory of a plan, each step of which goes through all pages.
// A card never gets near it. On a larger token, a smaller write needs fewer steps.
func maxCompactionSteps(entries int) int {
	const (
		maxCopiedEntries = 1 << 21
		minSteps         = 8
	)
	return max(maxCopiedEntries/max(entries, 1), minSteps)
}

// planWithCompaction is plan for a nearly full token. It trims the entries' ancestors, and puts commits that compact
// pages before theirs until they fit. It returns nil if they never do.
func (b budget) planWithCompaction(current *layout, entries []*entry.Entry, drop []string, after budget) []*draft {
	trimmed := make([]*entry.Entry, len(entries))
	for i, e := range entries {
		trimmed[i] = trimAncestors(e)
	}

	var steps []*draft
	maxSteps := maxCompactionSteps(current.index.Len() + len(entries))
	worthTrying := true
	for {
		if worthTrying {
			next := current.place(trimmed, drop)
			if b.checkFits(current, next, after) == nil {
				return append(steps, next)
			}
		}

		step := current.compactOnce()
		if step == nil || len(steps) == maxSteps || b.forDeleting().checkFits(current, step, b) != nil {
			return nil
		}
		steps = append(steps, step)

		// Placing many entries is slow, so it is tried again only once a page has been freed.
		worthTrying = len(step.pages) < len(current.pages) || len(entries) == 1
		current = step.layout
	}
}

// room estimates how full the token is while it holds l.
func (b budget) room(l *layout) Room {
	// A smaller gap in a page would hold no real entry.
	const smallestUsefulGap = 2 * versionAllowance

	// A token that has just dropped records has a few free objects. If mirrors refilled those, each write would drop
	// them again.
	const objectsLeftByEviction = 4

	bytesPerObject := l.objectSize - pageOverhead
	free := max(b.freeObjects(l)+l.historyObjects(), 0) * bytesPerObject
	used := 0
	for _, p := range l.pages {
		if p.history {
			continue
		}
		used += p.size
		if gap := l.freeBytes(p); gap > smallestUsefulGap {
			free += gap
		}
	}

	// Our own key pair and headers don't count as used, so an empty store shows 0%.
	otherObjects := max(b.fixedObjects-keyPairObjects-headerCopies, 0)
	used += otherObjects * l.objectSize

	percent := 100 * used / max(used+free, 1)
	return Room{
		FreeBytes:    int64(free),
		UsedPercent:  int32(percent), //nolint:gosec // It is at most 100.
		HistoryBytes: int64(max(b.freeObjects(l)-objectsLeftByEviction, 0) * bytesPerObject),
	}
}
