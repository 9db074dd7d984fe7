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

func TestOnlyARefusedTokenIsUnauthenticated(t *testing.T) {
	for want, review := range map[int]http.HandlerFunc{
		http.StatusUnauthorized: func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", "application/json")
			fmt.Fprint(w, `{"apiVersion": "authentication.k8s.io/v1", "kind": "TokenReview", "status": {"error": "it has expired"}}`)
		},
		http.StatusServiceUnavailable: func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
	} {
		kubernetesAPI := httptest.NewServer(review)
		t.Cleanup(kubernetesAPI.Close)
		s, err := New(t.Context(), Config{Kube: kubernetes.NewForConfigOrDie(&rest.Config{Host: kubernetesAPI.URL})})
		require.NoError(t, err)
		request, answer := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/api/v1/entries", nil), httptest.NewRecorder()
		request.Header.Set("Authorization", "Bearer token")
		s.handler.ServeHTTP(answer, request)
		assert.Equal(t, want, answer.Code, answer.Body.String())
	}
}
