package keys

import (
	"context"
	"sync"

	"golang.org/x/sync/semaphore"
)

// triesAtOnce is how many stanzas one tenant may have an agent try at a time, which is a few milliseconds of work.
const triesAtOnce = 64

// Turns keeps one tenant's unwrapping from taking all of an agent's processors. Small requests run side by side, and a
// large one runs alone. The zero value is ready to use.
type Turns struct {
	mu       sync.Mutex
	byTenant map[string]*turn
}

type turn struct {
	tries *semaphore.Weighted
	// requests counts those that are running or waiting, so that an idle tenant is forgotten.
	requests int
}

// Limit returns an Unwrapper that first waits for the tenant's turn.
func (t *Turns) Limit(tenant string, unwrap Unwrapper) Unwrapper {
	return func(ctx context.Context, request UnwrapRequest) ([]FileKey, error) {
		ours := t.join(tenant)
		defer t.leave(tenant)

		weight := int64(min(request.tries(), triesAtOnce))
		if err := ours.tries.Acquire(ctx, weight); err != nil {
			return nil, err
		}
		defer ours.tries.Release(weight)
		return unwrap(ctx, request)
	}
}

// tries is the most work that a request can take.
func (r UnwrapRequest) tries() int {
	stanzas := 0
	for _, header := range r.Headers {
		stanzas += len(header)
	}
	return stanzas * len(r.Versions)
}

func (t *Turns) join(tenant string) *turn {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.byTenant == nil {
		t.byTenant = map[string]*turn{}
	}
	if t.byTenant[tenant] == nil {
		t.byTenant[tenant] = &turn{tries: semaphore.NewWeighted(triesAtOnce)}
	}
	t.byTenant[tenant].requests++
	return t.byTenant[tenant]
}

func (t *Turns) leave(tenant string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.byTenant[tenant].requests--
	if t.byTenant[tenant].requests == 0 {
		delete(t.byTenant, tenant)
	}
}
