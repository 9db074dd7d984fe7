package store

import (
	"encoding/json"
	"fmt"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/checkout"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
)

func plainMetadata(version int, timestamp string) string {
	return fmt.Sprintf(`{"labels":{"sync.timestamp":%q,"sync.version":"%d"}}`, timestamp, version)
}

const plainTombstone = `{"labels":{"sync.deleted":"true","sync.timestamp":"2026-02-01T00:00:00+01:00","sync.version":"0"}}`

// TestFixtures opens a token of every format that was ever written. Never change these files; add others.
func TestFixtures(t *testing.T) {
	for _, format := range []string{"plain", "v1"} {
		t.Run(format, func(t *testing.T) {
			var want struct {
				Secrets    map[string]map[string][]byte
				Tombstoned []string
			}
			raw, err := os.ReadFile(checkout.Path("test/fixtures", format, "expected.json"))
			require.NoError(t, err)
			require.NoError(t, json.Unmarshal(raw, &want))

			r := newRig(t, hsmtest.Fixture(t, checkout.Path("test/fixtures", format, "tokens")).Strict(t))
			check := func() {
				require.NoError(t, r.now().Err())
				assert.Len(t, r.now().Paths(""), len(want.Secrets)+len(want.Tombstoned))
				for path, data := range want.Secrets {
					assert.Equal(t, data, r.now().Get(path).Data, path)
				}
				for _, path := range want.Tombstoned {
					assert.True(t, r.now().Get(path).Deleted, path)
				}
				assert.Equal(t, entry.Metadata{
					Description: "Made-up API key", Format: "text", DataType: "credentials",
					CreatedAt: "2025-01-02T03:04:05Z", Source: "fixture",
					Labels: map[string]string{"env": "staging", "team": "payments", "example.com/tier": "gold"},
				}, r.now().Get("labelled").Metadata)
			}
			check()
			assert.Zero(t, r.Card.Writes())

			before := r.now()
			_, err = r.Migrate(t.Context(), r.writer.Epoch())
			require.NoError(t, err)
			r.reopen()
			check()
			assert.Zero(t, r.now().Objects.Plain+r.now().Objects.Foreign)
			for e := range before.All() {
				assert.Equal(t, e.Summary(), r.now().Get(e.Path).Summary(), e.Path)
			}
		})
	}
}

func TestParsePlain(t *testing.T) {
	metadata := plainMetadata(2, "2026-01-01T00:00:00Z")
	for name, c := range map[string]struct {
		objects [][2]string
		want    contents
	}{
		"x/y is a key of x": {
			[][2]string{{"x/y", "1"}, {"x/_metadata", metadata}},
			contents{"x": {"y": "1"}},
		},
		"unless it has metadata": {
			[][2]string{{"x/y", "1"}, {"x/y/_metadata", metadata}},
			contents{"x/y": {"data": "1"}},
		},
		"that is no tombstone": {
			[][2]string{{"x/y", "1"}, {"x/y/_metadata", plainTombstone}},
			contents{"x": {"y": "1"}},
		},
		"metadata alone is an empty entry": {[][2]string{{"x/_metadata", metadata}}, contents{"x": {}}},
		"a key may be named _metadata": {
			[][2]string{{"x/_metadata", "text"}, {"x/_metadata", metadata}},
			contents{"x": {"_metadata": "text"}},
		},
		"an empty value is a value":         {[][2]string{{"x/k", ""}}, contents{"x": {"k": ""}}},
		"a label with no valid path is not": {[][2]string{{"a b/k", "1"}, {"/k", "1"}, {"", "1"}}, contents{}},
	} {
		t.Run(name, func(t *testing.T) {
			var objects []plainObject
			for _, o := range c.objects {
				objects = append(objects, plainObject{label: o[0], value: []byte(o[1])})
			}
			got := contents{}
			for path, e := range parsePlain(objects) {
				assert.Empty(t, e.Conflicts)
				if e.Live() {
					got[path] = map[string]string{}
					for key, value := range e.Data {
						got[path][key] = string(value)
					}
				}
			}
			assert.Equal(t, c.want, got)
		})
	}
}

func TestPlainEntriesAreOrderedByTimestamp(t *testing.T) {
	parse := func(objects ...plainObject) *entry.Entry { return parsePlain(objects)["x"].Entry }
	value := func(version int, timestamp string) *entry.Entry {
		metadata := plainMetadata(version, timestamp)
		return parse(plainObject{"x/k", []byte(timestamp)}, plainObject{"x/_metadata", []byte(metadata)})
	}
	old := value(9, "2026-01-01T00:00:00Z")
	tombstone := parse(plainObject{"x/_metadata", []byte(plainTombstone)})
	recreated := value(1, "2026-01-31T23:30:00Z")
	assert.Equal(t, tombstone, entry.Merge(old, tombstone))
	assert.Equal(t, recreated, entry.Merge(recreated, old, tombstone))
}

