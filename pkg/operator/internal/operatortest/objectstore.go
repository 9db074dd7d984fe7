package operatortest

import (
	"cmp"
	"errors"
	"reflect"
	"strconv"
	"sync"
	"sync/atomic"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/uuid"
	"k8s.io/apimachinery/pkg/watch"
	clienttesting "k8s.io/client-go/testing"
)

// objectStore holds the Kubernetes objects behind one fake client. It adds to client-go's object tracker what the
// controllers rely on a real API server for: UIDs, generations, resource versions and their conflicts, the status
// subresource, dry runs of a create, and selectors on watches.
//
// Create, Update and Patch override the tracker's methods. client-go's ObjectReaction calls them, under mu.
type objectStore struct {
	clienttesting.ObjectTracker

	// mu makes the read and the write of one request atomic.
	mu          sync.Mutex
	lastVersion atomic.Int64
}

// react serves a client's request.
func (s *objectStore) react(action clienttesting.Action) (bool, runtime.Object, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch action := action.(type) {
	case clienttesting.CreateActionImpl:
		if len(action.CreateOptions.DryRun) > 0 {
			return true, action.Object, s.checkAbsent(action)
		}
	case clienttesting.UpdateActionImpl:
		updated, err := s.serveUpdate(action)
		return true, updated, err
	}
	return clienttesting.ObjectReaction(s)(action)
}

func (s *objectStore) checkAbsent(action clienttesting.CreateActionImpl) error {
	name := targetOf(action)
	if _, err := s.Get(action.Resource, name.Namespace, name.Name); err == nil {
		return apierrors.NewAlreadyExists(action.Resource.GroupResource(), name.Name)
	}
	return nil
}

// serveUpdate checks the resource version, and then takes either the status or everything else from the request.
func (s *objectStore) serveUpdate(action clienttesting.UpdateActionImpl) (runtime.Object, error) {
	name := targetOf(action)
	stored, err := s.Get(action.Resource, name.Namespace, name.Name)
	if err != nil {
		return nil, err
	}
	sent := action.Object.DeepCopyObject()
	version := sent.(metav1.Object).GetResourceVersion()
	if version != "" && version != stored.(metav1.Object).GetResourceVersion() {
		return nil, apierrors.NewConflict(action.Resource.GroupResource(), name.Name, errors.New("stale version"))
	}

	next, statusSource := sent, stored
	if action.Subresource == "status" {
		next, statusSource = stored, sent
	}
	if status := structField(next, "Status"); status.IsValid() {
		status.Set(structField(statusSource, "Status"))
	}
	return next, s.Update(action.Resource, next, name.Namespace)
}

// put creates or replaces an object without any check.
func (s *objectStore) put(resource schema.GroupVersionResource, object runtime.Object) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	namespace := object.(metav1.Object).GetNamespace()
	err := s.Update(resource, object.DeepCopyObject(), namespace)
	if apierrors.IsNotFound(err) {
		return s.Create(resource, object, namespace)
	}
	return err
}

// Create sets the metadata that an API server would, unless the test has set it.
func (s *objectStore) Create(
	resource schema.GroupVersionResource, object runtime.Object, namespace string, _ ...metav1.CreateOptions,
) error {
	object = object.DeepCopyObject()
	meta := object.(metav1.Object)
	meta.SetNamespace(namespace)
	meta.SetUID(cmp.Or(meta.GetUID(), uuid.NewUUID()))
	meta.SetCreationTimestamp(cmp.Or(meta.GetCreationTimestamp(), metav1.Now()))
	meta.SetGeneration(cmp.Or(meta.GetGeneration(), 1))
	meta.SetResourceVersion(s.nextVersion())
	return s.ObjectTracker.Create(resource, object, namespace)
}

// Update gives object its new resource version, and a new generation if its spec has changed.
func (s *objectStore) Update(
	resource schema.GroupVersionResource, object runtime.Object, namespace string, _ ...metav1.UpdateOptions,
) error {
	meta := object.(metav1.Object)
	stored, err := s.Get(resource, namespace, meta.GetName())
	if err != nil {
		return err
	}
	storedMeta := stored.(metav1.Object)
	generation := storedMeta.GetGeneration()
	spec := structField(object, "Spec")
	if spec.IsValid() && !equality.Semantic.DeepEqual(spec.Interface(), structField(stored, "Spec").Interface()) {
		generation++
	}

	meta.SetUID(cmp.Or(meta.GetUID(), storedMeta.GetUID()))
	meta.SetCreationTimestamp(storedMeta.GetCreationTimestamp())
	meta.SetGeneration(generation)
	meta.SetResourceVersion(s.nextVersion())
	return s.ObjectTracker.Update(resource, object, namespace)
}

// Patch stores an object to which the patch has been applied.
func (s *objectStore) Patch(
	resource schema.GroupVersionResource, patched runtime.Object, namespace string, _ ...metav1.PatchOptions,
) error {
	return s.Update(resource, patched, namespace)
}

func (s *objectStore) nextVersion() string {
	return strconv.FormatInt(s.lastVersion.Add(1), 10)
}

// structField returns a typed object's field of that name. The value is invalid if there is none.
func structField(object runtime.Object, name string) reflect.Value {
	return reflect.ValueOf(object).Elem().FieldByName(name)
}

// watch honours label selectors and selection by name, which the tracker ignores.
func (s *objectStore) watch(action clienttesting.Action) (bool, watch.Interface, error) {
	all, err := s.Watch(action.GetResource(), action.GetNamespace())
	if err != nil {
		return true, nil, err
	}
	selectors := action.(clienttesting.WatchAction).GetWatchRestrictions()
	name, byName := selectors.Fields.RequiresExactMatch(metav1.ObjectNameField)

	selected := watch.Filter(all, func(event watch.Event) (watch.Event, bool) {
		meta := event.Object.(metav1.Object)
		switch {
		case byName && meta.GetName() != name:
			return event, false
		case selectors.Labels.Matches(labels.Set(meta.GetLabels())):
			return event, true
		default:
			// A change may have taken the object out of the selection, which a watcher sees as a deletion.
			return watch.Event{Type: watch.Deleted, Object: event.Object}, event.Type == watch.Modified
		}
	})
	return true, drainingWatch{selected}, nil
}

// drainingWatch discards the events that are left when it is stopped. watch.Filter would otherwise wait for ever to
// deliver one, and synctest fails a test that leaves a goroutine behind.
type drainingWatch struct {
	watch.Interface
}

func (w drainingWatch) Stop() {
	w.Interface.Stop()
	for open := true; open; {
		_, open = <-w.ResultChan()
	}
}
