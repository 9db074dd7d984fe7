package store

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
)

// Signing searches for the key, and a search in SoftHSM spoils an object that another thread is creating.
func TestWritesSucceedWhileSoftHSMSigns(t *testing.T) {
	r := newRig(t, preparedSoftHSM(t))
	key, err := r.AddSigningKey(t.Context(), r.writer.Epoch())
	require.NoError(t, err)
	digest := sha256.Sum256(nil)

	var done atomic.Bool
	var signers sync.WaitGroup
	for range 3 {
		signers.Go(func() {
			for !done.Load() {
				_, err := r.Sign(t.Context(), key, digest[:])
				assert.NoError(t, err)
			}
		})
	}
	for i := range 25 {
		assert.NoError(t, r.change(set("a", fmt.Sprint(i))))
	}
	done.Store(true)
	signers.Wait()

	assert.EqualValues(t, 1, r.loaded.Stats().Logins, "neither a new key nor a write needs a login")
}

func TestSoftHSMFilesThatAreReplacedAreReadAgain(t *testing.T) {
	r := newRig(t, preparedSoftHSM(t))
	r.must(set("a", "1"))
	other := t.TempDir()
	require.NoError(t, os.CopyFS(other, os.DirFS(r.Tokens())))
	r.must(set("a", "2"))

	// With the count of changes left as it is, SoftHSM doesn't look for the other files.
	counts, err := filepath.Glob(filepath.Join(r.Tokens(), "*", "generation"))
	require.NoError(t, err)
	count, err := os.ReadFile(counts[0])
	require.NoError(t, err)
	require.NoError(t, os.RemoveAll(r.Tokens()))
	require.NoError(t, os.CopyFS(r.Tokens(), os.DirFS(other)))
	require.NoError(t, os.WriteFile(counts[0], count, 0o600))

	require.NoError(t, r.Probe(t.Context()))
	assert.Equal(t, contents{"a": {"k": "1"}}, r.contents())
}

func TestAFullDiskCostsNoLoginAndLosesNothing(t *testing.T) {
	hsmtest.WithDisk(t, func(disk *hsmtest.Disk) {
		r := newRig(t, hsmtest.SoftHSM(t))
		r.must(set("a", "old"))
		logins := r.loaded.Stats().Logins

		disk.Fill()
		_, keyErr := r.AddSigningKey(t.Context(), r.writer.Epoch())
		for name, err := range map[string]error{
			"write":       r.change(set("a", "new")),
			"signing key": keyErr,
			"salvage":     r.Salvage(t.Context(), r.writer.Epoch(), nil),
		} {
			assert.ErrorContains(t, err, "disk is full", name)
		}
		assert.NoError(t, r.Probe(t.Context()))
		assert.NoError(t, r.Reload(t.Context()))
		assert.Equal(t, contents{"a": {"k": "old"}}, r.contents())

		disk.Free()
		r.must(set("b", "new"))
		assert.Equal(t, logins, r.loaded.Stats().Logins)
		r.reopen()
		assert.Equal(t, contents{"a": {"k": "old"}, "b": {"k": "new"}}, r.contents())
	})
}

func TestADiskThatFillsDuringACommitCostsNoLogin(t *testing.T) {
	hsmtest.WithDisk(t, func(disk *hsmtest.Disk) {
		r := newRig(t, hsmtest.SoftHSM(t))
		r.must(set("a", "old"))

		disk.Fill()
		err := r.commit(t.Context(), *r.state, r.state.layout.draft())
		assert.ErrorContains(t, err, "nothing was changed")
		assert.ErrorContains(t, err, "disk is full")
		assert.EqualValues(t, 1, r.loaded.Stats().Logins)

		disk.Free()
		r.must(set("b", "new"))
		r.reopen()
		assert.Equal(t, contents{"a": {"k": "old"}, "b": {"k": "new"}}, r.contents())
	})
}
