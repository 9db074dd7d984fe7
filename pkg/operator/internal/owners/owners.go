// Package owners makes the owner references by which the garbage collector removes what the operator has created.
// They take the place of finalizers.
package owners

import (
	"cmp"
	"context"
	"errors"
	"os"

	"github.com/openshift/library-go/pkg/operator/resource/resourcemerge"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
)

// ClusterRoleName names an empty ClusterRole that the chart and the bundle both install, only to be an owner.
// The roles that hold our rights won't do, since OLM replaces them at each upgrade.
const ClusterRoleName = names.Operator + "-installation"

// ErrClusterRoleMissing means that the operator is being uninstalled, or that someone has deleted the role.
var ErrClusterRoleMissing = errors.New(
	"ClusterRole " + ClusterRoleName + " is missing; install the chart or bundle again")

// ControlledBy returns a controller reference to one of our custom resources. Unlike metav1.NewControllerRef it
// doesn't block the owner's deletion, which would need the right to set finalizers.
func ControlledBy(owner metav1.Object, kind string) []metav1.OwnerReference {
	return []metav1.OwnerReference{{
		APIVersion: v1alpha1.SchemeGroupVersion.String(),
		Kind:       kind,
		Name:       owner.GetName(),
		UID:        owner.GetUID(),
		Controller: new(true),
	}}
}

// Installation finds owners for the objects that belong to the operator as a whole. Every kind of uninstall removes
// these owners, and no upgrade does.
type Installation struct {
	kube        kubernetes.Interface
	operatorPod *corev1.Pod
}

// NewInstallation returns the installation that operatorPod is part of.
func NewInstallation(kube kubernetes.Interface, operatorPod *corev1.Pod) *Installation {
	return &Installation{kube: kube, operatorPod: operatorPod}
}

// NamespacedOwner returns the owner for objects in the operator's namespace, which is its ServiceAccount.
func (i *Installation) NamespacedOwner(ctx context.Context) ([]metav1.OwnerReference, error) {
	accounts := i.kube.CoreV1().ServiceAccounts(i.operatorPod.Namespace)
	account, err := accounts.Get(ctx, i.operatorPod.Spec.ServiceAccountName, metav1.GetOptions{})
	if err != nil {
		return nil, err
	}
	return []metav1.OwnerReference{{APIVersion: "v1", Kind: "ServiceAccount", Name: account.Name, UID: account.UID}}, nil
}

// ClusterOwner returns the owner for cluster-scoped objects, which is the ClusterRole named ClusterRoleName. Once
// that has gone it returns ErrClusterRoleMissing, and no such object may be created any more.
func (i *Installation) ClusterOwner(ctx context.Context) ([]metav1.OwnerReference, error) {
	roles := i.kube.RbacV1().ClusterRoles()
	role, err := roles.Get(ctx, ClusterRoleName, metav1.GetOptions{})
	if err == nil && i.addOLMLabels(role) {
		_, err = roles.Update(ctx, role, metav1.UpdateOptions{})
	}
	if apierrors.IsNotFound(err) {
		return nil, ErrClusterRoleMissing
	}
	if err != nil {
		return nil, err
	}
	return []metav1.OwnerReference{{
		APIVersion: rbacv1.SchemeGroupVersion.String(),
		Kind:       "ClusterRole",
		Name:       role.Name,
		UID:        role.UID,
	}}, nil
}

// addOLMLabels reports whether it has changed the role. When OLM v0 deletes a ClusterServiceVersion, it deletes the
// ClusterRoles that have these labels, but it doesn't put them on the roles that a bundle brings along.
func (i *Installation) addOLMLabels(role *rbacv1.ClusterRole) (modified bool) {
	// OLM sets this variable to the name of our ClusterServiceVersion.
	csv := os.Getenv("OPERATOR_CONDITION_NAME")
	if csv == "" {
		return false
	}
	resourcemerge.MergeMap(&modified, &role.Labels, map[string]string{
		// An upgrade writes the next version's name here, and that must stay.
		"olm.owner":           cmp.Or(role.Labels["olm.owner"], csv),
		"olm.owner.kind":      "ClusterServiceVersion",
		"olm.owner.namespace": i.operatorPod.Namespace,
	})
	return modified
}
