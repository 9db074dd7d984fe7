package mirror

import (
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/history"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/replica/replicatest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

func TestAnAgentThatRestartsDuringAWriteStillRefusesTheLastLeader(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newTestPool(t, 1)
		p.put("db", "old")
		agent := p.agents[0]
		oldEpoch := agent.Status().Epoch
		p.restart()

		// This runs after each read of the write. The last of those is the one that the write builds on.
		var oldLeadersWrite error
		restartAgent := func(history.Edits) error {
			agent.Pull()
			agent.Plug()
			oldLeadersWrite = agent.Link().Write(t.Context(), store.Write{Epoch: oldEpoch, TokenID: agent.Status().TokenID})
			return nil
		}
		_, _, err := p.Write(t.Context(), history.WritesBy("", []entry.Change{setValue("db", "new")}), restartAgent)
		require.NoError(t, err)
		assert.True(t, isFenced(oldLeadersWrite), "got %v", oldLeadersWrite)
	})
}

func TestOnlyALeadersFirstChangeCostsAnotherCommit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newTestPool(t, 1)
		p.put("db", "old")
		agent := p.agents[0]
		before := agent.Commits()
		p.restart()

		p.put("db", "old")
		_, err := p.Apply(t.Context(), []entry.Change{{Path: "missing", Delete: true}})
		require.ErrorIs(t, err, entry.ErrNotFound)
		assert.Equal(t, before, agent.Commits())

		p.put("db", "new")
		assert.Equal(t, before+2, agent.Commits())
		p.put("db", "newer")
		assert.Equal(t, before+3, agent.Commits())
	})
}

func TestAMemberThatLacksTheEpochStandsInForOneThatHangs(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newTestPool(t, 3)
		wasAway, hung := p.agents[0], p.agents[1]
		wasAway.Pull()
		p.restart()
		p.put("db", "old")

		wasAway.Plug()
		defer hung.hold(replicatest.Read)()
		p.put("db", "new")
		assert.Equal(t, "new", wasAway.value("db"))
	})
}
