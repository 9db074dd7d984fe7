package queuekeys

import (
	"github.com/openshift/library-go/pkg/controller/factory"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"
)

// SpecChanges wraps an informer so that updates of only status or metadata are dropped.
func SpecChanges(informer factory.Informer) factory.Informer {
	return &updateRewriter{Informer: informer, onUpdate: func(handler cache.ResourceEventHandler, before, after any) {
		if specChanged(before.(metav1.Object), after.(metav1.Object)) {
			handler.OnUpdate(before, after)
		}
	}}
}

// specChanged also checks the UID, since an informer that missed a deletion shows the replacement as an update.
func specChanged(before, after metav1.Object) bool {
	return before.GetGeneration() != after.GetGeneration() || before.GetUID() != after.GetUID()
}

// OldAndNew wraps an informer so that an update enqueues the keys of the old object too. By itself the factory looks
// only at the new one, which is not enough if the keys come from a label or an annotation.
func OldAndNew(informer factory.Informer) factory.Informer {
	return &updateRewriter{Informer: informer, onUpdate: func(handler cache.ResourceEventHandler, before, after any) {
		handler.OnUpdate(before, before)
		handler.OnUpdate(before, after)
	}}
}

// updateRewriter passes additions and deletions through, and lets onUpdate decide what a handler sees of an update.
type updateRewriter struct {
	factory.Informer
	onUpdate func(handler cache.ResourceEventHandler, before, after any)
}

func (r *updateRewriter) AddEventHandler(
	handler cache.ResourceEventHandler,
) (cache.ResourceEventHandlerRegistration, error) {
	return r.Informer.AddEventHandler(cache.ResourceEventHandlerDetailedFuncs{
		AddFunc:    handler.OnAdd,
		UpdateFunc: func(before, after any) { r.onUpdate(handler, before, after) },
		DeleteFunc: handler.OnDelete,
	})
}
