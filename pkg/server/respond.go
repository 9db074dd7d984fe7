package server

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strconv"
	"time"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/access"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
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
	errTooMany         = errors.New("too many requests")
)

// writeResponse sends the response, with the status in c.status.
func (c *call) writeResponse(contentType string, body []byte) {
	c.response.Header().Set("Content-Type", contentType)
	c.response.Header().Set("Content-Length", strconv.Itoa(len(body)))

	controller := http.NewResponseController(c.response)
	_ = controller.SetWriteDeadline(time.Now().Add(transferTimeout)) // Both HTTP/1 and HTTP/2 support deadlines.

	c.response.WriteHeader(c.status)
	_, _ = c.response.Write(body) // It fails only if the caller has gone, and then there is nobody to tell.
}

// writeJSON sends a response with a JSON body.
func writeJSON[Response any](c *call, response Response) {
	body, _ := json.Marshal(response) // Every response type can be encoded.
	c.writeResponse("application/json", append(body, '\n'))
}

// setETag gives an entry's version to the caller, who can send it back in If-Match.
func (c *call) setETag(version string) {
	c.response.Header().Set("ETag", `"`+version+`"`)
}

// writeError sends err as the response.
func (c *call) writeError(err error) {
	status, code := statusFor(err)
	c.status = status
	switch status {
	case http.StatusUnauthorized:
		c.response.Header().Set("WWW-Authenticate", "Bearer")
	case http.StatusTooManyRequests:
		c.response.Header().Set("Retry-After", "1")
	}

	failure := wire.Failure{Error: wire.Error{Code: code, Message: err.Error()}}
	if c.route.legacy == nil {
		writeJSON(c, failure)
		return
	}
	if legacyCode := c.route.legacy.codeFor(err, status); legacyCode != "" {
		failure.Error.Code = legacyCode
	}
	writeJSON(c, legacyFailure{Failure: failure})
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
	case errors.Is(err, mirror.ErrRefused):
		return http.StatusConflict, wire.CodeRefused
	case errors.As(err, new(*store.FullError)):
		return http.StatusInsufficientStorage, wire.CodeFull
	}
	return http.StatusInternalServerError, wire.CodeInternal
}

// isPermissionError reports whether a request was refused by RBAC or by an HSMDevice's spec.access.
func isPermissionError(err error) bool {
	return errors.Is(err, errForbidden) || errors.Is(err, access.ErrDenied)
}
