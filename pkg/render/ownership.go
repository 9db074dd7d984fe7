package render

import (
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
)

// checkOwner returns nil if hs may write secret, and otherwise how to hand the Secret over.
func checkOwner(hs *v1alpha1.HSMSecret, secret *corev1.Secret) error {
	owner, controller := secret.Annotations[names.AnnotationOwner], metav1.GetControllerOf(secret)
	switch {
	case owner == names.OwnerOperator:
		return fmt.Errorf("the Secret %s is the operator's own; choose another secretName", secret.Name)
	case grantsClusterAccess(secret.Type):
		return fmt.Errorf("the Secret %s is of type %s, which is never written; choose another secretName", secret.Name, secret.Type)
	case controller != nil && !refersTo(*controller, hs):
		return fmt.Errorf("the Secret %s is controlled by %s %s, and is left alone; choose another secretName, or delete that object first",
			secret.Name, controller.Kind, controller.Name)
	case controller != nil || owner == hs.Name:
		return nil
	case owner == "" && hs.Status.SecretRef != nil && hs.Status.SecretRef.UID == secret.UID:
		// We wrote it, and someone has since replaced its metadata.
		return nil
	case owner == "" && secret.Labels["managed-by"] == names.Operator && secret.Labels["hsm-path"] == hs.Name:
		// The operator of the plain layout wrote it.
		return nil
	}
	return fmt.Errorf("the Secret %s was not made for this HSMSecret, and is left alone; to hand it over and have its data replaced, "+
		"run `kubectl -n %s annotate secret %s %s=%s --overwrite`", secret.Name, secret.Namespace, secret.Name, names.AnnotationOwner, hs.Name)
}
