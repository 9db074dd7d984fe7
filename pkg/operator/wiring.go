package operator

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/openshift/library-go/pkg/controller/controllercmd"
	"github.com/openshift/library-go/pkg/operator/events"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/record"
	"k8s.io/utils/clock"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/generated/clientset/versioned"
	hsmclient "github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/generated/clientset/versioned/typed/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/audit"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/quota"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/userwrites"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/certrotation"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/caches"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/health"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/lease"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/owners"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/settings"
)

// wiring holds the clients, informers and shared state from which the controllers' dependencies are picked. It never
// leaves this package: a controller gets only the parts that it uses.
type wiring struct {
	restConfig *rest.Config
	kube       kubernetes.Interface
	hsm        hsmclient.HSMV1alpha1Interface
	dynamic    dynamic.Interface
	metadata   metadata.Interface
	informers  *caches.Informers
	clock      clock.Clock

	// recorder records events on the operator's own Deployment.
	recorder events.Recorder
	// objectEvents records events on a tenant's own object, where the tenant can see them.
	objectEvents record.EventRecorder

	operatorPod  *corev1.Pod
	installation *owners.Installation
	lease        *lease.Checker
	settings     *settings.Settings
	health       *health.Tracker
	credentials  *certrotation.Credentials
	userWrites   userwrites.Feed
	quotas       *quota.Ledger
	audit        *audit.Log
}

// newWiring must be called while we hold the Lease.
func newWiring(
	ctx context.Context,
	controllerContext *controllercmd.ControllerContext,
	podName string,
	credentials *certrotation.Credentials,
) (*wiring, error) {
	namespace := controllerContext.OperatorNamespace
	config := withoutRateLimit(controllerContext.KubeConfig)
	kube := kubernetes.NewForConfigOrDie(withoutRateLimit(controllerContext.ProtoKubeConfig))
	hsm := versioned.NewForConfigOrDie(config)
	informers := caches.NewInformers(kube, hsm)

	operatorPod, err := kube.CoreV1().Pods(namespace).Get(ctx, podName, metav1.GetOptions{})
	if err != nil {
		return nil, fmt.Errorf("reading the operator's own pod, which POD_NAME must name: %w", err)
	}
	leaseChecker, err := lease.NewChecker(ctx, kube.CoordinationV1().Leases(namespace))
	if err != nil {
		return nil, err
	}
	objectEvents, err := newObjectEventRecorder(ctx, kube)
	if err != nil {
		return nil, err
	}

	return &wiring{
		restConfig:   config,
		kube:         kube,
		hsm:          hsm.HSMV1alpha1(),
		dynamic:      dynamic.NewForConfigOrDie(config),
		metadata:     metadata.NewForConfigOrDie(config),
		informers:    informers,
		clock:        controllerContext.Clock,
		recorder:     controllerContext.EventRecorder,
		objectEvents: objectEvents,
		operatorPod:  operatorPod,
		installation: owners.NewInstallation(kube, operatorPod),
		lease:        leaseChecker,
		settings:     settings.New(informers.HSM.HSMOperators(), namespace),
		health:       health.NewTracker(),
		credentials:  credentials,
		quotas:       quota.NewLedger(controllerContext.Clock),
		audit:        audit.NewLog(os.Stdout),
	}, nil
}

// withoutRateLimit turns off the client's own limit. The API server's priority and fairness protects it better than
// a fixed rate would.
func withoutRateLimit(config *rest.Config) *rest.Config {
	config = rest.CopyConfig(config)
	config.QPS = -1
	return config
}

// newObjectEventRecorder returns a recorder for events on our own kinds and on core objects. It runs until ctx ends.
func newObjectEventRecorder(ctx context.Context, kube kubernetes.Interface) (record.EventRecorder, error) {
	scheme := runtime.NewScheme()
	if err := errors.Join(v1alpha1.AddToScheme(scheme), corev1.AddToScheme(scheme)); err != nil {
		return nil, err
	}
	broadcaster := record.NewBroadcaster(record.WithContext(ctx))
	broadcaster.StartRecordingToSink(&corev1client.EventSinkImpl{Interface: kube.CoreV1().Events(metav1.NamespaceAll)})
	return broadcaster.NewRecorder(scheme, corev1.EventSource{Component: names.Operator}), nil
}
