// Package notify lets controllers watch in-memory state in the way that they watch an informer.
package notify

import (
	"sync"

	"github.com/openshift/library-go/pkg/controller/factory"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"
)

// Notifier announces that some in-memory state has changed. The state's one writer calls Notify. Readers pass the
// Notifier to the factory as an informer, and read the state when they sync. The zero value is ready to use.
type Notifier struct {
	mu       sync.Mutex
	handlers []cache.ResourceEventHandler
}

var _ factory.Informer = (*Notifier)(nil)

// Notify tells every reader of a change. Key functions run on the caller's goroutine and may read the state, so the
// caller must not hold the state's lock.
func (n *Notifier) Notify() {
	n.NotifyAbout(cache.ObjectName{})
}

// NotifyAbout is Notify for state that is kept by name. Key functions get an object that has only that name.
func (n *Notifier) NotifyAbout(name cache.ObjectName) {
	n.mu.Lock()
	handlers := n.handlers
	n.mu.Unlock()

	subject := &metav1.PartialObjectMetadata{ObjectMeta: metav1.ObjectMeta{Namespace: name.Namespace, Name: name.Name}}
	for _, handler := range handlers {
		handler.OnAdd(subject, false)
	}
}

// AddEventHandler registers a reader, which sees each later change as an added object. The handler must not block.
func (n *Notifier) AddEventHandler(handler cache.ResourceEventHandler) (cache.ResourceEventHandlerRegistration, error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.handlers = append(n.handlers, handler)
	return n, nil
}

// HasSynced is always true, since there is no cache to fill.
func (n *Notifier) HasSynced() bool {
	return true
}
