package csi

import (
	"cmp"
	"context"
	"maps"

	"github.com/openshift/library-go/pkg/operator/resource/resourceapply"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/bindata"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/apiresult"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/apply"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/scc"
)

func providerLabels() map[string]string {
	return map[string]string{names.LabelName: names.Operator, names.LabelComponent: names.ComponentCSIProvider}
}

// applyProvider applies the DaemonSet, its ServiceAccount, that account's rights and the NetworkPolicy. They share one
// name, and an uninstall removes them all.
func (c *controller) applyProvider(ctx context.Context, config v1alpha1.CSI) error {
	owner, err := c.installation.NamespacedOwner(ctx)
	if err != nil {
		return err
	}
	meta := metav1.ObjectMeta{
		Namespace: c.operatorPod.Namespace, Name: names.CSIProvider, Labels: providerLabels(), OwnerReferences: owner,
	}

	if err := c.applyAccount(ctx, meta); err != nil {
		return err
	}
	policy := bindata.Read[networkingv1.NetworkPolicy]("csi/networkpolicy.yaml")
	policy.ObjectMeta = meta
	policy.Spec.PodSelector.MatchLabels = meta.Labels
	_, _, err = resourceapply.ApplyNetworkPolicy(ctx, c.kube.NetworkingV1(), c.recorder, policy, resourceapply.NewResourceCache())
	if err != nil {
		return err
	}
	return c.workloads.DaemonSet(ctx, c.requiredDaemonSet(meta, config))
}

func (c *controller) applyAccount(ctx context.Context, meta metav1.ObjectMeta) error {
	account := &corev1.ServiceAccount{ObjectMeta: meta}
	if _, _, err := resourceapply.ApplyServiceAccount(ctx, c.kube.CoreV1(), c.recorder, account); err != nil {
		return err
	}
	if err := c.sccs.Grant(ctx, meta, scc.CSIProvider); err != nil {
		return err
	}
	return apply.RoleAndBinding(ctx, c.kube.RbacV1(), c.recorder, apply.Grant{
		Meta:    meta,
		Rules:   apply.RulesLimitedTo("csi/role.yaml", c.operatorPod.Name),
		Subject: apply.ServiceAccountSubject(meta.Namespace, meta.Name),
	})
}

func (c *controller) requiredDaemonSet(meta metav1.ObjectMeta, config v1alpha1.CSI) *appsv1.DaemonSet {
	required := bindata.Read[appsv1.DaemonSet]("csi/daemonset.yaml")
	required.ObjectMeta = meta
	required.Spec.Selector = &metav1.LabelSelector{MatchLabels: meta.Labels}

	pod := &required.Spec.Template.Spec
	pod.ServiceAccountName = meta.Name
	maps.Copy(pod.NodeSelector, config.NodeSelector)
	directory := pod.Volumes[0].HostPath
	directory.Path = cmp.Or(config.ProvidersDirectory, directory.Path)

	c.podTemplates.FillCommon(&required.ObjectMeta, &required.Spec.Template, nil)
	return required
}

// removeProvider deletes the DaemonSet last, since its presence is what brings a retry.
// The account stays, and the API serves it nothing.
func (c *controller) removeProvider(ctx context.Context) error {
	namespace := c.operatorPod.Namespace
	if err := c.sccs.RevokeOwn(ctx, namespace, names.CSIProvider); err != nil {
		return err
	}
	err := c.kube.AppsV1().DaemonSets(namespace).Delete(ctx, names.CSIProvider, metav1.DeleteOptions{})
	return apiresult.IgnoreNotFound(err)
}
