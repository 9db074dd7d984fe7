// Package monitoring serves the metrics, and has a Prometheus Operator scrape them and alert on them.
package monitoring

import (
	"context"
	"errors"
	"time"

	"github.com/openshift/library-go/pkg/operator/resource/resourceapply"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"
	"k8s.io/component-base/metrics/legacyregistry"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/bindata"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pools"
)

const (
	objectsKey = "objects"
	// recheck is how often we look for the monitoring APIs, which can't be watched while they are absent.
	recheck = time.Minute
	// platformNamespace is that of OpenShift's own Prometheus.
	platformNamespace = "openshift-monitoring"
)

var monitoringV1 = schema.GroupVersion{Group: "monitoring.coreos.com", Version: "v1"}

type controller struct {
	*cluster.Cluster
	frame   *cluster.Frame
	dynamic dynamic.Interface
}

// New returns the Monitoring controller, and registers the metrics.
func New(shared *cluster.Cluster, registry *pools.Registry, expiries Expiries) cluster.Controller {
	legacyregistry.RawMustRegister(collector{Cluster: shared, registry: registry, expiries: expiries})
	c := &controller{Cluster: shared, dynamic: dynamic.NewForConfigOrDie(shared.Config)}
	c.frame = c.NewFrame("Monitoring", func() []string { return []string{objectsKey} })
	c.frame.Needs(c.Namespaces.Informer())
	return c.frame.Build(1, c.sync)
}

func (c *controller) sync(ctx context.Context, _ string) error {
	c.frame.EnqueueAfter(objectsKey, recheck)
	served, err := c.Kube.Discovery().ServerResourcesForGroupVersion(monitoringV1.String())
	if err != nil {
		return cluster.IgnoreNotFound(err)
	}
	owners, err := c.Installation(ctx)
	if err != nil {
		return err
	}
	meta := metav1.ObjectMeta{Namespace: c.Self.Namespace, Name: names.Operator, Labels: map[string]string{names.LabelName: names.Operator}, OwnerReferences: owners}
	for _, resource := range served.APIResources {
		if resource.Name == "servicemonitors" || resource.Name == "prometheusrules" {
			err = errors.Join(err, c.apply(ctx, resource.Name, meta))
		}
	}
	if _, missing := c.Namespaces.Lister().Get(platformNamespace); missing != nil {
		return err
	}
	role := bindata.Read[rbacv1.Role]("monitoring/role.yaml")
	role.ObjectMeta, role.Name = meta, names.Operator+"-prometheus"
	_, _, roleErr := resourceapply.ApplyRole(ctx, c.Kube.RbacV1(), c.Recorder, role)
	_, _, bindingErr := resourceapply.ApplyRoleBinding(ctx, c.Kube.RbacV1(), c.Recorder, &rbacv1.RoleBinding{
		ObjectMeta: role.ObjectMeta, RoleRef: rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "Role", Name: role.Name},
		Subjects: []rbacv1.Subject{{Kind: rbacv1.ServiceAccountKind, Namespace: platformNamespace, Name: "prometheus-k8s"}},
	})
	return errors.Join(err, roleErr, bindingErr)
}

// apply leaves alone the defaults of whichever version of the CRD there is, and the labels by which a Prometheus selects.
func (c *controller) apply(ctx context.Context, resource string, meta metav1.ObjectMeta) error {
	required := bindata.Read[unstructured.Unstructured]("monitoring/" + resource + ".yaml")
	required.SetName(meta.Name)
	required.SetLabels(meta.Labels)
	required.SetOwnerReferences(meta.OwnerReferences)
	client := c.dynamic.Resource(monitoringV1.WithResource(resource)).Namespace(meta.Namespace)
	existing, err := client.Get(ctx, meta.Name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		_, err = client.Create(ctx, required, metav1.CreateOptions{})
		return err
	}
	if err != nil || equality.Semantic.DeepDerivative(required.Object["spec"], existing.Object["spec"]) {
		return err
	}
	existing.Object["spec"] = required.Object["spec"]
	_, err = client.Update(ctx, existing, metav1.UpdateOptions{})
	return err
}
