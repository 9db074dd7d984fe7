package cli

import (
	"bytes"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const sampleDocument = `{
  "note": ["other fields are ignored", "grüße"],
  "secrets": {
    "shop/db": {"binary": "AP8NCg==", "empty": "", "wrapped": "aHVu\ndGVy"}
  }
}
`

var documentRefusals = map[string]string{
	``: "line 1: this is not valid JSON",
	"{\"secrets\": {\n\"a\": {\"k\": hunter2}}}":      "line 2: this is not valid JSON",
	"{\"secrets\": {\n\"a\": {},\n}}":                 "line 3: this is not valid JSON",
	`{"secrets": {}} {"secrets": {}}`:                 "not valid JSON",
	`{"secrets": {"a": {"k": "aHVudGVy`:               "not valid JSON",
	`{"a": {"k": "aHVudGVy"}}`:                        `no field "secrets"`,
	`{"Secrets": {}}`:                                 `no field "secrets", in lower case`,
	`{"secrets": {"a": "hunter2"}}`:                   "every value a string",
	`{"secrets": {"a": {"k": 648219}}}`:               "every value a string",
	`{"secrets": {"a": null}}`:                        "a is null",
	`{"secrets": {"a": {"k": null}}}`:                 `key "k" of a is null`,
	`{"secrets": {"a": {"k": "hunter2"}}}`:            `key "k" of a is not base64`,
	`{"secrets": {"a/": {}}}`:                         "invalid path",
	`{"secrets": {"a": {}, "a": {}}}`:                 `duplicate field "secrets.a"`,
	`{"secrets": {"a": {"k": "aHVudGVy", "k": ""}}}`:  `duplicate field "secrets.a.k"`,
	`{"secrets": {"a": {}}, "secrets": {"b": {}}}`:    `duplicate field "secrets"`,
	`{"secrets": {"a": {"user=hunter2": "hunter2"}}}`: "a: invalid key",
}

func TestParseDocument(t *testing.T) {
	want := valuesByPath{"shop/db": {"binary": []byte("\x00\xff\r\n"), "empty": {}, "wrapped": []byte("hunter")}}
	for form, raw := range savedForms(t, sampleDocument) {
		got, err := parseDocument(raw)
		require.NoError(t, err, form)
		assert.Equal(t, want, got, form)
	}
}

func TestParseDocumentQuotesNoValue(t *testing.T) {
	for file, want := range documentRefusals {
		_, err := parseDocument([]byte(file))
		require.ErrorContains(t, err, want, file)
		assert.NotRegexp(t, "hunter|aHVu|648219", err.Error())
	}
}

// Whatever is imported must come through an export unchanged.
func FuzzParseDocument(f *testing.F) {
	f.Add([]byte(sampleDocument))
	for file := range documentRefusals {
		f.Add([]byte(file))
	}
	f.Fuzz(func(t *testing.T, raw []byte) {
		all, err := parseDocument(raw)
		if err != nil {
			assert.Nil(t, all)
			return
		}
		var exported bytes.Buffer
		require.NoError(t, writeJSON(&exported, document{Secrets: all}))
		again, err := parseDocument(exported.Bytes())
		require.NoError(t, err)
		assert.Equal(t, all, again)
	})
}
