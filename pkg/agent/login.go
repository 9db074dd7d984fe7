package agent

import (
	"context"
	"errors"
	"fmt"
	"time"

	"k8s.io/klog/v2"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
)

// defaultLockAfter outlasts a change of leader, an upgrade, and the reboot of the operator's node.
const defaultLockAfter = 10 * time.Minute

// loginOptions say where an agent's PIN comes from, and for how long it stays.
type loginOptions struct {
	// handOverPIN lets a new leader ask for the PIN, which it can find nowhere else if a person has typed it.
	handOverPIN bool
	// lockAfter is how long the token stays unlocked with no operator. Zero means for ever.
	lockAfter time.Duration
}

// unlock tries a PIN, and reads the token if it is accepted. Only the PIN's outcome is returned; the state has the rest.
func (m *stateMachine) unlock(ctx context.Context, pin PIN) error {
	m.transition.Lock()
	defer m.transition.Unlock()
	defer m.probePINFile()

	state := m.observe().state
	if state.Phase != Locked {
		return fmt.Errorf("%w: the token is %s", hsm.ErrPINNotTried, state.Phase)
	}
	var file PINFileState
	if pin.FromFile {
		pin.Value, file = m.pinFile.read(state.Token)
	}
	if file.Problem != "" {
		return fmt.Errorf("%w: %s", hsm.ErrPINNotTried, file.Problem)
	}
	if pin.Fingerprint == state.RefusedPIN && !pin.Insist && !file.Changed {
		return hsm.ErrPINRefused
	}

	// Once a PIN is sent its outcome must be learnt, whether or not the caller still waits.
	ctx = context.WithoutCancel(ctx)
	endTurn, err := m.token.TakeSharedTurn()
	if err != nil {
		return fmt.Errorf("%w: %w", hsm.ErrPINNotTried, err)
	}
	defer endTurn()

	if err := m.logIn(ctx, pin); err != nil {
		m.connect(ctx)
		return err
	}
	m.openStore(ctx)
	return nil
}

// logIn sends a PIN to the token, and records the outcome.
func (m *stateMachine) logIn(ctx context.Context, pin PIN) error {
	if err := m.checkMeantForToken(ctx, pin); err != nil {
		return err
	}
	err := m.token.Login(ctx, pin.Value, pin.Insist)
	refused := errors.Is(err, hsm.ErrPINRefused)

	if pin.FromFile && !errors.Is(err, hsm.ErrPINNotTried) {
		m.pinFile.noteTry(pin.Value, refused)
	}
	if refused {
		m.recordRefusedPIN(pin.Fingerprint)
	}
	if err == nil {
		m.recordAcceptedPIN(pin)
	}
	return err
}

// lock waits for a commit that is under way, logs out, and forgets the PIN and every entry.
func (m *stateMachine) lock(ctx context.Context, _ none) error {
	m.transition.Lock()
	defer m.transition.Unlock()
	m.logOut(context.WithoutCancel(ctx))
	return nil
}

// logOut is lock for a caller that holds transition.
func (m *stateMachine) logOut(ctx context.Context) {
	if unlocked, err := m.unlockedStore(); err == nil {
		unlocked.Close()
	}
	m.connect(ctx)
}

// lockIfAbandoned logs out once no operator has been connected for long enough, as after an uninstall.
func (m *stateMachine) lockIfAbandoned(ctx context.Context) {
	m.mu.Lock()
	loggedIn := m.state.AcceptedPIN != ""
	abandoned := m.watchers == 0 && m.clock.Since(m.lastWatched) >= m.login.lockAfter
	m.mu.Unlock()

	if loggedIn && abandoned && m.login.lockAfter > 0 {
		klog.InfoS("Locking the token, since no operator is connected", "for", m.login.lockAfter)
		m.logOut(ctx)
	}
}

// countWatcher notes that an operator has connected, with 1, or has gone, with -1.
func (m *stateMachine) countWatcher(change int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.watchers += change
	m.lastWatched = m.clock.Now()
}

// handOverPIN returns the PIN that the token is unlocked with.
func (m *stateMachine) handOverPIN(context.Context, none) (PIN, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.keptPIN == "" {
		return PIN{}, errors.New("the agent keeps no PIN for the operator")
	}
	return PIN{Value: m.keptPIN, Fingerprint: m.state.AcceptedPIN}, nil
}

func (m *stateMachine) recordAcceptedPIN(pin PIN) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.state.AcceptedPIN = pin.Fingerprint
	m.state.RefusedPIN = ""
	if m.login.handOverPIN {
		m.keptPIN = pin.Value
	}
}

func (m *stateMachine) recordRefusedPIN(fingerprint string) {
	m.forgetAcceptedPIN()

	m.mu.Lock()
	defer m.mu.Unlock()
	m.state.RefusedPIN = fingerprint
	m.refusedBy = m.identityLocked()
	// The file's new PIN, if it had one, is the one that was refused.
	m.state.PINFile.Changed = false
}

func (m *stateMachine) forgetAcceptedPIN() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.state.AcceptedPIN = ""
	m.keptPIN = ""
}
