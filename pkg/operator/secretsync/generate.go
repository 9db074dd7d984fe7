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
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pace"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/render"
)

// generate stores new values for spec.generate. It backs off after a failure, since each attempt wears the token.
func (c *controller) generate(ctx context.Context, in render.Input, generation *render.Generation) *tenantError {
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

	// A change that sets no key has only recorded the age of the values.
	if len(change.Set) > 0 {
		keys := strings.Join(slices.Sorted(maps.Keys(change.Set)), ", ")
		c.events.Eventf(hs, corev1.EventTypeNormal, "Generated", "%s of %s", keys, change.Path)
	}
	return nil
}
