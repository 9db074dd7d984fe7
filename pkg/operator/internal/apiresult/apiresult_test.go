package apiresult

import (
	"errors"
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	webhookerrors "k8s.io/apiserver/pkg/util/webhook"
)

func storageError(message string) error {
	return &apierrors.StatusError{ErrStatus: metav1.Status{Code: http.StatusInternalServerError, Message: message}}
}

func TestIsRejection(t *testing.T) {
	secrets := corev1.Resource("secrets")
	cause := errors.New("some cause")

	tests := []struct {
		name string
		err  error
		want bool
	}{
		{name: "success"},
		{name: "a network error", err: cause},
		{name: "validation", err: apierrors.NewInvalid(schema.GroupKind{Kind: "Secret"}, "db", nil), want: true},
		{name: "a quota", err: fmt.Errorf("creating: %w", apierrors.NewForbidden(secrets, "db", cause)), want: true},
		{
			name: "a webhook that can't be called",
			err:  apierrors.NewInternalError(&webhookerrors.ErrCallingWebhook{WebhookName: "policy", Reason: cause}),
			want: true,
		},
		{name: "too large for the API server", err: apierrors.NewRequestEntityTooLargeError("limit is 3145728"), want: true},
		{name: "too large for etcd", err: storageError("etcdserver: request is too large"), want: true},
		{
			name: "too large for etcd's client",
			err:  storageError("rpc error: code = ResourceExhausted desc = trying to send message larger than max (3 vs. 2)"),
			want: true,
		},
		{name: "etcd is full", err: storageError("etcdserver: mvcc: database space exceeded")},
		{name: "a conflict", err: apierrors.NewConflict(secrets, "db", cause)},
		{name: "an object that exists", err: apierrors.NewAlreadyExists(secrets, "db")},
		{name: "an object that has gone", err: apierrors.NewNotFound(secrets, "db")},
		{name: "throttling", err: apierrors.NewTooManyRequests("slow down", 1)},
		{name: "a timeout", err: apierrors.NewTimeoutError("too slow", 1)},
		{
			name: "an error from etcd",
			err:  &apierrors.StatusError{ErrStatus: metav1.Status{Code: http.StatusInternalServerError}},
		},
		{
			name: "a proxy's error page",
			err:  apierrors.NewGenericServerResponse(http.StatusInternalServerError, "POST", secrets, "db", "oops", 0, true),
		},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			assert.Equal(t, test.want, IsRejection(test.err))
		})
	}
}
