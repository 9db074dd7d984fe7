package plugin

import (
	"testing"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
)

func TestCheckAdoptable(t *testing.T) {
	device := &v1alpha1.HSMDevice{ObjectMeta: metav1.ObjectMeta{Namespace: "hsm"}}
	device.Spec.PKCS11.PINSecret = &v1alpha1.PINSecret{Name: "db"}

	annotated := func(key, value string) func(*corev1.Secret) {
		return func(secret *corev1.Secret) { secret.Annotations = map[string]string{key: value} }
	}
	controlledBy := func(apiVersion, kind, name string) func(*corev1.Secret) {
		ref := metav1.OwnerReference{APIVersion: apiVersion, Kind: kind, Name: name, Controller: new(true)}
		return func(secret *corev1.Secret) { secret.OwnerReferences = []metav1.OwnerReference{ref} }
	}
	ourAPI := v1alpha1.SchemeGroupVersion.String()

	tests := map[string]struct {
		change  func(*corev1.Secret)
		wantErr string
	}{
		"an ordinary Secret":      {change: func(*corev1.Secret) {}},
		"one imported before":     {change: annotated(names.AnnotationOwner, "db")},
		"one adopted before":      {change: controlledBy(ourAPI, "HSMSecret", "db")},
		"the operator's":          {annotated(names.AnnotationOwner, names.OwnerOperator), "the operator's own"},
		"marked for another":      {annotated(names.AnnotationOwner, "other"), "belongs to HSMSecret other"},
		"adopted by another":      {controlledBy(ourAPI, "HSMSecret", "other"), "HSMSecret other controls it"},
		"another controller's":    {controlledBy("example.com/v1", "SealedSecret", "db"), "SealedSecret db controls it"},
		"cert-manager's":          {annotated("cert-manager.io/certificate-name", "web"), "cert-manager renews it"},
		"the PIN":                 {func(s *corev1.Secret) { s.Namespace = "hsm" }, "holds the PIN"},
		"a service account token": {func(s *corev1.Secret) { s.Type = corev1.SecretTypeServiceAccountToken }, "of type"},
	}
	for name, test := range tests {
		secret := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: "shop", Name: "db"}}
		test.change(secret)

		err := checkAdoptable(secret, []*v1alpha1.HSMDevice{device})

		if test.wantErr == "" {
			assert.NoError(t, err, name)
		} else {
			assert.ErrorContains(t, err, test.wantErr, name)
		}
	}
}
