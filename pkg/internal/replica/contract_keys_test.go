package replica_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/keys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/keys/keystest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/reserved"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

func checkUnwrap(t *testing.T, s *subject) {
	const fileKey = "sixteen bytes ok"
	var table keystest.Table
	version := table.Change(t, keys.Request{Action: keys.Create, Path: "k", Type: keys.Age}).Current()
	stored := table.Entry(version)
	request := keys.NewUnwrapRequest([]keys.Version{version}, []keys.Header{keystest.Wrap(t, version, fileKey), nil})

	s.write(t, store.Write{Entries: []*entry.Entry{stored}})
	assert.Equal(t, []entry.Summary{stored.Summary()}, s.Summaries(keys.EntryPrefix("k")))
	found, err := s.Unwrap(t.Context(), request)
	require.NoError(t, err)
	assert.Equal(t, fileKey, string(found[0].Key))
	assert.False(t, found[1].Found())

	s.whileOut(func() {
		assert.Empty(t, s.Summaries(reserved.Key.Path))
		_, err := s.Unwrap(t.Context(), request)
		require.Error(t, err)
	})

	s.write(t, store.Write{Purge: []entry.Summary{stored.Summary()}})
	assert.Empty(t, s.Summaries(reserved.Key.Path))
	_, err = s.Unwrap(t.Context(), request)
	require.ErrorContains(t, err, "lacks a version")
}
