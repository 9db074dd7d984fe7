package secretsync

import (
	"bytes"
	"context"
	"errors"
	"maps"
	"time"

	"golang.org/x/time/rate"
	corev1 "k8s.io/api/core/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/audit"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/history"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/quota"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/tenant"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pace"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/render"
)

// A Secret that keeps changing must not wear out a card. After a burst, its latest state is stored once an interval.
const (
	captureBurst             = 20
	captureIntervalOnCard    = 4 * time.Hour
	captureIntervalOnSoftHSM = time.Second
)

func isCapture(hs *v1alpha1.HSMSecret) bool {
	return hs.Spec.Mode == v1alpha1.ModeCapture
}

// capture stores a Secret in its entry, and reports whether the entry may have changed.
func (c *controller) capture(ctx context.Context, in render.Input, change entry.Change) (bool, *tenantError) {
	notCopied := func(why string, retryAfter time.Duration) *tenantError {
		return &tenantError{reason: render.ReasonCaptureFailed, message: "the Secret is not copied: " + why, retryAfter: retryAfter}
	}
	if c.onlyCopyIsElsewhere(in) {
		return false, notCopied("another Secret may hold the only copy of the values of "+change.Path+
			"; ask an admin to store those values, or to accept their loss", writeRetryDelay)
	}

	past := c.limits(in.HSMSecret)
	if remaining := past.capture.Remaining(in.Now); remaining > 0 {
		return false, notCopied(past.capture.Message, remaining)
	}
	if delay := past.delayOfCapture(in); delay > 0 {
		return false, notCopied("it changes so often that the token would wear out; its latest state will be copied later", delay)
	}

	err := c.storeCapture(ctx, in, change)
	switch {
	// If another writer has changed the entry first, the next sync decides again.
	case err == nil || errors.Is(err, entry.ErrChanged):
		past.capture = pace.Failure{}
		past.captures.AllowN(in.Now, 1)
		return true, nil
	// These are refused before the token is touched, so there is no need to back off.
	case errors.Is(err, quota.ErrExceeded), errors.Is(err, entry.ErrInvalid):
		return false, notCopied(tenant.Error(err).Error(), writeRetryDelay)
	}
	past.capture.Record(c.clock.Now(), tenant.Error(err).Error())
	return false, notCopied(past.capture.Message, past.capture.Remaining(in.Now))
}

// delayOfCapture returns how long the next capture must wait.
func (h *writeLimits) delayOfCapture(in render.Input) time.Duration {
	interval := captureIntervalOnSoftHSM
	if in.RotationWindow != 0 {
		interval = captureIntervalOnCard
	}
	if h.captures == nil {
		h.captures = rate.NewLimiter(rate.Every(interval), captureBurst)
	}

	// An annotation that keeps changing leaves half of the burst for new values.
	needed := 1.0
	if stored := in.Entry.Entry; stored.Live() && maps.EqualFunc(stored.Data, in.Existing.Data, bytes.Equal) {
		needed += captureBurst / 2
	}
	return time.Duration((needed - h.captures.TokensAt(in.Now)) * float64(interval))
}

func (c *controller) storeCapture(ctx context.Context, in render.Input, change entry.Change) error {
	hs := in.HSMSecret
	device, pool, err := c.poolForWriting(hs)
	if err != nil {
		return err
	}

	var edits history.Edits
	ticket, err := c.admitChange(ctx, device, pool, hs, in.Entry.Entry, change)
	if err == nil {
		_, edits, err = pool.Write(ctx, []history.Write{{Change: change, Author: actorOf(hs)}}, nil)
		ticket.End(err)
	}
	if err != nil {
		c.auditFailedWrite(device, hs, audit.Capture, err)
		return err
	}

	c.auditWrite(device, hs, audit.Capture, edits[0])
	c.events.Eventf(hs, corev1.EventTypeNormal, "Captured", "the Secret %s is version %s of %s",
		in.Existing.Name, edits[0].After.Version, change.Path)
	return nil
}
