package agent

import (
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// Phase is how far an agent has got with its token.
type Phase string

// The phases.
const (
	// Unreachable is set by the operator, for an agent that doesn't answer.
	Unreachable Phase = "Unreachable"
	// Absent means that the agent finds no usable token.
	Absent Phase = "Absent"
	// Blank means that there is no usable token, but there is one that has never been set up.
	Blank Phase = "Blank"
	// Locked means that the token is waiting for its PIN.
	Locked Phase = "Locked"
	// Failed means that the module gives errors or hangs, that the token took its PIN and then couldn't be read,
	// or that a login would destroy it because its disk is full.
	Failed Phase = "Failed"
	// Unlocked means that the token's entries are in the agent's memory.
	Unlocked Phase = "Unlocked"
)

// State is what an agent knows of its token.
type State struct {
	Phase Phase
	// Message explains any phase but Unlocked. With that phase, it says why the token takes no write, or is empty.
	Message string
	Token   hsm.Info
	Profile string
	// Store is set while the phase is Unlocked.
	Store store.Status
	// AcceptedPIN and RefusedPIN are the fingerprints of the PINs that the token last accepted and refused.
	// An operator that has missed the answer to Unlock learns the outcome from them.
	AcceptedPIN, RefusedPIN string
	// PublicKey tells the token from others before a login: it is a hash of its key, or NoPublicKey.
	// It is empty while there is no token, and from an agent of the first release.
	PublicKey string
	// PINFile is set while the phase is Locked, if the agent reads the PIN from a file.
	PINFile PINFileState
}

// Wears reports whether writes wear the token out. That is assumed of every kind but SoftHSM.
func (s State) Wears() bool {
	return s.Profile != "" && s.Profile != hsm.ProfileSoftHSM
}

// PIN is a PIN with the keyed hash or the label by which the operator knows it.
type PIN struct {
	Value       string
	Fingerprint string
	// Insist is set when an admin asks to try the PIN even if it was refused before, or on the token's final try.
	Insist bool
	// ForPublicKey, if set, keeps the PIN from a token that has another State.PublicKey.
	ForPublicKey string
	// FromFile has the agent take the value from its PIN file.
	FromFile bool
}

// String keeps the value out of anything that is printed.
func (p PIN) String() string {
	return "PIN " + p.Fingerprint
}

// Stats counts what an agent has done since it started.
type Stats struct {
	hsm.Stats
	Commits int64
}
