package cluster

import (
	"context"
	"slices"

	"github.com/openshift/library-go/pkg/operator/resource/resourcemerge"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Installation returns an owner for what the operator makes in its own namespace.
// That is its account, which every kind of uninstall removes and no upgrade does.
func (c *Cluster) Installation(ctx context.Context) ([]metav1.OwnerReference, error) {
	account, err := c.Kube.CoreV1().ServiceAccounts(c.Self.Namespace).Get(ctx, c.Self.Spec.ServiceAccountName, metav1.GetOptions{})
	if err != nil {
		return nil, err
	}
	return []metav1.OwnerReference{{APIVersion: "v1", Kind: "ServiceAccount", Name: account.Name, UID: account.UID}}, nil
}

// ApplyService keeps a Service's selector and ports. Its type and node ports are the admin's to choose.
// library-go's ApplyService would reset the type, and doesn't notice an edited port.
func (c *Cluster) ApplyService(ctx context.Context, required *corev1.Service) error {
	services := c.Kube.CoreV1().Services(required.Namespace)
	existing, err := services.Get(ctx, required.Name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		_, err = services.Create(ctx, required, metav1.CreateOptions{})
		return err
	}
	if err != nil {
		return err
	}
	next, modified := existing.DeepCopy(), false
	resourcemerge.EnsureObjectMeta(&modified, &next.ObjectMeta, required.ObjectMeta)
	next.Spec.Selector, next.Spec.Ports = required.Spec.Selector, slices.Clone(required.Spec.Ports)
	for i, port := range next.Spec.Ports {
		if old := slices.IndexFunc(existing.Spec.Ports, func(p corev1.ServicePort) bool { return p.Name == port.Name }); old >= 0 {
			next.Spec.Ports[i].NodePort = existing.Spec.Ports[old].NodePort
		}
	}
	if !equality.Semantic.DeepEqual(next, existing) {
		_, err = services.Update(ctx, next, metav1.UpdateOptions{})
	}
	return err
}
