package cluster

import (
	"context"
	"slices"
	"sync"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/metadata/metadatainformer"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/caches"
)

// Sight is one object that no cache of ours holds.
type Sight struct {
	resource string
	name     cache.ObjectName
}

// Secret is the sight of a Secret.
func Secret(name cache.ObjectName) Sight {
	return Sight{resource: "secrets", name: name}
}

// ConfigMap is the sight of a ConfigMap.
func ConfigMap(name cache.ObjectName) Sight {
	return Sight{resource: "configmaps", name: name}
}

// Lookout syncs keys when a named object changes. It watches metadata, once for each object.
type Lookout struct {
	frame   *Frame
	mu      sync.Mutex
	sights  map[string][]Sight
	watches map[Sight]lookoutWatch
}

type lookoutWatch struct {
	keys sets.Set[string]
	stop context.CancelFunc
}

// NewLookout returns a lookout for the frame's keys.
func (f *Frame) NewLookout() *Lookout {
	return &Lookout{frame: f, sights: map[string][]Sight{}, watches: map[Sight]lookoutWatch{}}
}

// Set says which objects a key waits on. A new one brings a sync, since it may have changed after the caller's look.
func (l *Lookout) Set(ctx context.Context, key string, sights ...Sight) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, sight := range sights {
		if w, watching := l.watches[sight]; !watching {
			l.watches[sight] = lookoutWatch{keys: sets.New(key), stop: l.watch(ctx, sight)}
		} else if !w.keys.Has(key) {
			w.keys.Insert(key)
			l.frame.Enqueue(key)
		}
	}
	for _, old := range l.sights[key] {
		if w := l.watches[old]; !slices.Contains(sights, old) && w.keys.Delete(key).Len() == 0 {
			w.stop()
			delete(l.watches, old)
		}
	}
	if l.sights[key] = sights; len(sights) == 0 {
		delete(l.sights, key)
	}
}

func (l *Lookout) watch(ctx context.Context, sight Sight) context.CancelFunc {
	informer := metadatainformer.NewFilteredMetadataInformer(l.frame.cluster.Metadata, corev1.SchemeGroupVersion.WithResource(sight.resource),
		sight.name.Namespace, 0, nil, func(o *metav1.ListOptions) {
			o.FieldSelector = fields.OneTermEqualSelector(metav1.ObjectNameField, sight.name.Name).String()
		}).Informer()
	// kubectl apply keeps a copy of the data in an annotation.
	_ = informer.SetTransform(func(object any) (any, error) {
		if o, ok := object.(metav1.Object); ok {
			o.SetAnnotations(nil)
		}
		return caches.DropManagedFields(object)
	})
	changed := func(any) {
		l.mu.Lock()
		defer l.mu.Unlock()
		for key := range l.watches[sight].keys {
			l.frame.Enqueue(key)
		}
	}
	_, _ = informer.AddEventHandler(cache.ResourceEventHandlerFuncs{AddFunc: changed, DeleteFunc: changed, UpdateFunc: func(_, now any) { changed(now) }})
	ctx, stop := context.WithCancel(ctx)
	go informer.RunWithContext(ctx)
	go func() {
		// The object may have gone between the caller's look and the start of the watch.
		if cache.WaitForCacheSync(ctx.Done(), informer.HasSynced) {
			changed(nil)
		}
	}()
	return stop
}
