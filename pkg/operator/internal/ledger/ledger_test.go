package ledger

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/lease"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/operatortest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

func newPool() *v1alpha1.HSMPool {
	return operatortest.Pool(operatortest.Device(operatortest.Namespace, "pico"))
}

func TestOnlyTheLeaderTakesEpochs(t *testing.T) {
	env := operatortest.New(t, newPool())
	ledger := New(env.HSM.HSMV1alpha1(), env.Lease, newPool())

	for _, step := range []struct{ above, want uint64 }{{0, 1}, {7, 8}, {3, 9}} {
		epoch, err := ledger.TakeEpoch(t.Context(), step.above)
		require.NoError(t, err)
		assert.Equal(t, step.want, epoch)
	}
	env.TakeWrites()

	_, err := ledger.TakeEpoch(t.Context(), math.MaxInt64)
	assert.ErrorContains(t, err, "impossible epoch")
	env.Put(operatortest.LeaseHeldBy("operator-1"))
	_, err = ledger.TakeEpoch(t.Context(), 0)
	assert.ErrorIs(t, err, lease.ErrNotLeader)
	assert.Empty(t, env.TakeWrites())
}

func TestAMemberThatStaysKeepsItsDetails(t *testing.T) {
	staying, leaving, joining := store.ID{1}, store.ID{2}, store.ID{3}
	pool := newPool()
	pool.Status.Members = []v1alpha1.PoolMember{{ID: leaving.String(), Agent: "a"}, {ID: staying.String(), Agent: "b"}}
	env := operatortest.New(t, pool)
	saved := store.Membership{
		StoreID: store.ID{9},
		Version: entry.Version{Epoch: 2},
		Members: []store.ID{staying, joining},
	}

	require.NoError(t, New(env.HSM.HSMV1alpha1(), env.Lease, pool).SaveMembership(t.Context(), saved))

	read, lastAgents, err := ReadMembership(operatortest.Get[v1alpha1.HSMPool](env, pool.Namespace, pool.Name))
	require.NoError(t, err)
	assert.Equal(t, saved, read)
	assert.Equal(t, map[store.ID]string{staying: "b", joining: ""}, lastAgents)
}
