// Package cluster is what the controllers share: clients, caches, and the frame that each one runs in.
package cluster

import (
	"context"
	"errors"
	"fmt"
	"slices"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/controller/controllercmd"
	"github.com/openshift/library-go/pkg/operator/events"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/informers"
	appsinformers "k8s.io/client-go/informers/apps/v1"
	coreinformers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/kubernetes"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/tools/record"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/generated/clientset/versioned"
	hsmclient "github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/generated/clientset/versioned/typed/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/generated/informers/externalversions"
	hsminformers "github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/generated/informers/externalversions/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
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
	Health       *Health
	// Self is the operator's own pod.
	Self *corev1.Pod

	// Custom caches our own kinds.
	Custom     hsminformers.Interface
	Namespaces coreinformers.NamespaceInformer
	// Secrets caches those with our label, and no others.
	Secrets coreinformers.SecretInformer
	// Pods and Workloads cache our own.
	Pods      coreinformers.PodInformer
	Workloads appsinformers.Interface
	// Refusals caches the events in which a DaemonSet says that it can't create a pod. It has no condition for that.
	Refusals coreinformers.EventInformer

	factories []interface{ Start(<-chan struct{}) }
	lease     lease
}

// New must be called while we hold the Lease.
func New(ctx context.Context, cc *controllercmd.ControllerContext, podName string) (*Cluster, error) {
	// The server's own fairness protects it better than a fixed rate here would.
	config, protoConfig := rest.CopyConfig(cc.KubeConfig), rest.CopyConfig(cc.ProtoKubeConfig)
	config.QPS, protoConfig.QPS = -1, -1
	kube, hsm := kubernetes.NewForConfigOrDie(protoConfig), versioned.NewForConfigOrDie(config)
	c := &Cluster{Config: config, Kube: kube, HSM: hsm.HSMV1alpha1(), Metadata: metadata.NewForConfigOrDie(config), Recorder: cc.EventRecorder, Health: newHealth()}

	var err error
	if c.Self, err = kube.CoreV1().Pods(cc.OperatorNamespace).Get(ctx, podName, metav1.GetOptions{}); err != nil {
		return nil, fmt.Errorf("reading the operator's own pod, which POD_NAME must name: %w", err)
	}
	if c.lease, err = observeLease(ctx, kube.CoordinationV1().Leases(c.Self.Namespace)); err != nil {
		return nil, err
	}

	kinds, broadcaster := runtime.NewScheme(), record.NewBroadcaster(record.WithContext(ctx))
	if err := errors.Join(v1alpha1.AddToScheme(kinds), corev1.AddToScheme(kinds)); err != nil {
		return nil, err
	}
	broadcaster.StartRecordingToSink(&corev1client.EventSinkImpl{Interface: kube.CoreV1().Events("")})
	c.ObjectEvents = broadcaster.NewRecorder(kinds, corev1.EventSource{Component: names.Operator})

	custom := externalversions.NewSharedInformerFactoryWithOptions(hsm, 0, externalversions.WithTransform(trim))
	c.Custom, c.factories = custom.HSM().V1alpha1(), append(c.factories, custom)
	c.Namespaces = c.Informers(metav1.NamespaceAll, "").Core().V1().Namespaces()
	c.Secrets = c.Informers(metav1.NamespaceAll, names.LabelManaged).Core().V1().Secrets()
	ours := c.Informers(metav1.NamespaceAll, names.LabelName+"="+names.Operator+","+names.LabelDevice)
	c.Pods, c.Workloads = ours.Core().V1().Pods(), ours.Apps().V1()
	c.Refusals = c.filtered(metav1.NamespaceAll, "", "reason=FailedCreate,involvedObject.kind=DaemonSet").Core().V1().Events()
	return c, nil
}

// Informers returns caches of what a label selector matches. It must be called before Start.
func (c *Cluster) Informers(namespace, labelSelector string) informers.SharedInformerFactory {
	return c.filtered(namespace, labelSelector, "")
}

func (c *Cluster) filtered(namespace, labelSelector, fieldSelector string) informers.SharedInformerFactory {
	factory := informers.NewSharedInformerFactoryWithOptions(c.Kube, 0, informers.WithNamespace(namespace), informers.WithTransform(trim),
		informers.WithTweakListOptions(func(o *metav1.ListOptions) { o.LabelSelector, o.FieldSelector = labelSelector, fieldSelector }))
	c.factories = append(c.factories, factory)
	return factory
}

// trim saves memory. An update without managed fields leaves the server's as they are.
func trim(object any) (any, error) {
	if o, ok := object.(metav1.Object); ok {
		o.SetManagedFields(nil)
	}
	return object, nil
}

// Start starts the caches that the controllers have asked for.
func (c *Cluster) Start(ctx context.Context) {
	for _, factory := range c.factories {
		factory.Start(ctx.Done())
	}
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
