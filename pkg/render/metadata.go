package render

import (
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apivalidation "k8s.io/apimachinery/pkg/api/validation"
	metavalidation "k8s.io/apimachinery/pkg/apis/meta/v1/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
)

// These list the keys that the template has set, so that they can be removed again and no one else's are.
const (
	annotationLabels      = "hsm.j5t.io/template-labels"
	annotationAnnotations = "hsm.j5t.io/template-annotations"
)

func isReserved(key string) bool {
	return strings.HasPrefix(key, v1alpha1.GroupName+"/") || key == corev1.LastAppliedConfigAnnotation
}

func checkMetadata(t v1alpha1.Template) *fault {
	path := field.NewPath("spec", "template")
	faults := append(metavalidation.ValidateLabels(t.Labels, path.Child("labels")), apivalidation.ValidateAnnotations(t.Annotations, path.Child("annotations"))...)
	for _, set := range []map[string]string{t.Labels, t.Annotations} {
		for key := range set {
			if isReserved(key) {
				faults = append(faults, field.Forbidden(path, key+" is the operator's to set"))
			}
		}
	}
	if len(faults) == 0 {
		return nil
	}
	// They come in the order of a map, and a message that changed would be written again and again.
	first := slices.MinFunc(faults, func(a, b *field.Error) int { return strings.Compare(a.Error(), b.Error()) })
	return faultf(reasonInvalidSpec, "%.500s", first.Error())
}

// setMetadata needs a Secret that is marked.
func setMetadata(secret *corev1.Secret, t v1alpha1.Template) {
	set := func(target, wanted map[string]string, record string) {
		for key := range strings.SplitSeq(secret.Annotations[record], ",") {
			if !isReserved(key) {
				delete(target, key)
			}
		}
		maps.Copy(target, wanted)
		annotate(secret, record, strings.Join(slices.Sorted(maps.Keys(wanted)), ","))
	}
	set(secret.Labels, t.Labels, annotationLabels)
	set(secret.Annotations, t.Annotations, annotationAnnotations)
}

// annotate removes an annotation that is empty.
func annotate(secret *corev1.Secret, key, text string) {
	if secret.Annotations[key] = text; text == "" {
		delete(secret.Annotations, key)
	}
}
