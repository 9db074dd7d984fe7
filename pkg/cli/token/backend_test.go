package token

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/checkout"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
)

func TestMakingRoomDropsAnOldCAAndKeepsTheLiveOne(t *testing.T) {
	token := hsmtest.Fixture(t, checkout.Path("test/fixtures/v1-ca/tokens")).Strict(t).Login(t)
	s, err := store.Open(t.Context(), token, store.Options{})
	require.NoError(t, err)
	defer s.Close()
	reserved := func() (live []bool) {
		snapshot, err := s.Snapshot()
		require.NoError(t, err)
		assert.Len(t, snapshot.SigningKeys, 1)
		for e := range snapshot.All() {
			if entry.Reserved(e.Path) {
				live = append(live, e.Live())
			}
		}
		return live
	}
	require.ElementsMatch(t, []bool{true, false}, reserved())

	b := &backend{token: token, store: s}
	tooLarge := entry.Change{Path: "large", Set: map[string][]byte{"k": make([]byte, entry.MaxSize)}}
	_, err = b.Apply(t.Context(), []entry.Change{tooLarge})
	require.ErrorAs(t, err, new(*store.FullError))
	assert.Equal(t, []bool{true}, reserved())
}

func TestOnlyASoleMemberDropsItsOldTombstones(t *testing.T) {
	for name, c := range map[string]struct {
		otherMembers  []store.ID
		deleted, kept int
	}{
		"few":      {nil, maxTombstones, maxTombstones},
		"many":     {nil, 500, keptTombstones},
		"mirrored": {[]store.ID{{1}}, 500, 500},
	} {
		t.Run(name, func(t *testing.T) {
			token := hsmtest.SoftHSM(t).Strict(t).Login(t)
			s, err := store.Open(t.Context(), token, store.Options{Unencrypted: true})
			require.NoError(t, err)
			defer s.Close()
			b := &backend{token: token, store: s}
			apply := func(changes ...entry.Change) *store.Snapshot {
				_, err := b.Apply(t.Context(), changes)
				require.NoError(t, err)
				snapshot, err := s.Snapshot()
				require.NoError(t, err)
				return snapshot
			}

			value := map[string][]byte{"k": {'v'}}
			membership := apply(entry.Change{Path: "live", Set: value}).Membership
			membership.Members = append(c.otherMembers, membership.Members...)
			membership.Version = b.writer.Next()
			require.NoError(t, s.Write(t.Context(), store.Write{Epoch: b.writer.Epoch(), Membership: &membership}))

			var creations, deletions []entry.Change
			for i := range c.deleted {
				creations = append(creations, entry.Change{Path: fmt.Sprint("p", i), Set: value})
				deletions = append(deletions, entry.Change{Path: fmt.Sprint("p", i), Delete: true})
			}
			apply(creations...)
			after := apply(deletions...)

			want := []string{"live"}
			for _, deletion := range deletions[c.deleted-c.kept:] {
				want = append(want, deletion.Path)
			}
			assert.ElementsMatch(t, want, after.Paths(""))
		})
	}
}
