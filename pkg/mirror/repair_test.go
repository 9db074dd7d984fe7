package mirror

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/replica"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/replica/replicatest"
)

func TestSyncGivesUpOnAHungMember(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newTestPool(t, 1)
		release := p.agents[0].hold(replicatest.Reload)

		began := time.Now()
		err := p.Sync(t.Context())
		require.ErrorIs(t, err, ErrUnavailable)
		require.ErrorIs(t, err, agent.ErrNoAnswer)
		require.ErrorContains(t, err, "agent-0")
		assert.Equal(t, reloadTimeout, time.Since(began))

		release()
		require.NoError(t, p.Sync(t.Context()))
	})
}

func TestRepairWritesOnlyToAMemberThatIsBehind(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newTestPool(t, 3)
		upToDate, behind := p.agents[0], p.agents[2]
		behind.Pull()
		p.put("a", "1")
		behind.Plug()
		before := upToDate.Commits()

		require.NoError(t, p.Reconcile(t.Context()))
		assert.Equal(t, "1", behind.value("a"))
		repaired := behind.Commits()

		p.restart()
		require.NoError(t, p.Reconcile(t.Context()))
		assert.Equal(t, before, upToDate.Commits())
		assert.Equal(t, repaired, behind.Commits())
	})
}

func TestARepairThatKeepsFailingIsPaused(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newTestPool(t, 3)
		p.agents[2].Pull()
		p.put("a", "1")
		p.agents[2].Plug()

		var attempts []time.Duration
		began := time.Now()
		failWrites := replicatest.NetworkFunc(func(_ context.Context, method replicatest.Method) error {
			if method != replicatest.Write {
				return nil
			}
			attempts = append(attempts, time.Since(began))
			return errors.New("the card doesn't keep it")
		})
		p.SetReplicas(map[string]replica.Replica{
			"agent-0": p.agents[0].Link(), "agent-1": p.agents[1].Link(), "agent-2": p.agents[2].LinkOver(failWrites),
		})

		for range 30 {
			require.ErrorContains(t, p.Reconcile(t.Context()), "repairing agent-2")
			time.Sleep(time.Second)
		}
		assert.Equal(t, []time.Duration{0, time.Second, 5 * time.Second, 21 * time.Second}, attempts)

		require.Error(t, p.Sync(t.Context()))
		assert.Len(t, attempts, 5, "an admin's request ends the pause")
	})
}

func TestASalvagedMemberRegainsAWriteThatIsStillUnderWay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newTestPool(t, 3)
		damaged, slow, slower := p.agents[0], p.agents[1], p.agents[2]
		time.AfterFunc(time.Second, slow.hold(replicatest.Write))
		defer slower.hold(replicatest.Write)()
		write := inBackground(func() error { return p.tryPut(t.Context(), "a", "1") })
		synctest.Wait()
		slower.admitNewCalls()

		// It has verified the write, which the pool counts towards the majority.
		damaged.Damage("a")
		require.NoError(t, p.Reconcile(t.Context()))
		require.NoError(t, <-write)

		slow.Pull()
		answer, err := p.Get(t.Context(), "a")
		require.NoError(t, err)
		assert.True(t, answer.Entry.Live())
	})
}
