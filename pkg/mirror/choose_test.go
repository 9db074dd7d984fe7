package mirror

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// withAStranger returns a pool whose token has db=ours, beside a fuller token of another store.
func withAStranger(t *testing.T) (p *testPool, ours, stranger *testAgent) {
	elsewhere := newTestPoolNamed(t, "a-stranger")
	elsewhere.put("db", "theirs")
	elsewhere.put("more", "theirs")

	p = newTestPoolNamed(t, "ours")
	p.put("db", "ours")
	return p, p.agents[0], p.plugIn("a-stranger", elsewhere.agents[0].Agent)
}

func TestARemadePoolGoesByWhatWasDelivered(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, ours, _ := withAStranger(t)
		p.deliver("db")
		ours.Pull()
		p.remake()
		p.addAgent("empty")

		assert.Equal(t, "unknown", p.confirmed("db"))
		time.Sleep(time.Hour)
		assert.Equal(t, "unknown", p.confirmed("db"))
		assert.Contains(t, p.Report().Shortage, "no token holds the store that this cluster's Secrets came from")
		require.ErrorIs(t, p.tryPut(t.Context(), "db", "a third store"), ErrUnavailable)

		ours.Plug()
		assert.Equal(t, "ours", p.confirmed("db"))
		assert.Equal(t, RoleOtherStore, p.roles()["a-stranger"])
	})
}

func TestAnAdminChoosesBetweenStoresThatDeliveredNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, ours, _ := withAStranger(t)
		ours.Lock()
		p.remake()

		assert.Equal(t, "unknown", p.confirmed("db"))
		assert.Contains(t, p.Report().Shortage, "waiting for ours to be unlocked")
		assert.Equal(t, RoleJoining, p.roles()["a-stranger"], "it may yet be the store")

		ours.Plug()
		assert.Equal(t, "unknown", p.confirmed("db"))
		assert.Contains(t, p.Report().Shortage, "the tokens hold different stores")

		require.NoError(t, p.Adopt(t.Context(), "ours", false))
		assert.Equal(t, "ours", p.confirmed("db"))
	})
}

func TestATokenThatStaysLockedIsNotWaitedForEver(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, _, stranger := withAStranger(t)
		stranger.Lock()
		p.remake()
		assert.Equal(t, "unknown", p.confirmed("db"))

		time.Sleep(p.RemainingStartupWait())
		assert.Equal(t, "ours", p.confirmed("db"))
		assert.Zero(t, p.RemainingStartupWait())
	})
}

func TestTokensThatWereRetiredByForceDoNotOutvoteTheSurvivor(t *testing.T) {
	for name, delay := range map[string]func(*testAgent){
		"it is slow to unlock":        (*testAgent).Lock,
		"it is slow to be discovered": (*testAgent).Pull,
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				p := newTestPool(t, 3)
				p.put("db", "old")
				lost, survivor := p.agents[:2], p.agents[2]
				for _, a := range lost {
					a.Pull()
				}
				for _, a := range lost {
					require.NoError(t, p.Remove(t.Context(), a.name, true))
				}
				p.put("db", "new")
				p.deliver("db")

				delay(survivor)
				for _, a := range lost {
					a.Plug()
				}
				p.remake()
				assert.Equal(t, "unknown", p.confirmed("db"))

				survivor.Plug()
				assert.Equal(t, "new", p.confirmed("db"))
				assert.Equal(t, RoleRetired, p.roles()[lost[0].name])
			})
		})
	}
}

func TestAFreshTokenIsNeverCalledAnotherStore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newTestPool(t, 1)
		p.put("db", "1")
		p.remake()

		token := p.Report().Tokens[0]
		assert.Equal(t, RoleJoining, token.Role)
		assert.Empty(t, token.Advice)
	})
}

func TestOnlyAUsersWriteEndsABlankStore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPoolWithPrefixes(t, 2)
		p.putReserved(backedUp, "ca")
		found, err := p.Reserved(backedUp).Has(t.Context(), "other")
		require.NoError(t, err)
		assert.False(t, found)

		for range 2 {
			_, err = p.Get(t.Context(), "db")
			require.ErrorContains(t, err, "nothing has been written to it yet")
			p.remake()
		}
		blank := p.Fingerprint()

		p.put("other", "1")
		p.delete("other")
		p.restart()
		assert.Equal(t, "absent", p.confirmed("db"))
		assert.NotEqual(t, blank, p.Fingerprint())
	})
}

func TestAStoreWithEntriesIsPreferredToABlankOne(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		blank := newTestPoolNamed(t, "a-blank")
		p := newTestPoolNamed(t, "ours")
		p.put("db", "ours")
		p.plugIn("a-blank", blank.agents[0].Agent)

		p.remake()
		assert.Equal(t, "ours", p.confirmed("db"))
	})
}

func TestOnlyAUserReplacesAStoreThatHasDelivered(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newTestPool(t, 1)
		p.put("db", "1")
		p.deliver("db")
		p.agents[0].Pull()
		spare := p.addAgent("spare")
		p.remake()

		require.ErrorIs(t, p.Found(t.Context()), ErrUnavailable)
		assert.Zero(t, spare.Commits())
		p.put("db", "restored")
	})
}
