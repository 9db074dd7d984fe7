package keys_test

import (
	"context"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"filippo.io/age"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/keys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/keys/keystest"
)

const fileKey = "sixteen bytes ok"

func newSecret(t *testing.T, keyType keys.Type) keys.Secret {
	identity, err := age.GenerateX25519Identity()
	require.NoError(t, err)
	return keys.FromIdentity(identity, keyType)
}

func create(path string, keyType keys.Type) keys.Request {
	return keys.Request{Action: keys.Create, Path: path, Type: keyType}
}

func importing(path string, secrets ...keys.Secret) keys.Request {
	return keys.Request{Action: keys.Import, Path: path, Secrets: secrets}
}

func TestRefusedRequests(t *testing.T) {
	var table keystest.Table
	table.Change(t, create("a", keys.Seal))
	current := table.Change(t, keys.Request{Action: keys.Rotate, Path: "a"}).Current()
	older := table.Change(t, create("etcd", keys.KMS)).Current()
	table.Change(t, keys.Request{Action: keys.Rotate, Path: "etcd"})
	mismatched := newSecret(t, keys.Age)
	mismatched.Public = current.Public
	farAhead := newSecret(t, keys.Age)
	farAhead.Created = time.Date(9999, 1, 1, 0, 0, 0, 0, time.UTC)

	for words, request := range map[string]keys.Request{
		"exists; `keys rotate`":        create("a", keys.Seal),
		"invalid path":                 create("@key/a", keys.Seal),
		"create needs the type":        create("b", "rsa"),
		"key b: not found":             {Action: keys.Rotate, Path: "b"},
		"retire needs a version":       {Action: keys.Delete, Path: "a", Version: current.ID()},
		"is the current version":       {Action: keys.Retire, Path: "a", Version: current.ID()},
		"that version of the key a":    {Action: keys.Retire, Path: "a", Version: "00000000"},
		"takes no version of type age": importing("a", newSecret(t, keys.Age)),
		"together with its recipient":  importing("b", mismatched),
		"not created between":          importing("b", farAhead),
		"only come from a backup":      importing("b", newSecret(t, keys.KMS)),
		"give --confirm-unused etcd":   {Action: keys.Delete, Path: "etcd", Force: true},
		"etcd is a kms key":            {Action: keys.Retire, Path: "etcd", Version: older.ID(), Force: true, ConfirmUnused: "yes"},
	} {
		_, err := keystest.Plan(request)(table.Key(request.Path))
		require.ErrorContains(t, err, words)
		assert.NotContains(t, err.Error(), "AGE-SECRET-KEY")
	}
}

func TestANewVersionIsCurrentWhateverTheClockSays(t *testing.T) {
	var table keystest.Table
	ahead := newSecret(t, keys.Age)
	ahead.Created = time.Now().Add(24 * time.Hour)
	table.Change(t, importing("a", ahead))

	first, second := newSecret(t, keys.Age), newSecret(t, keys.Age)
	key := table.Change(t, importing("a", first, second, first))
	require.Len(t, key.Versions, 3)
	assert.Equal(t, second.Public, key.Current().Public)
}

func TestARestoreAddsOlderVersionsAndNothingTwice(t *testing.T) {
	var table keystest.Table
	current := table.Change(t, create("a", keys.Seal)).Current()
	same, _ := keys.FromEntry(table.Entry(current))
	same.Created = same.Created.Add(time.Hour)
	old := newSecret(t, keys.Seal)
	old.Created = time.Now().Add(-time.Hour)

	key := table.Change(t, importing("a", old, same))
	require.Len(t, key.Versions, 2)
	assert.Equal(t, current, key.Current())

	key = table.Change(t, keys.Request{Action: keys.Retire, Path: "a", Version: strings.ToUpper(old.ID())})
	assert.Equal(t, []keys.Version{current}, key.Versions)
}

