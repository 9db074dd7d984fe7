package cluster

import (
	"cmp"
	"context"
	"errors"
	"os"

	"github.com/openshift/library-go/pkg/operator/resource/resourcemerge"
	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
)

// anchorName is that of an empty ClusterRole which the chart and the bundle both have.
// The roles that hold our rights won't do, since OLM replaces them at each upgrade.
const anchorName = names.Operator + "-installation"

// ErrNoAnchor means that we are being uninstalled, or that someone has deleted the role.
var ErrNoAnchor = errors.New("ClusterRole " + anchorName + " is missing; install the chart or bundle again")

// Anchor returns an owner for the cluster-scoped objects that the operator makes. Every kind of uninstall removes it,
// and no upgrade does. Once it has gone, nothing more may be made.
func (c *Cluster) Anchor(ctx context.Context) ([]metav1.OwnerReference, error) {
	roles := c.Kube.RbacV1().ClusterRoles()
	role, err := roles.Get(ctx, anchorName, metav1.GetOptions{})
	if err == nil && c.labelForOLM(role) {
		_, err = roles.Update(ctx, role, metav1.UpdateOptions{})
	}
	if apierrors.IsNotFound(err) {
		return nil, ErrNoAnchor
	}
	if err != nil {
		return nil, err
	}
	return []metav1.OwnerReference{{APIVersion: rbacv1.SchemeGroupVersion.String(), Kind: "ClusterRole", Name: role.Name, UID: role.UID}}, nil
}

// labelForOLM reports whether it has changed the role. With a ClusterServiceVersion, OLM v0 deletes the ClusterRoles
// that have these labels, but it doesn't put them on a bundle's own.
func (c *Cluster) labelForOLM(role *rbacv1.ClusterRole) (modified bool) {
	csv := os.Getenv("OPERATOR_CONDITION_NAME")
	if csv == "" {
		return false
	}
	resourcemerge.MergeMap(&modified, &role.Labels, map[string]string{
		// An upgrade writes our successor's name here, and that must stay.
		"olm.owner":           cmp.Or(role.Labels["olm.owner"], csv),
		"olm.owner.kind":      "ClusterServiceVersion",
		"olm.owner.namespace": c.Self.Namespace,
	})
	return modified
}
