package mirror

import (
	"context"
	"errors"
	"strings"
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

func TestABlankStoreGivesNoBackup(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newTestPool(t, 1)
		_, err := p.Backup(t.Context())
		require.ErrorIs(t, err, ErrUnavailable)
		require.ErrorContains(t, err, "the token is empty")

		_, err = p.Dump(t.Context(), everything)
		require.NoError(t, err, "a restore begins with an export of the blank store")

		p.put("a", "1")
		p.delete("a")
		backup, err := p.Backup(t.Context())
		require.NoError(t, err, "a store whose entries were deleted is known to be empty")
		assert.Empty(t, backup.Entries)
	})
}

// pageOfValue fills a page by itself.
var pageOfValue = strings.Repeat("x", dumpPageBytes)

// openThreePages returns a dump of a, b and c, of which it has read only a.
func openThreePages(t *testing.T, members int, reserve ReserveFunc) (*testPool, *DumpReader) {
	t.Helper()
	p := newTestPool(t, members)
	for _, path := range []string{"a", "b", "c"} {
		p.put(path, pageOfValue)
	}
	reader, err := p.OpenDump(t.Context(), everything, reserve)
	require.NoError(t, err)
	return p, reader
}

func TestAPagedDumpShowsOneMomentAndKeepsOnlyWhatItNeeds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		reserved := 0
		p, reader := openThreePages(t, 1, func(bytes int) error {
			reserved += bytes
			return nil
		})

		p.put("a", "was read already")
		p.put("bb", "is not in the dump")
		assert.Less(t, reserved, dumpPageBytes)
		p.put("b", "changed")
		p.put("b", "changed again")
		p.delete("c")
		assert.InDelta(t, 2*dumpPageBytes, reserved, dumpPageBytes/10)

		dump, err := reader.readAll(t.Context())
		require.NoError(t, err)
		assert.Equal(t, map[string]string{"a": pageOfValue, "b": pageOfValue, "c": pageOfValue}, valuesOf(dump.Entries))
	})
}

func TestADumpThatCanNoLongerBeWholeFails(t *testing.T) {
	errNoMemory := errors.New("no memory")
	reserveLittle := func(bytes int) error {
		if bytes > dumpPageBytes {
			return errNoMemory
		}
		return nil
	}
	tests := map[string]struct {
		meanwhile func(*testPool)
		want      error
	}{
		"the token is pulled":       {meanwhile: func(p *testPool) { p.agents[0].Pull() }, want: ErrUnavailable},
		"an original can't be kept": {meanwhile: func(p *testPool) { p.put("c", "new") }, want: errNoMemory},
		"another leader writes": {
			meanwhile: func(p *testPool) {
				p.restart()
				p.put("c", "new")
			},
			want: ErrUnavailable,
		},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				p, reader := openThreePages(t, 1, reserveLittle)
				test.meanwhile(p)
				_, err := reader.readAll(t.Context())
				require.ErrorIs(t, err, test.want)
			})
		})
	}
}

func TestAMemberThatHangsMidwayIsWaitedForOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, reader := openThreePages(t, 2, reserveAnything)
		defer p.agents[1].hold(replicatest.Read)()

		began := time.Now()
		dump, err := reader.readAll(t.Context())
		require.NoError(t, err)
		assert.Len(t, dump.Entries, 3)
		assert.Contains(t, dump.Unconfirmed, "too few members answered")
		assert.Less(t, time.Since(began), 2*readTimeout)
	})
}