func TestDuplicateLabelsAreConflicts(t *testing.T) {
	r := strictRig(t)
	r.tamper(func(raw *hsmtest.Raw) {
		for _, password := range []string{"one", "two"} {
			raw.Plain("db/user", "app")
			raw.Plain("db/password", password)
			raw.Plain("db/_metadata", plainMetadata(1, "2026-01-01T00:00:00Z"))
		}
	})
	check := func() {
		e := r.now().Get("db")
		require.Len(t, e.Conflicts, 1)
		passwords := []string{string(e.Data["password"]), string(e.Conflicts[0].Data["password"])}
		assert.ElementsMatch(t, []string{"one", "two"}, passwords)
		require.ErrorContains(t, r.change(entry.Change{Path: "db", Set: map[string][]byte{"k": {1}}}), "several values")
	}
	check()
	_, err := r.Migrate(t.Context(), r.writer.Epoch())
	require.NoError(t, err)
	r.reopen()
	check()
	r.must(set("db", "settled"))
	assert.Empty(t, r.now().Get("db").Conflicts)
}

func TestMigrationOnANearlyFullCard(t *testing.T) {
	r := strictRig(t)
	r.tamper(func(raw *hsmtest.Raw) {
		for i := range 29 {
			for key, value := range typical(i, 0).Set {
				raw.Plain(typical(i, 0).Path+"/"+key, string(value))
			}
			raw.Plain(typical(i, 0).Path+"/_metadata", plainMetadata(1, "2026-01-01T00:00:00Z"))
		}
		raw.Plain("single", "value")
		raw.Create("another-program", "theirs", []byte("1"))
	})
	want := r.contents()
	require.Len(t, want, 30)
	require.Equal(t, 117, r.now().Objects.Plain)
	require.ErrorAs(t, r.change(set("more", "1")), new(*FullError))

	moved, err := r.Migrate(t.Context(), r.writer.Epoch())
	require.NoError(t, err)
	assert.Equal(t, 30, moved)
	r.reopen()
	assert.Equal(t, want, r.contents())
	assert.Equal(t, Objects{Limit: 119, Live: 10, Foreign: 1}, r.now().Objects)
}

func TestOnlyAUsersWriteDestroysPlainObjects(t *testing.T) {
	r := strictRig(t)
	r.tamper(func(raw *hsmtest.Raw) {
		for _, path := range []string{"db", "db-prod", "mirrored"} {
			raw.Plain(path+"/user", path)
			raw.Plain(path+"/_metadata", plainMetadata(1, "2026-01-01T00:00:00Z"))
		}
	})
	newer := parsePlain([]plainObject{
		{"mirrored/user", []byte("newer")},
		{"mirrored/_metadata", []byte(plainMetadata(2, "2026-01-02T00:00:00Z"))},
	})
	require.NoError(t, r.Write(t.Context(), Write{Epoch: 1, Entries: []*entry.Entry{newer["mirrored"].Entry}}))
	r.must(entry.Change{Path: "db", Set: map[string][]byte{"password": []byte("new")}})
	r.reopen()
	assert.Equal(t, contents{
		"db":       {"user": "db", "password": "new"},
		"db-prod":  {"user": "db-prod"},
		"mirrored": {"user": "newer"},
	}, r.contents())
	assert.Equal(t, 4, r.now().Objects.Plain)
}

func TestVersion1KeepsItsHistory(t *testing.T) {
	r := newRig(t, hsmtest.Fixture(t, checkout.Path("test/fixtures/v1/tokens")))
	status, disputed := r.now().Status, r.now().Get("disputed")
	assert.EqualValues(t, 3, status.Epoch)
	assert.Len(t, status.Membership.Members, 2)
	assert.Equal(t, status.TokenID, status.Membership.Members[0])
	assert.Equal(t, "3.2.00000007", status.Membership.Version.String())
	require.Len(t, disputed.Conflicts, 1)
	assert.Equal(t, "here", string(disputed.Conflicts[0].Data["k"]))
	assert.Equal(t, disputed.Ancestors, disputed.Conflicts[0].Ancestors)
	assert.EqualValues(t, 1, disputed.Ancestors[0].Epoch)
}

func TestACardTooFullToPrepareCanStillMakeRoom(t *testing.T) {
	r := strictRig(t)
	r.tamper(func(raw *hsmtest.Raw) {
		for i := range 124 {
			raw.Plain(fmt.Sprintf("p%d/k%d", i/4, i%4), "value")
		}
	})
	_, err := r.Migrate(t.Context(), 1)
	require.ErrorContains(t, err, "remove a few entries with `token delete`")
	assert.Zero(t, r.Card.Writes())

	require.NoError(t, r.DestroyPlain(t.Context(), "p1"))
	require.NoError(t, r.DestroyPlain(t.Context(), "p2"))
	moved, err := r.Migrate(t.Context(), 1)
	require.NoError(t, err)
	assert.Equal(t, 29, moved)
	assert.Len(t, r.contents(), 29)
}
