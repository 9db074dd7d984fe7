package store

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

// TestModel runs random writes and faults on a card so small that it is often full.
func TestModel(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	r := smallCard(t, 22)
	card, model := r.Card, contents{}
	outcomes := map[string]int{}

	for step := range 2500 {
		changes, next := randomChanges(random, model)
		faults := []*atomic.Int64{&card.StopAfter, &card.ForgetAt, &card.TruncateAt, &card.RefuseAt}
		faulty := random.IntN(4) == 0
		if faulty {
			faults[random.IntN(len(faults))].Store(1 + random.Int64N(4))
		} else if step%1000 == 500 {
			faulty = true
			card.StickAt.Store(1)
		}

		err := r.change(changes...)
		r.settle()
		if card.Unplugged() || random.IntN(20) == 0 {
			r.reopen()
		}
		card.Plug()

		got := r.contents()
		switch {
		case err == nil:
			outcomes["stored"]++
			require.Equal(t, next, got, "step %d", step)
		case errors.As(err, new(*FullError)):
			outcomes["full"]++
			require.Equal(t, model, got, "step %d", step)
			require.False(t, len(changes) == 1 && changes[0].Delete, "step %d: a delete must fit: %v", step, err)
		case strings.Contains(err.Error(), "nothing was changed"):
			outcomes["failed"]++
			require.True(t, faulty, "step %d: %v", step, err)
			require.Equal(t, model, got, "step %d", step)
		default:
			outcomes["unknown"]++
			require.True(t, faulty, "step %d: %v", step, err)
			require.Contains(t, []contents{model, next}, got, "step %d", step)
		}
		model = got
	}
	t.Log(outcomes)
	assert.Len(t, outcomes, 4, "the run should meet every outcome")
}

func randomChanges(random *rand.Rand, model contents) ([]entry.Change, contents) {
	next := maps.Clone(model)
	var changes []entry.Change
	count := 1
	if random.IntN(8) == 0 {
		count += random.IntN(5)
	}
	for _, i := range random.Perm(40)[:count] {
		path := fmt.Sprint("path/", i)
		if model[path] != nil && random.IntN(4) == 0 {
			changes = append(changes, del(path))
			delete(next, path)
			continue
		}
		size := random.IntN(300)
		if random.IntN(10) == 0 {
			size = random.IntN(3000)
		}
		value := strings.Repeat(fmt.Sprint(random.IntN(10)), size)
		changes = append(changes, set(path, value))
		next[path] = map[string]string{"k": value}
	}
	return changes, next
}
