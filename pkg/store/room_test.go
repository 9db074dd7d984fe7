package store

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
)

// fill writes typical secrets until the token refuses, and returns how many it took.
func (r *rig) fill() (from int) {
	r.t.Helper()
	for step := 64; step > 0; {
		err := r.change(typicals(from, from+step)...)
		if errors.As(err, new(*FullError)) {
			step /= 2
			continue
		}
		require.NoError(r.t, err)
		from += step
	}
	r.settle()
	return from
}

func smallCard(t *testing.T, objects int) *rig {
	t.Helper()
	token := hsmtest.SoftHSM(t).Strict(t)
	token.Card.Capacity.Store(int64(objects) + 1)
	return newRigWith(t, token, hsm.Config{Limits: hsm.Limits{MaxObjects: objects}}, Options{})
}

func TestACardHoldsFiveHundredSecrets(t *testing.T) {
	r := strictRig(t)
	count := r.fill()
	t.Logf("%d secrets fit", count)
	assert.GreaterOrEqual(t, count, 500)
	assert.GreaterOrEqual(t, r.now().Room.UsedPercent, int32(99))
	r.reopen()
	assert.Len(t, r.contents(), count)
	r.Close()
	assert.Less(t, len(r.Objects(t)), 120)
}

func TestAWriteThatDoesNotFitCreatesNothing(t *testing.T) {
	r := strictRig(t)
	for _, state := range []string{"blank", "prepared"} {
		before := r.Card.Writes()
		err := r.change(set("huge", strings.Repeat("x", 200_000)))
		var full *FullError
		require.ErrorAs(t, err, &full, state)
		assert.Greater(t, full.Needed, full.Left)
		message := fmt.Sprintf("needs room for %d objects of 1024 bytes, and %d are left", full.Needed, full.Left)
		assert.ErrorContains(t, err, message)
		assert.Equal(t, before, r.Card.Writes(), state)
		r.must(set("small", state))
	}
}

func TestAFullTokenUpdatesAndDeletes(t *testing.T) {
	r := smallCard(t, 24)
	r.must(set("large", strings.Repeat("a", 4000)))
	count := r.fill()

	// Every round has a new writer, so the entries' histories would grow if they could.
	for round := 1; round <= 18; round++ {
		r.reopen()
		for i := range 6 {
			r.must(typical(i, round))
		}
		r.must(set("large", strings.Repeat(string(rune('a'+round)), 4000)))
	}
	for i := range count {
		r.must(typical(i, 99))
	}
	r.must(del(typical(0, 0).Path))
	r.must(del("large"))
	r.must(typical(count, 0))
	r.reopen()
	assert.Len(t, r.contents(), count)
}

func TestScatteredRoomIsGathered(t *testing.T) {
	r := smallCard(t, 24)
	count := r.fill()
	for i := 0; i < count; i += 2 {
		purge := []entry.Summary{r.now().Get(typical(i, 0).Path).Summary()}
		require.NoError(t, r.Write(t.Context(), Write{Epoch: r.writer.Epoch(), Purge: purge}))
	}
	want := r.contents()
	want["large"] = map[string]string{"k": strings.Repeat("x", 3500)}
	r.must(set("large", want["large"]["k"]))
	r.reopen()
	assert.Equal(t, want, r.contents())
}

func TestForeignObjectsTakeRoomAndAreLeftAlone(t *testing.T) {
	r := smallCard(t, 24)
	r.tamper(func(raw *hsmtest.Raw) {
		for i := range 8 {
			raw.Create("another-program", fmt.Sprintf("db/key%d", i), []byte("theirs"))
		}
	})
	r.must(set("db", "ours"))
	r.must(del("db"))
	assert.Less(t, r.fill(), 50)
	r.reopen()
	assert.Equal(t, 8, r.now().Objects.Foreign)
}

func TestMemoryLimitsTheNumberOfObjects(t *testing.T) {
	r := newRigWith(t, hsmtest.SoftHSM(t).Strict(t), hsm.Config{Limits: hsm.Limits{MaxBytes: 20_000}}, Options{})
	r.fill()
	r.Close()
	assert.Len(t, r.Objects(t), 20_000/(1024+128)-3, "all that fit, less the room for an update")
}
