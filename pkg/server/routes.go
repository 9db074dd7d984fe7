package server

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"time"

	"k8s.io/klog/v2"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/access"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

const (
	bodyTimeout   = 2 * time.Minute
	maxPathsShown = 20
)

var (
	errUnauthenticated = errors.New("not signed in")
	errForbidden       = errors.New("forbidden")
	errTooLarge        = fmt.Errorf("the request is over the limit of %d MiB; send it in parts", wire.MaxBodySize>>20)
)

func (s *server) routes() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /api/v1/entries", handle(s, list))
	mux.Handle("GET /api/v1/entries/{path...}", handle(s, get))
	mux.Handle("POST /api/v1/changes", handleBody(s, apply))
	mux.Handle("GET /api/v1/export", handle(s, export))
	mux.Handle("GET /api/v1/conflicts", handle(s, conflicts))
	mux.Handle("POST /api/v1/conflicts/resolve", handleBody(s, resolve))
	mux.Handle("GET /api/v1/backup", handle(s, backup))
	mux.Handle("POST /api/v1/backup", handleBody(s, recordBackup))
	mux.Handle("POST /api/v1/migrate", handle(s, migrate))
	mux.Handle("POST /api/v1/mirror/sync", handle(s, repair))
	mux.Handle("POST /api/v1/members/remove", handleBody(s, removeMember))
	mux.Handle("POST /api/v1/members/adopt", handleBody(s, adoptMember))
	mux.Handle("POST /api/v1/members/retry-pin", handleBody(s, retryPIN))
	mux.Handle("POST /api/v1/pin/rotate", handleBody(s, rotatePIN))
	// Clients take a 404 to mean that an entry was deleted, so a wrong address must not give one.
	mux.HandleFunc("/", func(w http.ResponseWriter, _ *http.Request) {
		fail(w, fmt.Errorf("%w route or method; docs/api.md lists them", entry.ErrInvalid))
	})
	return mux
}

func handle[Answer any](s *server, fn func(*call) (Answer, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var answer Answer
		c, err := s.newCall(r)
		if err == nil {
			answer, err = fn(c)
		}
		status := http.StatusOK
		if err == nil {
			respond(w, status, answer)
		} else {
			status = fail(w, err)
		}
		klog.InfoS("Audit", "user", c.user.GetName(), "route", r.Pattern, "paths", c.audited[:min(len(c.audited), maxPathsShown)], "status", status)
	}
}

func handleBody[Request, Answer any](s *server, fn func(*call, Request) (Answer, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		handle(s, func(c *call) (answer Answer, err error) {
			request, err := decode[Request](w, r)
			if err != nil {
				return answer, err
			}
			return fn(c, request)
		})(w, r)
	}
}

func decode[Request any](w http.ResponseWriter, r *http.Request) (request Request, err error) {
	if r.ContentLength > wire.MaxBodySize {
		return request, errTooLarge
	}
	control := http.NewResponseController(w)
	_ = control.SetReadDeadline(time.Now().Add(bodyTimeout)) // Both HTTP versions support it.
	defer func() { _ = control.SetReadDeadline(time.Time{}) }()
	decoder := json.NewDecoder(http.MaxBytesReader(w, r.Body, wire.MaxBodySize))
	decoder.DisallowUnknownFields()
	switch err := decoder.Decode(&request); {
	case errors.As(err, new(*http.MaxBytesError)):
		return request, errTooLarge
	case err != nil:
		// The decoder's own error may quote a value.
		return request, fmt.Errorf("%w body: it must be JSON as in docs/api.md, with no other fields and with values in base64", entry.ErrInvalid)
	}
	return request, nil
}

func respond[Answer any](w http.ResponseWriter, status int, answer Answer) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(answer) // The caller has gone.
}

func fail(w http.ResponseWriter, err error) int {
	status, code := classify(err)
	respond(w, status, wire.Failure{Error: wire.Error{Code: code, Message: err.Error()}})
	return status
}

// classify puts what is unknown first, so that it is never reported as an absence.
func classify(err error) (status int, code string) {
	switch {
	case errors.Is(err, mirror.ErrUnavailable):
		return http.StatusServiceUnavailable, "unavailable"
	case errors.Is(err, errUnauthenticated):
		return http.StatusUnauthorized, "unauthenticated"
	case errors.Is(err, errForbidden), errors.Is(err, access.ErrDenied):
		return http.StatusForbidden, "forbidden"
	case errors.Is(err, errTooLarge):
		return http.StatusRequestEntityTooLarge, "too_large"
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
