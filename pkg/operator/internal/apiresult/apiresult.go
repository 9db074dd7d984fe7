// Package apiresult interprets what a call to the API server has returned.
package apiresult

import (
	"errors"
	"net/http"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// IgnoreNotFound drops the error of a call whose object is already gone.
func IgnoreNotFound(err error) error {
	if apierrors.IsNotFound(err) {
		return nil
	}
	return err
}

// NilIfNotFound takes the results of a Get, and returns nil and no error for an object that doesn't exist.
func NilIfNotFound[T any](object *T, err error) (*T, error) {
	if err != nil {
		return nil, IgnoreNotFound(err)
	}
	return object, nil
}

// IsRejection reports whether the API server has rejected a write for a reason that the object's owner has to mend,
// such as validation, a quota or an admission webhook. Such an error belongs on the owner's object, and does not
// degrade the operator.
func IsRejection(err error) bool {
	var apiErr apierrors.APIStatus
	if !errors.As(err, &apiErr) {
		return false
	}
	cacheWasBehind := apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err) || apierrors.IsNotFound(err)
	if cacheWasBehind || apierrors.IsTooManyRequests(err) {
		return false
	}
	status := apiErr.Status()
	return status.Code < http.StatusInternalServerError || isAdmissionFailure(status) || IsTooLarge(err)
}

// IsTooLarge reports whether an object is too large for the API server, for etcd, or for the connection between them.
// The last two come as an error 500 with no reason, so only the message tells them from a failure of etcd.
func IsTooLarge(err error) bool {
	var apiErr apierrors.APIStatus
	if !errors.As(err, &apiErr) {
		return false
	}
	message := apiErr.Status().Message
	return apierrors.IsRequestEntityTooLargeError(err) ||
		strings.Contains(message, "etcdserver: request is too large") ||
		strings.Contains(message, "message larger than max")
}

// isAdmissionFailure recognizes the status that the API server sends when it can't call an admission webhook: an
// InternalError with one cause that has no type. Errors from etcd have another reason or none, and a response that
// is not a Status has a typed cause. A few other internal errors, such as a failure to encrypt at rest, have the same
// form as a webhook's. They are then shown on the object that could not be written, and are retried all the same.
func isAdmissionFailure(status metav1.Status) bool {
	if status.Reason != metav1.StatusReasonInternalError || status.Details == nil {
		return false
	}
	causes := status.Details.Causes
	return len(causes) == 1 && causes[0].Type == ""
}
