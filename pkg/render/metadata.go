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

// These annotations list the labels and annotations that spec.template has set on a Secret, so that those can be
// removed again without touching anyone else's.
const (
	annotationTemplateLabels      = "hsm.j5t.io/template-labels"
	annotationTemplateAnnotations = "hsm.j5t.io/template-annotations"
)

// isReserved reports whether a label or annotation is one that only the operator sets or removes.
func isReserved(key string) bool {
	return strings.HasPrefix(key, v1alpha1.GroupName+"/") || key == corev1.LastAppliedConfigAnnotation
}

// checkTemplateMetadata refuses labels and annotations that are invalid or reserved.
func checkTemplateMetadata(template v1alpha1.Template) *fault {
	path := field.NewPath("spec", "template")
	errs := metavalidation.ValidateLabels(template.Labels, path.Child("labels"))
	errs = append(errs, apivalidation.ValidateAnnotations(template.Annotations, path.Child("annotations"))...)
	for _, metadata := range []map[string]string{template.Labels, template.Annotations} {
		for key := range metadata {
			if isReserved(key) {
				errs = append(errs, field.Forbidden(path, key+" is the operator's to set"))
			}
		}
	}
	if len(errs) == 0 {
		return nil
	}

	// The errors come in a map's random order. Always report the same one, or every sync would write the status.
	messages := make([]string, len(errs))
	for i, err := range errs {
		messages[i] = err.Error()
	}
	return faultf(reasonInvalidSpec, "%.500s", slices.Min(messages))
}

// setTemplateMetadata gives a Secret the template's labels and annotations, and removes those that the template set
// earlier and has dropped. Neither of the Secret's maps may be nil.
func setTemplateMetadata(secret *corev1.Secret, template v1alpha1.Template) {
	apply := func(target, wanted map[string]string, listAnnotation string) {
		for key := range strings.SplitSeq(secret.Annotations[listAnnotation], ",") {
			if !isReserved(key) {
				delete(target, key)
			}
		}
		maps.Copy(target, wanted)
		setOrRemoveAnnotation(secret, listAnnotation, strings.Join(slices.Sorted(maps.Keys(wanted)), ","))
	}
	apply(secret.Labels, template.Labels, annotationTemplateLabels)
	apply(secret.Annotations, template.Annotations, annotationTemplateAnnotations)
}

// setOrRemoveAnnotation sets an annotation, or removes it if the text is empty.
func setOrRemoveAnnotation(secret *corev1.Secret, key, text string) {
	if text == "" {
		delete(secret.Annotations, key)
		return
	}
	secret.Annotations[key] = text
}
