package operatortest

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	dynamicfake "k8s.io/client-go/dynamic/fake"
	kubefake "k8s.io/client-go/kubernetes/fake"
	kubescheme "k8s.io/client-go/kubernetes/scheme"
	metadatafake "k8s.io/client-go/metadata/fake"
	clienttesting "k8s.io/client-go/testing"
	"k8s.io/client-go/tools/cache"

	hsmfake "github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/generated/clientset/versioned/fake"
	hsmscheme "github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/generated/clientset/versioned/scheme"
)

// dynamicListKinds names the resources that are listed through the dynamic client, whose fake must know them.
var dynamicListKinds = map[schema.GroupVersionResource]string{
	{Group: "security.openshift.io", Version: "v1", Resource: "securitycontextconstraints"}: "SecurityContextConstraintsList",
}

// Server is a set of fake clients that log their writes and fail on request.
//
// Each client has a store of its own. Put sends typed objects to Kube or HSM, an Unstructured to Dynamic, and a
// PartialObjectMetadata to Metadata. The last two need their apiVersion and kind.
type Server struct {
	Kube     *kubefake.Clientset
	HSM      *hsmfake.Clientset
	Dynamic  *dynamicfake.FakeDynamicClient
	Metadata *metadatafake.FakeMetadataClient

	t                                                *testing.T
	kubeStore, hsmStore, dynamicStore, metadataStore *objectStore

	mu     sync.Mutex
	writes []write
	// failures holds the errors that Fail has set, by verb and resource.
	failures map[string]error
}

// write is one entry in the log of writes.
type write struct {
	description string
	// stale is set if the store refused the write because it was based on an outdated cache.
	stale bool
}

func newServer(t *testing.T) *Server {
	metadataScheme := metadatafake.NewTestScheme()
	require.NoError(t, metav1.AddMetaToScheme(metadataScheme))

	// NewClientset would add field management, which is slow to set up and which no controller uses.
	s := &Server{
		Kube:     kubefake.NewSimpleClientset(), //nolint:staticcheck // See above.
		HSM:      hsmfake.NewSimpleClientset(),  //nolint:staticcheck // See above.
		Dynamic:  dynamicfake.NewSimpleDynamicClientWithCustomListKinds(runtime.NewScheme(), dynamicListKinds),
		Metadata: metadatafake.NewSimpleMetadataClient(metadataScheme),
		t:        t,
		failures: map[string]error{},
	}
	s.kubeStore = s.serve(&s.Kube.Fake, s.Kube.Tracker())
	s.hsmStore = s.serve(&s.HSM.Fake, s.HSM.Tracker())
	s.dynamicStore = s.serve(&s.Dynamic.Fake, s.Dynamic.Tracker())
	s.metadataStore = s.serve(&s.Metadata.Fake, s.Metadata.Tracker())

	// The cluster is plain Kubernetes until the test says otherwise.
	s.Fail("list", "securitycontextconstraints", apierrors.NewNotFound(schema.GroupResource{}, ""))
	return s
}

// serve puts a store, the log of writes and the injected failures behind a fake client.
func (s *Server) serve(client *clienttesting.Fake, tracker clienttesting.ObjectTracker) *objectStore {
	objects := &objectStore{ObjectTracker: tracker}
	client.PrependReactor("*", "*", func(action clienttesting.Action) (bool, runtime.Object, error) {
		handled, object, err := objects.react(action)
		if isWrite(action) && (apierrors.IsAlreadyExists(err) || apierrors.IsConflict(err) || apierrors.IsNotFound(err)) {
			s.markStale(action)
		}
		return handled, object, err
	})
	client.PrependWatchReactor("*", objects.watch)
	s.Intercept(client)
	return objects
}

// Intercept makes TakeWrites and Fail cover a further fake client. Call it again after prepending a reactor whose
// calls should be logged.
func (s *Server) Intercept(client *clienttesting.Fake) {
	client.PrependReactor("*", "*", func(action clienttesting.Action) (bool, runtime.Object, error) {
		s.mu.Lock()
		defer s.mu.Unlock()
		if isWrite(action) {
			s.writes = append(s.writes, write{description: describe(action)})
		}
		err := s.failures[action.GetVerb()+" "+resourceOf(action)]
		return err != nil, nil, err
	})
}

