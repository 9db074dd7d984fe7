package server

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

// tokenRenewalInterval is the longest time that a legacy client is told to keep a bearer token before it asks again.
const tokenRenewalInterval = 30 * time.Minute

type tokenExchangeRequest struct {
	Token string `json:"k8s_token"`
}

type tokenExchangeResponse struct {
	Token     string    `json:"token"`
	ExpiresAt time.Time `json:"expires_at"`
	TokenType string    `json:"token_type"`
}

// legacyExchangeToken serves clients that expect to trade a Kubernetes bearer token for one of this API.
// It checks the token and returns the same one, so that Kubernetes still authenticates every later request.
func legacyExchangeToken(c *call, request tokenExchangeRequest) (*tokenExchangeResponse, error) {
	token := strings.TrimSpace(request.Token)
	if token == "" {
		return nil, fmt.Errorf("%w body: it needs k8s_token", entry.ErrInvalid)
	}

	// Authenticate the token from the body, and none of the credentials that the request itself came with.
	c.request.Header = http.Header{"Authorization": {"Bearer " + token}}
	c.request.TLS = nil
	if err := c.authenticate(); err != nil {
		return nil, withLegacyCode(err, "TOKEN_GENERATION_FAILED")
	}

	// The route is public, so the caller's limits have not been applied yet.
	memory, err := c.enforceLimits()
	if err != nil {
		return nil, err
	}
	defer memory.release()

	return &tokenExchangeResponse{Token: token, ExpiresAt: renewalTime(token, time.Now()), TokenType: "Bearer"}, nil
}

// renewalTime returns when a client should exchange its token again, which is no later than the token expires.
func renewalTime(token string, now time.Time) time.Time {
	renewAt := now.Add(tokenRenewalInterval).Unix()
	if expiry, known := jwtExpiry(token); known {
		renewAt = min(renewAt, expiry)
	}
	return time.Unix(renewAt, 0).UTC()
}

// jwtExpiry returns the exp claim of a JWT, in Unix seconds. Any other kind of token has no known expiry.
// The signature is not checked, since Kubernetes has already accepted the token.
func jwtExpiry(token string) (expiry int64, known bool) {
	parts := strings.Split(token, ".")
	if len(parts) != 3 {
		return 0, false
	}
	payload, _ := base64.RawURLEncoding.DecodeString(parts[1]) // A payload that isn't base64 then fails as JSON.

	var claims struct {
		Expiry int64 `json:"exp"`
	}
	if err := json.Unmarshal(payload, &claims); err != nil {
		return 0, false
	}
	return claims.Expiry, claims.Expiry > 0
}
