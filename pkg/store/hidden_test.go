package store

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
)

// shortSightedRig is a store with one entry, behind a module that lists only the ten newest objects.
func shortSightedRig(t *testing.T, options Options) *rig {
	t.Helper()
	token := hsmtest.SoftHSM(t).Strict(t)
	token.Card.FindLimit.Store(10)
	r := newRigWith(t, token, hsm.Config{}, options)
	r.must(set("a", "1"))
	return r
}

func TestAWriteThatHidesTheKeyOrAHeaderIsRolledBack(t *testing.T) {
	for name, options := range map[string]Options{"with a key": {}, "with no key": {Unencrypted: true}} {
		t.Run(name, func(t *testing.T) {
			r := shortSightedRig(t, options)
			objects := r.now().Objects

			// The larger import also hides the old root, and most of its own pages.
			for _, entries := range []int{40, 200} {
				err := r.change(typicals(0, entries)...)
				require.ErrorContains(t, err, "nothing was changed")
				require.ErrorContains(t, err, "--max-objects to 10")
				assert.Equal(t, objects, r.now().Objects)
			}

			r.must(set("b", "2"))
			r.reopen()
			assert.Equal(t, contents{"a": {"k": "1"}, "b": {"k": "2"}}, r.contents())
			assert.Equal(t, objects, r.now().Objects)
		})
	}
}

func TestASigningKeyThatHidesTheTokensKeyIsRemoved(t *testing.T) {
	r := shortSightedRig(t, Options{})
	for range 2 {
		_, err := r.AddSigningKey(t.Context(), r.writer.Epoch())
		require.NoError(t, err)
	}

	_, err := r.AddSigningKey(t.Context(), r.writer.Epoch())
	require.ErrorContains(t, err, "no longer shows its key")
	r.reopen()
	assert.Len(t, r.now().SigningKeys, 2)
	assert.Equal(t, contents{"a": {"k": "1"}}, r.contents())
}

func TestATokenThatIsHiddenAlreadyIsNeitherDamagedNorBlank(t *testing.T) {
	for name, newer := range map[string]int{"its headers": 8, "all of it": 10} {
		t.Run(name, func(t *testing.T) {
			r := shortSightedRig(t, Options{})
			r.Close()
			for i := range newer {
				_, err := r.loaded.Create(t.Context(), fmt.Sprint("theirs-", i), []byte("x"))
				require.NoError(t, err)
			}

			_, err := Open(t.Context(), r.loaded, Options{})
			require.ErrorContains(t, err, "lists only 10 of the token's objects")
			require.ErrorContains(t, err, "don't wipe")

			r.Card.FindLimit.Store(0)
			r.reopen()
			assert.Equal(t, contents{"a": {"k": "1"}}, r.contents())
		})
	}
}
