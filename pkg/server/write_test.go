package server

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

func TestParsePrecondition(t *testing.T) {
	const version = "3.17.9f2c01ab"
	const etag = `"` + version + `"`
	tests := map[string]struct {
		header  http.Header
		want    *string
		wantErr error
	}{
		"no header":                {},
		"an ETag":                  {header: http.Header{"If-Match": {etag}}, want: new(version)},
		"a bare version":           {header: http.Header{"If-Match": {version}}, want: new(version)},
		"must exist":               {header: http.Header{"If-Match": {"*"}}, want: new("*")},
		"must not exist":           {header: http.Header{"If-None-Match": {"*"}}, want: new("")},
		"an empty header":          {header: http.Header{"If-Match": {""}}, wantErr: entry.ErrInvalid},
		"a weak ETag":              {header: http.Header{"If-Match": {"W/" + etag}}, wantErr: entry.ErrInvalid},
		"two ETags":                {header: http.Header{"If-Match": {etag, etag}}, wantErr: entry.ErrInvalid},
		"any version but this one": {header: http.Header{"If-None-Match": {etag}}, wantErr: entry.ErrInvalid},
		"both headers": {
			header:  http.Header{"If-Match": {etag}, "If-None-Match": {"*"}},
			wantErr: entry.ErrInvalid,
		},
	}
	for name, test := range tests {
		got, err := parsePrecondition(test.header)
		require.ErrorIs(t, err, test.wantErr, name)
		assert.Equal(t, test.want, got, name)
	}
}

func TestVerbsFor(t *testing.T) {
	update := entry.Change{Replace: true}
	deletion := entry.Change{Delete: true}

	assert.Equal(t, []string{"update"}, verbsFor(nil))
	assert.Equal(t, []string{"update"}, verbsFor([]entry.Change{update, update}))
	assert.Equal(t, []string{"delete"}, verbsFor([]entry.Change{deletion}))
	assert.Equal(t, []string{"delete", "update"}, verbsFor([]entry.Change{deletion, update, deletion}))
}
