package mirror

import (
	"context"
	"fmt"
	"math"
	"slices"
	"sync"

	"golang.org/x/sync/semaphore"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/schedule"
)

// gaveUpWaiting is the error of a caller whose context ended while it waited for something else.
func gaveUpWaiting(waitedFor string, cause error) error {
	return fmt.Errorf("%w: %s is still under way: %w", ErrUnavailable, waitedFor, cause)
}

// rwLock is a sync.RWMutex whose waits end with a context.
type rwLock struct {
	slots *semaphore.Weighted
	// holder describes, for an error, what holds the lock.
	holder string
}

// allSlots is what an exclusive holder takes. A shared holder takes one.
const allSlots = math.MaxInt32

func newRWLock(holder string) rwLock {
	return rwLock{slots: semaphore.NewWeighted(allSlots), holder: holder}
}

func (l rwLock) lock(ctx context.Context) (unlock func(), err error) {
	return l.acquire(ctx, allSlots)
}

func (l rwLock) lockShared(ctx context.Context) (unlock func(), err error) {
	return l.acquire(ctx, 1)
}

func (l rwLock) acquire(ctx context.Context, slots int64) (unlock func(), err error) {
	if err := l.slots.Acquire(ctx, slots); err != nil {
		return nil, gaveUpWaiting(l.holder, err)
	}
	schedule.Yield(ctx)
	return func() { l.slots.Release(slots) }, nil
}

// pathLocks makes the writes to one path take turns. The zero value is ready to use.
type pathLocks struct {
	mu   sync.Mutex
	held sets.Set[string]
	// waiting is in the order of arrival.
	waiting []*pathRequest
}

type pathRequest struct {
	paths []string
	// granted is closed once the request holds all of its paths.
	granted chan struct{}
}

// lock takes all of paths at once, so that two callers can't each hold what the other waits for.
func (l *pathLocks) lock(ctx context.Context, paths []string) (unlock func(), err error) {
	request := &pathRequest{paths: paths, granted: make(chan struct{})}
	l.mu.Lock()
	if !l.tryGrant(request) {
		l.waiting = append(l.waiting, request)
	}
	l.mu.Unlock()

	select {
	case <-request.granted:
		schedule.Yield(ctx)
		return func() { l.release(request) }, nil
	case <-ctx.Done():
		l.release(request)
		return nil, gaveUpWaiting("an earlier write to the same path", ctx.Err())
	}
}

// tryGrant gives a request its paths if all of them are free. It needs mu.
func (l *pathLocks) tryGrant(request *pathRequest) bool {
	if l.held.HasAny(request.paths...) {
		return false
	}
	if l.held == nil {
		l.held = sets.New[string]()
	}
	l.held.Insert(request.paths...)
	close(request.granted)
	return true
}

// release withdraws a request that is waiting, or frees the paths of one that was granted.
func (l *pathLocks) release(request *pathRequest) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if i := slices.Index(l.waiting, request); i >= 0 {
		l.waiting = slices.Delete(l.waiting, i, i+1)
		return
	}
	l.held.Delete(request.paths...)

	var stillWaiting []*pathRequest
	for _, next := range l.waiting {
		if !l.tryGrant(next) {
			stillWaiting = append(stillWaiting, next)
		}
	}
	l.waiting = stillWaiting
}

// pendingCalls tracks calls that are under way. The zero value is ready to use.
type pendingCalls struct {
	mu sync.Mutex
	// done has a channel for each call, which is closed when it ends.
	done sets.Set[chan struct{}]
}

func (c *pendingCalls) begin() (end func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.done == nil {
		c.done = sets.New[chan struct{}]()
	}
	done := make(chan struct{})
	c.done.Insert(done)

	return func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.done.Delete(done)
		close(done)
	}
}

func (c *pendingCalls) idle() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return len(c.done) == 0
}

// wait returns once the calls that have begun so far have ended. Later ones don't prolong it.
func (c *pendingCalls) wait(ctx context.Context) error {
	c.mu.Lock()
	earlier := c.done.UnsortedList()
	c.mu.Unlock()

	for _, done := range earlier {
		select {
		case <-done:
			schedule.Yield(ctx)
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}
