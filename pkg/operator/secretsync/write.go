package secretsync

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/klog/v2"
	"k8s.io/utils/ptr"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/render"
)

// refusal is a write that fails for a cause in the tenant's namespace, and so doesn't degrade the operator.
type refusal struct {
	reason, message string
	// retry is zero if only a change that we hear of can help.
	retry time.Duration
	// deleted is set if the Secret was deleted on the way, which must not happen again and again.
	deleted bool
}

func (r *refusal) Error() string {
	return r.message
}

// writeSecret returns the Secret as it then is. Every write names the version that was judged, so none can hit a stranger's.
func (c *controller) writeSecret(ctx context.Context, in render.Input, v render.Verdict) (secret *corev1.Secret, err error) {
	existing, secrets := in.Existing, c.Kube.CoreV1().Secrets(in.HSMSecret.Namespace)
	switch {
	case v.Remove:
		return nil, explain(deleteExactly(ctx, secrets, existing))
	case v.Secret == nil:
		return existing, nil
	case existing != nil && !v.Replace && maps.EqualFunc(existing.Data, v.Secret.Data, bytes.Equal) &&
		ptr.Equal(existing.Immutable, v.Secret.Immutable) && equality.Semantic.DeepEqual(existing.ObjectMeta, v.Secret.ObjectMeta):
		return existing, nil
	}
	// New data is never held back.
	h, wanted := c.history(in.HSMSecret), fingerprint(v.Secret)
	repair := wanted == h.wanted || !v.Ready()
	if repair {
		why := func() string {
			return c.rival(ctx, in) + ", so repairs are paused; stop that, or choose another secretName"
		}
		if wait := h.contest.Wait(in.Now, why); wait > 0 {
			return nil, &refusal{reason: render.ReasonContested, message: h.contest.Why, retry: wait}
		}
	}
	switch {
	case existing == nil:
		secret, err = secrets.Create(ctx, v.Secret, metav1.CreateOptions{})
	case v.Replace:
		secret, err = h.replace(ctx, secrets, existing, v.Secret)
	default:
		secret, err = secrets.Update(ctx, v.Secret, metav1.UpdateOptions{})
	}
	switch {
	case err != nil:
		return nil, explain(err)
	case repair:
		h.contest.Repaired(in.Now)
	default:
		h.wanted = wanted
	}
	secret.ManagedFields = nil
	c.secrets.Mutation(secret)
	return secret, nil
}

func (c *controller) rival(ctx context.Context, in render.Input) string {
	if in.Existing == nil {
		return "something keeps deleting the Secret"
	}
	rival, latest := "something", time.Time{}
	// The cache drops managed fields.
	if live, err := c.Kube.CoreV1().Secrets(in.Existing.Namespace).Get(ctx, in.Existing.Name, metav1.GetOptions{}); err == nil {
		for _, m := range live.ManagedFields {
			if m.Manager != names.Operator && m.Time != nil && !m.Time.Time.Before(latest) {
				rival, latest = strconv.Quote(m.Manager), m.Time.Time
			}
		}
	}
	return rival + " keeps rewriting the Secret"
}

func deleteExactly(ctx context.Context, secrets corev1client.SecretInterface, secret *corev1.Secret) error {
	return secrets.Delete(ctx, secret.Name, metav1.DeleteOptions{Preconditions: &metav1.Preconditions{UID: &secret.UID, ResourceVersion: &secret.ResourceVersion}})
}

// replace pauses once a create has been refused after its dry run passed, since each try takes the Secret away for a moment.
func (h *history) replace(ctx context.Context, secrets corev1client.SecretInterface, old, next *corev1.Secret) (*corev1.Secret, error) {
	if h.replacing.Left(time.Now()) == 0 {
		created, err := replace(ctx, secrets, old, next)
		var r *refusal
		if !errors.As(err, &r) || !r.deleted {
			return created, err
		}
		h.replacing.Extend(time.Now(), r.message)
	}
	return nil, &refusal{reason: render.ReasonSecretRefused, message: h.replacing.Why, retry: h.replacing.Left(time.Now())}
}

// replace deletes the old Secret only once the API server has said that it would take the new one.
func replace(ctx context.Context, secrets corev1client.SecretInterface, old, next *corev1.Secret) (*corev1.Secret, error) {
	if len(old.Finalizers) > 0 {
		return nil, &refusal{reason: render.ReasonSecretRefused, message: "the Secret has to be replaced, and its finalizers would hold that up; remove them"}
	}
	anew := func(secret *corev1.Secret) *corev1.Secret {
		secret = secret.DeepCopy()
		secret.UID, secret.ResourceVersion = "", ""
		return secret
	}
	// The name is checked last, after validation, quotas and admission.
	if _, err := secrets.Create(ctx, anew(next), metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}}); err != nil && !apierrors.IsAlreadyExists(err) {
		return nil, err
	}
	// Once begun it is finished, even by a leader that is stopping.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), syncTimeout)
	defer cancel()
	if err := deleteExactly(ctx, secrets, old); err != nil {
		return nil, err
	}
	created, err := secrets.Create(ctx, anew(next), metav1.CreateOptions{})
	if err != nil {
		if _, restoreErr := secrets.Create(ctx, anew(old), metav1.CreateOptions{}); restoreErr != nil {
			klog.InfoS("Could not put back a Secret whose replacement was refused", "secret", klog.KObj(old), "reason", apierrors.ReasonForError(restoreErr))
		}
		return nil, &refusal{reason: render.ReasonSecretRefused, message: explain(err).Error(), deleted: true}
	}
	return created, nil
}

// explain makes a refusal of the API server's. It leaves out a validation's details, which can quote the data.
func explain(err error) error {
	var status apierrors.APIStatus
	if !cluster.IsRefusal(err) || !errors.As(err, &status) {
		return err
	}
	r := &refusal{reason: render.ReasonSecretRefused, message: "Kubernetes refuses the Secret: " + err.Error(), retry: writeRetryDelay}
	if details := status.Status().Details; apierrors.IsInvalid(err) && details != nil {
		var faults []string
		for _, cause := range details.Causes {
			// An admission policy names no field, and its message is its author's.
			if cause.Field != "" {
				faults = append(faults, fmt.Sprintf("%s (%s)", cause.Field, strings.TrimPrefix(string(cause.Type), "FieldValue")))
			}
		}
		if slices.Sort(faults); len(faults) > 0 {
			r.message, r.retry = "Kubernetes refuses the Secret: "+strings.Join(faults[:min(len(faults), 5)], ", "), 0
		}
	}
	return r
}
