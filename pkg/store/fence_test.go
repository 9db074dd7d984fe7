package store

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
)

// The epochs of a deposed leader, of the current one, and of its successor.
const (
	deposedEpoch   = 4
	currentEpoch   = 5
	successorEpoch = 6
)

// writtenByCurrentLeader returns a rig whose root and only entry have currentEpoch.
func writtenByCurrentLeader(t *testing.T) *rig {
	t.Helper()
	r := preparedRig(t)
	r.writer = entry.NewWriter(currentEpoch)
	r.must(set("a", "1"))
	return r
}

// lose destroys the first object of a kind, and restarts.
func (r *rig) lose(k objectKind) {
	r.t.Helper()
	r.tamper(func(raw *hsmtest.Raw) { raw.Destroy(labelled(raw.Objects(), k)[0]) })
}

// requireFenced checks that operation is refused in favour of currentEpoch, and changes nothing on the token.
func (r *rig) requireFenced(operation func() error) {
	r.t.Helper()
	writes := r.Card.Writes()

	var refusal *EpochError
	require.ErrorAs(r.t, operation(), &refusal)
	r.settle()

	assert.EqualValues(r.t, currentEpoch, refusal.Highest)
	assert.Equal(r.t, writes, r.Card.Writes(), "the token was changed")
}

func TestADeposedLeaderCannotSalvage(t *testing.T) {
	for name, lost := range map[string]objectKind{"page lost": kindPage, "root lost": kindRoot} {
		t.Run(name, func(t *testing.T) {
			r := writtenByCurrentLeader(t)
			members := r.now().Membership
			r.lose(lost)
			salvage := func() error { return r.Salvage(t.Context(), deposedEpoch, &members) }

			r.requireFenced(salvage)
			require.ErrorIs(t, r.now().Err(), ErrDamaged)

			logins := r.Card.Logins.Load()
			r.requireFenced(salvage)
			assert.Equal(t, logins, r.Card.Logins.Load(), "trying again must not wear the card")

			require.NoError(t, r.Salvage(t.Context(), currentEpoch, &members))
			require.NoError(t, r.now().Err())
			assert.EqualValues(t, currentEpoch, r.now().Epoch)
		})
	}
}

func TestSalvageIsFencedByALeaderThatHasOnlyRead(t *testing.T) {
	r := preparedRig(t)
	r.must(set("a", "1"))
	r.lose(kindPage)
	require.NoError(t, r.Fence(currentEpoch))

	r.requireFenced(func() error { return r.Salvage(t.Context(), deposedEpoch, nil) })
}

func TestSalvageIsFencedByAnEpochThatOnlyItsReloadShows(t *testing.T) {
	r := preparedRig(t)
	r.must(set("a", "1"))
	outOfDate := r.Store

	r.open(Options{})
	r.writer = entry.NewWriter(currentEpoch)
	r.must(set("a", "2"))
	r.lose(kindPage)

	r.requireFenced(func() error { return outOfDate.Salvage(t.Context(), deposedEpoch, nil) })
}

func TestAnOpenStoreRemembersTheEpochOfALostRoot(t *testing.T) {
	r := preparedRig(t)
	r.must(set("a", "1"))
	// Only the root records this write's epoch, since it stores no entry.
	membership := r.now().Membership
	membership.Version = entry.Version{Epoch: currentEpoch}
	require.NoError(t, r.Write(t.Context(), Write{Epoch: currentEpoch, Membership: &membership}))
	r.reopen()

	require.NoError(t, r.inventory.destroy(t.Context(), r.state.rootName))
	require.NoError(t, r.Reload(t.Context()))

	r.requireFenced(func() error { return r.Salvage(t.Context(), deposedEpoch, &membership) })
}

// `token salvage` takes the epoch after the one that the token shows, and a token with no root shows none.
func TestABareTokenWithNoRootCanBeSalvaged(t *testing.T) {
	r := writtenByCurrentLeader(t)
	r.lose(kindRoot)

	require.NoError(t, r.Salvage(t.Context(), r.now().Epoch+1, nil))
	assert.Equal(t, contents{"a": {"k": "1"}}, r.contents())
	assert.EqualValues(t, currentEpoch, r.now().Epoch)
}

func TestADeposedLeaderChangesNothing(t *testing.T) {
	r := writtenByCurrentLeader(t)
	ctx := t.Context()
	key, err := r.AddSigningKey(ctx, currentEpoch)
	require.NoError(t, err)
	r.tamper(func(raw *hsmtest.Raw) { raw.Plain("db/user", "app") })

	// This leaves the old root on the token, which the next write would destroy even if it stored nothing.
	r.writer = entry.NewWriter(currentEpoch)
	r.Card.RefuseAt.Store(1)
	require.ErrorContains(t, r.change(set("a", "2")), "may have been applied")

	r.requireFenced(func() error { return r.Write(ctx, Write{Epoch: deposedEpoch}) })
	r.requireFenced(func() error { return r.Purge(ctx, deposedEpoch, []entry.Summary{r.now().Get("a").Summary()}) })
	r.requireFenced(func() error { return r.RemoveSigningKey(ctx, deposedEpoch, key.ID) })
	r.requireFenced(func() error {
		_, err := r.AddSigningKey(ctx, deposedEpoch)
		return err
	})
	r.requireFenced(func() error {
		_, err := r.Migrate(ctx, deposedEpoch)
		return err
	})
}

func TestAWriteOvertakenByANewerReaderIsNotAcknowledged(t *testing.T) {
	r := writtenByCurrentLeader(t)
	// The successor reads when the write is on the token, but not yet in the snapshot.
	r.options.OnCommit = func() {
		assert.NoError(t, r.Fence(successorEpoch))
		assert.Nil(t, r.snapshot.Load().Get("b"))
	}

	require.ErrorAs(t, r.change(set("b", "2")), new(*EpochError))
}

func TestAnOvertakenMigrationStartsNoFurtherRound(t *testing.T) {
	r := smallCard(t, 16)
	r.tamper(func(raw *hsmtest.Raw) {
		for _, path := range []string{"a", "b", "c", "d", "e", "f", "g", "h"} {
			raw.Plain(path, string(make([]byte, 500)))
		}
	})
	want := r.contents()
	r.options.OnCommit = func() { assert.NoError(t, r.Fence(successorEpoch)) }

	moved, err := r.Migrate(t.Context(), currentEpoch)
	require.ErrorAs(t, err, new(*EpochError))
	assert.Less(t, moved, len(want))
	assert.Equal(t, want, r.contents())
}

// DestroyPlain takes no epoch. It is refused once any writer has committed, whatever that writer's epoch.
func TestPlainObjectsAreNotDestroyedBehindAWritersBack(t *testing.T) {
	r := strictRig(t)
	r.tamper(func(raw *hsmtest.Raw) { raw.Plain("db/user", "app") })
	outOfDate := r.Store

	r.open(Options{})
	r.must(set("a", "1"))
	writes := r.Card.Writes()

	require.ErrorContains(t, outOfDate.DestroyPlain(t.Context(), "db"), "not a plain entry on an unprepared token")
	assert.Equal(t, writes, r.Card.Writes())
}
