package mirror

import (
	"slices"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/capability"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/replica/replicatest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// withoutLabels is what an agent could do if it predated labels.
func withoutLabels() capability.Set {
	isLabels := func(field string) bool { return field == "Metadata.Labels" }
	return capability.Set{Fields: slices.DeleteFunc(slices.Clone(capability.Current().Fields), isLabels)}
}

func labelled(path string) []entry.Change {
	change := setValue(path, "1")
	change.Metadata = &entry.Metadata{Labels: map[string]string{"team": "shop"}}
	return []entry.Change{change}
}

func TestAWriteThatAnOlderAgentWouldAlterIsRefused(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newTestPool(t, 3)
		p.agents[1].SetCapabilities(withoutLabels())

		_, err := p.Apply(t.Context(), labelled("a"))
		require.ErrorIs(t, err, ErrRefused)
		require.ErrorContains(t, err, "agent agent-1 is older than the operator, and it would drop the field Metadata.Labels")
		for _, a := range p.agents {
			assert.Empty(t, a.Entries(), a.name)
		}

		p.put("b", "it can store this one")
		assert.Equal(t, "it can store this one", p.agents[1].value("b"))
	})
}

func TestAnOlderAgentIsNotRepairedWithWhatItWouldAlter(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newTestPool(t, 3)
		older := p.agents[1]
		older.Pull()
		_, err := p.Apply(t.Context(), labelled("a"))
		require.NoError(t, err)
		older.SetCapabilities(withoutLabels())
		older.Plug()

		require.ErrorIs(t, p.Reconcile(t.Context()), ErrRefused)
		assert.Empty(t, older.Entries())
		assert.Contains(t, p.Report().Tokens[1].Advice, "upgrade its image")
	})
}

func TestAHungMinorityDelaysNoWrite(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newTestPool(t, 3)
		hung := p.agents[0]
		defer hung.hold(replicatest.Read)()
		release := hung.hold(replicatest.Write)

		require.NoError(t, p.tryPut(t.Context(), "a", "1"))
		assert.Empty(t, hung.value("a"))

		release()
		synctest.Wait()
		assert.Equal(t, "1", hung.value("a"), "it finishes the write by itself")
	})
}

func TestTheSmallestMemberLimitsThePool(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newTestPool(t, 3)
		p.agents[2].SetCapacity(1)
		p.put("a", "1")

		require.ErrorAs(t, p.tryPut(t.Context(), "b", "1"), new(*store.FullError))
		assert.Empty(t, p.agents[0].value("b"))
	})
}

func TestTombstonesArePurgedOnlyWhileEveryMemberIsPresent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newTestPool(t, 3)
		p.agents[0].SetCapacity(1)
		p.put("a", "1")
		p.delete("a")

		p.agents[2].Pull()
		require.ErrorAs(t, p.tryPut(t.Context(), "b", "1"), new(*store.FullError))

		p.agents[2].Plug()
		p.put("b", "1")
		for _, a := range p.agents {
			assert.NotContains(t, a.Entries(), "a", a.name)
		}
	})
}
