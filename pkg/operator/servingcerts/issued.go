package servingcerts

import (
	"crypto/x509"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/util/cert"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/caches"
)

// Certificates returns the certificates in the Secrets that the Issuer keeps. It reads only caches, and returns false
// until they have filled.
func (c *Issuer) Certificates() (certificates []*x509.Certificate, known bool) {
	config := c.settings.Certificates()
	if config == nil || !c.services.hasSynced() || !c.secretsSynced() {
		return nil, false
	}
	served, err := servedNamespaces(config)
	if err != nil {
		return nil, false
	}

	for _, service := range c.services.listAnnotated() {
		namespace := caches.Namespace(c.namespaces, service.Namespace)
		if !served.Matches(labels.Set(namespace.Labels)) {
			continue
		}
		secret := caches.Get[corev1.Secret](c.secrets, secretName(service).String())
		if secret == nil || secret.Annotations[names.AnnotationOwner] != ownerAnnotation(service) {
			continue
		}
		if chain, err := cert.ParseCertsPEM(secret.Data[corev1.TLSCertKey]); err == nil {
			certificates = append(certificates, chain[0])
		}
	}
	return certificates, true
}

// Expiry returns when the first of the Services' certificates expires, or the zero time if there is none.
func (c *Issuer) Expiry() (first time.Time) {
	certificates, _ := c.Certificates()
	for _, certificate := range certificates {
		if first.IsZero() || certificate.NotAfter.Before(first) {
			first = certificate.NotAfter
		}
	}
	return first
}
