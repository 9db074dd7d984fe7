package plugin

import (
	"context"
	"errors"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/render"
)

const kindHSMSecret = "HSMSecret"

// annotationCertManager is on the Secrets that cert-manager renews. By default it sets no owner reference on them.
const annotationCertManager = "cert-manager.io/certificate-name"

// checkAdoptable refuses a Secret that an HSMSecret of the same name must not take over, mostly because something else
// would go on writing it.
func checkAdoptable(secret *corev1.Secret, devices []*v1alpha1.HSMDevice) error {
	owner := secret.Annotations[names.AnnotationOwner]
	controller := metav1.GetControllerOf(secret)

	switch {
	case secret.Type == corev1.SecretTypeServiceAccountToken || secret.Type == corev1.SecretTypeBootstrapToken:
		return fmt.Errorf("it is of type %s, which belongs to this cluster alone", secret.Type)
	case owner == names.OwnerOperator:
		return errors.New("it is the operator's own")
	case controller != nil && !refersToHSMSecret(controller, secret.Name):
		return fmt.Errorf("%s %s controls it; delete that first, with --cascade=orphan", controller.Kind, controller.Name)
	case owner != "" && owner != secret.Name:
		return fmt.Errorf("it belongs to HSMSecret %s; if that is gone, remove the annotation %s",
			owner, names.AnnotationOwner)
	case secret.Annotations[annotationCertManager] != "":
		return errors.New("cert-manager renews it; if its Certificate is gone, remove the annotation " +
			annotationCertManager)
	case holdsPIN(secret, devices):
		return errors.New("it holds the PIN that opens the tokens, so they can't be its source")
	}
	return nil
}

func refersToHSMSecret(ref *metav1.OwnerReference, name string) bool {
	return ref.APIVersion == v1alpha1.SchemeGroupVersion.String() && ref.Kind == kindHSMSecret && ref.Name == name
}

// holdsPIN reports whether secret is the PIN Secret of one of devices.
func holdsPIN(secret *corev1.Secret, devices []*v1alpha1.HSMDevice) bool {
	for _, device := range devices {
		pinSecret := device.Spec.PKCS11.PINSecret
		if pinSecret != nil && device.Namespace == secret.Namespace && pinSecret.Name == secret.Name {
			return true
		}
	}
	return false
}

// checkNameIsFree refuses a name that an HSMSecret with another path or Secret already has. That HSMSecret could fill
// the imported Secret from the wrong entry, and applying the new one would overwrite it.
func (c *cluster) checkNameIsFree(ctx context.Context, wanted *v1alpha1.HSMSecret) error {
	existing, err := c.hsm.HSMSecrets(wanted.Namespace).Get(ctx, wanted.Name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return nil
	}
	if err != nil {
		return err
	}

	if existing.Spec.Sealed != nil {
		return errors.New("an HSMSecret of that name exists, and has sealed values; delete it with --cascade=orphan")
	}
	existingPath := render.Path(existing)
	existingSecret := render.SecretName(existing)
	if existingPath != wanted.Spec.Path || existingSecret != wanted.Name {
		return fmt.Errorf("an HSMSecret of that name exists, for the path %s and the Secret %s; "+
			"give that --path, or delete it with --cascade=orphan", existingPath, existingSecret)
	}
	return nil
}
