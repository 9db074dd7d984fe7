package agent

import (
	"encoding/binary"
	"hash/crc32"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
)

var (
	rightPIN = PIN{Value: hsmtest.PIN, Fingerprint: "right"}
	wrongPIN = PIN{Value: "000000", Fingerprint: "wrong"}
)

// manualClock moves only when a test moves it.
type manualClock struct{ now time.Time }

func (c *manualClock) Now() time.Time                  { return c.now }
func (c *manualClock) Since(t time.Time) time.Duration { return c.now.Sub(t) }

// testMachine is a state machine on a strict SoftHSM token.
type testMachine struct {
	*stateMachine
	t    *testing.T
	card *hsmtest.Card
	time *manualClock
}

func newTestMachine(t *testing.T, token *hsmtest.Token) *testMachine {
	t.Helper()
	strict := token.Strict(t)
	clock := &manualClock{now: time.Now()}
	machine := newStateMachine(strict.Load(t, hsm.Config{}), store.Options{}, clock)
	t.Cleanup(machine.close)
	return &testMachine{stateMachine: machine, t: t, card: strict.Card, time: clock}
}

// probedPhase is the phase after the next probe.
func (m *testMachine) probedPhase() Phase {
	m.probe(m.t.Context())
	return m.observe().state.Phase
}

func (m *testMachine) mustUnlock() {
	m.t.Helper()
	require.Equal(m.t, Locked, m.probedPhase())
	require.NoError(m.t, m.unlock(m.t.Context(), rightPIN))
}

func (m *testMachine) httpStatus(path string) int {
	recorder := httptest.NewRecorder()
	request := httptest.NewRequestWithContext(m.t.Context(), http.MethodGet, path, nil)
	healthHandler(m.stateMachine).ServeHTTP(recorder, request)
	return recorder.Code
}

func TestLosingTheTokenOrItsLoginForgetsThePIN(t *testing.T) {
	for name, c := range map[string]struct {
		event func(*hsmtest.Card)
		want  Phase
		ready int
	}{
		"nothing happens":               {func(*hsmtest.Card) {}, Unlocked, http.StatusOK},
		"the card is pulled":            {(*hsmtest.Card).Unplug, Absent, http.StatusServiceUnavailable},
		"pcscd restarts":                {(*hsmtest.Card).RestartPCSCD, Locked, http.StatusOK},
		"another process logs it out":   {func(c *hsmtest.Card) { c.LoggedOut.Store(1) }, Locked, http.StatusOK},
		"it is replugged between looks": {func(c *hsmtest.Card) { c.Unplug(); c.Plug() }, Locked, http.StatusOK},
	} {
		t.Run(name, func(t *testing.T) {
			m := newTestMachine(t, hsmtest.SoftHSM(t))
			m.mustUnlock()
			logins := m.card.Logins.Load()

			c.event(m.card)
			assert.Equal(t, c.want, m.probedPhase())
			assert.Equal(t, c.want == Unlocked, m.observe().state.AcceptedPIN == rightPIN.Fingerprint)
			assert.Equal(t, c.want == Unlocked, m.observe().snapshot != nil)
			assert.Equal(t, c.want != Absent, m.seesToken())
			assert.Equal(t, c.ready, m.httpStatus("/readyz"))
			assert.Equal(t, http.StatusOK, m.httpStatus("/healthz"))
			assert.Equal(t, logins, m.card.Logins.Load(), "a probe never logs in")
			assert.Zero(t, m.card.Writes())
		})
	}
}

func TestAWrongPINIsTriedOnce(t *testing.T) {
	m := newTestMachine(t, hsmtest.SoftHSM(t))
	require.ErrorIs(t, m.unlock(t.Context(), wrongPIN), hsm.ErrPINNotTried, "the token has not been found yet")
	require.Equal(t, Locked, m.probedPhase())

	for range 3 {
		require.ErrorIs(t, m.unlock(t.Context(), wrongPIN), hsm.ErrPINRefused)
		m.card.RestartPCSCD()
		require.Equal(t, Locked, m.probedPhase())
	}
	assert.EqualValues(t, 1, m.card.WrongPINs.Load())
	assert.Equal(t, wrongPIN.Fingerprint, m.observe().state.RefusedPIN)

	insisted := wrongPIN
	insisted.Insist = true
	require.ErrorIs(t, m.unlock(t.Context(), insisted), hsm.ErrPINRefused)
	assert.EqualValues(t, 2, m.card.WrongPINs.Load())

	require.ErrorIs(t, m.unlock(t.Context(), rightPIN), hsm.ErrPINNotTried, "the card is on its final try")
}

