package secretsync

import (
	"slices"
	"time"

	"k8s.io/component-base/metrics"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
)

var deliverySeconds = metrics.NewHistogram(&metrics.HistogramOpts{
	Name: "hsm_secrets_delivery_seconds", Help: "The time from a token's commit of a change to the Secret's update.", Buckets: metrics.ExponentialBuckets(0.005, 2, 14),
})

// noteChange starts the clock for a key, unless it is running.
func (c *controller) noteChange(key string) {
	c.changed.LoadOrStore(key, time.Now())
}

// noteDelivery stops it. A token's return changes no version, and isn't counted.
func (c *controller) noteDelivery(hs *v1alpha1.HSMSecret, status v1alpha1.HSMSecretStatus) {
	since, timed := c.changed.LoadAndDelete(cluster.Own(hs)[0])
	if timed && hs.Status.Version != "" && (status.Version != hs.Status.Version || !slices.Equal(status.Sources, hs.Status.Sources)) {
		deliverySeconds.Observe(time.Since(since.(time.Time)).Seconds())
	}
}
