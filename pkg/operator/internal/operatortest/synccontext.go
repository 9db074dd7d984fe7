package operatortest

import (
	"slices"
	"sync"
	"time"

	"github.com/openshift/library-go/pkg/operator/events"
	"k8s.io/client-go/util/workqueue"
	clocktesting "k8s.io/utils/clock/testing"
)

// NewClock returns a clock that moves only when the test steps it. Inside synctest.Test, use clock.RealClock.
func NewClock() *clocktesting.FakeClock {
	return clocktesting.NewFakeClock(time.Date(2030, time.January, 1, 0, 0, 0, 0, time.UTC))
}

// SyncContext is a factory.SyncContext for one key, whose queue only records what is added to it.
type SyncContext struct {
	Enqueued RecordingQueue
	key      string
}

// NewSyncContext returns the context of a sync of key.
func NewSyncContext(key string) *SyncContext {
	return &SyncContext{key: key}
}

// QueueKey returns the key that is being synced.
func (c *SyncContext) QueueKey() string {
	return c.key
}

// Queue returns Enqueued.
func (c *SyncContext) Queue() workqueue.RateLimitingInterface { //nolint:staticcheck // library-go asks for this type.
	return &c.Enqueued
}

// Recorder returns a recorder that nothing reads.
func (c *SyncContext) Recorder() events.Recorder {
	return events.NewInMemoryRecorder("test", NewClock())
}

// QueuedKey is one call of Add or AddAfter.
type QueuedKey struct {
	Key   string
	Delay time.Duration
}

// RecordingQueue records the calls of Add and AddAfter, and panics on any other. The zero value is ready to use.
type RecordingQueue struct {
	workqueue.TypedRateLimitingInterface[any]

	mu    sync.Mutex
	added []QueuedKey
}

// Add records a key with no delay.
func (q *RecordingQueue) Add(key any) {
	q.AddAfter(key, 0)
}

// AddAfter records a key and its delay. Like a real queue, it keeps no duplicates.
func (q *RecordingQueue) AddAfter(key any, delay time.Duration) {
	q.mu.Lock()
	defer q.mu.Unlock()
	queued := QueuedKey{Key: key.(string), Delay: delay}
	if !slices.Contains(q.added, queued) {
		q.added = append(q.added, queued)
	}
}

// Take returns what has been added since the last call.
func (q *RecordingQueue) Take() []QueuedKey {
	q.mu.Lock()
	defer q.mu.Unlock()
	added := q.added
	q.added = nil
	return added
}
