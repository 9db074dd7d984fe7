package secretsync

import (
	"context"
	"errors"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/apiresult"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/queuekeys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/render"
)

// act carries out a verdict: it stores generated or captured values, writes the Secret, restarts the workloads and writes the
// status. Its results are those of attempt.
func (c *controller) act(
	ctx context.Context, in render.Input, verdict render.Verdict, entryChangedAt time.Time,
) (resourceVersions, error) {
	hs := in.HSMSecret
	key := queuekeys.Of(hs)

	var stored bool
	var failure *tenantError
	switch {
	case verdict.Generate != nil:
		stored, failure = c.generate(ctx, in, verdict.Generate)
	case verdict.Capture != nil:
		stored, failure = c.capture(ctx, in, *verdict.Capture)
	}
	if stored {
		// These values count like any others: the next sync reads them from the tokens.
		c.lanes.enqueue(slowLane, key)
		return resourceVersions{}, nil
	}

	// The rest of the verdict applies even if the generation waits or has failed. A failure here is reported in place of that.
	secret, err := c.deliver(ctx, in, verdict)
	if writeFailure, ok := errors.AsType[*tenantError](err); ok {
		failure = writeFailure
	} else if err != nil {
		// If the Secret has just been deleted, that event brings another sync.
		return resourceVersions{}, apiresult.IgnoreNotFound(err)
	}
	if failure != nil {
		verdict = withFailure(verdict, failure)
		if failure.retryAfter > 0 {
			c.lanes.enqueueAfter(key, failure.retryAfter)
		}
	}

	status := render.Status(in, verdict, secret)
	c.observeDelivery(entryChangedAt, hs.Status, status)
	c.scheduleRotation(in, status)
	updated, err := c.updateStatus(ctx, hs, status)
	if err != nil {
		return resourceVersions{}, apiresult.IgnoreNotFound(err)
	}

	// A rotation may have been waiting for this write, so with spec.generate the next sync must not be skipped.
	if !verdict.Ready() || len(hs.Spec.Generate) > 0 || verdict.Volume != nil {
		return resourceVersions{}, nil
	}
	return resourceVersions{hsmSecret: updated.ResourceVersion, secret: secret.ResourceVersion}, nil
}

// scheduleRotation has the HSMSecret synced when its next rotation is due.
func (c *controller) scheduleRotation(in render.Input, status v1alpha1.HSMSecretStatus) {
	if due := status.NextRotation; due != nil && due.After(in.Now) {
		c.lanes.enqueueAfter(queuekeys.Of(in.HSMSecret), due.Sub(in.Now))
	}
}

// deliver writes the Secret and restarts its workloads. It returns the Secret even if a restart fails.
func (c *controller) deliver(ctx context.Context, in render.Input, verdict render.Verdict) (*corev1.Secret, error) {
	if verdict.Remove {
		err := c.deleteSecret(ctx, in.Existing)
		c.auditWithdrawal(in, err)
		return nil, err
	}
	if verdict.Volume != nil {
		return nil, c.restartWorkloads(ctx, in.HSMSecret, verdict.Volume.RestartRecord(in.HSMSecret))
	}
	if verdict.Secret == nil {
		return in.Existing, nil
	}
	secret, err := c.applySecret(ctx, in, verdict)
	if err != nil {
		return nil, err
	}
	return secret, c.restartWorkloads(ctx, in.HSMSecret, verdict.Secret)
}

// withFailure returns the verdict from which to compute the status after a failure.
func withFailure(verdict render.Verdict, failure *tenantError) render.Verdict {
	secretWasWritten := failure.reason == render.ReasonRestartFailed || failure.reason == render.ReasonGenerationFailed
	if !secretWasWritten {
		// The status must not record versions that were not delivered.
		verdict = render.Verdict{}
	}
	verdict.Status = v1alpha1.Error
	verdict.Reason = failure.reason
	verdict.Message = failure.message
	return verdict
}
