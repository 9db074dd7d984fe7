package pins

import (
	"context"
	"maps"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pins/keyring"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pins/pinrecord"
)

// round is one look at a device's PINs and agents, taken under the manager's lock.
//
// A call that ends during the round still counts as running. So whatever the round reads of an idle agent already
// shows the effect of that agent's last call.
type round struct {
	tracker *callTracker
	keys    *keyring.Keyring

	// The maps are keyed by the agent's name.
	tokens   map[string]pinrecord.Token
	running  map[string]*call
	failures map[string]failure
	// paused holds how much longer an agent is left alone after a failed call.
	paused map[string]time.Duration
}

func (m *Manager) newRound(keys *keyring.Keyring) *round {
	r := &round{tracker: m.calls, keys: keys, tokens: map[string]pinrecord.Token{}, paused: map[string]time.Duration{}}
	r.running, r.failures = m.calls.snapshot()

	// Calls go on in the background while a rotation changes keys, so they get a copy.
	keysNow := *keys
	for name, link := range m.links.Links() {
		r.tokens[name] = pinrecord.Token{Name: name, Link: link, Ledger: m.ledger, Memory: m.memory, Keys: &keysNow}

		last := r.failures[name]
		remaining := last.pause.Remaining(m.clock.Now())
		if remaining > 0 && last.phase == link.State().Phase {
			r.paused[name] = remaining
		}
	}
	return r
}

// agentNames returns the names of the linked agents, in order.
func (r *round) agentNames() []string {
	return slices.Sorted(maps.Keys(r.tokens))
}

// isIdle reports whether an agent has neither a running call nor a pause to wait out.
func (r *round) isIdle(agentName string) bool {
	return r.running[agentName] == nil && r.paused[agentName] == 0
}

func (r *round) start(ctx context.Context, token pinrecord.Token, send func(context.Context) error) *call {
	started := r.tracker.start(ctx, token, send)
	r.running[token.Name] = started
	return started
}

// unsettled names the agents that have a running call, or that have yet to answer for the first time.
func (r *round) unsettled() sets.Set[string] {
	names := sets.KeySet(r.running)
	for name, token := range r.tokens {
		if token.Link.State().Phase == "" {
			names.Insert(name)
		}
	}
	return names
}

// lastErrors returns the errors of the failed calls that are being retried, or will be. It forgets the others, which
// are no longer needed.
func (r *round) lastErrors() []error {
	var errs []error
	for _, name := range slices.Sorted(maps.Keys(r.failures)) {
		if r.isIdle(name) {
			r.tracker.forgetFailure(name)
		} else {
			errs = append(errs, r.failures[name].err)
		}
	}
	return errs
}

// shortestPause returns when the first paused agent may be called again, or zero if none is paused.
func (r *round) shortestPause() time.Duration {
	if len(r.paused) == 0 {
		return 0
	}
	return slices.Min(slices.Collect(maps.Values(r.paused)))
}

// isUnlocking reports whether an agent, which had this state before the round's decisions, is on its first attempt to
// answer, to unlock its token or to hand over its PIN.
func (r *round) isUnlocking(agentName string, state agent.State) bool {
	if state.Phase == "" {
		return true
	}
	_, failedBefore := r.failures[agentName]
	unfinished := state.Phase != agent.Unlocked || needsHandOver(state, r.keys)
	return r.running[agentName] != nil && unfinished && !failedBefore
}

// lockedTokens returns the tokens that could be sent a PIN now. Those whose last try has failed come last.
func (r *round) lockedTokens() []pinrecord.Token {
	var fresh, spent []pinrecord.Token
	for _, name := range r.agentNames() {
		state := r.tokens[name].Link.State()
		switch {
		case state.Phase != agent.Locked || r.running[name] != nil:
		case state.Token.TriesSpent || state.RefusedPIN != "":
			spent = append(spent, r.tokens[name])
		default:
			fresh = append(fresh, r.tokens[name])
		}
	}
	return append(fresh, spent...)
}
