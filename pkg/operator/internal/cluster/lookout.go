package cluster

import (
	"context"
	"sync"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/client-go/metadata/metadatainformer"
	"k8s.io/client-go/tools/cache"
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

// Lookout syncs a key when a named object changes. It watches metadata, and keeps none of it.
type Lookout struct {
	frame   *Frame
	mu      sync.Mutex
	watches map[string]map[Sight]context.CancelFunc
}

// NewLookout returns a lookout for the frame's keys.
func (f *Frame) NewLookout() *Lookout {
	return &Lookout{frame: f, watches: map[string]map[Sight]context.CancelFunc{}}
}

// Set says which objects a key waits on.
func (l *Lookout) Set(ctx context.Context, key string, sights ...Sight) {
	l.mu.Lock()
	defer l.mu.Unlock()
	before := l.watches[key]
	if delete(l.watches, key); len(sights) > 0 {
		l.watches[key] = map[Sight]context.CancelFunc{}
	}
	for _, sight := range sights {
		stop, watching := before[sight]
		if !watching {
			stop = l.watch(ctx, key, sight)
		}
		l.watches[key][sight] = stop
		delete(before, sight)
	}
	for _, stop := range before {
		stop()
	}
}

func (l *Lookout) watch(ctx context.Context, key string, sight Sight) context.CancelFunc {
	informer := metadatainformer.NewFilteredMetadataInformer(l.frame.cluster.Metadata, corev1.SchemeGroupVersion.WithResource(sight.resource),
		sight.name.Namespace, 0, nil, func(o *metav1.ListOptions) {
			o.FieldSelector = fields.OneTermEqualSelector(metav1.ObjectNameField, sight.name.Name).String()
		}).Informer()
	// kubectl apply keeps a copy of the data in an annotation.
	_ = informer.SetTransform(func(object any) (any, error) {
		if o, ok := object.(metav1.Object); ok {
			o.SetAnnotations(nil)
		}
		return trim(object)
	})
	changed := func(any) { l.frame.Enqueue(key) }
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
