package server

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/access"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

func TestStatusFor(t *testing.T) {
	tests := []struct {
		err        error
		wantStatus int
		wantCode   string
	}{
		{entry.ErrInvalid, 400, "invalid"},
		{access.ErrAmbiguous, 400, "invalid"},
		{errUnauthenticated, 401, "unauthenticated"},
		{errForbidden, 403, "forbidden"},
		{access.ErrDenied, 403, "forbidden"},
		{entry.ErrNotFound, 404, "not_found"},
		{errIncomplete, 408, "incomplete"},
		{mirror.ErrRefused, 409, "refused"},
		{entry.ErrChanged, 412, "changed"},
		{errTooLarge, 413, "too_large"},
		{entry.ErrTooLarge, 413, "too_large"},
		{errTooMany, 429, "too_many"},
		{errors.New("anything else"), 500, "internal"},
		{mirror.ErrUnavailable, 503, "unavailable"},
		{context.DeadlineExceeded, 503, "unavailable"},
		{&store.FullError{}, 507, "full"},
		// A client would take a 404 as proof that the entry was deleted.
		{errors.Join(entry.ErrNotFound, mirror.ErrUnavailable), 503, "unavailable"},
	}
	for _, test := range tests {
		status, code := statusFor(fmt.Errorf("wrapped: %w", test.err))
		assert.Equal(t, test.wantStatus, status, "%v", test.err)
		assert.Equal(t, test.wantCode, code, "%v", test.err)
	}
}

func TestOnlyLegacyRoutesUseLegacyErrors(t *testing.T) {
	codes := &legacyCodes{notFound: "secret_not_found"}
	tests := map[string]struct {
		legacy   *legacyCodes
		err      error
		wantBody string
	}{
		"a current route ignores a legacy code": {
			err:      withLegacyCode(entry.ErrNotFound, "specific"),
			wantBody: `{"error": {"code": "not_found", "message": %q}}`,
		},
		"the error's own code comes first": {
			legacy:   codes,
			err:      withLegacyCode(entry.ErrNotFound, "specific"),
			wantBody: `{"success": false, "error": {"code": "specific", "message": %q}}`,
		},
		"the route's code comes second": {
			legacy:   codes,
			err:      entry.ErrNotFound,
			wantBody: `{"success": false, "error": {"code": "secret_not_found", "message": %q}}`,
		},
		"the standard code comes last": {
			legacy:   codes,
			err:      entry.ErrInvalid,
			wantBody: `{"success": false, "error": {"code": "invalid", "message": %q}}`,
		},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			response := httptest.NewRecorder()
			c := &call{route: route{legacy: test.legacy}, response: response, status: http.StatusOK}

			c.writeError(test.err)

			assert.NotEqual(t, http.StatusOK, response.Code)
			assert.JSONEq(t, fmt.Sprintf(test.wantBody, test.err), response.Body.String())
		})
	}
}
