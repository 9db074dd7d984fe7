package token

import (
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
