package mirror

import (
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/capability"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/history"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/keys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/keys/keystest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/replica/replicatest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

const fileKey = "sixteen bytes ok"

var (
	createKey = keys.Request{Action: keys.Create, Path: "k", Type: keys.Seal}
	rotateKey = keys.Request{Action: keys.Rotate, Path: "k"}
)

func (p *testPool) tryChangeKey(request keys.Request) (keys.Key, error) {
	return p.EditKey(p.t.Context(), request.Path, keystest.Plan(request), nil)
}

// changeKey also waits for the slower members.
func (p *testPool) changeKey(request keys.Request) keys.Key {
	p.t.Helper()
	key, err := p.tryChangeKey(request)
	require.NoError(p.t, err)
	require.NoError(p.t, p.pendingWrites.wait(p.t.Context()))
	return key
}

func (p *testPool) keyVersions() []keys.Version {
	p.t.Helper()
	listing, err := p.Key(p.t.Context(), "k")
	require.NoError(p.t, err)
	return listing.Keys.Get("k").Versions
}

func (p *testPool) unwrapWith(version keys.Version) error {
	request := keys.NewUnwrapRequest([]keys.Version{version}, []keys.Header{keystest.Wrap(p.t, version, fileKey)})
	found, err := p.Unwrap(p.t.Context(), request)
	if err == nil {
		assert.Equal(p.t, fileKey, string(found[0].Key))
	}
	return err
}

func TestAKeyIsRepairedAndWorksWithAnyOneToken(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newTestPool(t, 3)
		p.agents[2].Pull()
		version := p.changeKey(createKey).Current()
		p.agents[2].Plug()
		require.NoError(t, p.Reconcile(t.Context()))

		p.agents[0].Pull()
		p.agents[1].Pull()
		require.NoError(t, p.unwrapWith(version))
		listing, err := p.Key(t.Context(), "k")
		require.NoError(t, err)
		assert.Contains(t, listing.Unconfirmed, "1 of 3")
		_, err = p.Key(t.Context(), "absent")
		require.ErrorIs(t, err, ErrUnavailable, "a minority proves no absence")
		_, err = p.tryChangeKey(rotateKey)
		require.ErrorIs(t, err, ErrUnavailable)

		p.agents[2].Pull()
		require.ErrorIs(t, p.unwrapWith(version), ErrUnavailable)
	})
}

func TestUsingAKeyNeverReadsItAndWaitsForNoHungAgent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newTestPool(t, 3)
		version := p.changeKey(createKey).Current()
		for _, agent := range p.agents {
			defer agent.hold(replicatest.Read)()
		}
		defer p.agents[0].hold(replicatest.Unwrap)()

		assert.Equal(t, []keys.Version{version}, p.keyVersions())
		require.NoError(t, p.unwrapWith(version))
	})
}

func TestAKeyIsInBackupsAndNowhereElse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newTestPool(t, 1)
		p.SetRevisions(history.DefaultRevisions)
		_, err := p.Key(t.Context(), "k")
		require.ErrorIs(t, err, ErrUnavailable, "a blank store proves no absence")

		older := p.changeKey(createKey).Current()
		current := p.changeKey(rotateKey).Current()
		p.changeKey(keys.Request{Action: keys.Retire, Path: "k", Version: older.ID()})

		backup, err := p.Backup(t.Context())
		require.NoError(t, err, "a store with only keys is not blank")
		require.Len(t, backup.Reserved, 1)
		assert.Equal(t, current.EntryPath(), backup.Reserved[0].Path)
		dump, err := p.Dump(t.Context(), everything)
		require.NoError(t, err)
		assert.Empty(t, append(dump.Entries, dump.Reserved...))
		assert.Empty(t, p.Report().Entries)

		for path, stored := range p.agents[0].Entries() {
			assert.Equal(t, path == current.EntryPath(), stored.Size() > 0, "%s must not keep the retired version", path)
		}
	})
}

func TestOfTwoCreationsAtOnceOneSucceeds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newTestPool(t, 1)
		release := p.agents[0].hold(replicatest.Write)
		create := func() error {
			_, err := p.tryChangeKey(createKey)
			return err
		}
		first := inBackground(create)
		synctest.Wait()
		second := inBackground(create)
		synctest.Wait()
		release()

		require.NoError(t, <-first)
		require.ErrorIs(t, <-second, keys.ErrRefused)
		assert.Len(t, p.keyVersions(), 1)
	})
}

func TestARecipientIsGivenOutOnlyOnceAMajorityHasItsKey(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newTestPool(t, 3)
		p.changeKey(createKey)
		var table keystest.Table
		stray := table.Change(t, createKey).Current()
		failedWrite := store.Write{Epoch: p.view().writer.Epoch(), Entries: []*entry.Entry{table.Entry(stray)}}
		require.NoError(t, p.agents[0].Link().Write(t.Context(), failedWrite))
		p.agents[2].Pull()

		assert.Contains(t, p.keyVersions(), stray)
		assert.True(t, p.agents[1].Entries()[stray.EntryPath()].Live())
	})
}

func TestTwoClustersThatEachAddedAVersionKeepBoth(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newTestPool(t, 3)
		first := p.changeKey(createKey).Current()
		carried := replicatest.NewAgent("carried")
		carried.Restore(p.agents[2].TakeImage())
		p.agents[2].Pull()
		ours := p.changeKey(rotateKey).Current()

		other := &testPool{t: t, ledger: &replicatest.Ledger{}}
		other.restart()
		other.plugIn("carried", carried)
		require.NoError(t, other.Adopt(t.Context(), "carried", false))
		for _, lost := range p.agents[:2] {
			require.NoError(t, other.Remove(t.Context(), lost.Status().TokenID.String(), true))
		}
		theirs := other.changeKey(rotateKey).Current()

		p.agents[2].Restore(carried.TakeImage())
		require.NoError(t, p.Adopt(t.Context(), p.agents[2].name, false))
		require.NoError(t, p.Reconcile(t.Context()))
		assert.ElementsMatch(t, []keys.Version{first, ours, theirs}, p.keyVersions())
		require.NoError(t, p.unwrapWith(theirs))
	})
}

func TestARetiredTokensOwnKeyIsNotDestroyedUnasked(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newTestPool(t, 3)
		p.put("a", "1")
		retired := p.agents[2]
		require.NoError(t, p.Remove(t.Context(), retired.Status().TokenID.String(), false))
		var table keystest.Table
		version := table.Change(t, createKey).Current()
		write := store.Write{Epoch: p.view().writer.Epoch(), Entries: []*entry.Entry{table.Entry(version)}}
		require.NoError(t, retired.Link().Write(t.Context(), write))

		require.ErrorContains(t, p.Adopt(t.Context(), retired.name, false), "version "+version.ID()+" of the key k")
	})
}

func TestAnOlderAgentIsNotAskedToUseAKey(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newTestPool(t, 2)
		version := p.changeKey(createKey).Current()
		for _, agent := range p.agents {
			agent.SetCapabilities(capability.FirstRelease)
		}
		require.ErrorContains(t, p.unwrapWith(version), "upgrade their image")

		p.agents[1].SetCapabilities(capability.Current())
		require.NoError(t, p.unwrapWith(version))
	})
}
