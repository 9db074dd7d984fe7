package render

import (
	"encoding/json"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
)

const annotationSources = "hsm.j5t.io/sources"

// deliveries name the versions that a Secret holds: that of its entry, and then those of its sources.
type deliveries []v1alpha1.Delivery

func (l Lookup) delivery() v1alpha1.Delivery {
	return v1alpha1.Delivery{StoreID: l.StoreID, Path: l.Entry.Path, Version: l.Entry.Version.String()}
}

// marks reads a Secret's annotations. It is empty for a Secret that has not had an entry from us.
func marks(secret *corev1.Secret) deliveries {
	a := secret.Annotations
	var sources deliveries
	_ = json.Unmarshal([]byte(a[annotationSources]), &sources) // Where someone has damaged it, status still knows.
	return valid(v1alpha1.Delivery{StoreID: a[names.AnnotationStore], Path: a[names.AnnotationPath], Version: a[names.AnnotationVersion]}, sources)
}

func recorded(status v1alpha1.HSMSecretStatus) deliveries {
	return valid(v1alpha1.Delivery{StoreID: status.StoreID, Path: status.Path, Version: status.Version}, status.Sources)
}

func valid(main v1alpha1.Delivery, sources deliveries) deliveries {
	if _, err := entry.ParseVersion(main.Version); err != nil {
		return nil
	}
	return append(deliveries{main}, sources...)
}

// of returns the highest version that was delivered of a path in a store.
// What was delivered before a store's first write came from its plain layout, and has no store.
func (ds deliveries) of(storeID, path string) (highest entry.Version, found bool) {
	for _, d := range ds {
		version, err := entry.ParseVersion(d.Version)
		if err == nil && d.Path == path && (d.StoreID == storeID || d.StoreID == "") && (!found || version.Compare(highest) > 0) {
			highest, found = version, true
		}
	}
	return highest, found
}

// held returns what the Secret was last given. Its status may know, where its annotations were removed or lowered.
func (in Input) held() deliveries {
	if in.Existing == nil {
		return nil
	}
	marked, status := marks(in.Existing), in.HSMSecret.Status
	if status.SecretRef == nil || status.SecretRef.UID != in.Existing.UID {
		return marked
	}
	known := recorded(status)
	if len(marked) == 0 || len(marked) == 1 && len(known) > 1 && marked[0] == known[0] {
		return known
	}
	both := slices.Concat(marked, known)
	for i, d := range marked {
		if highest, ok := both.of(d.StoreID, d.Path); ok {
			marked[i].Version = highest.String()
		}
	}
	return marked
}

// mark returns a copy of secret that says whose it is and what it holds.
func mark(hs *v1alpha1.HSMSecret, secret *corev1.Secret, ds deliveries) *corev1.Secret {
	secret = secret.DeepCopy()
	metav1.SetMetaDataLabel(&secret.ObjectMeta, names.LabelManaged, "true")
	metav1.SetMetaDataAnnotation(&secret.ObjectMeta, names.AnnotationOwner, hs.Name)
	secret.Annotations[names.AnnotationStore] = ds[0].StoreID
	secret.Annotations[names.AnnotationPath] = ds[0].Path
	secret.Annotations[names.AnnotationVersion] = ds[0].Version
	var sources []byte
	if len(ds) > 1 {
		sources, _ = json.Marshal(ds[1:]) // It holds only strings.
	}
	annotate(secret, annotationSources, string(sources))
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
