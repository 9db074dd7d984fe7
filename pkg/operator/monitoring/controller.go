// Package monitoring serves the metrics, and has a Prometheus Operator scrape them and alert on them.
package monitoring

import (
	"context"
	"errors"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/events"
	"github.com/openshift/library-go/pkg/operator/resource/resourceapply"
	"github.com/prometheus/client_golang/prometheus"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"
	coreinformers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/kubernetes"
	corelisters "k8s.io/client-go/listers/core/v1"
	"k8s.io/utils/clock"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/bindata"
	hsminformers "github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/generated/informers/externalversions/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/apiresult"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/apply"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/devices"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/health"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/keysync"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/owners"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pools"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/settings"
)

const (
	controllerName = "Monitoring"
	queueKey       = "objects"

	// recheckInterval is how often we look for the monitoring APIs, which can't be watched while they are absent.
	recheckInterval = time.Minute

	// OpenShift's own Prometheus runs in this namespace, with this ServiceAccount.
	platformNamespace      = "openshift-monitoring"
	platformServiceAccount = "prometheus-k8s"

	serviceMonitors = "servicemonitors"
	prometheusRules = "prometheusrules"
)

var monitoringV1 = schema.GroupVersion{Group: "monitoring.coreos.com", Version: "v1"}

// Dependencies are what the Monitoring controller and the metrics are built from.
type Dependencies struct {
	Kube    kubernetes.Interface
	Dynamic dynamic.Interface

	Namespaces coreinformers.NamespaceInformer
	Devices    hsminformers.HSMDeviceInformer
	Pools      hsminformers.HSMPoolInformer
	HSMSecrets hsminformers.HSMSecretInformer

	// Metrics is where the collector is registered.
	Metrics   prometheus.Registerer
	LivePools *pools.Registry
	Expiries  Expiries

	Installation *owners.Installation
	Settings     *settings.Settings
	Health       *health.Tracker
	Recorder     events.Recorder
	Clock        clock.PassiveClock
}

type controller struct {
	kube       kubernetes.Interface
	dynamic    dynamic.Interface
	namespaces corelisters.NamespaceLister

	installation *owners.Installation
	settings     *settings.Settings
	recorder     events.Recorder
}

// New registers the metrics, and returns the Monitoring controller. It has one queue key.
func New(deps Dependencies) cluster.Controller {
	deps.Metrics.MustRegister(&collector{
		devices:    devices.NewLister(deps.Devices.Lister(), deps.Settings),
		pools:      deps.Pools.Lister(),
		hsmSecrets: deps.HSMSecrets.Lister(),
		livePools:  deps.LivePools,
		expiries:   deps.Expiries,
		settings:   deps.Settings,
		clock:      deps.Clock,
	})

	c := &controller{
		kube:         deps.Kube,
		dynamic:      deps.Dynamic,
		namespaces:   deps.Namespaces.Lister(),
		installation: deps.Installation,
		settings:     deps.Settings,
		recorder:     deps.Recorder,
	}
	return cluster.Controller{Workers: 1, Controller: factory.New().
		WithInformers(deps.Settings.Informer()).
		WithBareInformers(deps.Namespaces.Informer()).
		WithSync(keysync.Wrap(c.sync, keysync.Options{
			Settings: deps.Settings,
			Health:   deps.Health.Reporter(controllerName),
			AllKeys:  func() []string { return []string{queueKey} },
		})).
		ToController(controllerName, deps.Recorder)}
}

func (c *controller) sync(ctx context.Context, syncCtx factory.SyncContext) error {
	syncCtx.Queue().AddAfter(queueKey, recheckInterval)

	served, err := c.kube.Discovery().ServerResourcesForGroupVersion(monitoringV1.String())
	if err != nil {
		// Without a Prometheus Operator there is nothing to do.
		return apiresult.IgnoreNotFound(err)
	}
	owner, err := c.installation.NamespacedOwner(ctx)
	if err != nil {
		return err
	}
	meta := metav1.ObjectMeta{
		Namespace:       c.settings.OperatorNamespace(),
		Name:            names.Operator,
		Labels:          map[string]string{names.LabelName: names.Operator},
		OwnerReferences: owner,
	}

	var errs []error
	for _, resource := range served.APIResources {
		switch resource.Name {
		case serviceMonitors:
			errs = append(errs, c.applyServiceMonitor(ctx, meta))
		case prometheusRules:
			errs = append(errs, c.applyAsset(ctx, prometheusRules, "prometheusrules.yaml", meta))
		}
	}
	if c.hasPlatformPrometheus() {
		errs = append(errs, c.allowPlatformPrometheus(ctx, meta))
	}
	return errors.Join(errs...)
}

// applyAsset applies an object from bindata. Labels that an admin has added, by which a Prometheus selects the object,
// are left alone.
func (c *controller) applyAsset(ctx context.Context, resource, file string, meta metav1.ObjectMeta) error {
	required := bindata.Read[unstructured.Unstructured]("monitoring/" + file)
	required.SetNamespace(meta.Namespace)
	required.SetName(meta.Name)
	required.SetLabels(meta.Labels)
	required.SetOwnerReferences(meta.OwnerReferences)

	_, _, err := resourceapply.ApplyUnstructuredResourceImproved(ctx, c.dynamic, c.recorder, required,
		nil, monitoringV1.WithResource(resource), nil, equalButForDefaults{})
	return err
}

// equalButForDefaults compares only the fields of a spec that we set. Each version of the CRDs has defaults of its
// own, and an exact comparison would rewrite the object on every sync.
type equalButForDefaults struct{}

// DeepEqual takes its arguments in the order in which resourceapply passes them.
func (equalButForDefaults) DeepEqual(existing, required any) bool {
	return equality.Semantic.DeepDerivative(required, existing)
}

func (c *controller) hasPlatformPrometheus() bool {
	_, err := c.namespaces.Get(platformNamespace)
	return err == nil
}

// allowPlatformPrometheus lets OpenShift's Prometheus find its targets in our namespace.
func (c *controller) allowPlatformPrometheus(ctx context.Context, meta metav1.ObjectMeta) error {
	meta.Name = names.Operator + "-prometheus"
	return apply.RoleAndBinding(ctx, c.kube.RbacV1(), c.recorder, apply.Grant{
		Meta:    meta,
		Rules:   bindata.Read[rbacv1.Role]("monitoring/role.yaml").Rules,
		Subject: apply.ServiceAccountSubject(platformNamespace, platformServiceAccount),
	})
}
