package agent

// probesPerRescan spaces out the looks at a card that we can't use, such as a blank one. Each look reads it afresh.
const probesPerRescan = 300

// restState counts the probes that have left the token alone since one last asked it.
type restState struct {
	// phase is what that probe found.
	phase   Phase
	skipped int
}

// mayRest reports whether this probe can leave the token alone, which spares a card and a YubiHSM's audit log.
// The module is still asked, so a card's removal is noticed at once.
func (m *stateMachine) mayRest() bool {
	phase := m.observe().state.Phase
	_, paused := m.activePause()

	probesPerCheck := 1
	switch {
	case phase == Locked || phase == Unlocked || paused:
		probesPerCheck = m.token.Profile().ProbeEvery
	case m.token.SeesCard() && !m.token.Info().HasPIN:
		probesPerCheck = probesPerRescan
	}

	m.rest.skipped++
	return phase == m.rest.phase && m.rest.skipped < probesPerCheck && m.token.Undisturbed()
}

// beginRest follows a probe that has asked the token.
func (m *stateMachine) beginRest() {
	m.rest = restState{phase: m.observe().state.Phase}
}
