package server

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

// A text value is either rejected, or decoded with no replacement character that its sender did not write.
func FuzzLegacyBody(f *testing.F) {
	for _, seed := range []string{`a`, `\ud800`, `\ud83d\ude00`, "\xff", `\uFFFD`, "\ufffd", `\\ufffd\ud800`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, literal string) {
		if strings.Contains(literal, `"`) {
			return // It would end the JSON string.
		}
		body := strings.NewReader(`{"data": {"k": "` + literal + `"}}`)
		c := &call{
			route:    route{legacy: &legacyCodes{}},
			request:  httptest.NewRequestWithContext(t.Context(), http.MethodPut, "/", body),
			response: httptest.NewRecorder(),
		}

		decoded, err := decodeBody[secretWriteRequest](c)
		if err != nil {
			require.ErrorIs(t, err, entry.ErrInvalid)
			return
		}

		sentLiterally := strings.Count(literal, "\ufffd")
		sentEscaped := strings.Count(strings.ToLower(strings.ReplaceAll(literal, `\\`, "")), `\ufffd`)
		received := strings.Count(*decoded.Data["k"], "\ufffd")
		assert.LessOrEqual(t, received, sentLiterally+sentEscaped, "a value was altered")
	})
}
