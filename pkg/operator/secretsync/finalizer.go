package secretsync

import (
	"context"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/apiresult"
)

// legacyFinalizer was set by the legacy operator, which stored entries in the plain layout. We need no finalizer, and
// this one would block the HSMSecret's deletion for ever.
const legacyFinalizer = "hsmsecret.hsm.j5t.io/finalizer"

func hasLegacyFinalizer(hs *v1alpha1.HSMSecret) bool {
	return slices.Contains(hs.Finalizers, legacyFinalizer)
}

func (c *controller) removeLegacyFinalizer(ctx context.Context, hs *v1alpha1.HSMSecret) error {
	// The test operation keeps us from removing another finalizer if the list has changed.
	path := fmt.Sprintf("/metadata/finalizers/%d", slices.Index(hs.Finalizers, legacyFinalizer))
	patch := fmt.Appendf(nil, `[{"op": "test", "path": %q, "value": %q}, {"op": "remove", "path": %q}]`,
		path, legacyFinalizer, path)

	client := c.hsmSecretClient.HSMSecrets(hs.Namespace)
	_, err := client.Patch(ctx, hs.Name, types.JSONPatchType, patch, metav1.PatchOptions{})
	return apiresult.IgnoreNotFound(err)
}
