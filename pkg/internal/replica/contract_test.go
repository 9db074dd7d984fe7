package replica_test

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"crypto/x509"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/agenttest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/capability"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/history"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/replica"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/replica/replicatest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
)

// subject is a replica whose token has never been written to, and has room for far fewer than tooMany entries.
type subject struct {
	replica.Replica
	// whileOut pulls the token out, runs fn, and returns once the token is unlocked again.
	whileOut func(fn func())
	// damage loses every entry, and returns once the token is unlocked again.
	damage func()
}

const (
	tooMany         = 300
	pageLabelPrefix = ".hsms-p"
)

func realSubject(t *testing.T) *subject {
	token := hsmtest.SoftHSM(t).Strict(t)
	link, stop := agenttest.Start(t, token)
	s := &subject{Replica: link}
	s.whileOut = func(fn func()) {
		token.Card.Unplug()
		agenttest.AwaitPhase(t, link, agent.Absent)
		fn()
		token.Card.Plug()
		agenttest.Unlock(t, link)
	}
	s.damage = func() {
		stop()
		token.Raw(t, func(raw *hsmtest.Raw) {
			for _, object := range raw.Objects() {
				if strings.HasPrefix(object.Label, pageLabelPrefix) {
					raw.Destroy(object)
				}
			}
		})
		link, stop = agenttest.Start(t, token)
		s.Replica = link
	}
	return s
}

func memorySubject(*testing.T) *subject {
	a := replicatest.NewAgent("only")
	a.SetCapacity(100)
	return &subject{
		Replica: a.Link(),
		whileOut: func(fn func()) {
			a.Pull()
			fn()
			a.Plug()
		},
		damage: func() { a.Damage("a") },
	}
}

// TestContract runs the same steps on a real agent with a strict SoftHSM token, and on the one in memory.
// Each step starts from what the one before it has left.
func TestContract(t *testing.T) {
	steps := []struct {
		name string
		run  func(*testing.T, *subject)
	}{
		{"an unprepared token", checkUnprepared},
		{"the first write founds a store", checkPrepare},
		{"writes are merged", checkMerge},
		{"a page ends at its size", checkPage},
		{"a purge names what it removes", checkPurge},
		{"history is limited, and purged for good", checkHistory},
		{"a write that doesn't fit", checkFull},
		{"calls meant for another token", checkOtherToken},
		{"the list of members", checkMembership},
		{"generations", checkGenerations},
		{"signing keys and random bytes", checkDevice},
		{"unwrapping a file key", checkUnwrap},
		{"epochs", checkFencing},
		{"a token that is pulled out", checkPulled},
		{"damage and salvage", checkSalvage},
		{"a call that is cancelled", checkCancelled},
	}
	for name, newSubject := range map[string]func(*testing.T) *subject{"real": realSubject, "memory": memorySubject} {
		t.Run(name, func(t *testing.T) {
			s := newSubject(t)
			for _, step := range steps {
				if !t.Run(step.name, func(t *testing.T) { step.run(t, s) }) {
					return
				}
			}
		})
	}
}

// epoch is that of the steps' writer. Only checkFencing uses a higher one, and it stores none.
const epoch = 5

func valueAt(path string, sequence uint64, value string) *entry.Entry {
	return &entry.Entry{Path: path, Revision: entry.Revision{
		Version: entry.Version{Epoch: epoch, Sequence: sequence},
		Data:    map[string][]byte{"key": []byte(value)},
	}}
}

func (s *subject) status() store.Status {
	return s.State().Store
}

func (s *subject) write(t *testing.T, w store.Write) {
	t.Helper()
	w.Epoch = epoch
	require.NoError(t, s.Write(t.Context(), w))
}

func (s *subject) commits(t *testing.T) int64 {
	t.Helper()
	stats, err := s.Stats(t.Context())
	require.NoError(t, err)
	return stats.Commits
}

func checkUnprepared(t *testing.T, s *subject) {
	assert.Equal(t, agent.Unlocked, s.State().Phase)
	assert.Equal(t, capability.Current(), s.Capabilities())
	assert.Empty(t, s.Index())

	found, err := s.Read(t.Context(), epoch, store.ID{}, []string{"a"})
	require.NoError(t, err)
	assert.Equal(t, []*entry.Entry{nil}, found)

	_, err = s.AddSigningKey(t.Context(), epoch)
	require.ErrorContains(t, err, "holds no store")
	s.write(t, store.Write{})
	assert.Zero(t, s.status().TokenID)
}

func checkPrepare(t *testing.T, s *subject) {
	s.write(t, store.Write{Prepare: true})

	status := s.status()
	assert.NotZero(t, status.TokenID)
	assert.NotZero(t, status.Membership.StoreID)
	assert.Equal(t, []store.ID{status.TokenID}, status.Membership.Members)
	assert.EqualValues(t, epoch, status.Epoch)
}

