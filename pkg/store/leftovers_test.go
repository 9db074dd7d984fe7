package store

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
)

// overfullCard returns a small card that is full, and on which another program's key pair has taken the reserve.
func overfullCard(t *testing.T) *rig {
	t.Helper()
	token := preparedSoftHSM(t).Strict(t)
	token.Card.Capacity.Store(13)
	r := newRigWith(t, token, hsm.Config{Limits: hsm.Limits{MaxObjects: 12}}, Options{})
	r.fill()
	r.tamper(func(raw *hsmtest.Raw) { raw.GenerateKey("theirs", "id") })
	return r
}

func TestACardWhoseHeadroomIsTakenStillDeletes(t *testing.T) {
	for name, c := range map[string]struct {
		takeHeadroom   func(*rig)
		stuck, foreign int
	}{
		"by eight power cuts": {stuck: 8, takeHeadroom: func(r *rig) {
			for cut := range 8 {
				// Cuts strike the old root and the old page in turn.
				r.Card.StickAt.Store(int64(1 + cut%2))
				r.must(typical(7, cut+1))
				r.reopen()
			}
		}},
		"by four foreign key pairs": {foreign: 8, takeHeadroom: func(r *rig) {
			r.tamper(func(raw *hsmtest.Raw) {
				for i := range 4 {
					raw.GenerateKey(fmt.Sprint("theirs-", i), fmt.Sprint("id-", i))
				}
			})
		}},
	} {
		t.Run(name, func(t *testing.T) {
			r := preparedRig(t)
			count := r.fill()
			assert.False(t, r.now().Overfull, "a card that is merely full can update")
			c.takeHeadroom(r)

			status := r.now().Status
			assert.True(t, status.Overfull, "this is known before any write")
			assert.Equal(t, c.stuck, status.Objects.Stuck)
			assert.Equal(t, c.foreign, status.Objects.Foreign)

			err := r.change(typical(100, 1))
			require.ErrorAs(t, err, new(*FullError))
			require.ErrorContains(t, err, fmt.Sprintf("%d leftovers of interrupted writes and %d foreign", c.stuck, c.foreign))

			// Deleting what one page holds gives the room for updates back.
			firstPage := r.state.layout.pages[0].entries
			var tombstones []entry.Summary
			for _, e := range firstPage {
				r.must(del(e.Path))
				tombstones = append(tombstones, r.now().Get(e.Path).Summary())
			}
			require.NoError(t, r.Purge(t.Context(), r.writer.Epoch(), tombstones))
			r.settle()
			assert.False(t, r.now().Overfull)
			r.must(typical(100, 1))

			r.reopen()
			assert.Len(t, r.contents(), count-len(firstPage))
			assert.Equal(t, c.foreign, r.now().Objects.Foreign)
		})
	}
}

func TestADeleteOnAnOverfullCardPutsTheSecondHeaderBack(t *testing.T) {
	r := overfullCard(t)
	require.True(t, r.now().Overfull)
	for i := range 3 {
		r.must(del(typical(i, 0).Path))
	}
	r.reopen()
	assert.Len(t, r.state.headers, headerCopies)
	assert.Zero(t, r.now().Objects.Debris)
}

func TestADeleteOnAnOverfullCardSurvivesEveryStop(t *testing.T) {
	path := typical(0, 0).Path
	for point, passed := int64(1), false; !passed && !t.Failed(); point++ {
		t.Run(fmt.Sprint(point), func(t *testing.T) {
			r := overfullCard(t)
			before, after := r.contents(), r.contents()
			delete(after, path)

			r.Card.StopAfter.Store(point)
			err := r.change(del(path))
			r.settle()
			passed = r.Card.StopAfter.Load() > 0
			r.reopen()
			oldOrNew(t, r, err, before, after)

			r.must(del(typical(1, 0).Path))
			r.reopen()
			assert.Len(t, r.state.headers, headerCopies)
		})
	}
}

func TestAHeaderIsNotGivenUpIfItsTwinIsUnreadable(t *testing.T) {
	r := overfullCard(t)
	want := r.contents()
	r.Card.StickAt.Store(1)
	require.NoError(t, r.inventory.destroy(t.Context(), r.state.headers[0]))
	// A store that knew of the loss would refuse the delete for lack of room.
	clear(r.inventory.stuck)

	require.ErrorContains(t, r.change(del(typical(0, 0).Path)), "reading the header")
	r.reopen()
	assert.Equal(t, want, r.contents())
}

func TestLeftoversCostAWriteNoExtraCommit(t *testing.T) {
	r := preparedRig(t)
	r.fill()
	for cut := range 2 {
		r.Card.StickAt.Store(2)
		r.must(typical(7, cut+1))
	}
	r.reopen()

	logins := r.Card.Logins.Load()
	r.must(typical(7, 9))
	assert.Equal(t, logins+1, r.Card.Logins.Load())
}

func TestOpenSCsProfileObjectIsNotForeign(t *testing.T) {
	r := preparedRig(t)
	r.tamper(func(raw *hsmtest.Raw) { raw.Create("", "profile", []byte("x")) })
	assert.Zero(t, r.now().Objects.Foreign)
}
