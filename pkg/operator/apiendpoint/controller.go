// Package apiendpoint leads clients to the leader's API, and keeps everyone but the operator away from the agents.
package apiendpoint

import (
	"context"
	"crypto/tls"
	"net"
	"sync/atomic"

	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/events"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/informers"
	coreinformers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/kubernetes"
	corelisters "k8s.io/client-go/listers/core/v1"
	"k8s.io/client-go/metadata"
	"k8s.io/utils/clock"

	hsmclient "github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/generated/clientset/versioned/typed/hsm/v1alpha1"
	hsminformers "github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/generated/informers/externalversions/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/certrotation"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/devices"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/health"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/keysync"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/lease"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/objectwatch"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/owners"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/queuekeys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/settings"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/server"
)

const (
	controllerName = "APIEndpoint"
	workers        = 2
)

// Each of these queue keys stands for one job. They can't be a device's key, which has a slash.
const (
	endpointKey    = "endpoint"
	certificateKey = "certificate"
	listenerKey    = "listener"
)

// Config says where the API listens.
type Config struct {
	Server *server.Server
	// Port is the one that speaks HTTPS.
	Port int32
	// PlainAddress is opened while allowHTTP is set.
	PlainAddress *net.TCPAddr
}

// Dependencies are what the APIEndpoint controller is built from.
type Dependencies struct {
	Kube     kubernetes.Interface
	HSM      hsmclient.HSMOperatorsGetter
	Metadata metadata.Interface

	Devices    hsminformers.HSMDeviceInformer
	Namespaces coreinformers.NamespaceInformer
	// LabelledInformers returns informers for the objects in a namespace that match a label selector.
	LabelledInformers func(namespace, selector string) informers.SharedInformerFactory

	Credentials  *certrotation.Credentials
	OperatorPod  *corev1.Pod
	Installation *owners.Installation
	Lease        *lease.Checker
	Settings     *settings.Settings
	Health       *health.Tracker
	Recorder     events.Recorder
	Clock        clock.PassiveClock
}

// Controller is the APIEndpoint controller. It also picks the API's certificate.
type Controller struct {
	cluster.Controller

	kube           kubernetes.Interface
	operatorClient hsmclient.HSMOperatorsGetter

	devices *devices.Lister
	// leaderPods has the pods with labelLeader, whether or not they still lead.
	leaderPods    corelisters.PodLister
	secretWatcher *objectwatch.Watcher

	config       Config
	credentials  *certrotation.Credentials
	operatorPod  *corev1.Pod
	installation *owners.Installation
	lease        *lease.Checker
	settings     *settings.Settings
	health       *health.Reporter
	recorder     events.Recorder
	clock        clock.PassiveClock

	// customCertificate is the last good certificate from spec.api.tlsSecretName.
	customCertificate atomic.Pointer[tls.Certificate]
	plainHTTP         plainListener
}

// New returns the APIEndpoint controller. Its queue keys are those of the HSMDevices, and one for each of its other
// jobs.
func New(deps Dependencies, config Config) *Controller {
	ourLabel := names.LabelName + "=" + names.Operator
	ownObjects := deps.LabelledInformers(deps.OperatorPod.Namespace, ourLabel).Core().V1()
	leaderPods := deps.LabelledInformers(deps.OperatorPod.Namespace, labelLeader).Core().V1().Pods()
	policies := deps.LabelledInformers(metav1.NamespaceAll, ourLabel).Networking().V1().NetworkPolicies()

	syncCtx := factory.NewSyncContext(controllerName, deps.Recorder)
	c := &Controller{
		kube:           deps.Kube,
		operatorClient: deps.HSM,
		devices:        devices.NewLister(deps.Devices.Lister(), deps.Settings),
		leaderPods:     leaderPods.Lister(),
		secretWatcher:  objectwatch.New(deps.Metadata, syncCtx.Queue()),
		config:         config,
		credentials:    deps.Credentials,
		operatorPod:    deps.OperatorPod,
		installation:   deps.Installation,
		lease:          deps.Lease,
		settings:       deps.Settings,
		health:         deps.Health.Reporter(controllerName),
		recorder:       deps.Recorder,
		clock:          deps.Clock,
		plainHTTP:      plainListener{address: config.PlainAddress, server: config.Server},
	}
	c.health.SetUnavailable("the API has not been published yet")

	c.Controller = cluster.Controller{Workers: workers, Controller: factory.New().
		WithSyncContext(syncCtx).
		WithInformers(deps.Settings.Informer(), deps.Credentials.Informer()).
		WithInformersQueueKeysFunc(queuekeys.Self, queuekeys.SpecChanges(deps.Devices.Informer())).
		WithInformersQueueKeysFunc(queuekeys.Fixed(endpointKey),
			ownObjects.Services().Informer(),
			ownObjects.ConfigMaps().Informer(),
			leaderPods.Informer()).
		WithInformersQueueKeysFunc(keysOfNetworkPolicy, queuekeys.OldAndNew(policies.Informer())).
		// The API needs this cache to check grants, so it is neither published nor opened before that has filled.
		WithBareInformers(deps.Namespaces.Informer()).
		WithSync(keysync.Wrap(c.sync, keysync.Options{Settings: deps.Settings, Health: c.health, AllKeys: c.allKeys})).
		ToController(controllerName, deps.Recorder)}
	return c
}

func (c *Controller) allKeys() []string {
	return append(c.devices.Keys(), endpointKey, certificateKey, listenerKey)
}

// keysOfNetworkPolicy tells the policy of a device's agents from that of the API.
func keysOfNetworkPolicy(policy runtime.Object) []string {
	if deviceKeys := queuekeys.DeviceByLabel(policy); deviceKeys != nil {
		return deviceKeys
	}
	return []string{endpointKey}
}

func (c *Controller) sync(ctx context.Context, syncCtx factory.SyncContext) error {
	operator := c.settings.Operator()
	if operator == nil {
		return nil
	}

	switch key := syncCtx.QueueKey(); key {
	case endpointKey:
		return c.syncEndpoint(ctx, syncCtx, operator.Spec.API.AllowHTTP)
	case certificateKey:
		return c.syncCertificate(ctx, syncCtx, operator.Spec.API.TLSSecretName)
	case listenerKey:
		return c.plainHTTP.sync(ctx, operator.Spec.API.AllowHTTP)
	default:
		return c.syncAgentNetworkPolicy(ctx, queuekeys.Parse(key))
	}
}
