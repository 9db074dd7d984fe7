package servingcerts

import (
	"github.com/openshift/library-go/pkg/controller/factory"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	coreinformers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/caches"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/ondemand"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/queuekeys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/settings"
)

const (
	// annotationSecretName is how a Service asks for a certificate. It names the Secret to put it in.
	annotationSecretName = "hsm.j5t.io/serving-cert-secret-name"
	indexBySecret        = "secret"
)

var servicesResource = corev1.SchemeGroupVersion.WithResource("services")

// serviceCache holds all Services while certificates are turned on. Otherwise it appears to be empty.
type serviceCache struct {
	informers *ondemand.Informers
}

// newServiceCache returns a cache that adds to queue the key of each annotated Service that changes.
func newServiceCache(
	kube kubernetes.Interface, settings *settings.Settings, operatorPod *corev1.Pod, queue queuekeys.Queue,
) *serviceCache {
	return &serviceCache{informers: ondemand.New(ondemand.Config{
		Settings:      settings,
		AccessReviews: kube.AuthorizationV1(),
		OperatorPod:   operatorPod,
		Queue:         queue,
		Resources:     []schema.GroupVersionResource{servicesResource},
		NewInformer: func(schema.GroupVersionResource) (cache.SharedIndexInformer, factory.ObjectQueueKeysFunc) {
			return newServiceInformer(kube), queuekeys.IfAnnotated(annotationSecretName, "")
		},
	})}
}

func newServiceInformer(kube kubernetes.Interface) cache.SharedIndexInformer {
	informer := coreinformers.NewServiceInformer(kube, metav1.NamespaceAll, 0, cache.Indexers{
		cache.NamespaceIndex: cache.MetaNamespaceIndexFunc,
		indexBySecret: func(object any) ([]string, error) {
			return []string{secretName(object.(*corev1.Service)).String()}, nil
		},
	})
	_ = informer.SetTransform(trimService) // It fails only for an informer that has been started.
	return informer
}

// trimService keeps only what a certificate depends on. Every Service is cached, since there is no selector for
// annotations.
func trimService(object any) (any, error) {
	service, ok := object.(*corev1.Service)
	if !ok {
		return object, nil
	}
	return &corev1.Service{
		ObjectMeta: caches.MinimalMeta(service, annotationSecretName),
		Spec:       corev1.ServiceSpec{ClusterIP: service.Spec.ClusterIP},
	}, nil
}

// secretName returns the namespace and name of the Secret that a Service asks for.
func secretName(service *corev1.Service) cache.ObjectName {
	return cache.NewObjectName(service.Namespace, service.Annotations[annotationSecretName])
}

func (s *serviceCache) hasSynced() bool {
	return s.informers.Indexer(servicesResource) != nil
}

// getAnnotated returns a Service, or nil if there is none or it doesn't ask for a certificate.
func (s *serviceCache) getAnnotated(key string) *corev1.Service {
	indexer := s.informers.Indexer(servicesResource)
	if indexer == nil {
		return nil
	}
	service := caches.Get[corev1.Service](indexer, key)
	if service == nil || !metav1.HasAnnotation(service.ObjectMeta, annotationSecretName) {
		return nil
	}
	return service
}

// listAnnotated returns the Services that ask for a certificate.
func (s *serviceCache) listAnnotated() []*corev1.Service {
	indexer := s.informers.Indexer(servicesResource)
	if indexer == nil {
		return nil
	}
	var annotated []*corev1.Service
	for _, object := range indexer.List() {
		service := object.(*corev1.Service)
		if metav1.HasAnnotation(service.ObjectMeta, annotationSecretName) {
			annotated = append(annotated, service)
		}
	}
	return annotated
}

// allKeys returns the key that starts and stops the informer, and the key of every annotated Service.
func (s *serviceCache) allKeys() []string {
	keys := []string{ondemand.QueueKey}
	for _, service := range s.listAnnotated() {
		keys = append(keys, queuekeys.Of(service))
	}
	return keys
}

func (s *serviceCache) keysForSecret(secret runtime.Object) []string {
	return s.keys(indexBySecret, queuekeys.Of(secret.(metav1.Object)))
}

func (s *serviceCache) keysInNamespace(namespace runtime.Object) []string {
	return s.keys(cache.NamespaceIndex, namespace.(metav1.Object).GetName())
}

func (s *serviceCache) keys(index, value string) []string {
	indexer := s.informers.Indexer(servicesResource)
	if indexer == nil {
		return nil
	}
	keys, _ := indexer.IndexKeys(index, value) // It fails only for an unknown index.
	return keys
}
