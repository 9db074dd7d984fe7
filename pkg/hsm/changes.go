package hsm

import (
	"context"
	"encoding/binary"
	"os"
	"sync"
)

// changeTracker notices when another process creates or destroys objects on a SoftHSM token. SoftHSM counts each such
// change in a file, which is much cheaper to read than the list of objects.
type changeTracker struct {
	mu sync.Mutex
	// expected is the count at the last listing, plus our own changes since. It is zero if that is unknown.
	expected uint64
	// overlooked is set if the module may have missed another process's change. SoftHSM looks for new objects only
	// when the count differs from the one that it last saw, and it takes on the count whenever it changes it.
	overlooked bool
}

// changeCount returns SoftHSM's count, or zero if there is none.
func (d directory) changeCount() uint64 {
	if d == "" {
		return 0
	}
	var count uint64
	raw, err := os.ReadFile(d.file("generation"))
	if err != nil || len(raw) != binary.Size(count) {
		return 0
	}
	return binary.BigEndian.Uint64(raw)
}

// listed records the count that was read just before the objects were listed.
func (c *changeTracker) listed(count uint64) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.expected = count
}

// changed records the count after a call that was to create or destroy this many objects.
func (c *changeTracker) changed(objects, count uint64, callErr error) {
	c.mu.Lock()
	defer c.mu.Unlock()

	switch {
	case c.expected == 0:
	case callErr != nil:
		// There is no telling how far the call has got.
		c.expected = 0
	default:
		c.expected += objects
		c.overlooked = c.overlooked || count > c.expected
	}
}

// reset is for a module that has been initialized afresh.
func (c *changeTracker) reset() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.expected = 0
	c.overlooked = false
}

func (c *changeTracker) mayHaveOverlooked() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.overlooked
}

// ChangedByOthers reports whether another process has created or destroyed objects since the last call of Objects.
// It makes no token call. Only for a SoftHSM can the answer be known.
func (t *Token) ChangedByOthers() (changed, known bool) {
	count := t.directory().changeCount()

	t.changes.mu.Lock()
	defer t.changes.mu.Unlock()
	known = count != 0 && t.changes.expected != 0
	return known && count != t.changes.expected, known
}

// Refresh makes later reads show what the token holds now. It is Reconnect, unless the module does so anyway.
// Every Object found before may become invalid.
func (t *Token) Refresh(ctx context.Context) error {
	if t.Profile().TrustReads && !t.changes.mayHaveOverlooked() {
		return nil
	}
	return t.Reconnect(ctx)
}

// countChanges follows a call that was to create or destroy this many objects.
func (t *Token) countChanges(objects uint64, callErr error) {
	t.changes.changed(objects, t.directory().changeCount(), callErr)
}
