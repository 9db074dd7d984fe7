package agent

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"k8s.io/klog/v2"
	"k8s.io/utils/clock"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// unreadablePause spaces out the logins to a token that takes its PIN and then can't be read, since each one wears it.
const unreadablePause = 5 * time.Minute

// stateMachine follows one token through its phases:
//
//	Absent ──plugged in──▶ Locked ──unlock──▶ Unlocked
//	Blank ───provision───▶ Locked ──unlock──▶ Failed, if the token can't be read ──after a pause──▶ Locked
//	Locked or Blank ──the disk fills up──▶ Failed ──there is room──▶ Locked or Blank
//
// Whenever the token or its login is lost, or it is locked, the machine connects again, which forgets the PIN and every entry.
type stateMachine struct {
	token   *hsm.Token
	options store.Options
	login   loginOptions
	clock   clock.PassiveClock
	commits atomic.Int64
	// stopping is closed to end the watch streams, which would otherwise hold up the agent's shutdown.
	stopping chan struct{}

	// transition is held for as long as the phase is being changed. It is taken before mu.
	// A PIN that waits for it is sent even if its caller has gone, since the operator has recorded the try already.
	transition sync.Mutex
	// These are guarded by transition.
	rest    restState
	pinFile pinFile
	// publicKey is the next State.PublicKey, and publicKeyReadFor the id that the token had when it was read.
	publicKey        string
	publicKeyReadFor store.ID

	// mu guards the fields below it, and is never held across a call to the token.
	mu    sync.Mutex
	state State
	// store is nil unless the token is unlocked.
	store      *store.Store
	unreadable unreadableToken
	// refusedBy is the token that State.RefusedPIN is about.
	refusedBy identity
	latest    *observation
	// keptPIN is the accepted PIN, if it may be handed over.
	keptPIN string
	// watchers counts the operators that are connected, and lastWatched is when that last changed.
	watchers    int
	lastWatched time.Time
}

// unreadableToken records why a token couldn't be read, and until when it gets no further login.
type unreadableToken struct {
	message     string
	pausedUntil time.Time
}

func newStateMachine(token *hsm.Token, options store.Options, clock clock.PassiveClock) *stateMachine {
	m := &stateMachine{
		token:       token,
		options:     options,
		clock:       clock,
		stopping:    make(chan struct{}),
		lastWatched: clock.Now(),
		state:       State{Phase: Absent, Message: "looking for the token"},
		// Starting from the time keeps revisions rising across restarts.
		latest: &observation{revision: uint64(clock.Now().UnixNano()), outdated: make(chan struct{})},
	}
	m.options.OnCommit = func() { m.commits.Add(1) }
	return m
}

// probe notices a token that has come or gone. It is called every second, so it neither writes nor logs in.
func (m *stateMachine) probe(ctx context.Context) {
	m.transition.Lock()
	defer m.transition.Unlock()
	defer m.probePINFile()

	m.lockIfAbandoned(ctx)
	m.token.ProbeDisk()
	m.noticeFirstWrite(ctx)
	if m.mayRest() {
		return
	}
	defer m.beginRest()

	if unlocked, err := m.unlockedStore(); err == nil {
		m.probeUnlocked(ctx, unlocked)
		return
	}
	if m.token.DiskFull() {
		m.setDiskFull()
		return
	}

	state := m.observe().state
	unreadable, paused := m.activePause()
	if paused {
		state.Message = unreadable.message
	}
	if (state.Phase == Locked || paused) && m.token.Probe(ctx) == nil {
		// The phase stays, but the token's flags may have changed, such as how many PIN tries are left.
		m.setPhase(state.Phase, state.Message, nil)
		return
	}
	m.connect(ctx)
}

func (m *stateMachine) probeUnlocked(ctx context.Context, unlocked *store.Store) {
	err := unlocked.Probe(ctx)
	state := m.observe().state
	if err == nil {
		return
	}

	klog.ErrorS(err, "Lost the token")
	unlocked.Close()
	// The store logs in again to verify a write. If that was refused, somebody has changed the PIN.
	if errors.Is(err, hsm.ErrPINRefused) {
		m.recordRefusedPIN(state.AcceptedPIN)
	}
	m.connect(ctx)
}

// connect looks for the token afresh. It forgets the PIN and every entry.
func (m *stateMachine) connect(ctx context.Context) {
	m.forgetAcceptedPIN()
	m.publicKey = ""
	err := m.token.Connect(ctx)
	if err == nil {
		m.publicKey, err = m.readPublicKey(ctx)
	}
	unreadable, paused := m.activePause()
	m.token.ProbeDisk()

	switch {
	case m.token.DiskFull():
		m.setDiskFull()
	case err == nil && paused:
		// Only the connection was lost, as when pcscd restarts. That is no reason to log in again sooner.
		m.setPhase(Failed, unreadable.message, nil)
	case err == nil:
		m.setPhase(Locked, "waiting for the PIN", nil)
	case errors.Is(err, hsm.ErrAbsent):
		// Whoever has pulled the token out expects it to be tried when it returns.
		m.setUnreadable(unreadableToken{})
		m.setPhase(m.absentOrBlank(ctx), err.Error(), nil)
	default:
		m.setPhase(Failed, err.Error(), nil)
	}
}

