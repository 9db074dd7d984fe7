package secretsync

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/keysync"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/queuekeys"
)

// lane names one of the controller's two work queues, each of which has its own workers. There are two so that
// failing HSMSecrets never delay healthy ones.
type lane string

const (
	// fastLane takes single changes to healthy HSMSecrets.
	fastLane lane = "fast"
	// slowLane takes failures, retries, and whatever concerns every HSMSecret.
	slowLane lane = "slow"
)

const (
	workersPerLane = 48
	// maxWorkersPerNamespace leaves a lane's other workers to other namespaces while the writes in one hang.
	maxWorkersPerNamespace = 16
)

// errUseSlowLane ends a sync in the fast lane, and moves its key to the slow lane.
var errUseSlowLane = errors.New("this is for the slow lane")

// lanes adds two rules to the work queues. A key is synced by one worker at a time, which each queue can promise only
// for its own workers. And one namespace can't occupy all the workers of a lane.
type lanes struct {
	queues map[lane]queuekeys.Queue
	// isSealed reports whether a key's HSMSecret has sealed values; see backlog.go.
	isSealed func(key string) bool

	mu sync.Mutex
	// inProgress has the keys that are being synced, each with the lanes that must sync it again afterwards.
	inProgress map[string]sets.Set[lane]
	// busyWorkers counts the syncs in progress.
	busyWorkers map[laneAndNamespace]int
	// waiting has, by namespace, the keys that are out of the slow queue until their namespace has a free worker.
	waiting map[string]sets.Set[string]
	changes recentChanges
}

type laneAndNamespace struct {
	lane      lane
	namespace string
}

func newLanes(fast, slow queuekeys.Queue, isSealed func(key string) bool) *lanes {
	return &lanes{
		isSealed:    isSealed,
		queues:      map[lane]queuekeys.Queue{fastLane: fast, slowLane: slow},
		inProgress:  map[string]sets.Set[lane]{},
		busyWorkers: map[laneAndNamespace]int{},
		waiting:     map[string]sets.Set[string]{},
	}
}

func (l *lanes) enqueue(lane lane, key string) {
	l.queues[lane].Add(key)
}

// enqueueAfter uses the slow lane, since nobody is waiting for a sync that is made on a timer.
func (l *lanes) enqueueAfter(key string, delay time.Duration) {
	l.queues[slowLane].AddAfter(key, delay)
}

// wrap returns the sync function of one lane.
func (l *lanes) wrap(lane lane, syncKey func(context.Context, string, lane) error) factory.SyncFunc {
	return func(ctx context.Context, syncCtx factory.SyncContext) error {
		key := syncCtx.QueueKey()
		if !l.acquire(lane, key) {
			return keysync.ErrSkipped
		}
		start := time.Now()
		err := syncKey(ctx, key, lane)
		if rest := l.finish(lane, key, err, time.Since(start)); rest > 0 {
			time.AfterFunc(rest, func() { l.release(lane, key) })
		} else {
			l.release(lane, key)
		}

		if errors.Is(err, errUseSlowLane) {
			l.enqueue(slowLane, key)
			return keysync.ErrSkipped
		}
		return err
	}
}

// finish notes a sync's result, and returns for how long its place among the namespace's workers stays taken.
func (l *lanes) finish(lane lane, key string, err error, took time.Duration) (rest time.Duration) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if lane == fastLane && err == nil {
		l.changes.record(queuekeys.Parse(key).Namespace, time.Now())
	}
	// Only a backlog rests, so that a tenant's single changes are never held up.
	if lane == slowLane && l.givesWay(key) {
		return restAfter(took)
	}
	return 0
}

// givesWay reports whether a key is limited to one worker for now. The caller holds the lock.
func (l *lanes) givesWay(key string) bool {
	return l.changes.othersAreActive(queuekeys.Parse(key).Namespace, time.Now()) && l.isSealed(key)
}

// acquire reports whether a worker may sync the key now. If not, it sees to it that the key is enqueued again.
// It never blocks, since a worker that waits is lost to the other namespaces.
func (l *lanes) acquire(requester lane, key string) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	namespace := queuekeys.Parse(key).Namespace

	if syncAgainIn, ok := l.inProgress[key]; ok {
		syncAgainIn.Insert(requester)
		// This key may have been requeued for a free worker that it now can't use, so another gets the chance.
		l.requeueWaiting(namespace)
		return false
	}

	counter := laneAndNamespace{requester, namespace}
	mustGiveWay := l.busyWorkers[counter] > 0 && l.givesWay(key)
	if l.hasFreeWorker(requester, namespace) && !mustGiveWay {
		l.inProgress[key] = sets.New[lane]()
		l.busyWorkers[counter]++
		if l.isSealed(key) && !l.givesWay(key) {
			// The namespace may have been down to one worker, and each that ends requeues only one key.
			l.requeueWaiting(namespace)
		}
		return true
	}

	if requester == fastLane {
		l.enqueue(slowLane, key)
		return false
	}
	if l.waiting[namespace] == nil {
		l.waiting[namespace] = sets.New[string]()
	}
	l.waiting[namespace].Insert(key)
	return false
}

// release ends the sync that acquire has allowed.
func (l *lanes) release(holder lane, key string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	namespace := queuekeys.Parse(key).Namespace

	for requester := range l.inProgress[key] {
		l.enqueue(requester, key)
	}
	delete(l.inProgress, key)

	counter := laneAndNamespace{holder, namespace}
	l.busyWorkers[counter]--
	if l.busyWorkers[counter] == 0 {
		delete(l.busyWorkers, counter)
	}
	l.requeueWaiting(namespace)
}

// hasFreeWorker reports whether a namespace is under its limit in a lane. The caller holds the lock.
func (l *lanes) hasFreeWorker(lane lane, namespace string) bool {
	return l.busyWorkers[laneAndNamespace{lane, namespace}] < maxWorkersPerNamespace
}

// requeueWaiting adds one waiting key back once its namespace has a free worker. The caller holds the lock.
func (l *lanes) requeueWaiting(namespace string) {
	if !l.hasFreeWorker(slowLane, namespace) {
		return
	}
	key, found := l.waiting[namespace].PopAny()
	if !found {
		delete(l.waiting, namespace)
		return
	}
	l.enqueue(slowLane, key)
}
