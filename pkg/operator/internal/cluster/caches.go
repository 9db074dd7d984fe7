package cluster

import (
	"errors"
	"net/http"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"
)

// WithOwnWrites returns an informer's cache that, told of our updates, shows them at once. That saves a conflict after each.
func WithOwnWrites(informer cache.SharedIndexInformer) cache.MutationCache {
	return cache.NewIntegerResourceVersionMutationCache(klog.Background(), informer.GetStore(), nil, time.Minute, false)
}

// Cached returns the object of a key, or nil.
func Cached[T any](from cache.KeyGetter, key string) *T {
	object, _, _ := from.GetByKey(key) // It fails only for what is no object.
	found, _ := object.(*T)
	return found
}

// OrNil takes the result of a Get, and makes nil of an object that isn't there.
func OrNil[T any](object *T, err error) (*T, error) {
	if err != nil {
		return nil, IgnoreNotFound(err)
	}
	return object, nil
}

// Outline is what to cache of anyone's object: who it is, and one annotation.
func Outline(o metav1.Object, annotation string) metav1.ObjectMeta {
	outline := metav1.ObjectMeta{Namespace: o.GetNamespace(), Name: o.GetName(), UID: o.GetUID(), ResourceVersion: o.GetResourceVersion(), DeletionTimestamp: o.GetDeletionTimestamp()}
	if value, ok := o.GetAnnotations()[annotation]; ok {
		outline.Annotations = map[string]string{annotation: value}
	}
	return outline
}

// Annotated is a key function that gives, after a prefix, the key of an object that has the annotation.
func Annotated(annotation, prefix string) func(metav1.Object) []string {
	return func(o metav1.Object) []string {
		if _, ok := o.GetAnnotations()[annotation]; !ok {
			return nil
		}
		return []string{prefix + Own(o)[0]}
	}
}

// IsRefusal reports whether the API server won't take a write for a cause that is the object's owner's to mend.
func IsRefusal(err error) bool {
	var status apierrors.APIStatus
	if !errors.As(err, &status) || apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err) || apierrors.IsNotFound(err) || apierrors.IsTooManyRequests(err) {
		return false
	}
	// An admission webhook that fails gives an internal error.
	return status.Status().Code < http.StatusInternalServerError || strings.Contains(err.Error(), "failed calling webhook")
}
