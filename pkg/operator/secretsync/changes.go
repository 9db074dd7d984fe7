package secretsync

import (
	"sync"
	"time"
)

// resourceVersions are those of an HSMSecret and of its Secret.
type resourceVersions struct {
	hsmSecret, secret string
}

// changeTracker records what has changed for one HSMSecret since its last sync. Each of our own writes comes back as
// an informer event, and this lets us skip those syncs without reading the tokens.
type changeTracker struct {
	mu sync.Mutex
	// entryChangedAt is when an entry that the HSMSecret reads first changed. It is zero if none has since the last
	// sync began.
	entryChangedAt time.Time
	// synced is what the last sync left. It is zero if the next sync must not be skipped.
	synced resourceVersions
}

// recordEntryChange notes that an entry has changed on the tokens.
func (t *changeTracker) recordEntryChange(now time.Time) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.entryChangedAt.IsZero() {
		t.entryChangedAt = now
	}
	t.synced = resourceVersions{}
}

// isSynced reports whether the last sync left these versions, and no entry has changed since.
func (t *changeTracker) isSynced(current resourceVersions) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.synced == current
}

// startSync resets the tracker. It returns when an entry changed, or the zero time if none has.
func (t *changeTracker) startSync() time.Time {
	t.mu.Lock()
	defer t.mu.Unlock()
	entryChangedAt := t.entryChangedAt
	t.entryChangedAt = time.Time{}
	t.synced = resourceVersions{}
	return entryChangedAt
}

// finishSync records what a sync has left, unless an entry changed while it ran.
func (t *changeTracker) finishSync(synced resourceVersions) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.entryChangedAt.IsZero() {
		t.synced = synced
	}
}
