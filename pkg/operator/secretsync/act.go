package secretsync

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/render"
)

const (
	conditionReady = "Ready"
	// oldFinalizer is that of the plain layout's operator. We need none.
	oldFinalizer = "hsmsecret.hsm.j5t.io/finalizer"
)

// dropFinalizer reports whether there was one. The update brings the next sync.
func (c *controller) dropFinalizer(ctx context.Context, hs *v1alpha1.HSMSecret) (bool, error) {
	i := slices.Index(hs.Finalizers, oldFinalizer)
	if i < 0 {
		return false, nil
	}
	patch := fmt.Sprintf(`[{"op": "test", "path": "/metadata/finalizers/%d", "value": %q}, {"op": "remove", "path": "/metadata/finalizers/%[1]d"}]`, i, oldFinalizer)
	_, err := c.HSM.HSMSecrets(hs.Namespace).Patch(ctx, hs.Name, "application/json-patch+json", []byte(patch), metav1.PatchOptions{})
	return true, cluster.IgnoreNotFound(err)
}

func (c *controller) act(ctx context.Context, in input, v verdict) error {
	secret, err := c.writeSecret(ctx, in, v)
	if message, refused := refusal(err); refused {
		// The cause is in the tenant's namespace, so it doesn't degrade the operator.
		secret, v = in.existing, verdict{status: v1alpha1.Error, reason: reasonSecretRefused, message: message}
		if !apierrors.IsInvalid(err) {
			c.frame.EnqueueAfter(cluster.Own(in.hs)[0], writeRetryDelay)
		}
	} else if err != nil {
		// A Secret that has just gone brings another sync.
		return cluster.IgnoreNotFound(err)
	}
	return c.writeStatus(ctx, in.hs, secret, v)
}

// writeSecret returns the Secret as it then is. Every write names the version that was judged, so none can hit a stranger's.
func (c *controller) writeSecret(ctx context.Context, in input, v verdict) (*corev1.Secret, error) {
	secrets := c.Kube.CoreV1().Secrets(in.hs.Namespace)
	switch existing := in.existing; {
	case v.remove:
		return nil, secrets.Delete(ctx, existing.Name, metav1.DeleteOptions{
			Preconditions: &metav1.Preconditions{UID: &existing.UID, ResourceVersion: &existing.ResourceVersion},
		})
	case v.secret == nil:
		return existing, nil
	case existing == nil:
		return secrets.Create(ctx, v.secret, metav1.CreateOptions{})
	case maps.EqualFunc(existing.Data, v.secret.Data, bytes.Equal) && equality.Semantic.DeepEqual(existing.ObjectMeta, v.secret.ObjectMeta):
		return existing, nil
	}
	return secrets.Update(ctx, v.secret, metav1.UpdateOptions{})
}

// refusal explains why the API server won't take a Secret. It leaves out a validation's details, which can quote the data.
func refusal(err error) (message string, refused bool) {
	var status apierrors.APIStatus
	if !errors.As(err, &status) || apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err) || apierrors.IsNotFound(err) || apierrors.IsTooManyRequests(err) {
		return "", false
	}
	if details := status.Status().Details; apierrors.IsInvalid(err) && details != nil {
		var faults []string
		for _, cause := range details.Causes {
			faults = append(faults, fmt.Sprintf("%s (%s)", cause.Field, strings.TrimPrefix(string(cause.Type), "FieldValue")))
		}
		slices.Sort(faults)
		return "Kubernetes refuses the Secret: " + strings.Join(faults[:min(len(faults), 5)], ", ") +
			"; the entry's keys must suit secretType, and an immutable Secret has to be deleted", true
	}
	// An admission webhook that fails gives an internal error.
	return "Kubernetes refuses the Secret: " + err.Error(), status.Status().Code < 500 || strings.Contains(err.Error(), "failed calling webhook")
}

func (c *controller) writeStatus(ctx context.Context, hs *v1alpha1.HSMSecret, secret *corev1.Secret, v verdict) error {
	next := hs.DeepCopy()
	status := &next.Status
	status.ObservedGeneration, status.SyncStatus = hs.Generation, v.status
	ready := metav1.Condition{Type: conditionReady, Status: metav1.ConditionFalse, Reason: v.reason, Message: v.message, ObservedGeneration: hs.Generation}
	if v.ready() {
		ready.Status = metav1.ConditionTrue
	}
	meta.SetStatusCondition(&status.Conditions, ready)
	if v.secret != nil {
		d, _ := render.Delivered(secret)
		ref := &corev1.ObjectReference{APIVersion: "v1", Kind: "Secret", Namespace: secret.Namespace, Name: secret.Name, UID: secret.UID}
		if status.Path != d.Path || status.Version != d.Version.String() || status.SecretRef == nil || *status.SecretRef != *ref {
			status.LastSyncTime = new(metav1.Now())
		}
		status.SecretRef, status.StoreID, status.Path, status.Version = ref, d.StoreID, d.Path, d.Version.String()
	}
	if d := v.tombstone; d != nil {
		status.SecretRef, status.StoreID, status.Path, status.Version = nil, d.StoreID, d.Path, d.Version.String()
	}
	if equality.Semantic.DeepEqual(status, &hs.Status) {
		return nil
	}
	if _, err := c.HSM.HSMSecrets(hs.Namespace).UpdateStatus(ctx, next, metav1.UpdateOptions{}); err != nil {
		return cluster.IgnoreNotFound(err)
	}

	switch before := meta.FindStatusCondition(hs.Status.Conditions, conditionReady); {
	case before != nil && before.Reason == v.reason && before.Message == v.message:
	case !v.ready() || v.reason == reasonUnconfirmed:
		c.events.Event(hs, corev1.EventTypeWarning, v.reason, v.message)
	case before != nil && before.Reason != v.reason:
		c.events.Eventf(hs, corev1.EventTypeNormal, v.reason, "Secret %s has version %s", secret.Name, status.Version)
	}
	return nil
}
