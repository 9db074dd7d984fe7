package server

import (
	"cmp"
	"fmt"
	"net/http"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"
	"k8s.io/utils/lru"
)

const (
	smallBody = 256 << 10
	// entryBody allows for JSON's longest spelling of a full entry.
	entryBody = 8 << 20
	// callerMemory is shared by one caller's requests. Each counts as its body, and at least as smallBody.
	callerMemory = 64 << 20

	defaultRate  = 200
	burstSeconds = 5
	maxCallers   = 4096

	// transferTimeout is for receiving a body, and again for sending the answer.
	transferTimeout = time.Minute
)

// timeLimit lets a write wait for a card that generates a key.
func timeLimit(r *http.Request) time.Duration {
	if r.Method == http.MethodGet {
		return time.Minute
	}
	return 25 * time.Minute
}

type quota struct {
	requests *rate.Limiter
	memory   *semaphore.Weighted
}

type quotas struct {
	mu       sync.Mutex
	byCaller *lru.Cache
}

func newQuotas() *quotas {
	return &quotas{byCaller: lru.New(maxCallers)}
}

func (q *quotas) of(caller string, perSecond int) quota {
	q.mu.Lock()
	defer q.mu.Unlock()
	if known, ok := q.byCaller.Get(caller); ok && known.(quota).requests.Limit() == rate.Limit(perSecond) {
		return known.(quota)
	}
	fresh := quota{requests: rate.NewLimiter(rate.Limit(perSecond), burstSeconds*perSecond), memory: semaphore.NewWeighted(callerMemory)}
	q.byCaller.Add(caller, fresh)
	return fresh
}

func (c *call) maxBody() int64 {
	return cmp.Or(c.route.maxBody, smallBody)
}

func (c *call) tooLarge() error {
	return fmt.Errorf("%w: this route takes at most %d bytes; an entry holds at most 1 MiB, and many can be sent in parts", errTooLarge, c.maxBody())
}

// admit refuses, before any of the body is read, what is over the caller's limits.
func (c *call) admit() (done func(), err error) {
	size := c.ContentLength
	if size > c.maxBody() {
		return nil, c.tooLarge()
	}
	if size < 0 {
		size = c.maxBody()
	}
	size = max(size, smallBody)
	perSecond := defaultRate
	if operator := c.config.Directory.Operator(); operator != nil {
		perSecond = cmp.Or(int(operator.Spec.API.RequestsPerSecond), defaultRate)
	}
	q := c.quotas.of(c.caller.GetName(), perSecond)
	if !q.requests.Allow() {
		return nil, fmt.Errorf("%w: a caller may make %d a second; slow down, or have an admin raise the HSMOperator's spec.api.requestsPerSecond",
			errTooMany, perSecond)
	}
	if !q.memory.TryAcquire(size) {
		return nil, fmt.Errorf("%w at once; wait for your others to end", errTooMany)
	}
	return func() { q.memory.Release(size) }, nil
}
