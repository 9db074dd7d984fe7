package operatortest

import (
	"errors"
	"strings"

	authorizationv1 "k8s.io/api/authorization/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	clienttesting "k8s.io/client-go/testing"
)

// ErrQuota is the API server's rejection of a write, for a reason that the tenant has to mend.
var ErrQuota = apierrors.NewForbidden(schema.GroupResource{}, "", errors.New("exceeded quota"))

// TenantNamespace returns a namespace with the label that Kubernetes gives every one.
func TenantNamespace(name string) *corev1.Namespace {
	return &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{
		Name:   name,
		Labels: map[string]string{corev1.LabelMetadataName: name},
	}}
}

// SetOwnRights sets the answer to every SelfSubjectAccessReview. A review stores nothing, so it isn't logged as a write.
func (s *Server) SetOwnRights(allowed bool) {
	review := &authorizationv1.SelfSubjectAccessReview{Status: authorizationv1.SubjectAccessReviewStatus{Allowed: allowed}}

	// A controller may be running, and the fake client doesn't lock by itself here.
	s.Kube.Lock()
	defer s.Kube.Unlock()
	s.Kube.PrependReactor("create", "selfsubjectaccessreviews", func(clienttesting.Action) (bool, runtime.Object, error) {
		return true, review, nil
	})
}

// TakeEventReasons returns the reasons of the events on tenants' objects since the last call. Like the API server,
// it counts an event that repeats the one before only once.
func (e *Env) TakeEventReasons() []string {
	var reasons []string
	var previous string
	for len(e.ObjectEvents.Events) > 0 {
		// The fake recorder gives the type, the reason and the message.
		event := <-e.ObjectEvents.Events
		if event != previous {
			reasons = append(reasons, strings.Fields(event)[1])
		}
		previous = event
	}
	return reasons
}
