package server

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
)

// numbered joins that many items with commas. Each is format with its own number.
func numbered(format string, count int) string {
	items := make([]string, count)
	for i := range items {
		items[i] = fmt.Sprintf(format, i)
	}
	return strings.Join(items, ",")
}

func tinyChanges(count int) string {
	return `{"changes":[` + numbered(`{"path":"t/%d","set":{"k":"dg=="}}`, count) + `]}`
}

func TestTooManyItemsReachNoAgent(t *testing.T) {
	manyKeys := numbered(`"%d":""`, 600_000)
	inUTF16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(
		`{"metadata":{"description":"\""},"data":{` + numbered(`"%d":""`, 100_000) + `}}`)
	require.NoError(t, err)

	tests := map[string]struct{ route, body, want string }{
		"changes":            {"POST /changes", tinyChanges(750_000), "at most 128000 entries"},
		"keys in one change": {"POST /changes", `{"changes":[{"set":{` + numbered(`"%d":""`, 2_000_000) + `}}]}`, "1000000"},
		"keys":               {"PUT /entries/a", `{"data":{` + manyKeys + `}}`, "32000"},
		"keys in UTF-16":     {"PUT /entries/a", inUTF16, "32000"},
		"keys to remove":     {"PATCH /entries/a", `{"remove":[` + numbered(`"%d"`, 600_000) + `]}`, "32000"},
		"labels":             {"PATCH /entries/a", `{"metadata":{"labels":{` + manyKeys + `}}}`, "32000"},
		"a legacy route":     {"POST /hsm/secrets/a", `{"data":{` + manyKeys + `}}`, "32000"},
		"keys to rotate":     {"POST /rotate", `{"keys":[""` + strings.Repeat(`,""`, 80_000) + `]}`, "32000"},
	}
	for name, test := range tests {
		f := newFixture(t, 1)
		var response *httptest.ResponseRecorder
		allocated := bytesAllocatedBy(func() { response = f.call(adminUser, test.route, test.body) })

		assert.Equal(t, http.StatusRequestEntityTooLarge, response.Code, name)
		assert.Contains(t, response.Body.String(), test.want, name)
		assert.Zero(t, f.agentCalls.Load(), name)
		// Decoding would take ten times the body. Reading it takes twice as much under the race detector as without.
		assert.Less(t, allocated, uint64(2*wire.MaxBodySize), name)
	}
}

func bytesAllocatedBy(fn func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	fn()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func TestALargeBatchNeedsALargeToken(t *testing.T) {
	const entries = 2 * smallBatch
	f := newFixture(t, 1)
	f.agents[0].SetCapacity(100)
	response := f.call(adminUser, "POST /changes", tinyChanges(entries))
	assert.Equal(t, http.StatusInsufficientStorage, response.Code)
	assert.Zero(t, f.agentCalls.Load())

	f.agents[0].SetCapacity(entries)
	require.Equal(t, http.StatusOK, f.call(adminUser, "POST /changes", tinyChanges(entries)).Code)
	assert.Len(t, f.agents[0].Entries(), entries)

	response = f.call(adminUser, "POST /changes", tinyChanges(entries))
	assert.Equal(t, http.StatusOK, response.Code, "entries that exist need no more room")
}

// The counter finds what a decoder finds, wherever the text is cut into pieces.
func FuzzItemCounter(f *testing.F) {
	for _, seed := range []string{`1`, `[ ]`, `{"a":[1,{},[[]]], "b":null}`, `["\\",",[{\"", ""]`} {
		f.Add(seed, uint(3))
	}
	f.Fuzz(func(t *testing.T, text string, cut uint) {
		if !json.Valid([]byte(text)) {
			return
		}
		counter := itemCounter{maxItems: len(text)}
		cut %= uint(len(text))
		for _, piece := range []string{text[:cut], text[cut:]} {
			_, err := counter.Write([]byte(piece))
			require.NoError(t, err)
		}

		decoder := json.NewDecoder(strings.NewReader(text))
		decoder.UseNumber()
		assert.Equal(t, itemsInNextValue(t, decoder), counter.items)
	})
}

func itemsInNextValue(t *testing.T, decoder *json.Decoder) (items int) {
	next := func() json.Token {
		token, err := decoder.Token()
		require.NoError(t, err)
		return token
	}
	opening, isContainer := next().(json.Delim)
	if !isContainer {
		return 0
	}
	for decoder.More() {
		if opening == '{' {
			next() // The field's name.
		}
		items += 1 + itemsInNextValue(t, decoder)
	}
	next() // The closing bracket.
	return items
}
