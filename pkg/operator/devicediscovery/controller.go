// Package devicediscovery gives each HSMDevice its HSMPool and its discovery DaemonSet.
package devicediscovery

import (
	"context"
	"slices"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/operator/resource/resourceapply"
	"github.com/openshift/library-go/pkg/operator/resource/resourcemerge"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/bindata"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/discovery"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
)

type controller struct {
	*cluster.Cluster
	generations cluster.Generations
}

// New returns the DeviceDiscovery controller.
func New(shared *cluster.Cluster) cluster.Controller {
	c := &controller{Cluster: shared}
	frame := c.NewFrame("DeviceDiscovery", c.DeviceKeys)
	frame.WatchSpec(c.Custom.HSMDevices().Informer(), cluster.Own)
	frame.Watch(c.Custom.HSMPools().Informer(), cluster.DeviceOfPool)
	frame.Watch(c.Workloads.DaemonSets().Informer(), cluster.ByDevice)
	frame.Watch(c.Pods.Informer(), cluster.ByDevice)
	frame.Watch(c.Namespaces.Informer(), c.DevicesIn)
	return frame.Build(2, c.sync)
}

func (c *controller) sync(ctx context.Context, key string) error {
	device := c.Device(cluster.ParseKey(key))
	if device == nil {
		return nil
	}
	if !c.Honours(device.Namespace) || c.State() == operatorv1.Removed {
		return c.removeDaemonSet(ctx, device)
	}
	if err := c.applyPool(ctx, device); err != nil {
		return err
	}
	if cluster.Validate(device) != nil {
		// What runs stays until the mistake is mended. The device's status names it.
		return nil
	}
	if device.Spec.Discovery.Static != nil {
		return c.removeDaemonSet(ctx, device)
	}
	return c.applyDaemonSet(ctx, device)
}

func (c *controller) applyPool(ctx context.Context, device *v1alpha1.HSMDevice) error {
	required := &v1alpha1.HSMPool{
		ObjectMeta: cluster.Meta(device, names.ComponentPool, names.Pool(device.Name)),
		Spec:       v1alpha1.HSMPoolSpec{HSMDeviceRef: device.Name, GracePeriod: cluster.GracePeriod(device).String()},
	}
	pools := c.HSM.HSMPools(device.Namespace)
	pool, err := c.Custom.HSMPools().Lister().HSMPools(device.Namespace).Get(required.Name)
	if apierrors.IsNotFound(err) {
		_, err = pools.Create(ctx, required, metav1.CreateOptions{})
		return err
	}
	if err != nil {
		return err
	}
	modified := pool.Spec != required.Spec || !metav1.IsControlledBy(pool, device)
	pool = pool.DeepCopy()
	pool.Spec, pool.OwnerReferences = required.Spec, required.OwnerReferences
	if resourcemerge.MergeMap(&modified, &pool.Labels, required.Labels); modified {
		_, err = pools.Update(ctx, pool, metav1.UpdateOptions{})
	}
	return err
}

func (c *controller) applyDaemonSet(ctx context.Context, device *v1alpha1.HSMDevice) error {
	meta := cluster.Meta(device, names.ComponentDiscovery, names.Discovery(device.Name))
	if _, _, err := resourceapply.ApplyServiceAccount(ctx, c.Kube.CoreV1(), c.Recorder, &corev1.ServiceAccount{ObjectMeta: meta}); err != nil {
		return err
	}
	var pods []string
	for _, pod := range c.PodsOf(device, names.ComponentDiscovery) {
		pods = append(pods, pod.Name)
	}
	slices.Sort(pods)
	account := rbacv1.Subject{Kind: rbacv1.ServiceAccountKind, Namespace: meta.Namespace, Name: meta.Name}
	if err := c.Grant(ctx, meta, bindata.Read[rbacv1.Role]("discovery/role.yaml"), pods, account); err != nil {
		return err
	}
	hasSCC, err := c.GrantSCC(ctx, meta, cluster.SCCDiscovery)
	if err != nil {
		return err
	}

	args, err := discovery.Args(device)
	if err != nil {
		return err
	}
	required := bindata.Read[appsv1.DaemonSet]("discovery/daemonset.yaml")
	required.ObjectMeta, required.Spec.Selector = meta, &metav1.LabelSelector{MatchLabels: meta.Labels}
	required.Spec.Template.Spec.ServiceAccountName = meta.Name
	if hasSCC {
		// The SCC gives the same type, with the namespace's level. It refuses a type that comes with no level.
		required.Spec.Template.Spec.Containers[0].SecurityContext.SELinuxOptions = nil
	}
	c.FillPod(&required.ObjectMeta, &required.Spec.Template, device, args)
	applied, _, err := resourceapply.ApplyDaemonSet(ctx, c.Kube.AppsV1(), c.Recorder, required, c.generations.Expected(required))
	if err == nil {
		c.generations.Record(applied)
	}
	return err
}

func (c *controller) removeDaemonSet(ctx context.Context, device *v1alpha1.HSMDevice) error {
	if err := c.RevokeSCC(ctx, device, names.Discovery(device.Name)); err != nil {
		return err
	}
	existing, _ := c.Workloads.DaemonSets().Lister().DaemonSets(device.Namespace).Get(names.Discovery(device.Name))
	if existing == nil || !metav1.IsControlledBy(existing, device) {
		return nil
	}
	return cluster.IgnoreNotFound(c.Kube.AppsV1().DaemonSets(device.Namespace).Delete(ctx, existing.Name, metav1.DeleteOptions{}))
}
