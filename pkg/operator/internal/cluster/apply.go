package cluster

import (
	"context"
	"slices"
	"sync"

	"github.com/openshift/library-go/pkg/operator/resource/resourceapply"
	"github.com/openshift/library-go/pkg/operator/resource/resourcemerge"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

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

// Grant gives subject a role, limited to the named objects, through a Role and RoleBinding that meta describes.
func (c *Cluster) Grant(ctx context.Context, meta metav1.ObjectMeta, role *rbacv1.Role, objects []string, subject rbacv1.Subject) error {
	role.ObjectMeta, role.Rules[0].ResourceNames = meta, objects
	if len(objects) == 0 {
		// A rule with no names would cover every object.
		role.Rules = nil
	}
	if _, _, err := resourceapply.ApplyRole(ctx, c.Kube.RbacV1(), c.Recorder, role); err != nil {
		return err
	}
	_, _, err := resourceapply.ApplyRoleBinding(ctx, c.Kube.RbacV1(), c.Recorder, &rbacv1.RoleBinding{
		ObjectMeta: meta, Subjects: []rbacv1.Subject{subject},
		RoleRef: rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "Role", Name: meta.Name},
	})
	return err
}

// Generations remembers the generation at which we left each workload. Any other means that someone has edited it.
type Generations struct {
	byName sync.Map
}

// Expected returns -1 for a workload that this process hasn't written yet.
func (g *Generations) Expected(o metav1.Object) int64 {
	if generation, ok := g.byName.Load(Own(o)[0]); ok {
		return generation.(int64)
	}
	return -1
}

// Record notes a workload's generation.
func (g *Generations) Record(o metav1.Object) {
	g.byName.Store(Own(o)[0], o.GetGeneration())
}
