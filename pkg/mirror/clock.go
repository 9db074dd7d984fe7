package mirror

import (
	"context"
	"time"
)

// The deadlines of calls to agents.
const (
	// readTimeout is short, since an agent answers a read from memory. It applies to one page.
	// Each of the page's paths adds readTimeoutPerPath, and each MiB that it may have after the first readTimeoutPerMiB.
	readTimeout        = 5 * time.Second
	readTimeoutPerMiB  = time.Second
	readTimeoutPerPath = 10 * time.Millisecond
	// writeTimeout allows for a card that generates a key, or takes a hundred objects at once.
	writeTimeout = 20 * time.Minute
	// reloadTimeout allows several times the minute that a card with 500 entries takes.
	reloadTimeout = 5 * time.Minute
	// roomCheckTimeout is short, since an agent answers from memory even while its token hangs.
	roomCheckTimeout = time.Second
	signTimeout      = 20 * time.Second
	// unwrapTimeout allows for many files that are tried with many versions.
	unwrapTimeout = 20 * time.Second
	randomTimeout = time.Minute
	// drainTimeout bounds the wait for the members that are still working on earlier writes.
	drainTimeout = 30 * time.Second
)

// clock is the pool's only source of time.
type clock interface {
	Now() time.Time
	WithTimeout(ctx context.Context, timeout time.Duration) (context.Context, context.CancelFunc)
}

type realClock struct{}

func (realClock) Now() time.Time {
	return time.Now()
}

func (realClock) WithTimeout(ctx context.Context, timeout time.Duration) (context.Context, context.CancelFunc) {
	return context.WithTimeout(ctx, timeout)
}
