package servingcerts

import (
	"crypto/x509"
	"slices"
	"time"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/tokenca"
)

// bundleInput is everything that the next bundle depends on.
type bundleInput struct {
	previous bundle
	// stored is what the tokens hold, or nil if they could not be read.
	stored *tokenca.Authorities
	// isInUse reports whether a Service may still have a certificate from a CA.
	isInUse func(ca *x509.Certificate) bool
	timing  timing
	now     time.Time
}

// nextBundle decides which CAs clients should trust. Only a majority of the tokens can take a CA out of the bundle or
// add one to it, except that a cluster's first bundle is made from whichever tokens are present.
func nextBundle(in bundleInput) bundle {
	next := slices.Clone(in.previous)
	for i := range next {
		next[i].keyPresent = false
	}
	if in.stored == nil {
		return next
	}

	active := in.activeCAs()
	next = in.withActiveCAs(next, active)
	if len(in.previous) == 0 {
		in.backdateFirstBundle(next)
	} else {
		in.skipPropagationDelay(next)
	}
	if !in.isConfirmed() {
		return next
	}

	in.markRetired(next, active)
	return in.withoutFinishedCAs(next)
}

// isConfirmed reports whether a majority vouches for what is stored. A blank token has no members, and proves nothing.
func (in bundleInput) isConfirmed() bool {
	return in.stored.Unconfirmed == "" && len(in.stored.Members) > 0
}

// activeCAs returns the stored CAs that have not expired, and whose token is still a member of the store.
func (in bundleInput) activeCAs() []tokenca.Authority {
	var active []tokenca.Authority
	for _, ca := range in.stored.All {
		if slices.Contains(in.stored.Members, ca.Member) && in.now.Before(ca.Certificate.NotAfter) {
			active = append(active, ca)
		}
	}
	return active
}

// withActiveCAs adds the active CAs that are new, and updates those that the bundle has.
func (in bundleInput) withActiveCAs(next bundle, active []tokenca.Authority) bundle {
	mayAdd := in.isConfirmed() || len(in.previous) == 0
	for _, authority := range active {
		if !next.contains(authority.Certificate) {
			if !mayAdd {
				continue
			}
			next = append(next, trustedCA{Authority: authority, trustedSince: in.now})
		}
		ca := &next[next.index(authority.Certificate)]
		ca.Authority = authority
		ca.keyPresent = slices.Contains(in.stored.Keys[authority.Member], authority.KeyID)
		ca.retiredAt = time.Time{}
	}
	slices.SortStableFunc(next, func(a, b trustedCA) int {
		return a.Certificate.NotAfter.Compare(b.Certificate.NotAfter)
	})
	return next
}

// backdateFirstBundle lets the CAs of a first bundle sign almost at once, since no client has an older bundle.
// Each is backdated by its own age, so that if our bundle was only lost, a young CA still ranks behind an old one.
func (in bundleInput) backdateFirstBundle(next bundle) {
	for i, ca := range next {
		age := min(in.now.Sub(ca.Certificate.NotBefore), in.timing.takeoverDelay())
		backdateBy := max(age, in.timing.propagationDelay())
		next[i].trustedSince = in.now.Add(firstBundleDelay - backdateBy)
	}
}

// skipPropagationDelay lets a new CA sign at once if an old one has stopped signing and no other can take over.
// It also backdates each CA that may sign already, so that raising the lifetime, and with it the delay, can't stop it.
func (in bundleInput) skipPropagationDelay(next bundle) {
	someTooOld := slices.ContainsFunc(next, func(ca trustedCA) bool { return ca.isTooOldToSign(in.now) })
	someMaySign := slices.ContainsFunc(next, func(ca trustedCA) bool { return ca.isOfSigningAge(in.timing, in.now) })
	noAlternative := someTooOld && !someMaySign

	for i, ca := range next {
		timeInBundle := ca.timeInBundle(in.now)
		maySign := noAlternative || timeInBundle >= in.timing.propagationDelay()
		if maySign && timeInBundle < maxPropagationDelay {
			next[i].trustedSince = in.now.Add(-maxPropagationDelay)
		}
	}
}

// markRetired retires the CAs that are no longer active, and notes which of them still have certificates in use.
func (in bundleInput) markRetired(next bundle, active []tokenca.Authority) {
	for i := range next {
		ca := &next[i]
		isActive := slices.ContainsFunc(active, func(other tokenca.Authority) bool {
			return other.Certificate.Equal(ca.Certificate)
		})
		switch {
		case isActive:
		case !ca.isRetired():
			ca.retiredAt = in.now
			ca.lastUsedAt = in.now
		case in.isInUse(ca.Certificate):
			ca.lastUsedAt = in.now
		}
	}
}

// withoutFinishedCAs drops the CAs that have expired, and the retired ones that need no longer be trusted.
func (in bundleInput) withoutFinishedCAs(next bundle) bundle {
	// Without a signer no certificate can be replaced, so a retired CA that is in use stays for as long as it takes.
	hasSigner := len(next.signers(in.timing, in.now)) > 0

	return slices.DeleteFunc(next, func(ca trustedCA) bool {
		if !in.now.Before(ca.Certificate.NotAfter) {
			return true
		}
		if !ca.isRetired() {
			return false
		}
		drained := in.now.Sub(ca.lastUsedAt) >= in.timing.drainDelay()
		overdue := hasSigner && in.now.Sub(ca.retiredAt) >= in.timing.maxRetirement()
		return drained || overdue
	})
}
