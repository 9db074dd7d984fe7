package server

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strconv"
	"time"

	"k8s.io/klog/v2"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/access"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/keys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/quota"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/tenant"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// The errors that arise in this package. statusFor maps each to an HTTP status.
var (
	errUnauthenticated = errors.New("not signed in")
	errForbidden       = errors.New("forbidden")
	errIncomplete      = errors.New("incomplete request")
	errTooLarge        = errors.New("the request is too large")
	errFull            = errors.New("the token is full")
	errTooMany         = errors.New("too many requests")
)

const (
	contentTypeJSON   = "application/json"
	contentTypeBinary = "application/octet-stream"
)

// writeAnswer sends a successful response. A read's answer counts against the caller until it has been sent, since a
// slow caller keeps it in memory. A write has been applied by now, and its answer is never refused.
func (c *call) writeAnswer(contentType string, body []byte) error {
	if c.request.Method == http.MethodGet {
		if err := c.memory.growTo(len(body)); err != nil {
			return err
		}
	}
	c.writeResponse(contentType, body)
	return nil
}

// writeResponse sends the response, with the status in c.status.
func (c *call) writeResponse(contentType string, body []byte) {
	c.response.Header().Set("Content-Type", contentType)
	c.response.Header().Set("Content-Length", strconv.Itoa(len(body)))

	c.setWriteDeadline(time.Now().Add(transferTimeout))
	c.response.WriteHeader(c.status)
	_, _ = c.response.Write(body) // It fails only if the caller has gone, and then there is nobody to tell.
}

func (c *call) setWriteDeadline(deadline time.Time) {
	_ = http.NewResponseController(c.response).SetWriteDeadline(deadline) // Both HTTP/1 and HTTP/2 support deadlines.
}

func encodeJSON[Response any](response Response) []byte {
	body, _ := json.Marshal(response) // Every response type can be encoded.
	return append(body, '\n')
}

// setETag gives an entry's version to the caller, who can send it back in If-Match.
func (c *call) setETag(version string) {
	c.response.Header().Set("ETag", `"`+version+`"`)
}

// writeError sends err as the response.
func (c *call) writeError(err error) {
	status, code := statusFor(err)
	c.status = status
	c.audit.code = code
	c.audit.inDoubt = errors.Is(err, mirror.ErrInDoubt)
	switch status {
	case http.StatusUnauthorized:
		c.response.Header().Set("WWW-Authenticate", "Bearer")
	case http.StatusTooManyRequests:
		c.response.Header().Set("Retry-After", "1")
	}

	failure := wire.Failure{Error: wire.Error{Code: code, Message: c.wordError(err, status)}}
	if c.route.legacy == nil {
		c.writeResponse(contentTypeJSON, encodeJSON(failure))
		return
	}
	if legacyCode := c.route.legacy.codeFor(err, status); legacyCode != "" {
		failure.Error.Code = legacyCode
	}
	c.writeResponse(contentTypeJSON, encodeJSON(legacyFailure{Failure: failure}))
}

// wordError returns the message for the user. A tenant gets the store's failures without the agents' names and the
// admin's commands. Errors with any other status are about the request itself.
func (c *call) wordError(err error, status int) string {
	isStoreFailure := status == http.StatusConflict || status >= http.StatusInternalServerError
	if c.tenant == nil || !isStoreFailure {
		return err.Error()
	}

	message := tenant.Error(err).Error()
	// The HSMPool's status tells an admin why the store is unavailable or full, and nothing shows the other causes.
	isInPoolStatus := status == http.StatusServiceUnavailable || status == http.StatusInsufficientStorage
	if !isInPoolStatus && message != err.Error() {
		klog.ErrorS(err, "A tenant's request failed", "route", c.request.Pattern, "user", c.user.GetName())
	}
	return message
}

// wordReason is wordError for the reason why an answer is unconfirmed.
func (c *call) wordReason(unconfirmed string) string {
	if c.tenant != nil {
		return tenant.Reason(unconfirmed)
	}
	return unconfirmed
}

// statusFor maps an error to an HTTP status and an error code. An error can match several cases, and the first wins.
// Unavailability comes first, so that a store that could not be asked is never reported as lacking an entry.
func statusFor(err error) (status int, code string) {
	switch {
	case errors.Is(err, mirror.ErrUnavailable), errors.Is(err, context.DeadlineExceeded):
		return http.StatusServiceUnavailable, wire.CodeUnavailable
	case errors.Is(err, errUnauthenticated):
		return http.StatusUnauthorized, wire.CodeUnauthenticated
	case isPermissionError(err):
		return http.StatusForbidden, wire.CodeForbidden
	case errors.Is(err, quota.ErrExceeded):
		return http.StatusForbidden, wire.CodeOverQuota
	case errors.Is(err, errIncomplete):
		return http.StatusRequestTimeout, wire.CodeIncomplete
	case errors.Is(err, errTooLarge), errors.Is(err, entry.ErrTooLarge):
		return http.StatusRequestEntityTooLarge, wire.CodeTooLarge
	case errors.Is(err, errTooMany):
		return http.StatusTooManyRequests, wire.CodeTooMany
	case errors.Is(err, entry.ErrInvalid), errors.Is(err, access.ErrAmbiguous):
		return http.StatusBadRequest, wire.CodeInvalid
	case errors.Is(err, entry.ErrNotFound):
		return http.StatusNotFound, wire.CodeNotFound
	case errors.Is(err, entry.ErrChanged):
		return http.StatusPreconditionFailed, wire.CodeChanged
	case errors.Is(err, mirror.ErrRefused), errors.Is(err, keys.ErrRefused):
		return http.StatusConflict, wire.CodeRefused
	case errors.Is(err, errFull), errors.As(err, new(*store.FullError)):
		return http.StatusInsufficientStorage, wire.CodeFull
	}
	return http.StatusInternalServerError, wire.CodeInternal
}

// isPermissionError reports whether a request was refused by RBAC or by an HSMDevice's spec.access.
func isPermissionError(err error) bool {
	return errors.Is(err, errForbidden) || errors.Is(err, access.ErrDenied)
}
