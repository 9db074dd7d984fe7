package agent

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/codec"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
)

func tinyWrite(count int) store.Write {
	w := store.Write{Epoch: 3, Prepare: true, Purge: []entry.Summary{{Path: "old"}}}
	for i := range count {
		data := map[string][]byte{"k": {'v'}}
		w.Entries = append(w.Entries, &entry.Entry{Path: fmt.Sprint("p", i), Revision: entry.Revision{Data: data}})
	}
	return w
}

// received returns w as it reaches the agent.
func received(t *testing.T, w store.Write) (request writeRequest) {
	t.Helper()
	message, err := codec.GRPC{}.Marshal(w)
	require.NoError(t, err)
	require.NoError(t, codec.GRPC{}.Unmarshal(message, &request))
	return request
}

func TestWriteRequests(t *testing.T) {
	m := newTestMachine(t, hsmtest.SoftHSM(t))
	m.mustUnlock()
	card := m.observe().snapshot

	t.Run("arrive whole", func(t *testing.T) {
		// An array's head grows at 24 and at 256 elements.
		for _, count := range []int{0, 1, 23, 24, 255, 256} {
			decoded, err := received(t, tinyWrite(count)).decode(card)
			require.NoError(t, err)
			assert.Equal(t, tinyWrite(count), decoded)
		}
	})

	t.Run("are refused before they are decoded if they could never fit", func(t *testing.T) {
		const count = 200_000
		message := codec.Encode(tinyWrite(count))
		var full *store.FullError
		allocations := testing.AllocsPerRun(1, func() {
			var request writeRequest
			require.NoError(t, codec.GRPC{}.Unmarshal(message, &request))
			_, err := request.decode(card)
			require.ErrorAs(t, err, &full)
		})
		assert.Less(t, allocations, float64(count)/2)
		assert.Greater(t, full.Needed, count/100, "the refusal counts the whole write")
	})

	t.Run("are refused if they are malformed", func(t *testing.T) {
		for want, encoded := range map[string][]byte{
			"null entry":       {0x81, 0xf6},
			"not a CBOR array": {0x99, 0x01},
			"cannot unmarshal": {0x81, 0x01},
		} {
			_, err := writeRequest{EncodedEntries: encoded}.decode(card)
			assert.ErrorContains(t, err, want)
		}
	})
}
