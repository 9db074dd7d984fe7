package agent

import (
	"fmt"
	"slices"
	"testing"

	"github.com/miekg/pkcs11"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
)

const probesPerMinute = 60

// commandsAtRest returns how many commands reach the token in each of the next minutes.
func (m *testMachine) commandsAtRest(minutes int) []int64 {
	counts := make([]int64, minutes)
	for minute := range counts {
		before := m.card.Commands.Load()
		for range probesPerMinute {
			m.probe(m.t.Context())
		}
		counts[minute] = m.card.Commands.Load() - before
	}
	return counts
}

// writePages stores large entries one by one, so that the module has only the last in its cache.
func (m *testMachine) writePages() {
	m.t.Helper()
	unlocked, err := m.unlockedStore()
	require.NoError(m.t, err)

	writer := entry.NewWriter(1)
	for i := range 4 {
		change := entry.Change{Path: fmt.Sprint("p", i), Set: map[string][]byte{"k": make([]byte, 3000)}}
		e, _, err := writer.Apply(nil, change)
		require.NoError(m.t, err)
		require.NoError(m.t, unlocked.Write(m.t.Context(), store.Write{Epoch: 1, Entries: []*entry.Entry{e}}))
	}
	// This waits for the sweep that follows the last write.
	_, err = unlocked.Migrate(m.t.Context(), 1)
	require.NoError(m.t, err)
}

func TestACardAtRestGetsAtMostSixAPDUsAMinute(t *testing.T) {
	m := newTestMachine(t, hsmtest.SoftHSM(t))
	require.Equal(t, Locked, m.probedPhase())
	assert.Equal(t, []int64{2, 2}, m.commandsAtRest(2), "locked")

	m.mustUnlock()
	m.writePages()
	require.Equal(t, Unlocked, m.probedPhase())
	counts := m.commandsAtRest(20)
	assert.Positive(t, slices.Min(counts), "the card is still asked")
	assert.EqualValues(t, 6, slices.Max(counts), "a minute in which a page is read")
}

func TestABlankCardIsLookedAtEveryFiveMinutes(t *testing.T) {
	m := newTestMachine(t, hsmtest.Blank(t))
	require.Equal(t, Blank, m.probedPhase())
	assert.Equal(t, []int64{0, 0, 0, 0, 18}, m.commandsAtRest(5))

	m.card.Unplug()
	assert.Equal(t, Absent, m.probedPhase())
	m.card.Plug()
	assert.Equal(t, Blank, m.probedPhase())
}

func TestAYubiHSMAtRestGetsThreeCommandsAMinute(t *testing.T) {
	m := newTestMachine(t, hsmtest.SoftHSM(t))
	m.card.YubiHSM.Store(1)
	m.mustUnlock()
	assert.EqualValues(t, 3, m.commandsAtRest(2)[1], "empty")

	m.writePages()
	assert.Equal(t, []int64{3, 3, 3, 3}, m.commandsAtRest(5)[1:])
}

func TestWhatARestingCardsNextProbeNotices(t *testing.T) {
	for name, c := range map[string]struct {
		event func(*testMachine)
		want  Phase
	}{
		"it is pulled":              {func(m *testMachine) { m.card.Unplug() }, Absent},
		"it is pulled and put back": {func(m *testMachine) { m.card.Reseated.Store(1) }, Locked},
		"pcscd restarts":            {func(m *testMachine) { m.card.RestartPCSCD() }, Locked},
		"it is logged out, and a call fails": {func(m *testMachine) {
			m.card.LoggedOut.Store(1)
			_, err := m.token.Read(m.t.Context(), hsm.Object{})
			require.Error(m.t, err)
		}, Locked},
	} {
		t.Run(name, func(t *testing.T) {
			m := newTestMachine(t, hsmtest.SoftHSM(t))
			m.mustUnlock()
			m.probe(t.Context())
			m.probe(t.Context())
			require.Equal(t, 1, m.rest.skipped, "the card is at rest")

			c.event(m)
			assert.Equal(t, c.want, m.probedPhase())
		})
	}
}

func TestALostLoginIsNoticedWithinThirtyProbes(t *testing.T) {
	m := newTestMachine(t, hsmtest.SoftHSM(t))
	m.mustUnlock()
	require.Equal(t, Unlocked, m.probedPhase())

	m.card.LoggedOut.Store(1)
	for range 30 {
		m.probe(t.Context())
	}
	assert.Equal(t, Locked, m.observe().state.Phase)
}

func TestAYubiHSMThatFailsWhileItIsRead(t *testing.T) {
	for name, c := range map[string]struct {
		code    int64
		want    Phase
		message string
	}{
		"is tried again at once after a dropped link": {pkcs11.CKR_DEVICE_REMOVED, Locked, "waiting for the PIN"},
		"is left alone while its audit log is full":   {pkcs11.CKR_DEVICE_MEMORY, Failed, "audit log is full"},
	} {
		t.Run(name, func(t *testing.T) {
			m := newTestMachine(t, hsmtest.SoftHSM(t))
			m.card.YubiHSM.Store(1)
			m.card.LinkError.Store(c.code)
			m.card.LinkFailsFor.Store(100)
			m.mustUnlock()

			assert.Equal(t, c.want, m.probedPhase())
			assert.Contains(t, m.observe().state.Message, c.message)
		})
	}
}
