package agent

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
)

func TestAnAgentLocksItselfOnlyWithNoOperator(t *testing.T) {
	m := newTestMachine(t, hsmtest.SoftHSM(t))
	m.login.lockAfter = time.Minute
	phaseAfter := func(delay time.Duration) Phase {
		m.time.now = m.time.now.Add(delay)
		return m.probedPhase()
	}

	m.countWatcher(1)
	m.mustUnlock()
	assert.Equal(t, Unlocked, phaseAfter(time.Hour))
	m.countWatcher(-1)
	assert.Equal(t, Unlocked, phaseAfter(59*time.Second))
	assert.Equal(t, Locked, phaseAfter(time.Second))
	assert.Nil(t, m.observe().snapshot)

	connects := m.card.Inits.Load()
	assert.Equal(t, Locked, phaseAfter(time.Hour))
	assert.Equal(t, connects, m.card.Inits.Load(), "a locked token is left alone")
}

func TestThePINIsHandedOverOnlyIfAskedForAndUntilALock(t *testing.T) {
	m := newTestMachine(t, hsmtest.SoftHSM(t))
	m.mustUnlock()
	_, err := m.handOverPIN(t.Context(), none{})
	require.Error(t, err)

	require.NoError(t, m.lock(t.Context(), none{}))
	m.login.handOverPIN = true
	m.mustUnlock()
	handed, err := m.handOverPIN(t.Context(), none{})
	require.NoError(t, err)
	assert.Equal(t, rightPIN, handed)

	require.NoError(t, m.lock(t.Context(), none{}))
	_, err = m.handOverPIN(t.Context(), none{})
	assert.Error(t, err)
}

func TestAPINFileIsTriedOnceForEachNewPIN(t *testing.T) {
	m := newTestMachine(t, hsmtest.SoftHSM(t))
	m.pinFile.path = filepath.Join(t.TempDir(), "pin")
	fromFile := PIN{Fingerprint: "file", FromFile: true}
	save := func(text string) PINFileState {
		require.NoError(t, os.WriteFile(m.pinFile.path, []byte(text), 0o600))
		require.Equal(t, Locked, m.probedPhase())
		return m.observe().state.PINFile
	}

	require.Equal(t, Locked, m.probedPhase())
	assert.Contains(t, m.observe().state.PINFile.Problem, "no such file")
	assert.Contains(t, save("").Problem, "empty")
	assert.Contains(t, save("123").Problem, "takes PINs of")
	require.ErrorIs(t, m.unlock(t.Context(), fromFile), hsm.ErrPINNotTried)

	assert.Zero(t, save("000000"), "an earlier agent may have tried what the file holds at first")
	for range 3 {
		require.ErrorIs(t, m.unlock(t.Context(), fromFile), hsm.ErrPINRefused)
	}
	assert.Zero(t, save("000000\r\n"))
	assert.EqualValues(t, 1, m.card.WrongPINs.Load())

	assert.True(t, save("\ufeff"+hsmtest.PIN+"\r\n\r\n").Changed)
	require.NoError(t, m.unlock(t.Context(), fromFile))
	assert.Equal(t, Unlocked, m.probedPhase())
}
