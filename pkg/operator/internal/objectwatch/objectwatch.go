// Package objectwatch watches single Secrets and ConfigMaps by name. They are other people's, so no shared informer
// holds them, and only their metadata is watched.
package objectwatch

import (
	"context"
	"slices"
	"sync"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/metadata/metadatainformer"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/caches"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/queuekeys"
)

// Ref names an object to watch.
type Ref struct {
	resource string
	name     cache.ObjectName
}

// SecretRef names a Secret to watch.
func SecretRef(name cache.ObjectName) Ref {
	return Ref{resource: "secrets", name: name}
}

// ConfigMapRef names a ConfigMap to watch.
func ConfigMapRef(name cache.ObjectName) Ref {
	return Ref{resource: "configmaps", name: name}
}

// Watcher enqueues a controller's keys when the objects that they depend on change. Keys that depend on the same
// object share one watch.
type Watcher struct {
	client metadata.Interface
	queue  queuekeys.Queue

	mu        sync.Mutex
	refsByKey map[string][]Ref
	watches   map[Ref]watch
}

// watch is the running informer of one object.
type watch struct {
	// keys are those that depend on the object.
	keys sets.Set[string]
	stop context.CancelFunc
}

// New returns a watcher that adds keys to queue.
func New(client metadata.Interface, queue queuekeys.Queue) *Watcher {
	return &Watcher{client: client, queue: queue, refsByKey: map[string][]Ref{}, watches: map[Ref]watch{}}
}

// Set replaces the objects that a key depends on; with no refs it forgets the key. A new ref brings one more sync,
// since the object may have changed after the caller read it. Watches end with ctx, so pass the sync's own context
// and not one with a timeout.
func (w *Watcher) Set(ctx context.Context, key string, refs ...Ref) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, ref := range refs {
		w.subscribe(ctx, key, ref)
	}
	for _, previous := range w.refsByKey[key] {
		if !slices.Contains(refs, previous) {
			w.unsubscribe(key, previous)
		}
	}
	if len(refs) == 0 {
		delete(w.refsByKey, key)
	} else {
		w.refsByKey[key] = refs
	}
}

// Has reports whether a key depends on an object.
func (w *Watcher) Has(key string, ref Ref) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return slices.Contains(w.refsByKey[key], ref)
}

// subscribe starts the object's watch if this is its first key. The caller holds the lock.
func (w *Watcher) subscribe(ctx context.Context, key string, ref Ref) {
	existing, running := w.watches[ref]
	switch {
	case !running:
		w.watches[ref] = watch{keys: sets.New(key), stop: w.startInformer(ctx, ref)}
	case !existing.keys.Has(key):
		existing.keys.Insert(key)
		w.queue.Add(key)
	}
}

// unsubscribe stops the object's watch if this was its last key. The caller holds the lock.
func (w *Watcher) unsubscribe(key string, ref Ref) {
	existing, running := w.watches[ref]
	if !running {
		return
	}
	existing.keys.Delete(key)
	if existing.keys.Len() == 0 {
		existing.stop()
		delete(w.watches, ref)
	}
}

func (w *Watcher) startInformer(ctx context.Context, ref Ref) (stop context.CancelFunc) {
	resource := corev1.SchemeGroupVersion.WithResource(ref.resource)
	byName := func(options *metav1.ListOptions) {
		options.FieldSelector = fields.OneTermEqualSelector(metav1.ObjectNameField, ref.name.Name).String()
	}
	informer := metadatainformer.NewFilteredMetadataInformer(w.client, resource, ref.name.Namespace, 0, nil, byName).
		Informer()

	// These two calls fail only for an informer that has been started.
	_ = informer.SetTransform(dropAnnotations)
	_, _ = informer.AddEventHandler(cache.ResourceEventHandlerFuncs{
		AddFunc:    func(any) { w.enqueueDependents(ref) },
		UpdateFunc: func(_, _ any) { w.enqueueDependents(ref) },
		DeleteFunc: func(any) { w.enqueueDependents(ref) },
	})

	ctx, stop = context.WithCancel(ctx)
	go informer.RunWithContext(ctx)
	go func() {
		// The object may have gone between the caller's read and the start of the watch, and no event would say so.
		if cache.WaitForCacheSync(ctx.Done(), informer.HasSynced) {
			w.enqueueDependents(ref)
		}
	}()
	return stop
}

func (w *Watcher) enqueueDependents(ref Ref) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for key := range w.watches[ref].keys {
		w.queue.Add(key)
	}
}

// dropAnnotations keeps the object's data out of memory, since kubectl apply stores a copy in an annotation.
func dropAnnotations(object any) (any, error) {
	if meta, ok := object.(metav1.Object); ok {
		meta.SetAnnotations(nil)
	}
	return caches.DropManagedFields(object)
}
