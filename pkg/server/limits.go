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

// Limits on sizes, in bytes.
const (
	defaultMaxBodySize = 256 << 10
	// maxEntryBodySize allows for the longest JSON encoding of an entry of the maximum size.
	maxEntryBodySize = 8 << 20
)

// Limits on the rate of requests.
const (
	defaultRequestsPerSecond = 200
	// burstSeconds is how many seconds' worth of requests a caller may send at once.
	burstSeconds = 5
	// maxTrackedCallers bounds the limiter's own memory. The caller that was seen least recently is forgotten first.
	maxTrackedCallers = 4096
)

// Limits on time.
const (
	// transferTimeout applies to receiving the request's body, and again to sending the response or one page of it.
	transferTimeout = time.Minute
	readTimeout     = time.Minute
	// streamTimeout allows for a large store and a slow network.
	streamTimeout = 10 * time.Minute
	// writeTimeout is long because a write may have to wait for a smart card to generate a key.
	writeTimeout = 25 * time.Minute
)

// timeout returns how long a request may take in all.
func (r route) timeout(method string) time.Duration {
	switch {
	case r.streams:
		return streamTimeout
	case method == http.MethodGet:
		return readTimeout
	}
	return writeTimeout
}

// bodyLimit returns the size of the largest body that the route accepts.
func (r route) bodyLimit() int64 {
	return cmp.Or(r.maxBodySize, defaultMaxBodySize)
}

func bodyTooLargeError(limit int64) error {
	return fmt.Errorf("%w: this route takes at most %d bytes; an entry holds at most 1 MiB, and many can be sent in parts",
		errTooLarge, limit)
}

// enforceLimits refuses a request that is over the route's or the caller's limits, before any of its body is read.
// If the request may proceed, its reservation must be released when it ends.
func (c *call) enforceLimits() (*reservation, error) {
	limit := c.route.bodyLimit()
	if c.request.ContentLength > limit {
		return nil, bodyTooLargeError(limit)
	}

	requestsPerSecond := defaultRequestsPerSecond
	if operator := c.directory().Operator(); operator != nil {
		requestsPerSecond = cmp.Or(int(operator.Spec.API.RequestsPerSecond), defaultRequestsPerSecond)
	}
	// The CSI providers share one name, and one node must not use up the others' budget.
	caller := c.caller.GetName()
	if node := c.providerNode(); node != "" {
		caller += " on " + node
	}
	return c.server.limiter.acquire(caller, requestsPerSecond, memoryCost(c.request.ContentLength, limit))
}

// callerLimiter gives each caller a request rate and a memory budget, so that no caller can exhaust the operator.
type callerLimiter struct {
	// mutex makes finding or creating a caller's budget one step.
	mutex sync.Mutex
	// budgets maps a caller's name to a callerBudget.
	budgets *lru.Cache
}

// callerBudget is what one caller may still use.
type callerBudget struct {
	requests *rate.Limiter
	// memory has the size memoryPerCaller, and pages the size pageMemoryPerCaller.
	memory *semaphore.Weighted
	pages  *semaphore.Weighted
}

func newCallerLimiter() *callerLimiter {
	return &callerLimiter{budgets: lru.New(maxTrackedCallers)}
}

// acquire counts one request against a caller's rate, and reserves memory for it. It never waits.
func (l *callerLimiter) acquire(caller string, requestsPerSecond int, memory int64) (*reservation, error) {
	budget := l.budgetOf(caller, requestsPerSecond)
	if !budget.requests.Allow() {
		return nil, fmt.Errorf("%w: a caller may make %d a second; "+
			"slow down, or have an admin raise the HSMOperator's spec.api.requestsPerSecond",
			errTooMany, requestsPerSecond)
	}

	reserved := &reservation{budget: budget}
	if err := reserved.add(int(memory)); err != nil {
		return nil, err
	}
	return reserved, nil
}

// budgetOf returns a caller's budget. A caller gets a fresh one at first sight, and when the configured rate changes.
func (l *callerLimiter) budgetOf(caller string, requestsPerSecond int) callerBudget {
	l.mutex.Lock()
	defer l.mutex.Unlock()

	if cached, found := l.budgets.Get(caller); found {
		budget := cached.(callerBudget)
		if budget.requests.Limit() == rate.Limit(requestsPerSecond) {
			return budget
		}
	}

	budget := callerBudget{
		requests: rate.NewLimiter(rate.Limit(requestsPerSecond), burstSeconds*requestsPerSecond),
		memory:   semaphore.NewWeighted(memoryPerCaller),
		pages:    semaphore.NewWeighted(pageMemoryPerCaller),
	}
	l.budgets.Add(caller, budget)
	return budget
}
