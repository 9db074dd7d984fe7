package secretsync

import (
	"cmp"
	"sync"
	"time"
)

// versions are those of an HSMSecret and its Secret.
type versions struct {
	hsmSecret, secret string
}

// memo is what we know of a key between its syncs.
type memo struct {
	mu sync.Mutex
	// changed is when an entry of it changed, until a sync has taken that up.
	changed time.Time
	// settled is how the last sync left things, if that was all as it should be.
	settled versions
}

// noteChange starts the clock, unless it is running.
func (m *memo) noteChange(now time.Time) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.changed, m.settled = cmp.Or(m.changed, now), versions{}
}

// isEcho reports whether nothing has happened but our own writes, each of which brings a sync.
func (m *memo) isEcho(now versions) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.settled == now
}

// begin returns when an entry changed, if one has.
func (m *memo) begin() (changed time.Time) {
	m.mu.Lock()
	defer m.mu.Unlock()
	changed, m.changed, m.settled = m.changed, time.Time{}, versions{}
	return changed
}

// settle has no effect if an entry has changed since begin.
func (m *memo) settle(left versions) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.changed.IsZero() {
		m.settled = left
	}
}
