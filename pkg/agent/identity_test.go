package agent

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
)

func TestATokenShowsTheSameKeyBeforeALoginAsAfterItsFirstWrite(t *testing.T) {
	m := newTestMachine(t, hsmtest.SoftHSM(t))
	m.mustUnlock()
	assert.Equal(t, NoPublicKey, m.observe().state.PublicKey)

	m.writePages()
	require.Equal(t, Unlocked, m.probedPhase())
	publicKey := m.observe().state.PublicKey
	assert.Regexp(t, `^[0-9a-f]{32}$`, publicKey)

	m.card.Unplug()
	require.Equal(t, Absent, m.probedPhase())
	assert.Empty(t, m.observe().state.PublicKey)
	m.card.Plug()
	require.Equal(t, Locked, m.probedPhase())
	assert.Equal(t, publicKey, m.observe().state.PublicKey)
}

func TestAPINForAnotherTokenIsNotSent(t *testing.T) {
	m := newTestMachine(t, hsmtest.SoftHSM(t))
	require.Equal(t, Locked, m.probedPhase())

	pin := rightPIN
	pin.ForPublicKey = "another"
	require.ErrorIs(t, m.unlock(t.Context(), pin), hsm.ErrPINNotTried)
	assert.Zero(t, m.card.Logins.Load())

	pin.ForPublicKey = NoPublicKey
	require.NoError(t, m.unlock(t.Context(), pin))
}
