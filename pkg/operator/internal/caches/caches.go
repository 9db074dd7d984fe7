package caches

import (
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corelisters "k8s.io/client-go/listers/core/v1"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"
)

// Get returns the cached object of a key, or nil.
func Get[T any](store cache.KeyGetter, key string) *T {
	object, _, _ := store.GetByKey(key) // It fails only for an item that is not an object.
	found, _ := object.(*T)
	return found
}

// Namespace returns a namespace. For one that the cache lacks, it returns a namespace with no labels and no UID.
func Namespace(lister corelisters.NamespaceLister, name string) *corev1.Namespace {
	namespace, err := lister.Get(name)
	if err != nil {
		return &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}}
	}
	return namespace
}

// NewMutationCache returns a view of an informer's cache that shows our own updates as soon as it is told of them.
// That saves a conflict after each.
func NewMutationCache(informer cache.SharedIndexInformer) cache.MutationCache {
	return cache.NewIntegerResourceVersionMutationCache(klog.Background(), informer.GetStore(), nil, time.Minute, false)
}

// DropManagedFields is an informer transform that saves memory. It is safe, since an update without managed fields
// leaves the server's as they are.
func DropManagedFields(object any) (any, error) {
	if meta, ok := object.(metav1.Object); ok {
		meta.SetManagedFields(nil)
	}
	return object, nil
}

// MinimalMeta returns what is worth caching of an object that may be anyone's: its identity, and one annotation.
func MinimalMeta(object metav1.Object, annotation string) metav1.ObjectMeta {
	meta := metav1.ObjectMeta{
		Namespace:         object.GetNamespace(),
		Name:              object.GetName(),
		UID:               object.GetUID(),
		ResourceVersion:   object.GetResourceVersion(),
		DeletionTimestamp: object.GetDeletionTimestamp(),
	}
	if value, ok := object.GetAnnotations()[annotation]; ok {
		meta.Annotations = map[string]string{annotation: value}
	}
	return meta
}
