package servingcerts

import (
	"cmp"
	"crypto/x509"
	"time"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
)

const (
	defaultLifetime = 90 * 24 * time.Hour
	// firstBundleDelay lets a cluster's first bundle be injected before any certificate needs it.
	firstBundleDelay    = time.Second
	maxPropagationDelay = time.Hour
)

// timing holds the delays of a CA's life, which all follow from the lifetime of a Service's certificate.
type timing struct {
	lifetime time.Duration
}

func timingOf(config *v1alpha1.Certificates) timing {
	return timing{lifetime: cmp.Or(time.Duration(config.LifetimeSeconds)*time.Second, defaultLifetime)}
}

// propagationDelay is how long a CA is in the bundle before it signs at all, so that clients can load it.
func (t timing) propagationDelay() time.Duration {
	return min(maxPropagationDelay, t.takeoverDelay())
}

// takeoverDelay is how long a CA is in the bundle before it is preferred to an older one. By then even clients that
// rarely read the bundle have it.
func (t timing) takeoverDelay() time.Duration {
	return t.lifetime / 3
}

// drainDelay is how long a retired CA stays in the bundle after its last certificate was replaced, so that pods can
// load their new ones.
func (t timing) drainDelay() time.Duration {
	return min(10*time.Minute, t.takeoverDelay())
}

// maxRetirement is the longest that certificates keep a retired CA in the bundle. There is a limit because whoever
// has its token could go on making certificates.
func (t timing) maxRetirement() time.Duration {
	return min(24*time.Hour, 2*t.lifetime)
}

// retryDelay follows a certificate that could not be signed or written.
func (t timing) retryDelay() time.Duration {
	return min(30*time.Second, t.lifetime/10)
}

// successorDueAt is when a CA's token needs a new CA: at half its life, or earlier if the lifetime has been raised.
func (t timing) successorDueAt(ca *x509.Certificate) time.Time {
	halfLife := ca.NotAfter.Sub(ca.NotBefore) / 2
	return ca.NotAfter.Add(-max(halfLife, 2*t.lifetime))
}
