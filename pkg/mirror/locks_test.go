package mirror

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/replica/replicatest"
)

func TestEveryWaitEndsWithItsContext(t *testing.T) {
	type operation func(context.Context, *testPool) error
	write := func(ctx context.Context, p *testPool) error { return p.tryPut(ctx, "a", "2") }
	remove := func(ctx context.Context, p *testPool) error { return p.Remove(ctx, "agent-2", false) }
	reconcile := func(ctx context.Context, p *testPool) error { return p.Reconcile(ctx) }
	adopt := func(ctx context.Context, p *testPool) error { return p.Adopt(ctx, "agent-2", false) }

	for name, c := range map[string]struct{ hung, waiting operation }{
		"a write behind a write to its path":      {hung: write, waiting: write},
		"a change of members behind a write":      {hung: write, waiting: remove},
		"a write behind a change of members":      {hung: remove, waiting: write},
		"a repair behind a change of members":     {hung: remove, waiting: reconcile},
		"an adoption behind a change of members":  {hung: remove, waiting: adopt},
		"one change of members behind the others": {hung: remove, waiting: remove},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				p := newTestPool(t, 3)
				for _, a := range p.agents {
					time.AfterFunc(time.Minute, a.hold(replicatest.Write))
				}
				hung := inBackground(func() error { return c.hung(t.Context(), p) })
				synctest.Wait()

				began := time.Now()
				ctx, cancel := context.WithTimeout(t.Context(), time.Second)
				defer cancel()
				err := c.waiting(ctx, p)
				require.ErrorIs(t, err, ErrUnavailable)
				require.ErrorIs(t, err, context.DeadlineExceeded)
				assert.Equal(t, time.Second, time.Since(began))

				require.NoError(t, <-hung)
				p.put("a", "no lock was left behind")
			})
		})
	}
}

func TestPathLocksAreGrantedInOrder(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var locks pathLocks
		unlock, err := locks.lock(t.Context(), []string{"a", "b"})
		require.NoError(t, err)

		order := make(chan int, 3)
		for i := range cap(order) {
			go func() {
				unlock, err := locks.lock(t.Context(), []string{"b"})
				assert.NoError(t, err)
				order <- i
				unlock()
			}()
			synctest.Wait()
		}
		unlockOther, err := locks.lock(t.Context(), []string{"c"})
		require.NoError(t, err, "another path is free")
		unlockOther()
		assert.Empty(t, order)

		unlock()
		assert.Equal(t, []int{0, 1, 2}, []int{<-order, <-order, <-order})
	})
}
