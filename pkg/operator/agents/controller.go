// Package agents keeps one Deployment for each token of a pool.
package agents

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/events"
	"github.com/openshift/library-go/pkg/operator/resource/resourceapply"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	appsinformers "k8s.io/client-go/informers/apps/v1"
	coreinformers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/kubernetes"
	appslisters "k8s.io/client-go/listers/apps/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	hsminformers "github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/generated/informers/externalversions/hsm/v1alpha1"
	hsmlisters "github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/generated/listers/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/apiresult"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/apply"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/devices"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/health"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/keysync"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/podtemplate"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pools"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/queuekeys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/scc"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/settings"
)

const (
	controllerName = "Agent"
	workers        = 2

	handOverRecheck = time.Second
)

// Dependencies are what the Agent controller is built from.
type Dependencies struct {
	Kube kubernetes.Interface

	Devices     hsminformers.HSMDeviceInformer
	Pools       hsminformers.HSMPoolInformer
	Deployments appsinformers.DeploymentInformer
	Namespaces  coreinformers.NamespaceInformer

	Registry     *pools.Registry
	SCCs         *scc.Granter
	PodTemplates *podtemplate.Filler
	Settings     *settings.Settings
	Health       *health.Tracker
	Recorder     events.Recorder
}

type controller struct {
	kube kubernetes.Interface

	devices     *devices.Lister
	pools       hsmlisters.HSMPoolLister
	deployments appslisters.DeploymentLister

	registry     *pools.Registry
	workloads    *apply.Workloads
	sccs         *scc.Granter
	podTemplates *podtemplate.Filler
	settings     *settings.Settings
	recorder     events.Recorder
}

// New returns the Agent controller. Its queue keys are those of the HSMDevices.
func New(deps Dependencies) cluster.Controller {
	c := &controller{
		kube:         deps.Kube,
		devices:      devices.NewLister(deps.Devices.Lister(), deps.Settings),
		pools:        deps.Pools.Lister(),
		deployments:  deps.Deployments.Lister(),
		workloads:    apply.NewWorkloads(deps.Kube.AppsV1(), deps.Recorder),
		registry:     deps.Registry,
		sccs:         deps.SCCs,
		podTemplates: deps.PodTemplates,
		settings:     deps.Settings,
		recorder:     deps.Recorder,
	}
	return cluster.Controller{Workers: workers, Controller: factory.New().
		WithInformers(deps.Settings.Informer()).
		WithInformersQueueKeysFunc(queuekeys.Self, queuekeys.SpecChanges(deps.Devices.Informer())).
		WithInformersQueueKeysFunc(queuekeys.DeviceOfPool, deps.Pools.Informer()).
		WithInformersQueueKeysFunc(queuekeys.DeviceByLabel, queuekeys.OldAndNew(deps.Deployments.Informer())).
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
	pool := devices.Pool(c.pools, device)

	if !c.settings.AllowsDevicesIn(device.Namespace) || c.settings.ManagementState() == operatorv1.Removed {
		return c.removeAgents(ctx, device, pool)
	}
	if pool == nil || pool.Status.Phase == "" || devices.Validate(device) != nil {
		// Until we know which agents there should be, those that run stay.
		return nil
	}

	if err := c.deleteDeploymentsExcept(ctx, pool, pool.Status.Devices); err != nil {
		return err
	}
	if err := c.applyServiceAccount(ctx, device); err != nil {
		return err
	}

	tokens := pool.Status.Devices
	if c.awaitsHandOver(device) {
		tokens = slices.DeleteFunc(slices.Clone(tokens), func(token v1alpha1.PoolDevice) bool {
			_, err := c.deployments.Deployments(device.Namespace).Get(token.Name)
			return err == nil
		})
		syncCtx.Queue().AddAfter(syncCtx.QueueKey(), handOverRecheck)
	}
	return c.applyDeployments(ctx, device, pool, tokens)
}

// awaitsHandOver reports whether the agents may have a typed PIN that this leader has yet to take over. Restarting
// them now, as an upgrade would, could leave the tokens waiting for a person. So only missing agents are applied.
func (c *controller) awaitsHandOver(device *v1alpha1.HSMDevice) bool {
	live, published := c.registry.Get(cache.MetaObjectToName(device))
	return device.Spec.PKCS11.PINSource == v1alpha1.PINSourceManual && (!published || live.AwaitsHandOver)
}

// applyServiceAccount applies the account that a device's agents share, and grants it their SCC.
func (c *controller) applyServiceAccount(ctx context.Context, device *v1alpha1.HSMDevice) error {
	account := &corev1.ServiceAccount{
		ObjectMeta:                   devices.ChildMeta(device, names.ComponentAgent, serviceAccountName(device)),
		AutomountServiceAccountToken: new(false),
	}
	if _, _, err := resourceapply.ApplyServiceAccount(ctx, c.kube.CoreV1(), c.recorder, account); err != nil {
		return err
	}
	return c.sccs.Grant(ctx, account.ObjectMeta, requiredSCC(device))
}

// applyDeployments applies the agent of each token. One that fails does not keep the others from being applied.
func (c *controller) applyDeployments(
	ctx context.Context, device *v1alpha1.HSMDevice, pool *v1alpha1.HSMPool, tokens []v1alpha1.PoolDevice,
) error {
	var errs []error
	for _, token := range tokens {
		err := c.workloads.Deployment(ctx, c.requiredDeployment(device, pool, token))
		if apierrors.IsInvalid(err) {
			// The remaining agents share this spec, and would be just as invalid.
			errs = append(errs, invalidSpecError(device, err))
			break
		}
		errs = append(errs, err)
	}
	return errors.Join(errs...)
}

func invalidSpecError(device *v1alpha1.HSMDevice, cause error) error {
	return &health.DegradedError{
		Reason:  "InvalidSpec",
		Message: fmt.Sprintf("HSMDevice %s makes an invalid agent; check spec.agent: %v", queuekeys.Of(device), cause),
	}
}

// removeAgents deletes a device's agents and revokes their SCC. The pool is nil if the device has none.
func (c *controller) removeAgents(ctx context.Context, device *v1alpha1.HSMDevice, pool *v1alpha1.HSMPool) error {
	var deleteErr error
	if pool != nil {
		deleteErr = c.deleteDeploymentsExcept(ctx, pool, nil)
	}
	revokeErr := c.sccs.Revoke(ctx, device, serviceAccountName(device))
	return errors.Join(deleteErr, revokeErr)
}

// deleteDeploymentsExcept deletes the Deployments that a pool controls, other than those of the given tokens.
func (c *controller) deleteDeploymentsExcept(
	ctx context.Context,
	pool *v1alpha1.HSMPool,
	tokens []v1alpha1.PoolDevice,
) error {
	existing, err := c.deployments.Deployments(pool.Namespace).List(labels.Everything())
	if err != nil {
		return err
	}

	var errs []error
	for _, deployment := range existing {
		wanted := slices.ContainsFunc(tokens, func(token v1alpha1.PoolDevice) bool {
			return token.Name == deployment.Name
		})
		if wanted || !metav1.IsControlledBy(deployment, pool) {
			continue
		}
		err := c.kube.AppsV1().Deployments(pool.Namespace).Delete(ctx, deployment.Name, metav1.DeleteOptions{})
		errs = append(errs, apiresult.IgnoreNotFound(err))
	}
	return errors.Join(errs...)
}