func TestAKeyHasAtMostMaxVersions(t *testing.T) {
	var table keystest.Table
	table.Change(t, create("a", keys.Age))
	rotate := keys.Request{Action: keys.Rotate, Path: "a"}
	for range keys.MaxVersions - 1 {
		table.Change(t, rotate)
	}
	_, err := keystest.Plan(rotate)(table.Key("a"))
	require.ErrorIs(t, err, keys.ErrRefused)
}

func TestFormattingASecretShowsNoKey(t *testing.T) {
	request := importing("a", newSecret(t, keys.Age))
	assert.NotContains(t, fmt.Sprintf("%v %+v", request, request), "AGE-SECRET-KEY")
}

func TestUnwrap(t *testing.T) {
	var table, elsewhere keystest.Table
	older := table.Change(t, create("a", keys.Age)).Current()
	key := table.Change(t, keys.Request{Action: keys.Rotate, Path: "a"})
	foreign := elsewhere.Change(t, create("a", keys.Age)).Current()
	afterAMalformedOne := append(keys.Header{{Share: "?"}}, keystest.Wrap(t, key.Current(), fileKey)...)
	headers := []keys.Header{keystest.Wrap(t, older, fileKey), afterAMalformedOne, keystest.Wrap(t, foreign, fileKey), nil}

	found, err := table.Unwrap(t.Context(), keys.NewUnwrapRequest(key.NewestFirst(keys.Age), headers))
	require.NoError(t, err)
	assert.Equal(t, []keys.FileKey{{Key: []byte(fileKey), Version: 1}, {Key: []byte(fileKey)}, {}, {}}, found)

	withMissing := []keys.Version{foreign, older}
	_, err = table.Unwrap(t.Context(), keys.NewUnwrapRequest(withMissing, headers[:1]))
	require.NoError(t, err)
	_, err = table.Unwrap(t.Context(), keys.NewUnwrapRequest(withMissing, headers[2:]))
	require.ErrorContains(t, err, "lacks a version", "a token that is behind can't say that none fits")
}

func TestAnEntryIsNeverUsedAsAKey(t *testing.T) {
	secret := newSecret(t, keys.Age)
	stored := &entry.Entry{Path: "shop/db", Revision: entry.Revision{Data: map[string][]byte{"key": []byte(secret.Key)}}}
	request := keys.UnwrapRequest{Versions: []string{stored.Path}, Headers: []keys.Header{keystest.Wrap(t, secret.Version, fileKey)}}
	_, err := keys.Unwrap(t.Context(), func(string) *entry.Entry { return stored }, request)
	require.Error(t, err)
}

func TestATenantsLargeRequestsRunAloneAndHoldUpNoOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var turns keys.Turns
		var running atomic.Int32
		release := make(chan struct{})
		unwrap := func(ctx context.Context, request keys.UnwrapRequest) ([]keys.FileKey, error) {
			running.Add(1)
			<-release
			return make([]keys.FileKey, len(request.Headers)), ctx.Err()
		}
		start := func(tenant string, stanzas int) {
			request := keys.UnwrapRequest{Versions: []string{"v"}, Headers: []keys.Header{make(keys.Header, stanzas)}}
			go func() { _, _ = turns.Limit(tenant, unwrap)(t.Context(), request) }()
			synctest.Wait()
		}

		start("large", 1000)
		start("large", 1000)
		assert.EqualValues(t, 1, running.Load())
		start("small", 3)
		start("small", 3)
		assert.EqualValues(t, 3, running.Load())

		close(release)
		synctest.Wait()
		assert.EqualValues(t, 4, running.Load())
	})
}

func FuzzParseEntryPath(f *testing.F) {
	f.Add("@key/shop/sops@age.1767225600.age1ql3z7hjy54pw3hyww5ayyfg7zqgvc7w3j2elw8zmrj2kg5sfn9aqmcac8p")
	f.Add("@key/a@kms.+1.0123456789abcdef")
	f.Add("@history/a@1.1.00000001")
	f.Fuzz(func(t *testing.T, path string) {
		if version, isKey := keys.ParseEntryPath(path); isKey {
			assert.Equal(t, path, version.EntryPath())
			assert.Len(t, version.ID(), 8)
		}
	})
}
