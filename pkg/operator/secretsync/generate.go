package secretsync

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/klog/v2"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/tenant"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/caches"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pace"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/render"
)

// generate stores new values for spec.generate. It backs off after a failure, since each attempt wears the token.
func (c *controller) generate(ctx context.Context, in render.Input, generation *render.Generation) *tenantError {
	if c.onlyCopyIsElsewhere(in) {
		// The other HSMSecret may be another tenant's, and is not named.
		return &tenantError{
			reason: render.ReasonGenerationFailed,
			message: "nothing is generated while another Secret may hold the only copy of the values of " +
				render.Path(in.HSMSecret) + "; ask an admin to store those, or to give them up",
			retryAfter: writeRetryDelay,
		}
	}

	failure := &c.history(in.HSMSecret).generation
	if failure.Remaining(in.Now) == 0 {
		err := c.storeGeneratedValues(ctx, in.HSMSecret, generation)
		// If another writer has changed the entry first, the next sync decides again.
		if err == nil || errors.Is(err, entry.ErrChanged) {
			*failure = pace.Failure{}
			return nil
		}
		klog.ErrorS(err, "Storing generated values failed", "hsmSecret", klog.KObj(in.HSMSecret))
		failure.Record(c.clock.Now(), "the generated values could not be stored: "+tenant.Error(err).Error())
	}
	return &tenantError{
		reason:     render.ReasonGenerationFailed,
		message:    failure.Message,
		retryAfter: failure.Remaining(in.Now),
	}
}

// onlyCopyIsElsewhere reports whether another HSMSecret may hold the only copy of the main entry's values.
func (c *controller) onlyCopyIsElsewhere(in render.Input) bool {
	mainEntry := render.Reads(in.HSMSecret)[0]
	device, err := c.chooseDevice(in.HSMSecret, mainEntry)
	if err != nil {
		return false // The write fails for the same reason.
	}

	for _, key := range c.index.keysForPath(mainEntry.Path) {
		other := caches.Get[v1alpha1.HSMSecret](c.hsmSecrets, key)
		if other == nil || other.UID == in.HSMSecret.UID || !render.MayHoldOnlyCopy(other, mainEntry.Path, in.Entry) {
			continue
		}
		for _, source := range render.Reads(other) {
			theirs, err := c.chooseDevice(other, source)
			if err == nil && theirs.UID == device.UID && source.Path == mainEntry.Path {
				return true
			}
		}
	}
	return false
}

func (c *controller) storeGeneratedValues(
	ctx context.Context, hs *v1alpha1.HSMSecret, generation *render.Generation,
) error {
	pool, err := c.poolForWriting(hs)
	if err != nil {
		return err
	}
	change, err := generation.Change(pool.Random(ctx))
	if err != nil {
		return err
	}
	if _, err := pool.Apply(ctx, []entry.Change{change}); err != nil {
		return err
	}

	if warning := generation.Warning(); warning != "" {
		c.events.Event(hs, corev1.EventTypeWarning, "RotationTimeInvalid", warning)
	}
	// A change that sets no key has only recorded the age of the values.
	if len(change.Set) > 0 {
		keys := strings.Join(slices.Sorted(maps.Keys(change.Set)), ", ")
		c.events.Eventf(hs, corev1.EventTypeNormal, "Generated", "%s of %s", keys, change.Path)
	}
	return nil
}
