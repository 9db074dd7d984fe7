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

func FuzzLegacyBody(f *testing.F) {
	for _, seed := range []string{`a`, `\ud800`, `\ud83d\ude00`, "\xff", `\uFFFD`, "\ufffd", `\\ufffd\ud800`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, literal string) {
		if strings.Contains(literal, `"`) {
			return
		}
		request := httptest.NewRequestWithContext(t.Context(), http.MethodPut, "/", strings.NewReader(`{"data": {"k": "`+literal+`"}}`))
		got, err := decode[writeRequest](&call{Request: request, w: httptest.NewRecorder(), route: route{legacy: &legacyCodes{}}})
		if err != nil {
			require.ErrorIs(t, err, entry.ErrInvalid)
			return
		}
		meant := strings.Count(literal, "\ufffd") + strings.Count(strings.ToLower(strings.ReplaceAll(literal, `\\`, "")), `\ufffd`)
		assert.LessOrEqual(t, strings.Count(*got.Data["k"], "\ufffd"), meant, "a value was altered")
	})
}
