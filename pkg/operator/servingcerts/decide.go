package servingcerts

import (
	"cmp"
	"crypto/x509"
	"errors"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/certs"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
)

const (
	annotationSecretName = "hsm.j5t.io/serving-cert-secret-name"
	annotationExpiry     = "hsm.j5t.io/expiry"
)

// identity takes nothing from a Service but its name and namespace, so that none can ask for another's.
func identity(service *corev1.Service, config *v1alpha1.Certificates) certs.Identity {
	short := service.Name + "." + service.Namespace + ".svc"
	id := certs.Identity{Names: []string{short, short + "." + cmp.Or(config.ClusterDomain, "cluster.local")}, Usage: x509.ExtKeyUsageServerAuth}
	if service.Spec.ClusterIP == corev1.ClusterIPNone {
		id.Names = append(id.Names, "*."+id.Names[0], "*."+id.Names[1])
	}
	return id
}

// owner can't be an HSMSecret's name.
func owner(service *corev1.Service) string {
	return "service:" + service.Name
}

// checkOwner returns nil if the Secret is the Service's, or was that of an earlier one of its name.
func checkOwner(service *corev1.Service, secret *corev1.Secret) error {
	marked, controller := secret.Annotations[names.AnnotationOwner], metav1.GetControllerOf(secret)
	switch {
	case controller != nil && (controller.APIVersion != "v1" || controller.Kind != "Service" || controller.Name != service.Name):
		return fmt.Errorf("the Secret %s is controlled by %s %s, and is left alone; choose another name", secret.Name, controller.Kind, controller.Name)
	case marked != owner(service) && (marked != "" || !metav1.IsControlledBy(secret, service) || secret.Labels[names.LabelManaged] == ""):
		return fmt.Errorf("the Secret %s was not made for this Service, and is left alone; choose another name, or delete it", secret.Name)
	case secret.Type != corev1.SecretTypeTLS || ptr.Deref(secret.Immutable, false):
		return fmt.Errorf("the Secret %s is immutable, or not of type %s; delete it", secret.Name, corev1.SecretTypeTLS)
	}
	return nil
}

// judgement is what a Secret's certificate needs.
type judgement struct {
	// leaf is set if it may stay for now.
	leaf *certs.Leaf
	// why is set if a new one is needed.
	why string
}

// judge goes by the certificate itself, and by no annotation.
func judge(service *corev1.Service, secret *corev1.Secret, id certs.Identity, t trust, now time.Time) judgement {
	if secret == nil {
		return judgement{why: "there is none"}
	}
	if controller := metav1.GetControllerOf(secret); controller != nil && controller.UID != service.UID {
		return judgement{why: "its key is that of an earlier Service"}
	}
	leaf, err := certs.Check(certs.Pair{Cert: secret.Data[corev1.TLSCertKey], Key: secret.Data[corev1.TLSPrivateKeyKey]}, id, t.roots(), now)
	switch {
	case errors.As(err, new(x509.UnknownAuthorityError)):
		return judgement{why: "its issuer is unknown"}
	case errors.As(err, new(x509.CertificateInvalidError)):
		return judgement{why: "it is not valid now"}
	case err != nil:
		return judgement{why: err.Error()}
	case !t[t.find(leaf.Issuer)].retiredAt.IsZero():
		return judgement{leaf: &leaf, why: "its issuer's token has left the store"}
	case !now.Before(leaf.RenewAt()):
		return judgement{leaf: &leaf, why: "it is due for renewal"}
	}
	return judgement{leaf: &leaf}
}

// secretFor returns existing, which may be nil, with leaf and nothing else in it.
func secretFor(service *corev1.Service, existing *corev1.Secret, leaf certs.Leaf) *corev1.Secret {
	secret := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: service.Namespace, Name: service.Annotations[annotationSecretName]}, Type: corev1.SecretTypeTLS}
	if existing != nil {
		secret = existing.DeepCopy()
	}
	secret.Data = map[string][]byte{corev1.TLSCertKey: leaf.Cert, corev1.TLSPrivateKeyKey: leaf.Key}
	metav1.SetMetaDataLabel(&secret.ObjectMeta, names.LabelManaged, "true")
	metav1.SetMetaDataAnnotation(&secret.ObjectMeta, names.AnnotationOwner, owner(service))
	secret.Annotations[annotationExpiry] = leaf.TLS.Leaf.NotAfter.UTC().Format(time.RFC3339)
	if !metav1.IsControlledBy(secret, service) {
		others := slices.DeleteFunc(secret.OwnerReferences, func(ref metav1.OwnerReference) bool { return ref.Kind == "Service" && ref.Name == service.Name })
		secret.OwnerReferences = slices.Concat(others, []metav1.OwnerReference{{APIVersion: "v1", Kind: "Service", Name: service.Name, UID: service.UID, Controller: new(true)}})
	}
	return secret
}
