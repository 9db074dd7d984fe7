package servingcerts

import (
	"cmp"
	"context"

	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/events"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/validation"
	coreinformers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/kubernetes"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	corelisters "k8s.io/client-go/listers/core/v1"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/tools/record"
	"k8s.io/utils/clock"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/apiresult"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/caches"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/health"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/keysync"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/objectwatch"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/ondemand"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pace"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/queuekeys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/settings"
)

const (
	issuerName    = "ServingCert"
	issuerWorkers = 4
)

// IssuerDependencies are what the ServingCert controller is built from.
type IssuerDependencies struct {
	Kube     kubernetes.Interface
	Metadata metadata.Interface

	// Secrets has only the Secrets with our label.
	Secrets    coreinformers.SecretInformer
	Namespaces coreinformers.NamespaceInformer

	CAs         *CAState
	OperatorPod *corev1.Pod
	Settings    *settings.Settings
	Health      *health.Tracker
	Recorder    events.Recorder
	// ObjectEvents records events on the Services.
	ObjectEvents record.EventRecorder
	Clock        clock.PassiveClock
}

// Issuer is the ServingCert controller.
type Issuer struct {
	cluster.Controller

	secretClient corev1client.SecretsGetter

	services *serviceCache
	// secrets shows our own updates before the informer does.
	secrets       cache.MutationCache
	secretsSynced cache.InformerSynced
	namespaces    corelisters.NamespaceLister
	// watcher follows other people's Secrets that have a name that a Service asks for.
	watcher *objectwatch.Watcher

	cas      *CAState
	settings *settings.Settings
	events   record.EventRecorder
	clock    clock.PassiveClock
	queue    queuekeys.Queue

	histories pace.PerKey[issueHistory]
}

// NewIssuer returns the ServingCert controller. Its queue keys are those of the Services.
func NewIssuer(deps IssuerDependencies) *Issuer {
	syncCtx := factory.NewSyncContext(issuerName, deps.Recorder)
	c := &Issuer{
		secretClient:  deps.Kube.CoreV1(),
		services:      newServiceCache(deps.Kube, deps.Settings, deps.OperatorPod, syncCtx.Queue()),
		secrets:       caches.NewMutationCache(deps.Secrets.Informer()),
		secretsSynced: deps.Secrets.Informer().HasSynced,
		namespaces:    deps.Namespaces.Lister(),
		watcher:       objectwatch.New(deps.Metadata, syncCtx.Queue()),
		cas:           deps.CAs,
		settings:      deps.Settings,
		events:        deps.ObjectEvents,
		clock:         deps.Clock,
		queue:         syncCtx.Queue(),
	}
	c.Controller = cluster.Controller{Workers: issuerWorkers, Controller: factory.New().
		WithSyncContext(syncCtx).
		WithInformers(deps.Settings.Informer(), deps.CAs.Informer()).
		WithInformersQueueKeysFunc(c.services.keysForSecret, deps.Secrets.Informer()).
		WithInformersQueueKeysFunc(c.services.keysInNamespace, deps.Namespaces.Informer()).
		WithSync(keysync.Wrap(c.sync, keysync.Options{
			Settings: deps.Settings,
			Health:   deps.Health.Reporter(issuerName),
			AllKeys:  c.services.allKeys,
		})).
		ToController(issuerName, deps.Recorder)}
	return c
}

func (c *Issuer) sync(ctx context.Context, syncCtx factory.SyncContext) error {
	key := syncCtx.QueueKey()
	config := c.settings.Certificates()
	if key == ondemand.QueueKey {
		return c.syncInformers(ctx, config)
	}

	service := c.services.getAnnotated(key)
	if config == nil || service == nil || service.DeletionTimestamp != nil {
		// The Secret stays. The garbage collector removes it with its Service.
		c.watcher.Set(ctx, key)
		c.histories.Delete(key)
		return nil
	}
	if !c.admit(service, config) {
		c.watcher.Set(ctx, key)
		return nil
	}

	existing, err := c.getSecret(ctx, secretName(service))
	c.watcher.Set(ctx, key, secretsToWatch(existing)...)
	if err != nil {
		return err
	}
	if existing != nil {
		if err := checkOwner(service, existing); err != nil {
			c.warn(service, "SecretNotOurs", err.Error())
			return nil
		}
	}
	return c.ensureCertificate(ctx, service, existing, config)
}

// syncInformers starts or stops watching Services. It is also where a mistake in the configuration is reported.
func (c *Issuer) syncInformers(ctx context.Context, config *v1alpha1.Certificates) error {
	if config != nil {
		if _, err := servedNamespaces(config); err != nil {
			return &health.DegradedError{
				Reason:  "InvalidSpec",
				Message: "spec.certificates.namespaceSelector: " + err.Error(),
			}
		}
	}
	return c.services.informers.Sync(ctx)
}

// servedNamespaces selects the namespaces whose Services may have certificates, which by default is all of them.
func servedNamespaces(config *v1alpha1.Certificates) (labels.Selector, error) {
	return metav1.LabelSelectorAsSelector(cmp.Or(config.NamespaceSelector, &metav1.LabelSelector{}))
}

// admit reports whether a Service is to get a certificate. If the tenant could change a refusal, it records an event.
func (c *Issuer) admit(service *corev1.Service, config *v1alpha1.Certificates) bool {
	served, err := servedNamespaces(config)
	if err != nil {
		// syncInformers reports this.
		return false
	}
	namespace, err := c.namespaces.Get(service.Namespace)
	if err != nil || namespace.DeletionTimestamp != nil {
		// If the cache is only behind, the namespace's arrival brings a sync.
		return false
	}

	if !served.Matches(labels.Set(namespace.Labels)) {
		c.warn(service, "NamespaceNotServed",
			"the HSMOperator's spec.certificates.namespaceSelector doesn't match this namespace")
		return false
	}
	if len(validation.IsDNS1123Subdomain(secretName(service).Name)) > 0 {
		c.warn(service, "InvalidSecretName", annotationSecretName+" must be a Secret's name, in lower case")
		return false
	}
	return true
}

// getSecret returns nil if there is none. It asks the API server if the cache lacks it, as it does anyone else's.
func (c *Issuer) getSecret(ctx context.Context, name cache.ObjectName) (*corev1.Secret, error) {
	if cached := caches.Get[corev1.Secret](c.secrets, name.String()); cached != nil {
		return cached, nil
	}
	return apiresult.NilIfNotFound(c.secretClient.Secrets(name.Namespace).Get(ctx, name.Name, metav1.GetOptions{}))
}

// secretsToWatch names the Secret if it lacks our label, since the shared informer then doesn't hold it.
func secretsToWatch(existing *corev1.Secret) []objectwatch.Ref {
	if existing == nil || existing.Labels[names.LabelManaged] != "" {
		return nil
	}
	return []objectwatch.Ref{objectwatch.SecretRef(cache.MetaObjectToName(existing))}
}

// warn tells the tenant of a problem. A Service has no status for that, and the operator is not degraded by it.
func (c *Issuer) warn(service *corev1.Service, reason, message string) {
	c.events.Event(service, corev1.EventTypeWarning, reason, message)
}
