// Package rotation changes the PIN of a device's tokens. Both PINs are stored first, and each later step can be
// repeated, so a rotation resumes after any interruption:
//
//  1. Begin stores the old and the new PIN.
//  2. keyring.Store.PublishNewPIN puts the new one in the admin's PIN Secret.
//  3. PrepareChange, and the call that it returns, change one token.
//  4. SaveProgress notes which members have changed, and forgets the old PIN when all have.
package rotation

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/agentlinks"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/health"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pins/keyring"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pins/pinrecord"
)

// maxFailures is how often a token may fail to change its PIN before we give up, since each attempt costs it logins.
// The first failure may only mean that it was unplugged.
const maxFailures = 2

// Rotator rotates the PIN of one device.
type Rotator struct {
	keyrings *keyring.Store

	mu sync.Mutex
	// failures holds, by agent, the errors with which its token has failed to change its PIN.
	failures map[string][]error
}

// New returns a rotator that keeps its progress in keyrings.
func New(keyrings *keyring.Store) *Rotator {
	return &Rotator{keyrings: keyrings, failures: map[string][]error{}}
}

// Begin stores the rotation of a request that has passed Check, and gives each token another chance. A request that
// repeats the last rotation keeps its progress.
func (r *Rotator) Begin(ctx context.Context, request wire.PINRotation, keys *keyring.Keyring) error {
	r.ResetFailures()
	if repeatsLast(request, keys) {
		return nil
	}
	return r.keyrings.UpdateRotation(ctx, keys, func(rotation *keyring.Rotation) {
		*rotation = keyring.Rotation{New: keys.PIN(request.NewPIN), Old: keys.PIN(request.OldPIN)}
	})
}

// ResetFailures gives each token another chance.
func (r *Rotator) ResetFailures() {
	r.mu.Lock()
	defer r.mu.Unlock()
	clear(r.failures)
}

// PrepareChange records that a token may have either PIN, and returns the call that gives it the new one. If the
// call's outcome is lost, trying both PINs costs the token at most one try. A refusal of the new PIN stays on record,
// so a token that won't change never pays a second.
func (r *Rotator) PrepareChange(
	ctx context.Context, token pinrecord.Token, rotation keyring.Rotation,
) (call func(context.Context) error, err error) {
	if err := r.checkFailures(token.Name); err != nil {
		return nil, err
	}
	err = token.UpdateRecord(ctx, func(record pinrecord.Record, _ agent.State) {
		record.Forget(rotation.Old.Fingerprint)
	})
	if err != nil {
		return nil, err
	}
	return func(ctx context.Context) error { return r.change(ctx, token, rotation.New) }, nil
}

func (r *Rotator) change(ctx context.Context, token pinrecord.Token, pin agent.PIN) error {
	callCtx, cancel := context.WithTimeout(ctx, agentlinks.PINCallTimeout)
	defer cancel()
	if err := token.Link.SetPIN(callCtx, pin); err != nil {
		err = fmt.Errorf("changing the PIN of %s: %w", token.Name, err)
		if !errors.Is(err, agent.ErrNoAnswer) {
			r.addFailure(token.Name, err)
		}
		return err
	}
	// The agent now shows the new PIN as accepted, and any update of the record takes that in.
	return token.UpdateRecord(ctx, func(pinrecord.Record, agent.State) {})
}

// SaveProgress stores which members have the new PIN. If no token can have the old one, that finishes the rotation.
func (r *Rotator) SaveProgress(ctx context.Context, keys *keyring.Keyring, pool Pool) error {
	return r.keyrings.UpdateRotation(ctx, keys, func(rotation *keyring.Rotation) { noteProgress(rotation, pool) })
}

func (r *Rotator) addFailure(agentName string, err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.failures[agentName] = append(r.failures[agentName], err)
}

// checkFailures returns an error for a token that we have given up on.
func (r *Rotator) checkFailures(agentName string) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	failures := r.failures[agentName]
	if len(failures) < maxFailures {
		return nil
	}
	return &health.DegradedError{
		Reason: "RotationFailed",
		Message: fmt.Sprintf("%v; try again with `kubectl hsm rotate-pin`, "+
			"or undo the rotation by giving it the two PINs the other way round", failures[len(failures)-1]),
	}
}
