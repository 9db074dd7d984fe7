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

// Lookout syncs a key when one named Secret that is not ours changes. It watches metadata, and keeps none of it.
type Lookout struct {
	frame   *Frame
	mu      sync.Mutex
	watches map[string]lookoutWatch
}

type lookoutWatch struct {
	secret cache.ObjectName
	stop   context.CancelFunc
}

// NewLookout returns a lookout for the frame's keys.
func (f *Frame) NewLookout() *Lookout {
	return &Lookout{frame: f, watches: map[string]lookoutWatch{}}
}

// Set says which Secret a key waits on. The zero name means none.
func (l *Lookout) Set(ctx context.Context, key string, secret cache.ObjectName) {
	l.mu.Lock()
	defer l.mu.Unlock()
	current, watching := l.watches[key]
	if current.secret == secret {
		return
	}
	if watching {
		current.stop()
		delete(l.watches, key)
	}
	if secret == (cache.ObjectName{}) {
		return
	}

	informer := metadatainformer.NewFilteredMetadataInformer(l.frame.cluster.Metadata, corev1.SchemeGroupVersion.WithResource("secrets"),
		secret.Namespace, 0, nil, func(o *metav1.ListOptions) {
			o.FieldSelector = fields.OneTermEqualSelector(metav1.ObjectNameField, secret.Name).String()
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
	l.watches[key] = lookoutWatch{secret: secret, stop: stop}
	go informer.RunWithContext(ctx)
	go func() {
		// The Secret may have gone between the caller's look and the start of the watch.
		if cache.WaitForCacheSync(ctx.Done(), informer.HasSynced) {
			changed(nil)
		}
	}()
}
