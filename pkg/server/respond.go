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

var (
	errUnauthenticated = errors.New("not signed in")
	errForbidden       = errors.New("forbidden")
	errIncomplete      = errors.New("incomplete request")
	errTooLarge        = errors.New("the request is too large")
	errTooMany         = errors.New("too many requests")
)

func (c *call) send(contentType string, body []byte) {
	c.w.Header().Set("Content-Type", contentType)
	c.w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	_ = http.NewResponseController(c.w).SetWriteDeadline(time.Now().Add(transferTimeout)) // Both HTTP versions support it.
	c.w.WriteHeader(c.status)
	_, _ = c.w.Write(body) // The caller has gone.
}

func respond[Answer any](c *call, answer Answer) {
	body, _ := json.Marshal(answer) // Every answer's type encodes.
	c.send("application/json", append(body, '\n'))
}

func (c *call) fail(err error) {
	var failure wire.Failure
	failure.Error.Message = err.Error()
	switch c.status, failure.Error.Code = classify(err); c.status {
	case http.StatusUnauthorized:
		c.w.Header().Set("WWW-Authenticate", "Bearer")
	case http.StatusTooManyRequests:
		c.w.Header().Set("Retry-After", "1")
	}
	if c.route.legacy != nil {
		respond(c, c.legacyFailure(err, failure))
		return
	}
	respond(c, failure)
}

// classify puts what is unknown first, so that it is never reported as an absence.
func classify(err error) (status int, code string) {
	switch {
	case errors.Is(err, mirror.ErrUnavailable), errors.Is(err, context.DeadlineExceeded):
		return http.StatusServiceUnavailable, "unavailable"
	case errors.Is(err, errUnauthenticated):
		return http.StatusUnauthorized, "unauthenticated"
	case errors.Is(err, errForbidden), errors.Is(err, access.ErrDenied):
		return http.StatusForbidden, "forbidden"
	case errors.Is(err, errIncomplete):
		return http.StatusRequestTimeout, "incomplete"
	case errors.Is(err, errTooLarge), errors.Is(err, entry.ErrTooLarge):
		return http.StatusRequestEntityTooLarge, "too_large"
	case errors.Is(err, errTooMany):
		return http.StatusTooManyRequests, "too_many"
	case errors.Is(err, entry.ErrInvalid), errors.Is(err, access.ErrAmbiguous):
		return http.StatusBadRequest, "invalid"
	case errors.Is(err, entry.ErrNotFound):
		return http.StatusNotFound, "not_found"
	case errors.Is(err, entry.ErrChanged):
		return http.StatusPreconditionFailed, "changed"
	case errors.Is(err, mirror.ErrRefused):
		return http.StatusConflict, "refused"
	case errors.As(err, new(*store.FullError)):
		return http.StatusInsufficientStorage, "full"
	}
	return http.StatusInternalServerError, "internal"
}
