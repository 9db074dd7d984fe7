package server

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
)

// legacyCodes are a route's words for a bad request, an absence, and any other failure. An empty one leaves ours.
type legacyCodes struct {
	invalid, notFound, failed string
}

// legacyRoutes keep the scripts and the plugin of the plain layout's operator working.
func legacyRoutes() []route {
	plain, write := &legacyCodes{}, &legacyCodes{invalid: "parse_error", failed: "write_failed"}
	return []route{
		{method: "POST", path: "/auth/token", handle: answerBody(exchangeToken), open: true, legacy: &legacyCodes{invalid: "INVALID_REQUEST"}},
		{method: "GET", path: "/health", handle: answer(health), open: true, quiet: true, legacy: plain},
		{method: "GET", path: "/info", handle: answer(serviceInfo), legacy: plain},
		{method: "GET", path: "/hsm/info", handle: answer(tokenInfo), legacy: &legacyCodes{failed: "info_failed"}},
		{method: "GET", path: "/hsm/status", handle: answer(tokenStatus), legacy: plain},
		{method: "GET", path: "/hsm/secrets", handle: answer(listSecrets), legacy: plain},
		{method: "GET", path: "/hsm/secrets/{path}", handle: answer(readSecret), legacy: &legacyCodes{notFound: "secret_not_found"}},
		{method: "POST", path: "/hsm/secrets/{path}", handle: answerBody(writeSecret), maxBody: entryBody, legacy: write},
		{method: "PUT", path: "/hsm/secrets/{path}", handle: answerBody(writeSecret), maxBody: entryBody, legacy: write},
		{method: "DELETE", path: "/hsm/secrets/{path}", handle: answer(deleteSecret), legacy: &legacyCodes{failed: "delete_failed"}},
		{method: "DELETE", path: "/hsm/secrets/{path}/{key}", handle: answer(deleteSecret), legacy: &legacyCodes{notFound: "delete_key_failed", failed: "delete_key_failed"}},
		{method: "GET", path: "/hsm/secrets/{path}/metadata", handle: answer(readMetadata), legacy: &legacyCodes{notFound: "metadata_not_found"}},
		{method: "GET", path: "/hsm/secrets/{path}/checksum", handle: answer(readChecksum), legacy: &legacyCodes{notFound: "checksum_not_found"}},
		{method: "POST", path: "/hsm/change-pin", handle: answerBody(changePIN), legacy: &legacyCodes{invalid: "invalid_request", failed: "pin_change_failed"}},
		{method: "POST", path: "/hsm/mirror/sync", handle: answerBody(triggerSync), legacy: &legacyCodes{invalid: "invalid_request"}},
	}
}

type envelope[Data any] struct {
	Success bool   `json:"success"`
	Message string `json:"message"`
	Data    Data   `json:"data"`
}

func wrap[Data any](message string, data Data) envelope[Data] {
	return envelope[Data]{Success: true, Message: message, Data: data}
}

type failureEnvelope struct {
	Success bool `json:"success"`
	wire.Failure
}

// coded is a failure with a code of its own.
type coded struct {
	error
	code string
}

func (c coded) Unwrap() error {
	return c.error
}

func (c *call) legacyFailure(err error, failure wire.Failure) failureEnvelope {
	var own coded
	var code string
	switch codes := c.route.legacy; {
	case errors.As(err, &own):
		code = own.code
	case c.status == http.StatusBadRequest:
		code = codes.invalid
	case c.status == http.StatusNotFound:
		code = codes.notFound
	case c.status == http.StatusServiceUnavailable:
		code = "no_agents"
	case c.status >= http.StatusInternalServerError:
		code = codes.failed
	}
	failure.Error.Code = cmp.Or(code, failure.Error.Code)
	return failureEnvelope{Failure: failure}
}

const exchangeLifetime = 30 * time.Minute

type exchangeRequest struct {
	Token string `json:"k8s_token"`
}

type exchange struct {
	Token     string    `json:"token"`
	ExpiresAt time.Time `json:"expires_at"`
	TokenType string    `json:"token_type"`
}

// exchangeToken hands back the token that it is given, so that Kubernetes stays the judge of every request.
func exchangeToken(c *call, request exchangeRequest) (exchange, error) {
	token := strings.TrimSpace(request.Token)
	if token == "" {
		return exchange{}, fmt.Errorf("%w body: it needs k8s_token", entry.ErrInvalid)
	}
	c.Header, c.TLS = http.Header{"Authorization": {"Bearer " + token}}, nil
	if err := c.authenticate(); err != nil {
		return exchange{}, coded{err, "TOKEN_GENERATION_FAILED"}
	}
	done, err := c.admit()
	if err != nil {
		return exchange{}, err
	}
	defer done()
	return exchange{Token: token, ExpiresAt: renewBy(token, time.Now()), TokenType: "Bearer"}, nil
}

// renewBy is when a client should come again: soon, and no later than a JWT ends.
func renewBy(token string, now time.Time) time.Time {
	end := now.Add(exchangeLifetime).Unix()
	if parts := strings.Split(token, "."); len(parts) == 3 {
		var claims struct {
			Expiry int64 `json:"exp"`
		}
		payload, _ := base64.RawURLEncoding.DecodeString(parts[1]) // Any other token names no end.
		if json.Unmarshal(payload, &claims) == nil && claims.Expiry > 0 {
			end = min(end, claims.Expiry)
		}
	}
	return time.Unix(end, 0).UTC()
}
