// Package render makes a Secret of an entry and an HSMSecret. Its functions are pure.
package render

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
)

const ownerKind = "HSMSecret"

// Path returns the path of an HSMSecret's entry.
func Path(hs *v1alpha1.HSMSecret) string {
	return cmp.Or(hs.Spec.Path, hs.Name)
}

// SecretName returns the name of an HSMSecret's Secret.
func SecretName(hs *v1alpha1.HSMSecret) string {
	return cmp.Or(hs.Spec.SecretName, hs.Name)
}

// Delivery names the revision that a Secret holds.
type Delivery struct {
	StoreID, Path string
	Version       entry.Version
}

// Delivered reads a Secret's annotations. It is false for a Secret that has not had an entry from us.
func Delivered(secret *corev1.Secret) (Delivery, bool) {
	version, err := entry.ParseVersion(secret.Annotations[names.AnnotationVersion])
	return Delivery{StoreID: secret.Annotations[names.AnnotationStore], Path: secret.Annotations[names.AnnotationPath], Version: version}, err == nil
}

// Secret returns existing, which may be nil, with e's data. Other people's labels and annotations stay.
func Secret(hs *v1alpha1.HSMSecret, existing *corev1.Secret, storeID string, e *entry.Entry) *corev1.Secret {
	if existing == nil {
		existing = &corev1.Secret{
			ObjectMeta: metav1.ObjectMeta{Namespace: hs.Namespace, Name: SecretName(hs)},
			Type:       cmp.Or(corev1.SecretType(hs.Spec.SecretType), corev1.SecretTypeOpaque),
		}
	}
	secret := Marked(hs, existing, Delivery{StoreID: storeID, Path: e.Path, Version: e.Version})
	secret.Data = e.Data
	// It would keep a copy of the data from before the Secret was ours.
	delete(secret.Annotations, corev1.LastAppliedConfigAnnotation)
	return secret
}

// Marked returns a copy of secret that says whose it is and what it holds.
func Marked(hs *v1alpha1.HSMSecret, secret *corev1.Secret, d Delivery) *corev1.Secret {
	secret = secret.DeepCopy()
	metav1.SetMetaDataLabel(&secret.ObjectMeta, names.LabelManaged, "true")
	metav1.SetMetaDataAnnotation(&secret.ObjectMeta, names.AnnotationOwner, hs.Name)
	secret.Annotations[names.AnnotationStore] = d.StoreID
	secret.Annotations[names.AnnotationPath] = d.Path
	secret.Annotations[names.AnnotationVersion] = d.Version.String()

	if !hs.Spec.Retain && metav1.IsControlledBy(secret, hs) {
		return secret
	}
	secret.OwnerReferences = slices.DeleteFunc(secret.OwnerReferences, func(ref metav1.OwnerReference) bool { return refersTo(ref, hs) })
	if !hs.Spec.Retain {
		secret.OwnerReferences = append(secret.OwnerReferences, metav1.OwnerReference{
			APIVersion: v1alpha1.SchemeGroupVersion.String(), Kind: ownerKind, Name: hs.Name, UID: hs.UID, Controller: new(true),
		})
	}
	return secret
}

// refersTo also takes in an earlier HSMSecret of the same name.
func refersTo(ref metav1.OwnerReference, hs *v1alpha1.HSMSecret) bool {
	return ref.APIVersion == v1alpha1.SchemeGroupVersion.String() && ref.Kind == ownerKind && ref.Name == hs.Name
}
