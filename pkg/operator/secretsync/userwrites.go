package secretsync

import (
	"sync"
	"weak"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/userwrites"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/caches"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/render"
)

// poolPath names an entry. A pool that is made again is another pool, so a write to the store that it had before
// is nobody's word for a later return to that store.
type poolPath struct {
	pool weak.Pointer[mirror.Pool]
	path string
}

// lastUserWrites has the last write by a user to each entry that one HSMSecret reads.
type lastUserWrites struct {
	mu     sync.Mutex
	writes map[poolPath]userwrites.Write
}

func (l *lastUserWrites) record(write userwrites.Write) {
	key := poolPath{pool: weak.Make(write.Pool), path: write.Path}
	write.Pool = nil // The record must not keep a pool that has gone in memory.

	l.mu.Lock()
	defer l.mu.Unlock()
	if l.writes == nil {
		l.writes = map[poolPath]userwrites.Write{}
	}
	l.writes[key] = write
}

// describe adds to a lookup what is known of the user who wrote its entry.
func (l *lastUserWrites) describe(pool *mirror.Pool, lookup *render.Lookup) {
	if lookup.Entry == nil {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()

	write := l.writes[poolPath{pool: weak.Make(pool), path: lookup.Entry.Path}]
	switch {
	case write.Version != lookup.Entry.Version.String():
	case write.Restore:
		lookup.Overwrote = write.Overwrote
	default:
		lookup.WrittenByUser = true
	}
}

// onUserWrite remembers a write for each HSMSecret that reads its path.
func (c *controller) onUserWrite(write userwrites.Write) {
	for _, key := range c.index.keysForPath(write.Path) {
		c.userWrites.Get(key).record(write)

		// The entry's own event may have come before this call, and a write of the same values has none.
		if hs := caches.Get[v1alpha1.HSMSecret](c.hsmSecrets, key); hs != nil && isFailing(hs) {
			c.lanes.enqueue(slowLane, key)
		}
	}
}
