// Package poolstatus turns discovery's reports and the agents' states into the status of HSMPools and HSMDevices.
package poolstatus

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/access"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pools"
)

const (
	// strayPrefix marks the key of an HSMPool, which is checked for having no HSMDevice.
	strayPrefix = "pool:"
	// statusDelay gathers a burst of writes into one update.
	statusDelay = 200 * time.Millisecond
)

type controller struct {
	*cluster.Cluster
	frame    *cluster.Frame
	registry *pools.Registry
	// claimed is each pool's devices as we last wrote them, which the cache may not show yet. One worker uses it.
	claimed map[cache.ObjectName][]v1alpha1.PoolDevice
}

// New returns the PoolStatus controller.
func New(shared *cluster.Cluster, registry *pools.Registry) cluster.Controller {
	c := &controller{Cluster: shared, registry: registry, claimed: map[cache.ObjectName][]v1alpha1.PoolDevice{}}
	c.frame = c.NewFrame("PoolStatus", func() []string {
		keys := c.DeviceKeys()
		for _, key := range c.Custom.HSMPools().Informer().GetStore().ListKeys() {
			keys = append(keys, strayPrefix+key)
		}
		return keys
	})
	c.frame.Watch(c.Custom.HSMDevices().Informer(), cluster.Own)
	c.frame.Watch(c.Custom.HSMPools().Informer(), func(pool metav1.Object) []string {
		return append(cluster.DeviceOfPool(pool), strayPrefix+cluster.Own(pool)[0])
	})
	c.frame.Watch(c.Pods.Informer(), cluster.ByDevice)
	c.frame.Watch(c.Workloads.DaemonSets().Informer(), cluster.ByDevice)
	c.frame.Watch(c.Workloads.Deployments().Informer(), cluster.ByDevice)
	c.frame.Watch(c.Refusals.Informer(), func(event metav1.Object) []string {
		device, ours := strings.CutSuffix(event.(*corev1.Event).InvolvedObject.Name, names.Discovery(""))
		if !ours {
			return nil
		}
		return []string{cache.NewObjectName(event.GetNamespace(), device).String()}
	})
	registry.Listen(pools.Listener{Status: func(device cache.ObjectName) { c.frame.EnqueueAfter(device.String(), statusDelay) }})
	return c.frame.Build(1, c.sync)
}

func (c *controller) sync(ctx context.Context, key string) error {
	if pool, ok := strings.CutPrefix(key, strayPrefix); ok {
		return c.syncStray(ctx, cluster.ParseKey(pool))
	}
	name := cluster.ParseKey(key)
	device := c.Device(name)
	if device == nil {
		c.claim(name, nil)
		return nil
	}
	pool := c.Pool(device)
	if idle := c.idle(device); idle != nil {
		c.claim(name, nil)
		return errors.Join(c.setDeviceReady(ctx, device, *idle), c.setPoolIdle(ctx, pool, *idle))
	}
	if pool == nil {
		return nil
	}

	status, mistake := pool.Status.DeepCopy(), cluster.Validate(device)
	var search search
	if mistake == nil {
		search = c.search(device, pool)
		status.Devices = search.devices
		if search.recheck > 0 {
			c.frame.EnqueueAfter(key, search.recheck)
		}
	}
	live, known := c.registry.Get(name)
	if known {
		describe(status, observation{
			generation: pool.Generation, live: live, report: live.Report(), search: search,
			mistake: errors.Join(mistake, access.Validate(device.Spec.Access)), agents: c.agentTroubles(device, status.Devices),
		})
	}
	if !equality.Semantic.DeepEqual(status, &pool.Status) {
		pool = pool.DeepCopy()
		pool.Status = *status
		if _, err := c.HSM.HSMPools(pool.Namespace).UpdateStatus(ctx, pool, metav1.UpdateOptions{}); err != nil {
			return cluster.IgnoreNotFound(err)
		}
	}
	if c.claim(name, status.Devices); !known {
		return nil
	}
	if err := c.setDeviceReady(ctx, device, *meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionReady)); err != nil {
		return err
	}
	if degraded := meta.FindStatusCondition(status.Conditions, conditionDegraded); degraded.Status == metav1.ConditionTrue {
		return &cluster.Problem{Reason: degraded.Reason, Message: fmt.Sprintf("HSMDevice %s: %s", key, degraded.Message)}
	}
	return nil
}

