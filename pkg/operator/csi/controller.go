// Package csi is the CSIProvider controller. While the HSMOperator asks for it, it runs the provider for the Secrets
// Store CSI Driver on every node.
package csi

import (
	"context"
	"fmt"
	"sync"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/events"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/informers"
	coreinformers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/kubernetes"
	appslisters "k8s.io/client-go/listers/apps/v1"
	corelisters "k8s.io/client-go/listers/core/v1"
	"k8s.io/component-base/metrics"
	"k8s.io/component-base/metrics/legacyregistry"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/apply"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/health"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/keysync"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/owners"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/podfaults"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/podtemplate"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/scc"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/settings"
)

const (
	controllerName = "CSIProvider"
	providerKey    = "provider"
)

var missingProviders = metrics.NewGauge(&metrics.GaugeOpts{
	Name: "hsm_secrets_csi_providers_missing",
	Help: "Nodes that should have a CSI provider, and have none that is ready.",
})

var registerMetrics = sync.OnceFunc(func() { legacyregistry.MustRegister(missingProviders) })

// Dependencies are what the CSIProvider controller is built from.
type Dependencies struct {
	Kube kubernetes.Interface

	// LabelledInformers returns informers for the objects in a namespace that match a label selector.
	LabelledInformers  func(namespace, selector string) informers.SharedInformerFactory
	Namespaces         coreinformers.NamespaceInformer
	FailedCreateEvents coreinformers.EventInformer

	OperatorPod  *corev1.Pod
	Installation *owners.Installation
	SCCs         *scc.Granter
	PodTemplates *podtemplate.Filler
	Settings     *settings.Settings
	Health       *health.Tracker
	Recorder     events.Recorder
}

type controller struct {
	kube kubernetes.Interface

	daemonSets    appslisters.DaemonSetNamespaceLister
	pods          corelisters.PodLister
	failedCreates corelisters.EventLister

	operatorPod  *corev1.Pod
	installation *owners.Installation
	workloads    *apply.Workloads
	sccs         *scc.Granter
	podTemplates *podtemplate.Filler
	settings     *settings.Settings
	recorder     events.Recorder
}

// New returns the CSIProvider controller.
func New(deps Dependencies) cluster.Controller {
	registerMetrics()
	namespace := deps.Settings.OperatorNamespace()
	ours := deps.LabelledInformers(namespace, labels.FormatLabels(providerLabels()))
	daemonSets, pods := ours.Apps().V1().DaemonSets(), ours.Core().V1().Pods()

	c := &controller{
		kube:          deps.Kube,
		daemonSets:    daemonSets.Lister().DaemonSets(namespace),
		pods:          pods.Lister(),
		failedCreates: deps.FailedCreateEvents.Lister(),
		operatorPod:   deps.OperatorPod,
		installation:  deps.Installation,
		workloads:     apply.NewWorkloads(deps.Kube.AppsV1(), deps.Recorder),
		sccs:          deps.SCCs,
		podTemplates:  deps.PodTemplates,
		settings:      deps.Settings,
		recorder:      deps.Recorder,
	}
	return cluster.Controller{Workers: 1, Controller: factory.New().
		WithInformers(deps.Settings.Informer(), daemonSets.Informer(), pods.Informer(), deps.FailedCreateEvents.Informer()).
		WithInformers(ours.Networking().V1().NetworkPolicies().Informer()).
		WithFilteredEventsInformers(factory.NamesFilter(namespace), deps.Namespaces.Informer()).
		WithSync(keysync.Wrap(c.sync, keysync.Options{
			Settings: deps.Settings,
			Health:   deps.Health.Reporter(controllerName),
			AllKeys:  func() []string { return []string{providerKey} },
		})).
		ToController(controllerName, deps.Recorder)}
}

func (c *controller) sync(ctx context.Context, _ factory.SyncContext) error {
	operator := c.settings.Operator()
	existing, _ := c.daemonSets.Get(names.CSIProvider) // A lister's only error is NotFound.

	if operator == nil || !operator.Spec.CSI.Enabled || operator.Spec.ManagementState == operatorv1.Removed {
		missingProviders.Set(0)
		if existing == nil {
			return nil
		}
		return c.removeProvider(ctx)
	}

	if err := c.applyProvider(ctx, operator.Spec.CSI); err != nil {
		return err
	}
	if existing == nil {
		return nil
	}
	missingProviders.Set(float64(existing.Status.NumberUnavailable))
	return c.checkPods(existing)
}

// checkPods degrades the operator while some node has no provider.
func (c *controller) checkPods(daemonSet *appsv1.DaemonSet) error {
	pods, _ := c.pods.List(labels.Everything()) // Listing a cache doesn't fail.
	status := daemonSet.Status

	// A DaemonSet that can't create its pods may never write its status.
	lacksPods := status.ObservedGeneration < daemonSet.Generation || len(pods) < int(status.DesiredNumberScheduled)
	if refusal := podfaults.OfDaemonSet(c.failedCreates, daemonSet); lacksPods && refusal != "" {
		return &health.DegradedError{Reason: "PodsRefused", Message: "the CSI provider's " + refusal}
	}
	if status.NumberUnavailable == 0 {
		return nil
	}

	detail := fmt.Sprintf("see `kubectl -n %s describe daemonset %s`", daemonSet.Namespace, daemonSet.Name)
	if node, fault := podfaults.OfFirstPod(pods); fault != "" {
		detail = fmt.Sprintf("on %s, %s", node, fault)
	}
	return &health.DegradedError{Reason: "PodsNotReady", Message: fmt.Sprintf(
		"%d of %d nodes have no CSI provider that is ready, so pods can't mount a volume there; %s",
		status.NumberUnavailable, status.DesiredNumberScheduled, detail)}
}