func TestOnlyABlankTokenIsProvisioned(t *testing.T) {
	m := newTestMachine(t, hsmtest.Blank(t))
	m.card.Nitrokey.Store(1)
	request := provisionRequest{SOPIN: hsmtest.SOPIN, PIN: hsmtest.PIN}
	require.Equal(t, Blank, m.probedPhase())

	require.NoError(t, m.provision(t.Context(), request))
	m.mustUnlock()
	require.ErrorIs(t, m.provision(t.Context(), request), hsm.ErrPINNotTried)
	assert.Equal(t, Unlocked, m.probedPhase())
}

func TestSetPIN(t *testing.T) {
	m := newTestMachine(t, hsmtest.SoftHSM(t))
	next := PIN{Value: "135792", Fingerprint: "next"}
	require.ErrorIs(t, m.setPIN(t.Context(), next), hsm.ErrPINNotTried)
	m.mustUnlock()

	require.ErrorIs(t, m.setPIN(t.Context(), PIN{Value: "1"}), hsm.ErrPINNotTried)
	assert.Equal(t, Unlocked, m.probedPhase(), "a PIN that was never sent costs no login")

	require.NoError(t, m.setPIN(t.Context(), next))
	assert.Equal(t, next.Fingerprint, m.observe().state.AcceptedPIN)
}

func TestWatchersAreWokenOnlyByAChange(t *testing.T) {
	m := newTestMachine(t, hsmtest.SoftHSM(t))
	m.mustUnlock()
	before := m.observe()
	m.probe(t.Context())
	assert.Same(t, before, m.observe())

	m.card.Unplug()
	m.probe(t.Context())
	assert.Greater(t, m.observe().revision, before.revision)
	_, open := <-before.outdated
	assert.False(t, open)
}

// newFailedMachine has a token that takes its PIN and can't be read, because a later release has written its header.
func newFailedMachine(t *testing.T) *testMachine {
	t.Helper()
	header := []byte("HSMS\xff")
	header = binary.BigEndian.AppendUint32(header, crc32.ChecksumIEEE(header))
	token := hsmtest.SoftHSM(t)
	token.Raw(t, func(raw *hsmtest.Raw) { raw.Create("", ".hsms-h-0123456789ab-0", header) })

	m := newTestMachine(t, token)
	m.mustUnlock()
	require.Equal(t, Failed, m.probedPhase())
	require.Contains(t, m.observe().state.Message, "newer release")
	return m
}

func TestAnUnreadableTokenGetsNoLoginDuringItsPause(t *testing.T) {
	m := newFailedMachine(t)
	assert.True(t, m.seesToken(), "pcscd would be restarted")

	m.time.now = m.time.now.Add(unreadablePause - time.Second)
	assert.Equal(t, Failed, m.probedPhase())
	m.card.RestartPCSCD()
	assert.Equal(t, Failed, m.probedPhase(), "a lost connection ended the pause")
	require.ErrorIs(t, m.unlock(t.Context(), rightPIN), hsm.ErrPINNotTried)
	assert.EqualValues(t, 1, m.card.Logins.Load())

	m.time.now = m.time.now.Add(time.Second)
	assert.Equal(t, Locked, m.probedPhase())
}

func TestAReplugEndsThePause(t *testing.T) {
	m := newFailedMachine(t)
	m.card.Unplug()
	assert.Equal(t, Absent, m.probedPhase())
	assert.False(t, m.seesToken())

	m.card.Plug()
	assert.Equal(t, Locked, m.probedPhase())
}

func TestAFullDiskIsReportedAndGetsNoLogin(t *testing.T) {
	hsmtest.WithDisk(t, func(disk *hsmtest.Disk) {
		machine := newStateMachine(hsmtest.SoftHSM(t).Load(t, hsm.Config{}), store.Options{}, &manualClock{})
		t.Cleanup(machine.close)
		m := &testMachine{stateMachine: machine, t: t}
		require.Equal(t, Locked, m.probedPhase())

		disk.Fill()
		for range 3 {
			require.ErrorIs(t, m.unlock(t.Context(), rightPIN), hsm.ErrPINNotTried)
			require.Equal(t, Failed, m.probedPhase())
			assert.Contains(t, m.observe().state.Message, "disk is full")
		}
		assert.Zero(t, m.token.Stats().Logins)
		disk.Free()
		m.mustUnlock()

		// An unlocked token goes on serving reads.
		disk.Fill()
		require.ErrorIs(t, m.store.Write(t.Context(), store.Write{Prepare: true}), hsm.ErrDiskFull)
		require.ErrorIs(t, m.setPIN(t.Context(), wrongPIN), hsm.ErrPINNotTried)
		require.Equal(t, Unlocked, m.probedPhase())
		assert.Contains(t, m.observe().state.Message, "disk is full")

		disk.Free()
		require.Equal(t, Unlocked, m.probedPhase())
		assert.Empty(t, m.observe().state.Message)
		require.NoError(t, m.store.Write(t.Context(), store.Write{Prepare: true}))
		assert.EqualValues(t, 1, m.token.Stats().Logins)
	})
}
