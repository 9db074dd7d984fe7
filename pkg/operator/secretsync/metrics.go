package secretsync

import (
	"slices"
	"sync"
	"time"

	"k8s.io/component-base/metrics"
	"k8s.io/component-base/metrics/legacyregistry"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
)

var deliverySeconds = metrics.NewHistogram(&metrics.HistogramOpts{
	Name:    "hsm_secrets_delivery_seconds",
	Help:    "The time from a token's commit of a change to the Secret's update.",
	Buckets: metrics.ExponentialBuckets(0.005, 2, 14),
})

var generationCommits = metrics.NewCounterVec(&metrics.CounterOpts{
	Name: "hsm_secrets_generation_commits_total",
	Help: "Commits that the operator has made by itself, to generate or rotate values.",
}, []string{"device"})

var registerMetrics = sync.OnceFunc(func() { legacyregistry.MustRegister(deliverySeconds, generationCommits) })

// observeDelivery measures how long an entry's change took to reach the Secret. It doesn't count a first delivery,
// nor a token's return, which changes no version.
func (c *controller) observeDelivery(entryChangedAt time.Time, before, after v1alpha1.HSMSecretStatus) {
	if entryChangedAt.IsZero() || before.Version == "" {
		return
	}
	if after.Version != before.Version || !slices.Equal(after.Sources, before.Sources) {
		deliverySeconds.Observe(c.clock.Since(entryChangedAt).Seconds())
	}
}