func checkMerge(t *testing.T, s *subject) {
	newer, other := valueAt("a", 2, "new"), valueAt("dir/b", 3, "other")
	s.write(t, store.Write{Entries: []*entry.Entry{newer, other}})
	assert.Equal(t, map[string]entry.Summary{"a": newer.Summary(), "dir/b": other.Summary()}, s.Index())
	assert.Equal(t, []entry.Summary{other.Summary()}, s.Summaries("dir/"))
	assert.Equal(t, 2, s.Len())

	before := s.commits(t)
	s.write(t, store.Write{Entries: []*entry.Entry{valueAt("a", 1, "old"), other}})
	assert.Equal(t, before, s.commits(t), "a write that comes late or twice costs no commit")

	found, err := s.Read(t.Context(), epoch, s.status().TokenID, []string{"dir/b", "missing", "a"})
	require.NoError(t, err)
	assert.Equal(t, []*entry.Entry{other, nil, newer}, found)
}

func checkPage(t *testing.T, s *subject) {
	paths := []string{"never-written", "a", "a"}
	for maxBytes, want := range map[int]int{1: 2, 1 << 10: 3} {
		page, err := s.ReadPage(t.Context(), epoch, s.status().TokenID, paths, maxBytes)
		require.NoError(t, err)
		assert.Len(t, page, want, "%d bytes", maxBytes)
	}
}

func checkPurge(t *testing.T, s *subject) {
	s.write(t, store.Write{Purge: []entry.Summary{valueAt("a", 1, "old").Summary(), s.Summary("dir/b")}})
	assert.NotZero(t, s.Summary("a"), "it has changed since it was summarized")
	assert.Zero(t, s.Summary("dir/b"))

	// With a purge in the same write, even a lower version takes the path.
	older := valueAt("a", 1, "old")
	s.write(t, store.Write{Purge: []entry.Summary{s.Summary("a")}, Entries: []*entry.Entry{older}})
	assert.Equal(t, older.Summary(), s.Summary("a"))
}

func checkHistory(t *testing.T, s *subject) {
	kept := func() int { return len(s.Summaries(history.RecordPrefix("h"))) }
	var first []*entry.Entry
	var before *entry.Entry
	for sequence := range uint64(4) {
		after := valueAt("h", 10+sequence, "value")
		records := history.Edits{{Before: before, After: after}}.Records()
		s.write(t, store.Write{Entries: append(records, after), Revisions: 2})
		first, before = slices.Concat(first, records[:1]), after
	}
	assert.Equal(t, 2, kept())
	assert.Positive(t, s.status().Room.HistoryBytes)

	tombstone := &entry.Entry{Path: "h", Revision: entry.Revision{Deleted: true, Version: valueAt("h", 20, "").Version}}
	markers, err := history.Edits{{Before: before, After: tombstone, Purge: true}}.Markers(false)
	require.NoError(t, err)
	s.write(t, store.Write{Entries: append(markers, tombstone)})
	assert.Zero(t, kept())

	commits := s.commits(t)
	s.write(t, store.Write{Entries: first})
	assert.Zero(t, kept(), "purged records don't come back")
	assert.Equal(t, commits, s.commits(t))
	s.write(t, store.Write{Purge: []entry.Summary{s.Summary("h"), s.Summary(markers[0].Path)}})
}

func checkFull(t *testing.T, s *subject) {
	large := store.Write{Epoch: epoch}
	for i := range tooMany {
		large.Entries = append(large.Entries, valueAt(fmt.Sprint("large/", i), 4, strings.Repeat(rand.Text(), 40)))
	}
	before := s.Index()

	require.ErrorAs(t, s.Fits(t.Context(), large), new(*store.FullError))
	require.ErrorAs(t, s.Write(t.Context(), large), new(*store.FullError))
	require.NoError(t, s.Fits(t.Context(), store.Write{Entries: large.Entries[:1]}))
	assert.Equal(t, before, s.Index())
}

func checkOtherToken(t *testing.T, s *subject) {
	other := store.ID{1}
	_, err := s.Read(t.Context(), epoch, other, []string{"a"})
	require.ErrorContains(t, err, "another token")

	err = s.Write(t.Context(), store.Write{Epoch: epoch, TokenID: other, Entries: []*entry.Entry{valueAt("c", 5, "")}})
	require.ErrorContains(t, err, "another token")

	err = s.Write(t.Context(), store.Write{Epoch: epoch, Prepare: true, Membership: &store.Membership{StoreID: other}})
	require.ErrorContains(t, err, "another store")
}

func checkMembership(t *testing.T, s *subject) {
	first := s.status().Membership
	pair := first
	pair.Members = []store.ID{first.Members[0], {2}}
	pair.Version = entry.Version{Epoch: epoch, Sequence: 6}

	s.write(t, store.Write{Membership: &pair})
	s.write(t, store.Write{Membership: &first})
	assert.Equal(t, pair, s.status().Membership, "the higher version stays")

	otherStore := store.Membership{StoreID: store.ID{3}, Members: pair.Members}
	s.write(t, store.Write{Membership: &otherStore})
	assert.Equal(t, otherStore, s.status().Membership, "another store's list has no version to compare")
}

