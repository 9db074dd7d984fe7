package plugin

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestCredentialsThatTheClusterDoesNotKnowComeWithAdvice(t *testing.T) {
	for status, wantAdvice := range map[int]bool{http.StatusUnauthorized: true, http.StatusForbidden: false} {
		client, _ := newFakeClient(status, nil, `{"error": {"code": "refused", "message": "the operator's words"}}`)

		_, err := client.Get(t.Context(), "db")

		require.ErrorContains(t, err, "the operator's words")
		if wantAdvice {
			assert.ErrorContains(t, err, "authorized cluster endpoint")
		} else {
			assert.NotContains(t, err.Error(), "Rancher")
		}
	}
}
