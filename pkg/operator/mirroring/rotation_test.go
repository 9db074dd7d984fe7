package mirroring

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
)

func TestARotationWaitsForAnAbsentMember(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t, 3)
		f.runWithMembers()
		absent := f.agents[2]
		absentID := absent.State().Store.TokenID.String()
		absent.restart(agent.Absent)

		pending, err := f.rotate(t.Context(), rightPIN, otherPIN)
		require.NoError(t, err)
		assert.Equal(t, []string{absentID[:8]}, pending)
		assert.Equal(t, otherPIN, string(f.secret("pico-pin")["pin"]))
		f.Settle()
		f.AssertNoWritesAtRest()

		f.restart(func() { absent.restart(agent.Locked) })
		assert.Equal(t, []string{otherPIN, otherPIN, otherPIN}, f.pins())
		assert.Zero(t, absent.card().wrongPINs)
		assert.NotContains(t, f.secret("pico-pin-rotation"), "old")
		f.AssertHealthy(controllerName)
		f.AssertNoWritesAtRest()
	})
}

func TestARefusedOrDryRotationWritesNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t, 1)
		f.runWithMembers()
		f.TakeWrites()

		_, err := f.rotate(t.Context(), rightPIN, "123")
		assert.ErrorIs(t, err, mirror.ErrRefused)
		dryRun := wire.PINRotation{OldPIN: rightPIN, NewPIN: otherPIN, DryRun: true}
		_, err = f.controller.RotatePIN(t.Context(), f.device, dryRun)
		assert.NoError(t, err)

		f.Settle()
		assert.Empty(t, f.TakeWrites())
		assert.Equal(t, []string{rightPIN}, f.pins())
	})
}

func TestARotationGivesUpOnATokenUntilAnAdminRepeatsIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t, 1)
		f.runWithMembers()
		fake := f.agents[0]
		fake.edit(func(card *fakeCard) {
			card.failWith = assert.AnError
			card.calls = 0
		})

		_, err := f.rotate(t.Context(), rightPIN, otherPIN)
		assert.ErrorIs(t, err, mirror.ErrUnavailable)
		f.Advance(time.Minute)
		f.AssertDegraded(controllerName, "RotationFailed")
		f.AssertNoWritesAtRest()
		assert.Equal(t, 2, fake.card().calls)

		fake.edit(func(card *fakeCard) { card.failWith = nil })
		pending, err := f.rotate(t.Context(), rightPIN, otherPIN)
		require.NoError(t, err)
		assert.Empty(t, pending)
		f.Settle()
		f.AssertHealthy(controllerName)
	})
}
