package mirror

import (
	"context"
	"slices"
	"sync"
)

// pathLocks makes the writes to one path take turns.
type pathLocks struct {
	mu   sync.Mutex
	held map[string]chan struct{}
}

// lock takes all of paths at once, so that two callers can't each hold what the other waits for.
func (l *pathLocks) lock(ctx context.Context, paths []string) (unlock func(), err error) {
	for {
		l.mu.Lock()
		i := slices.IndexFunc(paths, func(path string) bool { return l.held[path] != nil })
		if i < 0 {
			break
		}
		released := l.held[paths[i]]
		l.mu.Unlock()
		select {
		case <-released:
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
	defer l.mu.Unlock()
	if l.held == nil {
		l.held = map[string]chan struct{}{}
	}
	released := make(chan struct{})
	for _, path := range paths {
		l.held[path] = released
	}
	return func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		for _, path := range paths {
			delete(l.held, path)
		}
		close(released)
	}, nil
}

// counter is a sync.WaitGroup whose wait honours a context.
type counter struct {
	mu    sync.Mutex
	count int
	zero  chan struct{}
}

func (c *counter) add(n int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.count == 0 {
		c.zero = make(chan struct{})
	}
	if c.count += n; c.count == 0 {
		close(c.zero)
	}
}

func (c *counter) wait(ctx context.Context) error {
	c.mu.Lock()
	count, zero := c.count, c.zero
	c.mu.Unlock()
	if count == 0 {
		return nil
	}
	select {
	case <-zero:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
