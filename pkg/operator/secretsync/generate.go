package secretsync

import (
	"context"
	"errors"

	"k8s.io/klog/v2"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/quota"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/tenant"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/caches"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pace"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/queuekeys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/render"
)

// generate stores new values for spec.generate, and reports whether the entry may have changed.
// It backs off after a failure, since each attempt wears the token.
func (c *controller) generate(ctx context.Context, in render.Input, generation *render.Generation) (bool, *tenantError) {
	if c.onlyCopyIsElsewhere(in) {
		if c.mainEntryHasChanged(ctx, in) {
			// The other HSMSecret has only won the race to generate, and the next sync reads its values.
			return true, nil
		}
		// The other HSMSecret may be another tenant's, and is not named.
		return false, &tenantError{
			reason: render.ReasonGenerationFailed,
			message: "nothing is generated while another Secret may hold the only copy of the values of " +
				render.Path(in.HSMSecret) + "; ask an admin to store those values, or to accept their loss",
			retryAfter: writeRetryDelay,
		}
	}

	failure := &c.limits(in.HSMSecret).generation
	if failure.Remaining(in.Now) == 0 {
		err := c.storeOrGather(ctx, in, generation)
		switch {
		case errors.Is(err, errGathering):
			return false, nil
		// If another writer has changed the entry first, the next sync decides again.
		case err == nil || errors.Is(err, entry.ErrChanged):
			*failure = pace.Failure{}
			return true, nil
		// A quota refuses before the token is touched, so there is no need to back off.
		case errors.Is(err, quota.ErrExceeded):
			return false, &tenantError{reason: render.ReasonGenerationFailed, message: notStored(err), retryAfter: writeRetryDelay}
		}
		klog.ErrorS(err, "Storing generated values failed", "hsmSecret", klog.KObj(in.HSMSecret))
		failure.Record(c.clock.Now(), notStored(err))
	}
	return false, &tenantError{
		reason:     render.ReasonGenerationFailed,
		message:    failure.Message,
		retryAfter: failure.Remaining(in.Now),
	}
}

func notStored(err error) string {
	return "the generated values could not be stored: " + tenant.Error(err).Error()
}

// storeOrGather stores a generation at once, unless it is one that shares a commit with others.
// It then returns errGathering until that commit has been made.
func (c *controller) storeOrGather(ctx context.Context, in render.Input, generation *render.Generation) error {
	key := queuekeys.Of(in.HSMSecret)
	if err := c.sharedCommits.takeFailure(key); err != nil {
		return err
	}
	device, pool, err := c.poolForWriting(in.HSMSecret)
	if err != nil {
		return err
	}

	own := plannedWrite{hs: in.HSMSecret, generation: generation}
	if in.RotationWindow == 0 || !generation.CanWait() {
		return c.storeTogether(ctx, device, pool, []plannedWrite{own})[key]
	}

	batch, wait := c.sharedCommits.join(pool, own, in.Now)
	if wait > 0 {
		c.lanes.enqueueAfter(key, wait)
		return errGathering
	}
	failures := c.storeTogether(ctx, device, pool, c.stillWanted(ctx, pool, batch))
	for other, err := range failures {
		if other != key {
			c.sharedCommits.noteFailure(other, err)
			c.lanes.enqueue(slowLane, other)
		}
	}
	return failures[key]
}

// mainEntryHasChanged reads the main entry again.
func (c *controller) mainEntryHasChanged(ctx context.Context, in render.Input) bool {
	now := c.lookUp(ctx, in.HSMSecret, render.Reads(in.HSMSecret)[0])
	return now.Err == nil && now.Entry.Summary() != in.Entry.Entry.Summary()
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
