// Package unlock logs in to locked tokens and sets up blank ones, without ever risking a token's last try.
package unlock

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/openshift/library-go/pkg/operator/events"
	"golang.org/x/sync/semaphore"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pins/keyring"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pins/pinrecord"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pools"
)

// Unlocker takes tokens from blank or locked to unlocked, one step at a time.
type Unlocker struct {
	secrets  corev1client.SecretsGetter
	recorder events.Recorder
	// setUps lets one set-up run at a time. Two agents may see the same blank token, and nothing on it would tell us.
	setUps *semaphore.Weighted
}

// New returns an unlocker that keeps the SO PINs of the tokens it sets up in Secrets.
func New(secrets corev1client.SecretsGetter, recorder events.Recorder) *Unlocker {
	return &Unlocker{secrets: secrets, recorder: recorder, setUps: semaphore.NewWeighted(1)}
}

// Step is what comes next for a token.
type Step struct {
	// Call sends a PIN to the agent and records the outcome, which may take minutes. It is nil if there is nothing to
	// send. Otherwise it must be run, since the attempt is already on record.
	Call func(context.Context) error
	// Status says why there is no call.
	Status pools.PINStatus
}

// Prepare decides on a token's next step, and records it. It talks only to the API server.
func (u *Unlocker) Prepare(ctx context.Context, token pinrecord.Token, keys *keyring.Keyring) (Step, error) {
	state := token.Link.State()
	if refusesSetUp(state, keys) {
		return Step{Status: pools.PINStatus{Advice: adviceToSetUpByHand}}, nil
	}
	if wantsSetUp(state, keys) {
		return u.prepareSetUp(ctx, token, keys, unlessUsedBefore)
	}
	if state.Phase != agent.Locked && state.AcceptedPIN == "" {
		return Step{}, nil
	}

	var next decision
	err := token.UpdateRecord(ctx, func(record pinrecord.Record, state agent.State) {
		record.AllowForLostTries(state, keys.Candidates())
		record.FollowPINFile(state)
		next = decide(state, record, keys)
		if next.send != nil {
			next.send.ForPublicKey = state.PublicKey
			record.MarkSending(next.send.Fingerprint)
		}
	})
	if err != nil || next.send == nil {
		return Step{Status: next.status}, err
	}

	return Step{Call: func(ctx context.Context) error {
		err := login(ctx, token, *next.send)
		if err == nil || errors.Is(err, hsm.ErrPINRefused) {
			// A refusal is not to be retried. The next step finds it on record, and reports it.
			return nil
		}
		return fmt.Errorf("unlocking %s: %w", token.Name, err)
	}}, nil
}

// PrepareTyped is Prepare for a locked token and a PIN that a person has just typed. The call returns a refusal too.
func (u *Unlocker) PrepareTyped(
	ctx context.Context, token pinrecord.Token, keys *keyring.Keyring, pin agent.PIN, insist bool,
) (Step, error) {
	pin.Insist = insist
	var next decision
	err := token.UpdateRecord(ctx, func(record pinrecord.Record, state agent.State) {
		pin.ForPublicKey = state.PublicKey
		next = decision{send: &pin}
		if !insist {
			next = decideTyped(pin, state.Token, record, keys)
		}
		if next.send != nil {
			record.MarkSending(pin.Fingerprint)
		}
	})
	if err != nil || next.send == nil {
		return Step{Status: next.status}, err
	}
	return Step{Call: func(ctx context.Context) error { return login(ctx, token, pin) }}, nil
}

// Force tries the PIN once on an admin's word, whatever came of it before. It first sets up a blank token, if the
// device allows that. It waits for the agent, and the keyring must have no Mistake.
func (u *Unlocker) Force(ctx context.Context, token pinrecord.Token, keys *keyring.Keyring) error {
	if refusesSetUp(token.Link.State(), keys) {
		return errors.New(adviceToSetUpByHand)
	}
	if wantsSetUp(token.Link.State(), keys) {
		if err := u.forceSetUp(ctx, token, keys); err != nil {
			return err
		}
	}

	state := token.Link.State()
	if state.Phase == agent.Unlocked {
		return nil
	}
	if state.Phase != agent.Locked {
		return fmt.Errorf("the token is %s: %s", strings.ToLower(string(state.Phase)), state.Message)
	}

	var pin agent.PIN
	err := token.UpdateRecord(ctx, func(record pinrecord.Record, state agent.State) {
		record.AllowForLostTries(state, keys.Candidates())
		pin = likeliest(keys.Candidates(), record)
		pin.ForPublicKey = state.PublicKey
		record.MarkSending(pin.Fingerprint)
	})
	if err != nil {
		return err
	}
	pin.Insist = true
	return login(ctx, token, pin)
}

// login sends a PIN that has been marked as being sent, and records the outcome.
func login(ctx context.Context, token pinrecord.Token, pin agent.PIN) error {
	// The call has no deadline, since it lasts until the whole store has been read. The agent times each of its own calls
	// to the token, and the link's keepalive notices an agent that has stopped.
	outcome := token.Link.Unlock(ctx, pin)
	if outcome == nil {
		token.NoteAccepted(pin)
	}

	recordErr := token.UpdateRecord(ctx, func(record pinrecord.Record, _ agent.State) {
		switch {
		case !record.IsFor(pin):
			// The token has left, and its record, now set aside, has the PIN as one with an unknown outcome.
		case outcome == nil:
			record.MarkAccepted(pin.Fingerprint)
		case errors.Is(outcome, hsm.ErrPINRefused):
			record.MarkRefused(pin.Fingerprint)
		case errors.Is(outcome, hsm.ErrPINNotTried):
			record.MarkNotTried(pin.Fingerprint)
		}
	})
	return errors.Join(outcome, recordErr)
}
