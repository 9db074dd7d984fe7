// Package pins decides which PIN goes to which of a device's tokens, and when. The rules are in its subpackages:
// keyring has the PINs, pinrecord what each token has made of them, and unlock and rotation the next step.
//
// Decisions are made one at a time for each device, and wait only for the API server. The calls to agents, which can
// take minutes, run in the background: at most one for each agent.
package pins

import (
	"context"
	"errors"
	"time"

	"golang.org/x/sync/semaphore"
	"k8s.io/utils/clock"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/agentlinks"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/ledger"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pins/keyring"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pins/pinrecord"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pins/rotation"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pins/unlock"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pools"
)

// Config is what a Manager is built from.
type Config struct {
	Keyrings *keyring.Store
	Unlocker *unlock.Unlocker
	// Memory and Typed must outlive the manager, which ends with its HSMPool.
	Memory *pinrecord.Memory
	Typed  *keyring.Typed
	Clock  clock.PassiveClock

	Pool   *mirror.Pool
	Links  *agentlinks.Set
	Ledger *ledger.Ledger
	// LockedByAdmin is what the HSMPool's status says.
	LockedByAdmin bool
	// RequestSync asks for another call of Sync soon. It must not block.
	RequestSync func()
}

// Manager is the only sender of PINs to one device's agents.
type Manager struct {
	keyrings    *keyring.Store
	unlocker    *unlock.Unlocker
	memory      *pinrecord.Memory
	typed       *keyring.Typed
	rotator     *rotation.Rotator
	clock       clock.PassiveClock
	pool        *mirror.Pool
	links       *agentlinks.Set
	ledger      *ledger.Ledger
	requestSync func()

	// lock is held for a round, and never while waiting for an agent.
	lock *semaphore.Weighted
	// lockedByAdmin is guarded by lock.
	lockedByAdmin bool
	calls         *callTracker
}

// NewManager returns the manager of one device.
func NewManager(config Config) *Manager {
	return &Manager{
		keyrings:      config.Keyrings,
		unlocker:      config.Unlocker,
		memory:        config.Memory,
		typed:         config.Typed,
		rotator:       rotation.New(config.Keyrings),
		clock:         config.Clock,
		pool:          config.Pool,
		links:         config.Links,
		ledger:        config.Ledger,
		requestSync:   config.RequestSync,
		lock:          semaphore.NewWeighted(1),
		lockedByAdmin: config.LockedByAdmin,
		calls:         newCallTracker(config.Clock, config.RequestSync),
	}
}

// Status is what Sync has found.
type Status struct {
	// Tokens is keyed by the agent's name.
	Tokens map[string]pools.PINStatus
	// Warning describes a mistake in the PIN Secret.
	Warning string
	// Unlocking is set while some agent is on its first attempt to answer, or to unlock its token.
	Unlocking bool
	// AwaitsHandOver is set while some agent may have the only copy of a typed PIN.
	AwaitsHandOver bool
	// RetryAfter is when Sync should run again to repeat a failed call. It is zero if there is none.
	RetryAfter time.Duration
}

// Sync starts the next step for each token: its set-up, its login or its change of PIN. It doesn't wait for them.
// The status is nil if the PINs could not be read. Otherwise it is valid, even beside an error.
func (m *Manager) Sync(ctx context.Context, device *v1alpha1.HSMDevice) (*Status, error) {
	var status *Status
	err := m.withRound(ctx, device, func(r *round) error {
		status = &Status{Tokens: map[string]pools.PINStatus{}}
		unlockErr := m.unlockTokens(ctx, r, status)
		_, rotationErr := m.advanceRotation(ctx, r)

		status.Warning = r.keys.Warning(m.pool.Tokens())
		status.RetryAfter = r.shortestPause()
		return errors.Join(unlockErr, rotationErr, errors.Join(r.lastErrors()...))
	})
	return status, err
}

// withRound reads the device's PINs and runs decide, which must not wait for an agent.
func (m *Manager) withRound(ctx context.Context, device *v1alpha1.HSMDevice, decide func(*round) error) error {
	if err := m.lock.Acquire(ctx, 1); err != nil {
		return err
	}
	defer m.lock.Release(1)

	keys, err := m.loadKeyring(ctx, device)
	if err != nil {
		return err
	}
	return decide(m.newRound(keys))
}

func (m *Manager) loadKeyring(ctx context.Context, device *v1alpha1.HSMDevice) (*keyring.Keyring, error) {
	source := keyring.SourceOf(device)
	if m.lockedByAdmin || source != v1alpha1.PINSourceManual {
		m.typed.Forget()
	}

	switch {
	case m.lockedByAdmin:
		return keyring.ForLocked(device), nil
	case source == v1alpha1.PINSourceFile:
		return keyring.ForFile(device), nil
	case source == v1alpha1.PINSourceManual:
		return keyring.ForManual(device, m.typed), nil
	default:
		return m.keyrings.Load(ctx, device)
	}
}

// unlockTokens starts the next step for each idle agent's token, and fills in the tokens' status.
func (m *Manager) unlockTokens(ctx context.Context, r *round, status *Status) error {
	var errs []error
	for _, name := range r.agentNames() {
		token := r.tokens[name]
		state := token.Link.State()

		if r.isIdle(name) {
			step, err := m.prepareStep(ctx, token, r.keys)
			errs = append(errs, err)
			status.Tokens[name] = step.Status
			if step.Call != nil {
				r.start(ctx, token, step.Call)
			}
		}
		if r.isUnlocking(name, state) {
			status.Unlocking = true
		}
		if mayHoldOnlyPIN(state, r.keys) {
			status.AwaitsHandOver = true
		}
	}
	return errors.Join(errs...)
}

func (m *Manager) prepareStep(ctx context.Context, token pinrecord.Token, keys *keyring.Keyring) (unlock.Step, error) {
	state := token.Link.State()
	switch {
	case m.lockedByAdmin && state.AcceptedPIN != "":
		return unlock.Step{Call: lockCall(token)}, nil
	case needsHandOver(state, keys):
		return unlock.Step{Call: m.handOverCall(token)}, nil
	default:
		return m.unlocker.Prepare(ctx, token, keys)
	}
}

// advanceRotation takes an unfinished rotation as far as the tokens that are present allow. It returns the calls that
// it has started.
func (m *Manager) advanceRotation(ctx context.Context, r *round) ([]*call, error) {
	if !r.keys.Rotating() {
		return nil, nil
	}
	if err := m.keyrings.PublishNewPIN(ctx, r.keys); err != nil {
		return nil, err
	}

	var started []*call
	var errs []error
	for _, name := range rotation.Due(r.keys.Rotation, m.observePool(r)) {
		token, linked := r.tokens[name]
		if !linked || !r.isIdle(name) {
			continue
		}
		change, err := m.rotator.PrepareChange(ctx, token, r.keys.Rotation)
		if err != nil {
			errs = append(errs, err)
			continue
		}
		started = append(started, r.start(ctx, token, change))
	}

	errs = append(errs, m.rotator.SaveProgress(ctx, r.keys, m.observePool(r)))
	return started, errors.Join(errs...)
}

func (m *Manager) observePool(r *round) rotation.Pool {
	unsettled := r.unsettled()
	return rotation.Pool{Report: m.pool.Report(), Unsettled: unsettled}
}
