// Package keystest makes keys and sealed values for tests.
package keystest

import (
	"context"
	"testing"
	"time"

	"filippo.io/age"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/keys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/sealed"
)

// Table holds keys in memory, as a token does. The zero value has none.
type Table struct {
	entries map[string]*entry.Entry
}

// Change makes a request that must succeed, and returns the key as it is then.
func (k *Table) Change(t testing.TB, request keys.Request) keys.Key {
	t.Helper()
	edit, err := Plan(request)(k.Key(request.Path))
	require.NoError(t, err)
	if k.entries == nil {
		k.entries = map[string]*entry.Entry{}
	}
	for _, change := range edit.Changes() {
		k.entries[change.Path], _, err = entry.NewWriter(1).Apply(nil, change)
		require.NoError(t, err)
	}
	return k.Key(request.Path)
}

// Key returns the key at a path.
func (k *Table) Key(path string) keys.Key {
	var live []string
	for entryPath, stored := range k.entries {
		if stored.Live() {
			live = append(live, entryPath)
		}
	}
	return keys.NewListing(live).Get(path)
}

// Entry returns the entry of a version.
func (k *Table) Entry(version keys.Version) *entry.Entry {
	return k.entries[version.EntryPath()]
}

// Unwrap is a keys.Unwrapper.
func (k *Table) Unwrap(ctx context.Context, request keys.UnwrapRequest) ([]keys.FileKey, error) {
	return keys.Unwrap(ctx, func(path string) *entry.Entry { return k.entries[path] }, request)
}

// Plan returns a request in the form that a pool takes.
func Plan(request keys.Request) func(keys.Key) (keys.Edit, error) {
	return func(current keys.Key) (keys.Edit, error) {
		if err := request.Validate(); err != nil {
			return keys.Edit{}, err
		}
		return request.Plan(current, time.Now())
	}
}

// Recipient returns what encrypts for a version.
func Recipient(t testing.TB, version keys.Version) age.Recipient {
	t.Helper()
	recipient, err := age.ParseX25519Recipient(version.Recipient())
	require.NoError(t, err)
	return recipient
}

// Seal returns a sealed value for a key's current version.
func Seal(t testing.TB, key keys.Key, scope sealed.Scope, value string) string {
	t.Helper()
	text, err := sealed.Seal(scope, []byte(value), Recipient(t, key.Current()))
	require.NoError(t, err)
	return text
}

// Wrap returns the header of a file that has this file key, which must have 16 bytes.
func Wrap(t testing.TB, version keys.Version, fileKey string) keys.Header {
	t.Helper()
	stanzas, err := Recipient(t, version).Wrap([]byte(fileKey))
	require.NoError(t, err)
	return keys.NewHeader(stanzas)
}
