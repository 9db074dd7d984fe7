package secretsync

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pace"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/render"
)

// oldFinalizer is that of the plain layout's operator. We need none.
const oldFinalizer = "hsmsecret.hsm.j5t.io/finalizer"

// dropFinalizer reports whether there was one. The update brings the next sync.
func (c *controller) dropFinalizer(ctx context.Context, hs *v1alpha1.HSMSecret) (bool, error) {
	i := slices.Index(hs.Finalizers, oldFinalizer)
	if i < 0 {
		return false, nil
	}
	patch := fmt.Sprintf(`[{"op": "test", "path": "/metadata/finalizers/%d", "value": %q}, {"op": "remove", "path": "/metadata/finalizers/%[1]d"}]`, i, oldFinalizer)
	_, err := c.HSM.HSMSecrets(hs.Namespace).Patch(ctx, hs.Name, types.JSONPatchType, []byte(patch), metav1.PatchOptions{})
	return true, cluster.IgnoreNotFound(err)
}

func (c *controller) act(ctx context.Context, in render.Input, v render.Verdict, changed time.Time) (left versions, err error) {
	key := cluster.Own(in.HSMSecret)[0]
	fail := func(r *refusal) {
		v.Status, v.Reason, v.Message = v1alpha1.Error, r.reason, r.message
		if r.retry > 0 {
			c.slow.EnqueueAfter(key, r.retry)
		}
	}
	var generationFailure *refusal
	if v.Generate != nil {
		// The Secret gets the value by the way that it gets any other: from the tokens, once they have confirmed it.
		if generationFailure = c.generate(ctx, in, v.Generate); generationFailure == nil {
			c.slow.Enqueue(key)
			return left, nil
		}
	}
	secret, err := c.writeSecret(ctx, in, v)
	if err == nil && v.Secret != nil {
		err = c.restart(ctx, in.HSMSecret, secret)
	}
	var r *refusal
	switch {
	case errors.As(err, &r):
		if fail(r); r.reason != render.ReasonRestartFailed {
			v = render.Verdict{Status: v.Status, Reason: v.Reason, Message: v.Message}
		}
	case err != nil:
		// A Secret that has just gone brings another sync.
		return left, cluster.IgnoreNotFound(err)
	case generationFailure != nil:
		fail(generationFailure)
	}
	status := render.Status(in, v, secret)
	observeDelivery(changed, in.HSMSecret.Status, status)
	if due := status.NextRotation; due != nil && due.After(in.Now) {
		c.slow.EnqueueAfter(key, due.Sub(in.Now))
	}
	version, err := c.writeStatus(ctx, in.HSMSecret, status)
	// A rotation that has waited for this write needs the sync that follows it.
	if err != nil || !v.Ready() || len(in.HSMSecret.Spec.Generate) > 0 {
		return left, cluster.IgnoreNotFound(err)
	}
	return versions{hsmSecret: version, secret: secret.ResourceVersion}, nil
}

// generate pauses after a failure, since each try wears the token.
func (c *controller) generate(ctx context.Context, in render.Input, g *render.Generation) *refusal {
	hs := in.HSMSecret
	p := &c.history(hs).generating
	if p.Left(in.Now) == 0 {
		var change entry.Change
		pool, err := c.pool(hs, render.Reads(hs)[0], true)
		if err == nil {
			change, err = g.Change(pool.Random(ctx))
		}
		if err == nil {
			_, err = pool.Apply(ctx, []entry.Change{change})
		}
		if err == nil && len(change.Set) > 0 {
			c.events.Eventf(hs, corev1.EventTypeNormal, "Generated", "%s of %s", strings.Join(slices.Sorted(maps.Keys(change.Set)), ", "), change.Path)
		}
		if err == nil || errors.Is(err, entry.ErrChanged) {
			*p = pace.Pause{}
			return nil
		}
		p.Extend(time.Now(), "the generated values could not be stored: "+err.Error())
	}
	return &refusal{reason: render.ReasonGenerationFailed, message: p.Why, retry: p.Left(in.Now)}
}

func (c *controller) restart(ctx context.Context, hs *v1alpha1.HSMSecret, secret *corev1.Secret) (failure error) {
	key, text, due := render.Restart(hs, secret)
	if !due {
		return nil
	}
	patch := fmt.Appendf(nil, `{"spec": {"template": {"metadata": {"annotations": {%q: %q}}}}}`, key, text)
	for _, w := range hs.Spec.RolloutRestart {
		resource := appsv1.SchemeGroupVersion.WithResource(strings.ToLower(w.Kind) + "s")
		switch _, err := c.Metadata.Resource(resource).Namespace(hs.Namespace).Patch(ctx, w.Name, types.MergePatchType, patch, metav1.PatchOptions{}); {
		case apierrors.IsNotFound(err):
			// One that is created later starts with the new data.
			c.events.Eventf(hs, corev1.EventTypeWarning, "WorkloadNotFound", "there is no %s %s to restart", w.Kind, w.Name)
		case err != nil:
			failure = &refusal{
				reason: render.ReasonRestartFailed, message: fmt.Sprintf("the Secret has its new data, but restarting %s %s failed: %v", w.Kind, w.Name, err), retry: writeRetryDelay,
			}
		}
	}
	return failure
}

// writeStatus returns the HSMSecret's resource version.
func (c *controller) writeStatus(ctx context.Context, hs *v1alpha1.HSMSecret, status v1alpha1.HSMSecretStatus) (string, error) {
	if equality.Semantic.DeepEqual(&status, &hs.Status) {
		return hs.ResourceVersion, nil
	}
	next := *hs
	next.Status = status
	written, err := c.HSM.HSMSecrets(hs.Namespace).UpdateStatus(ctx, &next, metav1.UpdateOptions{})
	if err != nil {
		return "", err
	}
	written.ManagedFields = nil
	c.hsmSecrets.Mutation(written)
	before, now := meta.FindStatusCondition(hs.Status.Conditions, v1alpha1.ConditionReady), meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionReady)
	switch {
	case before != nil && before.Reason == now.Reason && before.Message == now.Message:
	case now.Status != metav1.ConditionTrue || now.Reason == render.ReasonUnconfirmed:
		c.events.Event(hs, corev1.EventTypeWarning, now.Reason, now.Message)
	// Waiting ends for thousands at once when a token returns, and an event would be a third write for each.
	case hs.Status.SyncStatus == v1alpha1.Error:
		c.events.Eventf(hs, corev1.EventTypeNormal, now.Reason, "Secret %s has version %s", status.SecretRef.Name, status.Version)
	}
	return written.ResourceVersion, nil
}
