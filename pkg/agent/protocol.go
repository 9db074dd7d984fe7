// Package agent serves one token's store over gRPC, and holds the operator's side of that link.
package agent

import (
	"errors"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// Messages are CBOR, so that an entry crosses the wire as the type that is stored.
// A field may be added, and never renamed: an agent's image may be older than the operator.
const (
	serviceName     = "hsm.j5t.io.v1.Agent"
	methodWatch     = "Watch"
	methodUnlock    = "Unlock"
	methodProvision = "Provision"
	methodSetPIN    = "SetPIN"
	methodRead      = "Read"
	methodWrite     = "Write"
	methodFits      = "Fits"
	methodMigrate   = "Migrate"
	methodSalvage   = "Salvage"
	methodReload    = "Reload"
	methodStats     = "Stats"
	methodAddKey    = "AddSigningKey"
	methodRemoveKey = "RemoveSigningKey"
	methodSign      = "Sign"
	methodRandom    = "Random"

	maxMessageSize = 256 << 20
	// maxReadSize ends a reply early. The caller asks again for the rest.
	maxReadSize = 8 << 20
)

// Phase is how far an agent has got with its token.
type Phase string

// The phases.
const (
	// Unreachable is the operator's word for an agent that doesn't answer.
	Unreachable Phase = "Unreachable"
	Absent      Phase = "Absent"
	// Blank has no usable token, and one that could be set up.
	Blank    Phase = "Blank"
	Locked   Phase = "Locked"
	Failed   Phase = "Failed"
	Unlocked Phase = "Unlocked"
)

// State is what an agent knows of its token.
type State struct {
	Phase Phase
	// Message explains any phase but Unlocked.
	Message string
	Token   hsm.Info
	Profile string
	// Store is set while the phase is Unlocked.
	Store store.Status
	// AcceptedPIN and RefusedPIN repeat fingerprints, so that an operator that missed an answer can learn it.
	AcceptedPIN, RefusedPIN string
}

// PIN is a PIN with the keyed hash by which the operator knows it.
type PIN struct {
	Value       string
	Fingerprint string
	// Insist is an admin's word to try it even if it was refused before, or on the token's final try.
	Insist bool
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

type none struct{}

type update struct {
	Revision uint64
	State    State
	// The first update of a stream lists every entry as changed.
	Changed []entry.Summary
	Removed []string
}

type provisionRequest struct {
	SOPIN, PIN string
}

type readRequest struct {
	Epoch   uint64
	TokenID store.ID
	Paths   []string
}

type removeKeyRequest struct {
	Epoch uint64
	ID    string
}

type signRequest struct {
	Key    store.SigningKey
	Digest []byte
}

type salvageRequest struct {
	Epoch      uint64
	Membership store.Membership
}

// reply carries errors itself, since callers need their types and fields.
type reply[T any] struct {
	Value T
	Fault *fault
	// Revision is that of the update which shows the call's effect.
	Revision uint64
}

type fault struct {
	Message     string
	Full        *store.FullError
	Epoch       *store.EpochError
	PINRefused  bool
	PINNotTried bool
}

func newFault(err error) *fault {
	if err == nil {
		return nil
	}
	f := &fault{Message: err.Error(), PINRefused: errors.Is(err, hsm.ErrPINRefused), PINNotTried: errors.Is(err, hsm.ErrPINNotTried)}
	errors.As(err, &f.Full)
	errors.As(err, &f.Epoch)
	return f
}

func (f *fault) Error() string {
	return f.Message
}

func (f *fault) Unwrap() error {
	switch {
	case f.Full != nil:
		return f.Full
	case f.Epoch != nil:
		return f.Epoch
	case f.PINRefused:
		return hsm.ErrPINRefused
	case f.PINNotTried:
		return hsm.ErrPINNotTried
	}
	return nil
}
