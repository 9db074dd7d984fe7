package server

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
)

// A caller whose token could not be reviewed must be told to try again, and not that the token is bad.
func TestOnlyARefusedTokenIsUnauthenticated(t *testing.T) {
	tests := map[string]struct {
		apiServer  http.HandlerFunc
		wantStatus int
	}{
		"Kubernetes rejects the token": {
			apiServer: func(w http.ResponseWriter, _ *http.Request) {
				w.Header().Set("Content-Type", "application/json")
				fmt.Fprint(w, `{"apiVersion": "authentication.k8s.io/v1", "kind": "TokenReview",
					"status": {"error": "it has expired"}}`)
			},
			wantStatus: http.StatusUnauthorized,
		},
		"Kubernetes drops the connection": {
			apiServer:  func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
			wantStatus: http.StatusServiceUnavailable,
		},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			t.Parallel() // New waits a second for a client CA, and these clusters have none.
			apiServer := httptest.NewServer(test.apiServer)
			t.Cleanup(apiServer.Close)
			server, err := New(t.Context(), Config{Kube: kubernetes.NewForConfigOrDie(&rest.Config{Host: apiServer.URL})})
			require.NoError(t, err)

			request := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/api/v1/entries", nil)
			request.Header.Set("Authorization", "Bearer token")
			response := httptest.NewRecorder()
			server.handler.ServeHTTP(response, request)

			assert.Equal(t, test.wantStatus, response.Code, response.Body.String())
		})
	}
}
