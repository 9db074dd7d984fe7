package pools

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/tools/cache"
)

// Listener is told of changes. Its functions must not block, and any may be nil.
type Listener struct {
	Entries      func(paths []string)
	Availability func()
	Status       func(device cache.ObjectName)
}

// Listen is being removed. Pass AvailabilityInformer, EntryInformer or StatusInformer to the factory instead.
func (r *Registry) Listen(l Listener) {
	if l.Entries != nil {
		_, _ = r.entryChanges.AddEventHandler(cache.ResourceEventHandlerFuncs{AddFunc: func(object any) {
			l.Entries([]string{EntryPath(object.(runtime.Object))})
		}})
	}
	if l.Availability != nil {
		_, _ = r.availabilityChanges.AddEventHandler(cache.ResourceEventHandlerFuncs{AddFunc: func(any) { l.Availability() }})
	}
	if l.Status != nil {
		_, _ = r.statusChanges.AddEventHandler(cache.ResourceEventHandlerFuncs{AddFunc: func(object any) {
			l.Status(cache.MetaObjectToName(object.(metav1.Object)))
		}})
	}
}
