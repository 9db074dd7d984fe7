package mirror

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/replica/replicatest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

func (p *testPool) createAndDelete(count int) {
	for i := range count {
		path := fmt.Sprint("temporary/", i)
		p.put(path, "1")
		p.delete(path)
	}
}

func TestTombstonesAreDroppedInTheBackground(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newTestPool(t, 3)
		member := p.agents[0]
		p.put("used", "1")
		p.deliver("used")
		p.delete("used")
		p.createAndDelete(maxTombstones)
		commits := member.Commits()
		require.NoError(t, p.Reconcile(t.Context()))
		assert.Equal(t, commits, member.Commits(), "a few are not worth a commit")

		p.createAndDelete(2 * maxTombstones)
		commits = member.Commits()
		require.NoError(t, p.Reconcile(t.Context()))
		require.NoError(t, p.Reconcile(t.Context()))
		assert.Equal(t, commits+1, member.Commits())
		for _, a := range p.agents {
			assert.Len(t, a.Entries(), keptTombstones+1)
			assert.Contains(t, a.Entries(), "used", "an HSMSecret needs it")
		}
	})
}

func TestAMissingMemberIsNamedAsWhatKeepsTheTombstones(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newTestPool(t, 3)
		p.agents[2].Pull()
		p.createAndDelete(100)
		p.agents[0].SetCapacity(100)
		const obstacle = "the room of deleted entries (100) is freed only when every member is present; missing: 25cf6cdc (last on agent-2)"

		require.NoError(t, p.Reconcile(t.Context()))
		assert.Contains(t, p.Report().KeptTombstones, obstacle)
		err := p.tryPut(t.Context(), "new", "1")
		require.ErrorAs(t, err, new(*store.FullError))
		require.ErrorContains(t, err, obstacle)

		p.agents[2].Plug()
		require.NoError(t, p.Reconcile(t.Context()))
		assert.Empty(t, p.Report().KeptTombstones)
		assert.Len(t, p.agents[2].Entries(), keptTombstones)
	})
}

func TestAPurgeThatHangsHoldsUpNoOtherPath(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newTestPool(t, 3)
		p.createAndDelete(100)
		time.AfterFunc(time.Minute, p.agents[2].hold(replicatest.Write))
		reconciled := inBackground(func() error { return p.Reconcile(t.Context()) })
		synctest.Wait()

		began := time.Now()
		require.NoError(t, p.tryPut(t.Context(), "other", "1"))
		assert.Zero(t, time.Since(began))
		require.NoError(t, <-reconciled)
	})
}
