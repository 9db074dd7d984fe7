package mirroring

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/operatortest"
)

func TestHowLongANewLeaderWaitsForACard(t *testing.T) {
	hangInLogin := func(fake *fakeAgent) {
		fake.restart(agent.Locked)
		fake.hang()
	}
	neverAnswer := func(fake *fakeAgent) { fake.restart("") }

	tests := []struct {
		name     string
		agents   int
		upset    func(*fakeAgent)
		newPool  bool
		wantWait time.Duration
	}{
		{name: "one of three hangs in login", agents: 3, upset: hangInLogin, wantWait: maxWaitWithMajority},
		{name: "one of three never answers", agents: 3, upset: neverAnswer, wantWait: maxWaitWithMajority},
		{name: "one of two hangs in login", agents: 2, upset: hangInLogin, wantWait: maxWaitWithMinority},
		{name: "the only one hangs in login", agents: 1, upset: hangInLogin, wantWait: maxWaitWithNone},
		{
			name:   "the hung card may hold the store of a new HSMPool",
			agents: 3, upset: hangInLogin, newPool: true, wantWait: maxWaitWithNone,
		},
	}
	for _, test := range tests {
		operatortest.RunCase(t, test.name, func(t *testing.T) {
			f := newFixture(t, test.agents)
			f.runWithMembers()

			var restarted time.Time
			f.restart(func() {
				if test.newPool {
					pool := operatortest.Pool(f.device)
					pool.Status.Devices = f.pool().Status.Devices
					f.Put(pool)
					f.Settle()
				}
				test.upset(f.agents[0])
				restarted = time.Now()
			})

			f.Advance(test.wantWait - time.Since(restarted) - time.Second)
			assert.False(t, f.isPublished())
			f.Settle()
			// A pool without a store gives the card a little longer, and then chooses one by itself.
			f.Advance(f.live().RemainingStartupWait())
			assert.Equal(t, test.agents-1, f.live().Report().Voters)
		})
	}
}

func TestAStoreMayTakeAnyTimeToRead(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t, 1)
		f.runWithMembers()
		slow := f.agents[0]
		slow.edit(func(card *fakeCard) { card.readTime = time.Hour })
		slow.restart(agent.Locked)
		f.Settle()

		f.Advance(time.Hour)

		assert.Equal(t, agent.Unlocked, slow.State().Phase)
		assert.Equal(t, 2, slow.card().calls, "the first login, and the slow one")
		f.AssertHealthy(controllerName)
	})
}

func TestAHungLoginHoldsUpNoOtherToken(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t, 3)
		f.runWithMembers()
		hung, healthy := f.agents[0], f.agents[1]
		release := hung.hang()
		hung.restart(agent.Locked)
		f.Settle()

		healthy.restart(agent.Locked)
		f.Settle()
		assert.Equal(t, agent.Unlocked, healthy.State().Phase)

		f.setPIN("")
		f.Settle()
		assert.Contains(t, f.live().PINWarning, "the PIN is empty")
		f.setPIN(rightPIN)

		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		require.NoError(t, f.controller.RetryPIN(ctx, f.device, healthy.name))
		pending, err := f.rotate(ctx, rightPIN, otherPIN)
		require.NoError(t, err)
		assert.Len(t, pending, 1)
		assert.ErrorIs(t, f.controller.RetryPIN(ctx, f.device, hung.name), mirror.ErrUnavailable)
		assert.Equal(t, 2, hung.card().calls, "the first login, and the one that hangs")

		release()
		f.Settle()
		assert.Equal(t, []string{otherPIN, otherPIN, otherPIN}, f.pins())
		f.AssertHealthy(controllerName)
	})
}

func TestAHungPINChangeHoldsUpNoOtherToken(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t, 3)
		f.runWithMembers()
		release := f.agents[0].hang()
		defer release()

		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		_, err := f.rotate(ctx, rightPIN, otherPIN)
		assert.ErrorContains(t, err, "will resume by itself")
		assert.Equal(t, []string{rightPIN, otherPIN, otherPIN}, f.pins())

		f.agents[1].restart(agent.Locked)
		f.Settle()
		assert.Equal(t, agent.Unlocked, f.agents[1].State().Phase)

		release()
		f.Settle()
		assert.Equal(t, []string{otherPIN, otherPIN, otherPIN}, f.pins())
		assert.NotContains(t, f.secret("pico-pin-rotation"), "old")
	})
}

// The hung card still shows the PIN that the undoing asks for. If that counted, the other PIN would be forgotten just
// before the card took it.
func TestUndoingARotationWaitsForAHungChange(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t, 3)
		f.runWithMembers()
		release := f.agents[0].hang()
		defer release()
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		_, err := f.rotate(ctx, rightPIN, otherPIN)
		require.ErrorIs(t, err, mirror.ErrUnavailable)

		pending, err := f.rotate(t.Context(), otherPIN, rightPIN)
		require.NoError(t, err)
		assert.Len(t, pending, 1)

		release()
		f.Settle()
		assert.Equal(t, []string{rightPIN, rightPIN, rightPIN}, f.pins())
		assert.NotContains(t, f.secret("pico-pin-rotation"), "old")
	})
}
