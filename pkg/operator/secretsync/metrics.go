package secretsync

import (
	"slices"
	"time"

	"k8s.io/component-base/metrics"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
)

var deliverySeconds = metrics.NewHistogram(&metrics.HistogramOpts{
	Name: "hsm_secrets_delivery_seconds", Help: "The time from a token's commit of a change to the Secret's update.", Buckets: metrics.ExponentialBuckets(0.005, 2, 14),
})

// observeDelivery doesn't count a token's return, which changes no version.
func observeDelivery(changed time.Time, before, after v1alpha1.HSMSecretStatus) {
	if !changed.IsZero() && before.Version != "" && (after.Version != before.Version || !slices.Equal(after.Sources, before.Sources)) {
		deliverySeconds.Observe(time.Since(changed).Seconds())
	}
}
