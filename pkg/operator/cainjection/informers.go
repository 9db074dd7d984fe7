package cainjection

import (
	"slices"
	"strings"

	"github.com/openshift/library-go/pkg/controller/factory"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/metadata/metadatainformer"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/caches"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/ondemand"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/queuekeys"
)

// resources are those that can ask for the bundle. The last must be one that only the certificates' ClusterRole lets
// us watch, since package ondemand checks our rights on that one.
var resources = []schema.GroupVersionResource{
	{Version: "v1", Resource: "configmaps"},
	{Group: "apiextensions.k8s.io", Version: "v1", Resource: "customresourcedefinitions"},
	{Group: "admissionregistration.k8s.io", Version: "v1", Resource: "mutatingwebhookconfigurations"},
	{Group: "admissionregistration.k8s.io", Version: "v1", Resource: "validatingwebhookconfigurations"},
	{Group: "apiregistration.k8s.io", Version: "v1", Resource: "apiservices"},
}

// keySeparator stands between the resource and the object's own key in a queue key.
const keySeparator = ":"

// keyFunc gives the queue key of an object that has our annotation.
func keyFunc(resource schema.GroupVersionResource) factory.ObjectQueueKeysFunc {
	return queuekeys.IfAnnotated(annotationInject, resource.Resource+keySeparator)
}

// parseKey splits a key that keyFunc has made.
func parseKey(key string) (schema.GroupVersionResource, cache.ObjectName) {
	resourceName, objectKey, _ := strings.Cut(key, keySeparator)
	i := slices.IndexFunc(resources, func(resource schema.GroupVersionResource) bool {
		return resource.Resource == resourceName
	})
	return resources[i], queuekeys.Parse(objectKey)
}

// allKeys returns the key that starts and stops the informers, and the key of every object that has our annotation.
func (c *controller) allKeys() []string {
	keys := []string{ondemand.QueueKey}
	for _, resource := range resources {
		indexer := c.informers.Indexer(resource)
		if indexer == nil {
			continue
		}
		keysOf := keyFunc(resource)
		for _, object := range indexer.List() {
			keys = append(keys, keysOf(object.(runtime.Object))...)
		}
	}
	return keys
}

type informerMaker struct {
	client metadata.Interface
}

// newInformer watches every object of a resource, since there is no selector for annotations. So it asks only for
// metadata, and keeps little of that.
func (m informerMaker) newInformer(
	resource schema.GroupVersionResource,
) (cache.SharedIndexInformer, factory.ObjectQueueKeysFunc) {
	generic := metadatainformer.NewFilteredMetadataInformer(m.client, resource, metav1.NamespaceAll, 0, nil, nil)
	informer := generic.Informer()
	_ = informer.SetTransform(trimMetadata) // It fails only for an informer that has been started.
	return informer, keyFunc(resource)
}

func trimMetadata(object any) (any, error) {
	if partial, ok := object.(*metav1.PartialObjectMetadata); ok {
		partial.ObjectMeta = caches.MinimalMeta(partial, annotationInject)
	}
	return object, nil
}
