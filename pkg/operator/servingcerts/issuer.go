package servingcerts

import (
	"cmp"
	"context"
	"crypto/x509"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation"
	coreinformers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/util/cert"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pace"
)

const (
	bySecret   = "secret"
	retryDelay = 30 * time.Second
)

var services = corev1.SchemeGroupVersion.WithResource("services")

// Issuer is the ServingCert controller.
type Issuer struct {
	cluster.Controller
	cluster   *cluster.Cluster
	frame     *cluster.Frame
	optional  *cluster.Optional
	lookout   *cluster.Lookout
	authority *Authority
	secrets   cache.MutationCache
	histories pace.Memory[history]
}

// NewIssuer returns the ServingCert controller.
func NewIssuer(shared *cluster.Cluster, authority *Authority) *Issuer {
	c := &Issuer{cluster: shared, authority: authority, secrets: cluster.WithOwnWrites(shared.Secrets.Informer())}
	c.frame = shared.NewFrame("ServingCert", func() []string {
		keys := []string{cluster.OptionalKey}
		for _, service := range c.asking() {
			keys = append(keys, cluster.Own(service)...)
		}
		return keys
	})
	c.lookout = c.frame.NewLookout()
	c.optional = c.frame.NewOptional([]schema.GroupVersionResource{services}, c.informer)
	c.frame.Watch(shared.Secrets.Informer(), func(secret metav1.Object) []string { return c.keys(bySecret, cluster.Own(secret)[0]) })
	c.frame.Watch(shared.Namespaces.Informer(), func(namespace metav1.Object) []string { return c.keys(cache.NamespaceIndex, namespace.GetName()) })
	authority.leaves = c.leaves
	authority.OnChange(c.frame.EnqueueAll)
	c.Controller = c.frame.Build(4, c.sync)
	return c
}

func (c *Issuer) informer(schema.GroupVersionResource) (cache.SharedIndexInformer, func(metav1.Object) []string) {
	informer := coreinformers.NewServiceInformer(c.cluster.Kube, metav1.NamespaceAll, 0, cache.Indexers{
		cache.NamespaceIndex: cache.MetaNamespaceIndexFunc,
		bySecret:             func(o any) ([]string, error) { return []string{secretKey(o.(*corev1.Service)).String()}, nil },
	})
	_ = informer.SetTransform(func(o any) (any, error) { // It fails only for one that has started.
		if service, ok := o.(*corev1.Service); ok {
			return &corev1.Service{ObjectMeta: cluster.Outline(service, annotationSecretName), Spec: corev1.ServiceSpec{ClusterIP: service.Spec.ClusterIP}}, nil
		}
		return o, nil
	})
	return informer, cluster.Annotated(annotationSecretName, "")
}

func secretKey(service *corev1.Service) cache.ObjectName {
	return cache.NewObjectName(service.Namespace, service.Annotations[annotationSecretName])
}

func (c *Issuer) keys(index, value string) (keys []string) {
	if all := c.optional.Cache(services); all != nil {
		keys, _ = all.IndexKeys(index, value) // It fails only for an unknown index.
	}
	return keys
}

func (c *Issuer) asking() (asking []*corev1.Service) {
	if all := c.optional.Cache(services); all != nil {
		for _, o := range all.List() {
			if service := o.(*corev1.Service); len(service.Annotations) > 0 {
				asking = append(asking, service)
			}
		}
	}
	return asking
}

func selector(config *v1alpha1.Certificates) (labels.Selector, error) {
	return metav1.LabelSelectorAsSelector(cmp.Or(config.NamespaceSelector, &metav1.LabelSelector{}))
}

// leaves returns the certificates that we keep.
func (c *Issuer) leaves() (leaves []*x509.Certificate, known bool) {
	config := c.cluster.Certificates()
	if config == nil || c.optional.Cache(services) == nil || !c.cluster.Secrets.Informer().HasSynced() {
		return nil, false
	}
	served, err := selector(config)
	if err != nil {
		return nil, false
	}
	for _, service := range c.asking() {
		secret := cluster.Cached[corev1.Secret](c.secrets, secretKey(service).String())
		if secret == nil || secret.Annotations[names.AnnotationOwner] != owner(service) || !served.Matches(labels.Set(c.cluster.Namespace(service.Namespace).Labels)) {
			continue
		}
		if chain, err := cert.ParseCertsPEM(secret.Data[corev1.TLSCertKey]); err == nil {
			leaves = append(leaves, chain[0])
		}
	}
	return leaves, true
}

// Expiry is when the first of the certificates ends.
func (c *Issuer) Expiry() (first time.Time) {
	leaves, _ := c.leaves()
	for _, leaf := range leaves {
		if first.IsZero() || leaf.NotAfter.Before(first) {
			first = leaf.NotAfter
		}
	}
	return first
}

func (c *Issuer) sync(ctx context.Context, key string) error {
	config := c.cluster.Certificates()
	if key == cluster.OptionalKey {
		if _, err := selector(cmp.Or(config, &v1alpha1.Certificates{})); err != nil {
			return &cluster.Problem{Reason: "InvalidSpec", Message: "spec.certificates.namespaceSelector: " + err.Error()}
		}
		return c.optional.Sync(ctx)
	}
	var service *corev1.Service
	if all := c.optional.Cache(services); all != nil && config != nil {
		service = cluster.Cached[corev1.Service](all, key)
	}
	var strangers []cluster.Sight
	defer func() { c.lookout.Set(ctx, key, strangers...) }()
	if service == nil || len(service.Annotations) == 0 || service.DeletionTimestamp != nil {
		c.histories.Forget(key)
		return nil
	}
	name := secretKey(service)
	served, err := selector(config)
	switch namespace := c.cluster.Namespace(service.Namespace); {
	case err != nil || namespace.UID == "" || namespace.DeletionTimestamp != nil:
		return nil //nolint:nilerr // The other key reports it, and a namespace that turns up brings a sync.
	case !served.Matches(labels.Set(namespace.Labels)):
		return c.warn(service, "NamespaceNotServed", "the HSMOperator's spec.certificates.namespaceSelector doesn't match this namespace")
	case len(validation.IsDNS1123Subdomain(name.Name)) > 0:
		return c.warn(service, "InvalidSecretName", annotationSecretName+" must be a Secret's name, in lower case")
	}
	existing := cluster.Cached[corev1.Secret](c.secrets, name.String())
	if existing == nil {
		if existing, err = cluster.OrNil(c.cluster.Kube.CoreV1().Secrets(name.Namespace).Get(ctx, name.Name, metav1.GetOptions{})); err != nil {
			return err
		}
	}
	if existing != nil {
		if existing.Labels[names.LabelManaged] == "" {
			strangers = append(strangers, cluster.Secret(name))
		}
		if err := checkOwner(service, existing); err != nil {
			return c.warn(service, "SecretNotOurs", err.Error())
		}
	}
	return c.keep(ctx, service, existing, config)
}

// warn tells the tenant, and doesn't degrade the operator.
func (c *Issuer) warn(service *corev1.Service, reason, message string) error {
	c.cluster.ObjectEvents.Event(service, corev1.EventTypeWarning, reason, message)
	return nil
}
