package servingcerts

import (
	"cmp"
	"crypto/sha256"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/util/cert"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
)

const (
	defaultLifetime = 90 * 24 * time.Hour
	// annotationSince says, by fingerprint, since when each CA has been in the bundle.
	annotationSince = "hsm.j5t.io/trusted-since"
	// firstWait lets a first bundle be injected before any certificate needs it.
	firstWait   = time.Second
	longestWait = time.Hour
)

// timing follows from the lifetime of a Service's certificate.
type timing struct {
	lifetime time.Duration
}

func timingOf(config *v1alpha1.Certificates) timing {
	return timing{lifetime: cmp.Or(time.Duration(config.LifetimeSeconds)*time.Second, defaultLifetime)}
}

// settled is how long a CA is in the bundle before it takes over from another, so that even clients that read it rarely have it.
func (t timing) settled() time.Duration { return t.lifetime / 3 }

// usable is how long it is there before it signs at all.
func (t timing) usable() time.Duration { return min(longestWait, t.settled()) }

// drain is how long a retired CA stays after its last certificate was replaced, so that pods can load the new ones.
func (t timing) drain() time.Duration { return min(10*time.Minute, t.settled()) }

// patience is the longest that it waits for that, since whoever has its token could go on making certificates.
func (t timing) patience() time.Duration { return min(24*time.Hour, 2*t.lifetime) }

// anchor is a CA of the bundle.
type anchor struct {
	mirror.Authority
	since time.Time
	// present is set while its key can be used.
	present bool
	// retiredAt is set once its member has left the store, and usedAt is when a certificate of it was last seen since.
	retiredAt, usedAt time.Time
}

// spentAt is when too little of a CA is left to sign with: a third of the lifetime that it was made for.
func (a anchor) spentAt() time.Time {
	return a.Certificate.NotAfter.Add(-a.Certificate.NotAfter.Sub(a.Certificate.NotBefore) / 24)
}

// trust is the bundle, first the CA that ends first. It never changes.
type trust []anchor

func fingerprint(certificate *x509.Certificate) string {
	return fmt.Sprintf("%.8x", sha256.Sum256(certificate.Raw))
}

func (t trust) find(certificate *x509.Certificate) int {
	return slices.IndexFunc(t, func(a anchor) bool { return a.Certificate.Equal(certificate) })
}

func (t trust) roots() *x509.CertPool {
	roots := x509.NewCertPool()
	for _, a := range t {
		roots.AddCert(a.Certificate)
	}
	return roots
}

func (t trust) pem() string {
	var bundle []byte
	for _, a := range t {
		bundle = append(bundle, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: a.Certificate.Raw})...)
	}
	return string(bundle)
}

func (t trust) ages() string {
	since := map[string]time.Time{}
	for _, a := range t {
		since[fingerprint(a.Certificate)] = a.since.UTC()
	}
	encoded, _ := json.Marshal(since) // It holds only times.
	return string(encoded)
}

// parseTrust reads what an earlier leader has published. A CA with no age is not one of ours.
func parseTrust(published *corev1.ConfigMap) (t trust) {
	var since map[string]time.Time
	_ = json.Unmarshal([]byte(published.Annotations[annotationSince]), &since) // What is damaged comes back from the tokens.
	certificates, _ := cert.ParseCertsPEM([]byte(published.Data[corev1.ServiceAccountRootCAKey]))
	for _, certificate := range certificates {
		if at, known := since[fingerprint(certificate)]; known {
			t = append(t, anchor{Authority: mirror.Authority{Certificate: certificate}, since: at})
		}
	}
	return t
}

// next returns the bundle that follows from what the tokens say, if anything. Only a majority's word takes a CA out,
// and only a first bundle is made without it. InUse reports whether a Service may still have a CA's certificate.
func (t trust) next(stored *mirror.Authorities, inUse func(*x509.Certificate) bool, timing timing, now time.Time) trust {
	next := slices.Clone(t)
	for i := range next {
		next[i].present = false
	}
	if stored == nil {
		return next
	}
	current := slices.DeleteFunc(slices.Clone(stored.All), func(a mirror.Authority) bool {
		return !slices.Contains(stored.Members, a.Member) || !now.Before(a.Certificate.NotAfter)
	})
	confirmed := stored.Unconfirmed == "" && len(stored.Members) > 0
	for _, a := range current {
		i := next.find(a.Certificate)
		if i < 0 && !confirmed && len(t) > 0 {
			continue
		} else if i < 0 {
			i, next = len(next), append(next, anchor{since: now})
		}
		next[i].Authority, next[i].retiredAt, next[i].present = a, time.Time{}, slices.Contains(stored.Keys[a.Member], a.KeyID)
	}
	slices.SortStableFunc(next, func(a, b anchor) int { return a.Certificate.NotAfter.Compare(b.Certificate.NotAfter) })
	next.hasten(len(t) == 0, timing, now)
	if !confirmed {
		return next
	}
	for i, a := range next {
		isCurrent := slices.ContainsFunc(current, func(c mirror.Authority) bool { return c.Certificate.Equal(a.Certificate) })
		if !isCurrent && (a.retiredAt.IsZero() || inUse(a.Certificate)) {
			next[i].retiredAt, next[i].usedAt = cmp.Or(a.retiredAt, now), now
		}
	}
	succeeded := len(next.signers(timing, now)) > 0
	return slices.DeleteFunc(next, func(a anchor) bool {
		return !now.Before(a.Certificate.NotAfter) ||
			!a.retiredAt.IsZero() && (now.Sub(a.usedAt) >= timing.drain() || succeeded && now.Sub(a.retiredAt) >= timing.patience())
	})
}

// hasten ends a wait that would spare no client anything.
func (t trust) hasten(first bool, timing timing, now time.Time) {
	spent := func(a anchor) bool { return !now.Before(a.spentAt()) }
	lastResort := slices.ContainsFunc(t, spent) && !slices.ContainsFunc(t, func(a anchor) bool { return now.Sub(a.since) >= timing.usable() && !spent(a) })
	for i, a := range t {
		switch {
		case first:
			// No client has an older bundle. If ours was only lost, a young CA still waits behind an old one.
			t[i].since = now.Add(firstWait - max(timing.usable(), min(now.Sub(a.Certificate.NotBefore), timing.settled())))
		case (lastResort || now.Sub(a.since) >= timing.usable()) && now.Sub(a.since) < longestWait:
			// A CA that may sign goes on being one, even if the lifetime is raised.
			t[i].since = now.Add(-longestWait)
		}
	}
}

// waiting says why no CA may sign.
func (t trust) waiting(timing timing, now time.Time) string {
	for _, a := range t {
		if from := a.since.Add(timing.usable()); a.present && from.After(now) {
			return "a new CA signs from " + from.UTC().Format(time.RFC3339) + ", once clients have had time to load it"
		}
	}
	return "no token that is present has a CA yet"
}

// signers returns the CAs that may sign now, best first: the newest that are settled, then the others by their age.
func (t trust) signers(timing timing, now time.Time) (settled []anchor) {
	var young []anchor
	for _, a := range t {
		switch age := now.Sub(a.since); {
		case !a.present || age < timing.usable() || !now.Before(a.spentAt()):
		case age >= timing.settled():
			settled = append(settled, a)
		default:
			young = append(young, a)
		}
	}
	slices.Reverse(settled)
	return append(settled, young...)
}

// renewAt is when a CA needs a successor.
func (t timing) renewAt(certificate *x509.Certificate) time.Time {
	half := certificate.NotAfter.Sub(certificate.NotBefore) / 2
	return certificate.NotAfter.Add(-max(half, 2*t.lifetime))
}
