package mirror

import (
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

func TestAStaleCloneDoesNotTakeOver(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newTestPoolNamed(t, "original")
		original := p.agents[0]
		p.put("db", "old")
		clone := p.addAgent("clone")
		clone.Restore(original.TakeImage())
		require.NoError(t, p.Sync(t.Context()), "so far it can't be told from one token that two agents see")

		p.put("db", "new")
		require.ErrorContains(t, p.Sync(t.Context()), "clone is a separate copy of member")

		original.Pull()
		for range 2 {
			assert.Equal(t, "unknown", p.confirmed("db"))
			assert.Equal(t, RoleOutdated, p.roles()["clone"])
			require.ErrorIs(t, p.tryPut(t.Context(), "other", "1"), ErrUnavailable)
			require.ErrorContains(t, p.Sync(t.Context()), "older copy")
			p.restart()
		}

		original.Plug()
		assert.Equal(t, "new", p.confirmed("db"))
		assert.Equal(t, "old", clone.value("db"), "it is left alone")
	})
}

func TestAnOlderImageDoesNotVoteUntilItIsRefilled(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newTestPool(t, 3)
		restored, upToDate, missedIt := p.agents[0], p.agents[1], p.agents[2]
		p.put("db", "old")
		image := restored.TakeImage()
		missedIt.Pull()
		p.put("db", "new")
		newerImage := restored.TakeImage()

		missedIt.Plug()
		upToDate.Pull()
		restored.Restore(image)
		require.NoError(t, p.Reconcile(t.Context()))
		assert.Equal(t, "unknown", p.confirmed("db"))

		upToDate.Plug()
		require.NoError(t, p.Reconcile(t.Context()))
		assert.Equal(t, "new", restored.value("db"))
		assert.Equal(t, 3, p.Report().Voters)

		restored.Restore(newerImage)
		assert.Equal(t, RoleOutdated, p.roles()[restored.name], "the copy that was refilled has taken its place")
	})
}

func TestAnOlderImageBringsNoDeletedEntryBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newTestPool(t, 3)
		restored := p.agents[0]
		p.put("kept", "1")
		p.put("deleted", "1")
		image := restored.TakeImage()
		p.delete("deleted")
		require.True(t, p.makeRoom(t.Context(), tombstones))

		restored.Restore(image)
		require.ErrorContains(t, p.Reconcile(t.Context()), "holds values that the store lacks or has deleted (deleted)")
		require.ErrorIs(t, p.Adopt(t.Context(), restored.name, false), ErrRefused)
		assert.Equal(t, "1", restored.value("deleted"), "it may be the only copy")
		assert.Equal(t, "absent", p.confirmed("deleted"))

		require.NoError(t, p.Adopt(t.Context(), restored.name, true))
		require.NoError(t, p.Sync(t.Context()))
		assert.Equal(t, 3, p.Report().Voters)
		assert.Equal(t, "absent", p.confirmed("deleted"))
		assert.Empty(t, restored.value("deleted"))
	})
}

func TestAnAdminCanAcceptAnOlderImageOfTheOnlyMember(t *testing.T) {
	for name, accept := range map[string]func(*testing.T, *testPool){
		"by force": func(t *testing.T, p *testPool) {
			require.ErrorContains(t, p.Adopt(t.Context(), "agent-0", false), "--force")
			require.NoError(t, p.Adopt(t.Context(), "agent-0", true))
		},
		"by deleting the HSMPool": func(_ *testing.T, p *testPool) { p.remake() },
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				p := newTestPool(t, 1)
				p.put("db", "old")
				image := p.agents[0].TakeImage()
				for range 3 {
					p.restart()
					p.put("db", "new")
				}
				p.deliver("db")
				p.agents[0].Restore(image)

				accept(t, p)
				assert.Equal(t, "old", p.confirmed("db"))

				// Writing the entry again must get past the Secret's version, even with the value that it has.
				results, err := p.Apply(t.Context(), []entry.Change{setValue("db", "old")})
				require.NoError(t, err)
				written, err := entry.ParseVersion(results[0].Version)
				require.NoError(t, err)
				assert.Positive(t, written.Compare(p.delivered[p.Report().StoreID]["db"]))
			})
		})
	}
}
