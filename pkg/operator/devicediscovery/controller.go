// Package devicediscovery gives each HSMDevice its HSMPool and its discovery DaemonSet.
package devicediscovery

import (
	"context"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/events"
	"github.com/openshift/library-go/pkg/operator/resource/resourcemerge"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	appsinformers "k8s.io/client-go/informers/apps/v1"
	coreinformers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/kubernetes"
	appslisters "k8s.io/client-go/listers/apps/v1"
	corelisters "k8s.io/client-go/listers/core/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	hsmclient "github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/generated/clientset/versioned/typed/hsm/v1alpha1"
	hsminformers "github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/generated/informers/externalversions/hsm/v1alpha1"
	hsmlisters "github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/generated/listers/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/apply"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/devices"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/health"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/keysync"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/podtemplate"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/queuekeys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/scc"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/settings"
)

const (
	controllerName = "DeviceDiscovery"
	workers        = 2
)

// Dependencies are what the DeviceDiscovery controller is built from.
type Dependencies struct {
	Kube kubernetes.Interface
	HSM  hsmclient.HSMPoolsGetter

	Devices    hsminformers.HSMDeviceInformer
	Pools      hsminformers.HSMPoolInformer
	DaemonSets appsinformers.DaemonSetInformer
	Pods       coreinformers.PodInformer
	Namespaces coreinformers.NamespaceInformer

	SCCs         *scc.Granter
	PodTemplates *podtemplate.Filler
	Settings     *settings.Settings
	Health       *health.Tracker
	Recorder     events.Recorder
}

type controller struct {
	kube       kubernetes.Interface
	poolClient hsmclient.HSMPoolsGetter

	devices    *devices.Lister
	pools      hsmlisters.HSMPoolLister
	daemonSets appslisters.DaemonSetLister
	pods       corelisters.PodLister

	workloads    *apply.Workloads
	sccs         *scc.Granter
	podTemplates *podtemplate.Filler
	settings     *settings.Settings
	recorder     events.Recorder
}

// New returns the DeviceDiscovery controller. Its queue keys are those of the HSMDevices.
func New(deps Dependencies) cluster.Controller {
	c := &controller{
		kube:         deps.Kube,
		poolClient:   deps.HSM,
		devices:      devices.NewLister(deps.Devices.Lister(), deps.Settings),
		pools:        deps.Pools.Lister(),
		daemonSets:   deps.DaemonSets.Lister(),
		pods:         deps.Pods.Lister(),
		workloads:    apply.NewWorkloads(deps.Kube.AppsV1(), deps.Recorder),
		sccs:         deps.SCCs,
		podTemplates: deps.PodTemplates,
		settings:     deps.Settings,
		recorder:     deps.Recorder,
	}
	return cluster.Controller{Workers: workers, Controller: factory.New().
		WithInformers(deps.Settings.Informer()).
		WithInformersQueueKeysFunc(queuekeys.Self, queuekeys.SpecChanges(deps.Devices.Informer())).
		WithInformersQueueKeysFunc(queuekeys.DeviceOfPool, deps.Pools.Informer()).
		WithInformersQueueKeysFunc(queuekeys.DeviceByLabel,
			queuekeys.OldAndNew(deps.DaemonSets.Informer()),
			queuekeys.OldAndNew(deps.Pods.Informer())).
		WithInformersQueueKeysFunc(c.devices.KeysInNamespace, deps.Namespaces.Informer()).
		WithSync(keysync.Wrap(c.sync, keysync.Options{
			Settings: deps.Settings,
			Health:   deps.Health.Reporter(controllerName),
			AllKeys:  c.devices.Keys,
		})).
		ToController(controllerName, deps.Recorder)}
}

func (c *controller) sync(ctx context.Context, syncCtx factory.SyncContext) error {
	device := c.devices.Get(queuekeys.Parse(syncCtx.QueueKey()))
	if device == nil {
		// The garbage collector removes what a deleted device owned.
		return nil
	}
	if !c.settings.AllowsDevicesIn(device.Namespace) || c.settings.ManagementState() == operatorv1.Removed {
		return c.removeDaemonSet(ctx, device)
	}

	if err := c.applyPool(ctx, device); err != nil {
		return err
	}
	if devices.Validate(device) != nil {
		// What runs stays until the mistake is mended. The PoolStatus controller names it in the device's status.
		return nil
	}
	if device.Spec.Discovery.Static != nil {
		// The device lists its nodes, so there is nothing to discover.
		return c.removeDaemonSet(ctx, device)
	}
	return c.applyDaemonSet(ctx, device)
}

// applyPool creates the device's HSMPool, or restores its spec, owner and labels. Other controllers write its status.
func (c *controller) applyPool(ctx context.Context, device *v1alpha1.HSMDevice) error {
	required := &v1alpha1.HSMPool{
		ObjectMeta: devices.ChildMeta(device, names.ComponentPool, names.Pool(device.Name)),
		Spec:       v1alpha1.HSMPoolSpec{HSMDeviceRef: device.Name, GracePeriod: devices.GracePeriod(device).String()},
	}
	client := c.poolClient.HSMPools(device.Namespace)
	existing, err := c.pools.HSMPools(device.Namespace).Get(required.Name)
	if apierrors.IsNotFound(err) {
		_, err = client.Create(ctx, required, metav1.CreateOptions{})
		return err
	}
	if err != nil {
		return err
	}

	modified := existing.Spec != required.Spec || !metav1.IsControlledBy(existing, device)
	pool := existing.DeepCopy()
	pool.Spec = required.Spec
	// EnsureObjectMeta would keep the reference to an earlier HSMDevice, and an object can have only one controller.
	pool.OwnerReferences = required.OwnerReferences
	resourcemerge.MergeMap(&modified, &pool.Labels, required.Labels)
	if !modified {
		return nil
	}
	_, err = client.Update(ctx, pool, metav1.UpdateOptions{})
	return err
}