// markStale marks the entry that Intercept has just logged for an action.
func (s *Server) markStale(action clienttesting.Action) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for i, logged := range slices.Backward(s.writes) {
		if logged.description == describe(action) && !logged.stale {
			s.writes[i].stale = true
			return
		}
	}
}

func isWrite(action clienttesting.Action) bool {
	return action.GetVerb() != "get" && action.GetVerb() != "list"
}

func describe(action clienttesting.Action) string {
	return fmt.Sprintf("%s %s %s", action.GetVerb(), resourceOf(action), targetOf(action))
}

// resourceOf returns the resource of an action and any subresource, as in "hsmpools/status".
func resourceOf(action clienttesting.Action) string {
	return strings.TrimSuffix(action.GetResource().Resource+"/"+action.GetSubresource(), "/")
}

// targetOf names the object that a write is for.
func targetOf(action clienttesting.Action) cache.ObjectName {
	target := cache.ObjectName{Namespace: action.GetNamespace()}
	switch action := action.(type) {
	case clienttesting.CreateAction: // An update satisfies this too.
		target.Name = action.GetObject().(metav1.Object).GetName()
	case clienttesting.GetAction: // So do a patch and a delete.
		target.Name = action.GetName()
	}
	return target
}

// TakeWrites returns the writes that were attempted since the last call, in order. Each is a verb, a resource and a
// key, as in "update hsmpools/status hsm/pico-pool". It leaves out those that the store refused as Conflict,
// AlreadyExists or NotFound, since whether a sync runs before its cache has caught up is a matter of chance.
func (s *Server) TakeWrites() []string {
	var descriptions []string
	for _, logged := range s.takeLog() {
		if !logged.stale {
			descriptions = append(descriptions, logged.description)
		}
	}
	return descriptions
}

func (s *Server) takeLog() []write {
	s.mu.Lock()
	defer s.mu.Unlock()
	writes := s.writes
	s.writes = nil
	return writes
}

// Fail makes every call of a verb on a resource, such as "hsmpools/status", return err. A nil error ends that.
func (s *Server) Fail(verb, resource string, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.failures[verb+" "+resource] = err
}

// EnableSCCs gives the cluster OpenShift's SecurityContextConstraints API.
func (s *Server) EnableSCCs() {
	s.Fail("list", "securitycontextconstraints", nil)
}

// Put creates or replaces objects, status included, as someone other than the operator would. It logs no write.
func (s *Server) Put(objects ...runtime.Object) {
	s.t.Helper()
	for _, object := range objects {
		objects, resource := s.locate(object)
		require.NoError(s.t, objects.put(resource, object))
	}
}

// Remove deletes an object as someone other than the operator would. It logs no write.
func (s *Server) Remove(object runtime.Object) {
	s.t.Helper()
	objects, resource := s.locate(object)
	name := cache.MetaObjectToName(object.(metav1.Object))
	require.NoError(s.t, objects.Delete(resource, name.Namespace, name.Name))
}

// Get returns a copy of a typed object, and fails the test if there is none.
func Get[T any, P interface {
	*T
	runtime.Object
}](env *Env, namespace, name string) P {
	env.t.Helper()
	objects, resource := env.locate(P(new(T)))
	object, err := objects.Get(resource, namespace, name)
	require.NoError(env.t, err)
	return object.(P)
}

// locate returns the store and the resource that an object belongs in.
func (s *Server) locate(object runtime.Object) (*objectStore, schema.GroupVersionResource) {
	switch object.(type) {
	case *unstructured.Unstructured:
		return s.dynamicStore, resourceOfKind(object.GetObjectKind().GroupVersionKind())
	case *metav1.PartialObjectMetadata:
		return s.metadataStore, resourceOfKind(object.GetObjectKind().GroupVersionKind())
	}
	if kinds, _, err := hsmscheme.Scheme.ObjectKinds(object); err == nil {
		return s.hsmStore, resourceOfKind(kinds[0])
	}
	kinds, _, err := kubescheme.Scheme.ObjectKinds(object)
	require.NoError(s.t, err)
	return s.kubeStore, resourceOfKind(kinds[0])
}

func resourceOfKind(kind schema.GroupVersionKind) schema.GroupVersionResource {
	plural, singular := meta.UnsafeGuessKindToResource(kind)
	if kind.Kind == "SecurityContextConstraints" {
		// This kind is a plural already.
		return singular
	}
	return plural
}
