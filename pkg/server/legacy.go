package server

import (
	"errors"
	"net/http"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
)

// The legacy routes are the API of this operator's predecessor, which stored entries unencrypted in the plain layout.
// They keep its paths, JSON shapes and error codes, so that its kubectl plugin and the scripts written for it still work.

// legacyRoutes lists the legacy routes.
func legacyRoutes() []route {
	standardCodes := &legacyCodes{}
	writeCodes := &legacyCodes{invalid: "parse_error", failed: "write_failed"}
	return []route{
		{
			method: "POST", path: "/auth/token", handle: jsonBodyHandler(legacyExchangeToken),
			public: true, legacy: &legacyCodes{invalid: "INVALID_REQUEST"},
		},
		{
			method: "GET", path: "/health", handle: jsonHandler(legacyGetHealth),
			public: true, auditOnlyFailures: true, legacy: standardCodes,
		},
		{
			method: "GET", path: "/info", handle: jsonHandler(legacyGetServiceInfo),
			legacy: standardCodes,
		},
		{
			method: "GET", path: "/hsm/info", handle: jsonHandler(legacyGetTokenInfo),
			legacy: &legacyCodes{failed: "info_failed"},
		},
		{
			method: "GET", path: "/hsm/status", handle: jsonHandler(legacyGetTokenStatus),
			legacy: standardCodes,
		},
		{
			method: "GET", path: "/hsm/secrets", handle: jsonHandler(legacyListSecrets),
			legacy: standardCodes,
		},
		{
			method: "GET", path: "/hsm/secrets/{path}", handle: jsonHandler(legacyGetSecret),
			legacy: &legacyCodes{notFound: "secret_not_found"},
		},
		{
			method: "POST", path: "/hsm/secrets/{path}", handle: jsonBodyHandler(legacyWriteSecret),
			maxBodySize: maxEntryBodySize, legacy: writeCodes,
		},
		{
			method: "PUT", path: "/hsm/secrets/{path}", handle: jsonBodyHandler(legacyWriteSecret),
			maxBodySize: maxEntryBodySize, legacy: writeCodes,
		},
		{
			method: "DELETE", path: "/hsm/secrets/{path}", handle: jsonHandler(legacyDeleteSecret),
			legacy: &legacyCodes{failed: "delete_failed"},
		},
		{
			method: "DELETE", path: "/hsm/secrets/{path}/{key}", handle: jsonHandler(legacyDeleteKey),
			legacy: &legacyCodes{notFound: "delete_key_failed", failed: "delete_key_failed"},
		},
		{
			method: "GET", path: "/hsm/secrets/{path}/metadata", handle: jsonHandler(legacyGetMetadata),
			legacy: &legacyCodes{notFound: "metadata_not_found"},
		},
		{
			method: "GET", path: "/hsm/secrets/{path}/checksum", handle: jsonHandler(legacyGetChecksum),
			legacy: &legacyCodes{notFound: "checksum_not_found"},
		},
		{
			method: "POST", path: "/hsm/change-pin", handle: jsonBodyHandler(legacyChangePIN),
			legacy: &legacyCodes{invalid: "invalid_request", failed: "pin_change_failed"},
		},
		{
			method: "POST", path: "/hsm/mirror/sync", handle: jsonBodyHandler(legacyStartSync),
			legacy: &legacyCodes{invalid: "invalid_request"},
		},
	}
}

// envelope wraps the data in a legacy route's successful response.
type envelope[Data any] struct {
	Success bool   `json:"success"`
	Message string `json:"message"`
	Data    Data   `json:"data"`
}

func newEnvelope[Data any](message string, data Data) *envelope[Data] {
	return &envelope[Data]{Success: true, Message: message, Data: data}
}

// legacyFailure is a legacy route's error response. Success is always false.
type legacyFailure struct {
	Success bool `json:"success"`
	wire.Failure
}

// legacyCodes are the error codes of one legacy route. Where one is empty, the API's standard code is used.
type legacyCodes struct {
	// invalid is the code for status 400.
	invalid string
	// notFound is the code for status 404.
	notFound string
	// failed is the code for a server error other than 503.
	failed string
}

// codeFor returns the route's code for an error that has the given status, or "" if the standard code applies.
func (codes legacyCodes) codeFor(err error, status int) string {
	var coded legacyCodeError
	switch {
	case errors.As(err, &coded):
		return coded.code
	case status == http.StatusBadRequest:
		return codes.invalid
	case status == http.StatusNotFound:
		return codes.notFound
	case status == http.StatusServiceUnavailable:
		return "no_agents"
	case status >= http.StatusInternalServerError:
		return codes.failed
	}
	return ""
}

// legacyCodeError is an error that has a specific code on the legacy routes. The other routes ignore the code.
type legacyCodeError struct {
	error
	code string
}

func withLegacyCode(err error, code string) error {
	return legacyCodeError{error: err, code: code}
}

func (e legacyCodeError) Unwrap() error {
	return e.error
}
