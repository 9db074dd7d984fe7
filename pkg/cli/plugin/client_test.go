package plugin

import (
	"errors"
	"io"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/spf13/cobra"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

// newFakeClient returns a client that gets the same response to every request, and the count of its requests.
func newFakeClient(status int, header http.Header, body string) (client *apiClient, requests *int) {
	requests = new(0)
	transport := roundTripperFunc(func(*http.Request) (*http.Response, error) {
		*requests++
		return &http.Response{StatusCode: status, Header: header, Body: io.NopCloser(strings.NewReader(body))}, nil
	})

	cmd := &cobra.Command{}
	cmd.SetErr(io.Discard)
	return &apiClient{
		cmd:           cmd,
		address:       apiAddress{baseURL: &url.URL{Scheme: "https", Host: "operator.invalid"}},
		scope:         url.Values{},
		authenticated: &http.Client{Transport: transport},
	}, requests
}

func TestOnlyTheOperatorsOwn404MeansNotFound(t *testing.T) {
	wantByBody := map[string]bool{
		`{"error": {"code": "not_found", "message": "db: not found"}}`: true,
		`{"error": {"code": "no_route", "message": "from a gateway"}}`: false,
		`<h1>404 Not Found</h1>`: false,
	}
	for body, want := range wantByBody {
		client, _ := newFakeClient(http.StatusNotFound, nil, body)

		_, err := client.Get(t.Context(), "db")

		require.Error(t, err, body)
		assert.Equal(t, want, errors.Is(err, entry.ErrNotFound), body)
	}
}

func TestOnlyARateLimitedRequestIsRepeated(t *testing.T) {
	tests := map[string]struct {
		status       int
		retryAfter   string
		wantRequests int
	}{
		"rate-limited":              {http.StatusTooManyRequests, "1", maxAttempts},
		"rate-limited for too long": {http.StatusTooManyRequests, "3600", 1},
		"perhaps applied":           {http.StatusServiceUnavailable, "1", 1},
	}
	for name, test := range tests {
		synctest.Test(t, func(t *testing.T) {
			client, requests := newFakeClient(test.status, http.Header{"Retry-After": {test.retryAfter}}, "")

			_, err := client.Apply(t.Context(), nil)

			var refusal *apiError
			require.ErrorAs(t, err, &refusal, name)
			assert.Equal(t, test.status, refusal.status, name)
			assert.Equal(t, test.wantRequests, *requests, name)
		})
	}
}

func TestParseRetryAfter(t *testing.T) {
	now := time.Date(2030, time.January, 2, 3, 4, 5, 0, time.UTC)
	wantByHeader := map[string]time.Duration{
		"7":                             7 * time.Second,
		"Wed, 02 Jan 2030 03:04:35 GMT": 30 * time.Second,
		"Wed, 02 Jan 2030 03:00:00 GMT": time.Second,
		"-1":                            time.Second,
		"":                              time.Second,
	}
	for header, want := range wantByHeader {
		assert.Equal(t, want, parseRetryAfter(header, now), header)
	}
}
