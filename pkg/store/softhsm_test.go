package store

import (
	"crypto/sha256"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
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
}
