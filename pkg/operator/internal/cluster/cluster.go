package cluster

import (
	"context"
	"slices"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/operator/events"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/informers"
	appsinformers "k8s.io/client-go/informers/apps/v1"
	coreinformers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/tools/record"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	hsmclient "github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/generated/clientset/versioned/typed/hsm/v1alpha1"
	hsminformers "github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/generated/informers/externalversions/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/caches"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/health"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/lease"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/settings"
)

// Cluster is the leader's connection to Kubernetes.
type Cluster struct {
	Config   *rest.Config
	Kube     kubernetes.Interface
	HSM      hsmclient.HSMV1alpha1Interface
	Metadata metadata.Interface
	Recorder events.Recorder
	// ObjectEvents records on a tenant's own object, where the tenant can see it.
	ObjectEvents record.EventRecorder
	Health       *health.Tracker
	// Self is the operator's own pod.
	Self *corev1.Pod

	// Custom caches our own kinds.
	Custom     hsminformers.Interface
	Namespaces coreinformers.NamespaceInformer
	// Secrets caches those with our label, and no others.
	Secrets coreinformers.SecretInformer
	// Pods and Workloads cache our own.
	Pods      coreinformers.PodInformer
	Workloads Workloads
	// Refusals caches the events in which a DaemonSet says that it can't create a pod. It has no condition for that.
	Refusals coreinformers.EventInformer

	Shared   *caches.Informers
	Settings *settings.Settings
	Lease    *lease.Checker
}

// Workloads holds the informers of our own workloads.
type Workloads struct{ Shared *caches.Informers }

// Deployments returns the agents' informer.
func (w Workloads) Deployments() appsinformers.DeploymentInformer { return w.Shared.AgentDeployments }

// DaemonSets returns discovery's informer.
func (w Workloads) DaemonSets() appsinformers.DaemonSetInformer { return w.Shared.DiscoveryDaemonSets }

// Informers returns caches of what a label selector matches.
func (c *Cluster) Informers(namespace, labelSelector string) informers.SharedInformerFactory {
	return c.Shared.Labelled(namespace, labelSelector)
}

// CheckLeading asks the API server whether we still lead.
func (c *Cluster) CheckLeading(ctx context.Context) error {
	return c.Lease.CheckLeading(ctx)
}

// Operator returns the HSMOperator, or nil while there is none.
func (c *Cluster) Operator() *v1alpha1.HSMOperator {
	operator, _ := c.Custom.HSMOperators().Lister().Get(v1alpha1.OperatorName)
	return operator
}

// State returns the management state. Without an HSMOperator we don't know what is wanted, and so do nothing.
func (c *Cluster) State() operatorv1.ManagementState {
	operator := c.Operator()
	if operator == nil {
		return operatorv1.Unmanaged
	}
	if state := operator.Spec.ManagementState; state == operatorv1.Unmanaged || state == operatorv1.Removed {
		return state
	}
	return operatorv1.Managed
}

// Certificates returns the CA's configuration, or nil while it is off.
func (c *Cluster) Certificates() *v1alpha1.Certificates {
	if operator := c.Operator(); operator != nil && c.State() != operatorv1.Removed {
		return operator.Spec.Certificates
	}
	return nil
}

// Honours reports whether devices in that namespace may start pods.
func (c *Cluster) Honours(namespace string) bool {
	operator := c.Operator()
	return namespace == c.Self.Namespace || operator != nil && slices.Contains(operator.Spec.DeviceNamespaces, namespace)
}

// Device returns the HSMDevice of a key, or nil if there is none or it is being deleted.
func (c *Cluster) Device(key cache.ObjectName) *v1alpha1.HSMDevice {
	device, err := c.Custom.HSMDevices().Lister().HSMDevices(key.Namespace).Get(key.Name)
	if err != nil || device.DeletionTimestamp != nil {
		return nil
	}
	return device
}

// Devices returns those that are honoured.
func (c *Cluster) Devices() []*v1alpha1.HSMDevice {
	devices, _ := c.Custom.HSMDevices().Lister().List(labels.Everything())
	return slices.DeleteFunc(devices, func(d *v1alpha1.HSMDevice) bool { return !c.Honours(d.Namespace) || d.DeletionTimestamp != nil })
}

// Namespace returns a namespace. One that the cache lacks has no labels.
func (c *Cluster) Namespace(name string) *corev1.Namespace {
	namespace, err := c.Namespaces.Lister().Get(name)
	if err != nil {
		return &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}}
	}
	return namespace
}

// HSMSecrets returns all of them.
func (c *Cluster) HSMSecrets() []*v1alpha1.HSMSecret {
	all, _ := c.Custom.HSMSecrets().Lister().List(labels.Everything())
	return all
}