// setDiskFull keeps the operator from sending a PIN until there is room, since only a Locked token gets one.
func (m *stateMachine) setDiskFull() {
	m.setPhase(Failed, hsm.ErrDiskFull.Error(), nil)
}

func (m *stateMachine) absentOrBlank(ctx context.Context) Phase {
	if _, err := m.token.Blank(ctx); err != nil {
		return Absent
	}
	m.publicKey = NoPublicKey
	return Blank
}

// openStore reads a token that is logged in.
func (m *stateMachine) openStore(ctx context.Context) {
	opened, err := store.Open(ctx, m.token, m.options)
	if err == nil {
		m.setPhase(Unlocked, "", opened)
		m.publicKeyReadFor = m.observe().state.Store.TokenID
		return
	}

	probeErr := m.token.Probe(ctx)
	logIsFull := errors.Is(probeErr, hsm.ErrAuditLogFull)
	if logIsFull {
		err = probeErr
	}

	// A token that was out of reach while it was being read, or was in use, is not at fault and needs no pause.
	wasAway := probeErr != nil || hsm.IsConnectionError(err) || errors.Is(err, hsm.ErrBusy)
	if !wasAway || logIsFull || m.token.Hung() {
		m.setUnreadable(unreadableToken{message: err.Error(), pausedUntil: m.clock.Now().Add(unreadablePause)})
	}
	m.setPhase(Failed, err.Error(), nil)
}

// provision sets up a blank token, which then waits for its PIN like any other.
func (m *stateMachine) provision(ctx context.Context, request provisionRequest) error {
	m.transition.Lock()
	defer m.transition.Unlock()

	if phase := m.observe().state.Phase; phase != Blank {
		return fmt.Errorf("%w: the token is %s", hsm.ErrPINNotTried, phase)
	}
	ctx = context.WithoutCancel(ctx)
	defer m.connect(ctx)
	return m.token.Provision(ctx, request.SOPIN, request.PIN)
}

// setPIN changes the PIN of an unlocked token.
func (m *stateMachine) setPIN(ctx context.Context, pin PIN) error {
	m.transition.Lock()
	defer m.transition.Unlock()

	unlocked, err := m.unlockedStore()
	if err != nil {
		return fmt.Errorf("%w: %w", hsm.ErrPINNotTried, err)
	}

	ctx = context.WithoutCancel(ctx)
	err = m.token.SetPIN(ctx, pin.Value)
	if err == nil {
		m.recordAcceptedPIN(pin)
	} else if !errors.Is(err, hsm.ErrPINNotTried) {
		// The token may now have either PIN, so the store must not log in again by itself.
		unlocked.Close()
		m.connect(ctx)
	}
	return err
}

// close waits for a commit that is under way, and logs out.
func (m *stateMachine) close() {
	m.transition.Lock()
	defer m.transition.Unlock()
	if unlocked, err := m.unlockedStore(); err == nil {
		unlocked.Close()
	}
	m.token.Close()
}

// seesToken reports whether the reader shows a token, in which case restarting pcscd would gain nothing.
func (m *stateMachine) seesToken() bool {
	if _, paused := m.activePause(); paused {
		return true
	}
	phase := m.observe().state.Phase
	return phase == Locked || phase == Unlocked || phase == Blank
}

func (m *stateMachine) unlockedStore() (*store.Store, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.store == nil {
		return nil, fmt.Errorf("the token is not unlocked: %s", m.state.Message)
	}
	return m.store, nil
}

// setPhase records a phase and tells the watchers. The store is nil for any phase but Unlocked.
func (m *stateMachine) setPhase(phase Phase, message string, unlocked *store.Store) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if phase != m.state.Phase || message != m.state.Message {
		klog.InfoS("Token changed phase", "phase", phase, "message", message)
	}

	m.state.Phase = phase
	m.state.Message = message
	m.state.Token = m.token.Info()
	m.state.Profile = m.token.Profile().Name
	m.state.PublicKey = m.publicKey
	if m.publicKey != "" && m.identityLocked() != m.refusedBy {
		// One token's refusal says nothing of another's PIN.
		m.state.RefusedPIN = ""
	}
	m.store = unlocked
	m.observeLocked()
}

func (m *stateMachine) activePause() (unreadable unreadableToken, paused bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.unreadable, m.clock.Now().Before(m.unreadable.pausedUntil)
}

func (m *stateMachine) setUnreadable(unreadable unreadableToken) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.unreadable = unreadable
}
