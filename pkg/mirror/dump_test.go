package mirror

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/replica/replicatest"
)

func TestADumpBehindASlowWriteHoldsUpNoWriter(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newTestPool(t, 1)
		release := p.agents[0].hold(replicatest.Write)
		slowWrite := inBackground(func() error { return p.tryPut(t.Context(), "slow", "1") })
		synctest.Wait()
		p.agents[0].admitNewCalls()

		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		dump := inBackground(func() error {
			_, err := p.Dump(ctx, everything)
			return err
		})
		synctest.Wait()

		began := time.Now()
		require.NoError(t, p.tryPut(t.Context(), "other", "1"))
		assert.Zero(t, time.Since(began), "the write waited for the dump")

		require.ErrorIs(t, <-dump, ErrUnavailable)
		assert.Equal(t, time.Second, time.Since(began), "the dump outlived its deadline")
		release()
		require.NoError(t, <-slowWrite)
	})
}

func TestADumpShowsOneMoment(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newTestPool(t, 1)
		p.put("changed", "old")
		p.put("deleted", "old")

		release := p.agents[0].hold(replicatest.Read)
		var dump Dump
		done := inBackground(func() (err error) {
			dump, err = p.Dump(t.Context(), everything)
			return err
		})
		synctest.Wait()
		p.agents[0].admitNewCalls()

		results, err := p.Apply(t.Context(), []entry.Change{
			setValue("changed", "new"), setValue("created", "new"), {Path: "deleted", Delete: true},
		})
		require.NoError(t, err)
		release()
		require.NoError(t, <-done)

		assert.Equal(t, map[string]string{"changed": "old", "deleted": "old"}, valuesOf(dump.Entries))
		later, err := entry.ParseVersion(results[0].Version)
		require.NoError(t, err)
		assert.Positive(t, later.Compare(dump.Version), "a write that the dump lacks must have a higher version")
	})
}

func TestADumpIncludesAWriteThatWasUnderWay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newTestPool(t, 1)
		release := p.agents[0].hold(replicatest.Write)
		write := inBackground(func() error { return p.tryPut(t.Context(), "a", "1") })
		synctest.Wait()
		time.AfterFunc(time.Second, release)

		dump, err := p.Dump(t.Context(), everything)
		require.NoError(t, err)
		require.NoError(t, <-write)
		assert.Equal(t, map[string]string{"a": "1"}, valuesOf(dump.Entries))
	})
}

func TestADumpBelowAMajorityIsUnconfirmed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newTestPool(t, 3)
		p.put("a", "1")
		p.agents[0].Pull()
		p.agents[1].Pull()

		dump, err := p.Dump(t.Context(), everything)
		require.NoError(t, err)
		assert.Equal(t, map[string]string{"a": "1"}, valuesOf(dump.Entries))
		assert.Contains(t, dump.Unconfirmed, "1 of 3 members present")
	})
}
