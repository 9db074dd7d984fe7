package servingcerts

import (
	"slices"
	"sync/atomic"

	"github.com/openshift/library-go/pkg/controller/factory"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/notify"
)

// signingState says whether certificates can be issued.
type signingState int

const (
	// signingUnknown lasts until the tokens' agents have been reached. Nothing is reported in this state.
	signingUnknown signingState = iota
	signingPossible
	signingBlocked
)

// caSnapshot is the outcome of one sync of the Authority. It is never modified.
type caSnapshot struct {
	bundle bundle
	state  signingState
	// signers are the CAs that may sign, best first, and tokens has their keys. Both need signingPossible.
	signers []trustedCA
	tokens  caTokens
	// whyBlocked explains signingBlocked to an admin, and whyBlockedForTenant does so in a Service's events.
	whyBlocked          string
	whyBlockedForTenant string
}

// looksLike reports whether the readers would do the same for both snapshots.
func (s caSnapshot) looksLike(other caSnapshot) bool {
	sameCAs := slices.EqualFunc(s.bundle, other.bundle, func(a, b trustedCA) bool {
		return a.Certificate.Equal(b.Certificate) && a.keyPresent == b.keyPresent && a.isRetired() == b.isRetired()
	})
	return sameCAs && s.state == other.state && s.whyBlocked == other.whyBlocked
}

// CAState is what is known of the serving CAs. The Authority writes it, and other controllers read it.
// The zero value is ready to use.
type CAState struct {
	// latest is nil before the Authority's first sync, and while certificates are turned off.
	latest  atomic.Pointer[caSnapshot]
	changes notify.Notifier
}

// Informer fires when the bundle changes, or whether its CAs can sign.
func (s *CAState) Informer() factory.Informer {
	return &s.changes
}

// Bundle returns the CAs in PEM, or "" while there are none.
func (s *CAState) Bundle() string {
	return s.snapshot().bundle.pem()
}

func (s *CAState) snapshot() caSnapshot {
	if latest := s.latest.Load(); latest != nil {
		return *latest
	}
	return caSnapshot{}
}

func (s *CAState) isSet() bool {
	return s.latest.Load() != nil
}

func (s *CAState) set(next caSnapshot) {
	previous := s.snapshot()
	s.latest.Store(&next)
	if !next.looksLike(previous) {
		s.changes.Notify()
	}
}

// clear tells no one, since the readers watch the setting that turns certificates off.
func (s *CAState) clear() {
	s.latest.Store(nil)
}
