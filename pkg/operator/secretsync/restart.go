package secretsync

import (
	"context"
	"fmt"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/render"
)

// restartWorkloads annotates the pod templates of spec.rolloutRestart, if the Secret's data is new to them.
// It tries every workload, and returns the last failure.
func (c *controller) restartWorkloads(ctx context.Context, hs *v1alpha1.HSMSecret, secret *corev1.Secret) error {
	annotation, value, due := render.Restart(hs, secret)
	if !due {
		return nil
	}
	patch := fmt.Appendf(nil, `{"spec": {"template": {"metadata": {"annotations": {%q: %q}}}}}`, annotation, value)

	var failure error
	for _, workload := range hs.Spec.RolloutRestart {
		resource := appsv1.SchemeGroupVersion.WithResource(strings.ToLower(workload.Kind) + "s")
		client := c.workloadClient.Resource(resource).Namespace(hs.Namespace)
		_, err := client.Patch(ctx, workload.Name, types.MergePatchType, patch, metav1.PatchOptions{})

		switch {
		case apierrors.IsNotFound(err):
			// This is no failure, since a workload that is created later starts with the new data.
			c.events.Eventf(hs, corev1.EventTypeWarning, "WorkloadNotFound",
				"there is no %s %s to restart", workload.Kind, workload.Name)
		case err != nil:
			failure = &tenantError{
				reason: render.ReasonRestartFailed,
				message: fmt.Sprintf("the Secret has its new data, but restarting %s %s failed: %v",
					workload.Kind, workload.Name, err),
				retryAfter: writeRetryDelay,
			}
		}
	}
	return failure
}