func checkGenerations(t *testing.T, s *subject) {
	first := s.status().Generation
	s.write(t, store.Write{MinGeneration: first, Incomplete: true})
	assert.Equal(t, first+1, s.status().Generation)
	assert.True(t, s.status().Incomplete)

	err := s.Write(t.Context(), store.Write{Epoch: epoch, MinGeneration: first + 2, Complete: true})
	require.ErrorContains(t, err, "older copy")

	s.write(t, store.Write{SkipToGeneration: 100, Complete: true})
	require.NoError(t, s.Reload(t.Context()))
	assert.EqualValues(t, 101, s.status().Generation)
}

func checkDevice(t *testing.T, s *subject) {
	key, err := s.AddSigningKey(t.Context(), epoch)
	require.NoError(t, err)
	assert.Equal(t, []string{key.ID}, s.status().SigningKeys)

	message := []byte("message")
	digest := sha256.Sum256(message)
	signature, err := s.Sign(t.Context(), key, digest[:])
	require.NoError(t, err)
	public, err := x509.ParsePKIXPublicKey(key.Public)
	require.NoError(t, err)
	require.NoError(t, (&x509.Certificate{PublicKey: public}).CheckSignature(x509.ECDSAWithSHA256, message, signature))

	require.NoError(t, s.RemoveSigningKey(t.Context(), epoch, key.ID))
	assert.Empty(t, s.status().SigningKeys)
	_, err = s.Sign(t.Context(), key, digest[:])
	require.Error(t, err)

	random, err := s.Random(t.Context(), 32)
	require.NoError(t, err)
	assert.Len(t, random, 32)
}

func checkFencing(t *testing.T, s *subject) {
	ctx, tokenID := t.Context(), s.status().TokenID
	_, err := s.Read(ctx, epoch+1, tokenID, nil)
	require.NoError(t, err)

	_, readErr := s.Read(ctx, epoch, tokenID, nil)
	_, migrateErr := s.Migrate(ctx, epoch)
	_, addKeyErr := s.AddSigningKey(ctx, epoch)
	for method, err := range map[string]error{
		"Read":             readErr,
		"Write":            s.Write(ctx, store.Write{Epoch: epoch, Entries: []*entry.Entry{valueAt("c", 7, "")}}),
		"Migrate":          migrateErr,
		"Salvage":          s.Salvage(ctx, epoch, store.Membership{}),
		"AddSigningKey":    addKeyErr,
		"RemoveSigningKey": s.RemoveSigningKey(ctx, epoch, "0123456789ab"),
	} {
		var refusal *store.EpochError
		if assert.ErrorAs(t, err, &refusal, method) {
			assert.EqualValues(t, epoch+1, refusal.Highest, method)
		}
	}
	assert.Zero(t, s.Summary("c"))
	assert.EqualValues(t, epoch, s.status().Epoch, "a read stores no epoch")
}

func checkPulled(t *testing.T, s *subject) {
	before, tokenID := s.Index(), s.status().TokenID
	s.whileOut(func() {
		assert.Equal(t, agent.Absent, s.State().Phase)
		assert.Zero(t, s.status().TokenID)
		assert.Empty(t, s.status().Membership.Members)
		assert.Empty(t, s.Index())
		_, err := s.Read(t.Context(), epoch, tokenID, []string{"a"})
		require.Error(t, err)
		require.NotErrorIs(t, err, agent.ErrNoAnswer)
	})

	require.NoError(t, s.Reload(t.Context()))
	assert.Equal(t, before, s.Index())
	_, err := s.Read(t.Context(), epoch-1, tokenID, nil)
	require.ErrorAs(t, err, new(*store.EpochError), "the epoch that has written is kept")
	_, err = s.Read(t.Context(), epoch, tokenID, nil)
	require.NoError(t, err, "the epoch that has only read is forgotten")
}

func checkSalvage(t *testing.T, s *subject) {
	s.damage()
	assert.NotEmpty(t, s.status().Damage)
	assert.Empty(t, s.Index())
	_, err := s.Read(t.Context(), epoch, s.status().TokenID, []string{"a"})
	require.ErrorContains(t, err, "damaged")
	require.ErrorContains(t, s.Write(t.Context(), store.Write{Epoch: epoch, Complete: true}), "damaged")

	require.NoError(t, s.Salvage(t.Context(), epoch, s.status().Membership))
	assert.Empty(t, s.status().Damage)
	assert.Zero(t, s.Summary("a"))
	assert.True(t, s.status().Incomplete, "it is one of two members")

	s.write(t, store.Write{Complete: true})
	assert.False(t, s.status().Incomplete)
}

func checkCancelled(t *testing.T, s *subject) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	require.ErrorIs(t, s.Reload(ctx), agent.ErrNoAnswer)
}
