// Package agent serves one token's store over gRPC, and holds the operator's side of that link.
//
// An agent runs in a pod on the token's node. It follows the token with a state machine, keeps the entries of an
// unlocked token in memory, and streams its state and a summary of each entry to the operator.
package agent

import (
	"errors"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/capability"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// Messages are CBOR, so that an entry crosses the wire as the type that is stored.
// A field may be added, and never renamed: an agent's image may be older than the operator.
const (
	serviceName     = "hsm.j5t.io.v1.Agent"
	methodWatch     = "Watch"
	methodUnlock    = "Unlock"
	methodLock      = "Lock"
	methodHandOver  = "HandOverPIN"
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
	methodUnwrap    = "Unwrap"
	methodRandom    = "Random"

	maxMessageSize = 256 << 20
	// maxReadSize ends a reply early. The caller asks again for the rest.
	maxReadSize = 8 << 20
)

// none is the request or the result of a method that has no use for one.
type none struct{}

// watchEvent is one message of the Watch stream.
type watchEvent struct {
	// Revision rises with each event. A reply names one, so that the caller can wait until its cache has caught up.
	Revision uint64
	State    State
	// The first event of a stream lists every entry as changed.
	Changed []entry.Summary
	Removed []string
	// Capabilities is in the first event only. An agent of the first release never sends it.
	Capabilities *capability.Set
}

type provisionRequest struct {
	SOPIN, PIN string
}

type readRequest struct {
	Epoch   uint64
	TokenID store.ID
	Paths   []string
	// MaxBytes asks for a reply that ends before maxReadSize. An agent of the first release ignores it.
	MaxBytes int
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

// reply is the answer to any call. It carries the error itself, since a gRPC status would lose its type and fields.
type reply[T any] struct {
	Value T
	Fault *remoteError
	// Revision is that of the watch event which shows the call's effect.
	Revision uint64
}

// remoteError is an agent's error on the wire. It keeps the causes that callers test for.
type remoteError struct {
	Message     string
	Full        *store.FullError
	Epoch       *store.EpochError
	PINRefused  bool
	PINNotTried bool
}

func newRemoteError(err error) *remoteError {
	if err == nil {
		return nil
	}
	remote := &remoteError{
		Message:     err.Error(),
		PINRefused:  errors.Is(err, hsm.ErrPINRefused),
		PINNotTried: errors.Is(err, hsm.ErrPINNotTried),
	}
	remote.Full, _ = errors.AsType[*store.FullError](err)
	remote.Epoch, _ = errors.AsType[*store.EpochError](err)
	return remote
}

func (e *remoteError) Error() string {
	return e.Message
}

func (e *remoteError) Unwrap() error {
	switch {
	case e.Full != nil:
		return e.Full
	case e.Epoch != nil:
		return e.Epoch
	case e.PINRefused:
		return hsm.ErrPINRefused
	case e.PINNotTried:
		return hsm.ErrPINNotTried
	}
	return nil
}