// claim notes a pool's tokens. Those that it lets go may be what another pool waits for.
func (c *controller) claim(device cache.ObjectName, devices []v1alpha1.PoolDevice) {
	before, known := c.claimed[device]
	if c.claimed[device] = devices; devices == nil && c.Device(device) == nil {
		delete(c.claimed, device)
	}
	if !known || !slices.EqualFunc(before, devices, func(a, b v1alpha1.PoolDevice) bool { return a.Name == b.Name }) {
		for _, other := range c.Devices() {
			c.frame.Enqueue(cluster.Own(other)[0])
		}
	}
}

// idle says why nothing runs for a device, if so.
func (c *controller) idle(device *v1alpha1.HSMDevice) *metav1.Condition {
	switch {
	case !c.Honours(device.Namespace):
		return new(c.notHonoured(device.Namespace))
	case c.State() == operatorv1.Removed:
		return new(condition(v1alpha1.ConditionReady, false, "Removed", "the HSMOperator's managementState is Removed"))
	}
	return nil
}

func (c *controller) notHonoured(namespace string) metav1.Condition {
	return condition(v1alpha1.ConditionReady, false, "NamespaceNotAllowed", fmt.Sprintf(
		"this is honoured only in namespace %s and in the HSMOperator's spec.deviceNamespaces; move it, or have an admin add %s there", c.Self.Namespace, namespace))
}

func (c *controller) setDeviceReady(ctx context.Context, device *v1alpha1.HSMDevice, ready metav1.Condition) error {
	device = device.DeepCopy()
	ready.ObservedGeneration, device.Status.ObservedGeneration = device.Generation, device.Generation
	if !meta.SetStatusCondition(&device.Status.Conditions, ready) {
		return nil
	}
	_, err := c.HSM.HSMDevices(device.Namespace).UpdateStatus(ctx, device, metav1.UpdateOptions{})
	return cluster.IgnoreNotFound(err)
}

// setPoolIdle keeps the members and the record of PINs, which are needed when the pool is taken up again.
func (c *controller) setPoolIdle(ctx context.Context, pool *v1alpha1.HSMPool, ready metav1.Condition) error {
	if pool == nil {
		return nil
	}
	next := pool.DeepCopy()
	status := &next.Status
	status.ObservedGeneration, ready.ObservedGeneration = pool.Generation, pool.Generation
	status.Phase, status.Devices, status.PresentMembers = v1alpha1.PoolPending, nil, ""
	status.Conditions = slices.DeleteFunc(status.Conditions, func(other metav1.Condition) bool { return other.Type != v1alpha1.ConditionReady })
	meta.SetStatusCondition(&status.Conditions, ready)
	for i := range status.Members {
		status.Members[i].State = memberAbsent
	}
	if equality.Semantic.DeepEqual(next, pool) {
		return nil
	}
	_, err := c.HSM.HSMPools(pool.Namespace).UpdateStatus(ctx, next, metav1.UpdateOptions{})
	return cluster.IgnoreNotFound(err)
}

// syncStray explains an HSMPool that someone else has made.
func (c *controller) syncStray(ctx context.Context, key cache.ObjectName) error {
	pool, _ := c.Custom.HSMPools().Lister().HSMPools(key.Namespace).Get(key.Name)
	switch {
	case pool == nil:
		return nil
	case !c.Honours(pool.Namespace):
		return c.setPoolIdle(ctx, pool, c.notHonoured(pool.Namespace))
	case metav1.GetControllerOf(pool) == nil && !slices.ContainsFunc(cluster.DeviceOfPool(pool), func(device string) bool { return c.Device(cluster.ParseKey(device)) != nil }):
		return c.setPoolIdle(ctx, pool, condition(v1alpha1.ConditionReady, false, "NoDevice", "the operator makes pools; create an HSMDevice instead"))
	}
	return nil
}
