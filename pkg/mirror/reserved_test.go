package mirror

import (
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/reserved"
)

var (
	backedUp = reserved.Prefix{Path: "@kept/", InBackups: true}
	leftOut  = reserved.Prefix{Path: "@spare/"}
)

func newPoolWithPrefixes(t *testing.T, members int) *testPool {
	p := newTestPool(t, members)
	p.prefixes = reserved.Prefixes{backedUp, leftOut}
	return p
}

func (p *testPool) putReserved(prefix reserved.Prefix, name string) {
	p.t.Helper()
	require.NoError(p.t, p.Reserved(prefix).Put(p.t.Context(), name, reserved.Data{"key": []byte(name)}))
	require.NoError(p.t, p.pendingWrites.wait(p.t.Context()))
}

func TestAReservedTable(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPoolWithPrefixes(t, 3)
		table := p.Reserved(backedUp)
		p.putReserved(backedUp, "one")
		p.putReserved(backedUp, "two")
		p.putReserved(leftOut, "elsewhere")
		require.NoError(t, table.Delete(t.Context(), "two"))
		require.ErrorIs(t, table.Delete(t.Context(), "two"), entry.ErrNotFound)

		listing, err := table.List(t.Context())
		require.NoError(t, err)
		assert.Equal(t, reserved.Listing{Items: []reserved.Item{{Name: "one", Data: reserved.Data{"key": []byte("one")}}}}, listing)

		// The member that stays must have the tombstone too, or it would answer with the value.
		require.NoError(t, p.pendingWrites.wait(t.Context()))
		p.agents[0].Pull()
		p.agents[1].Pull()
		_, err = table.Has(t.Context(), "two")
		require.ErrorIs(t, err, ErrUnavailable, "a minority proves no absence")
	})
}

func TestOnlyBackupsHoldReservedEntries(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPoolWithPrefixes(t, 1)
		p.put("a", "1")
		p.putReserved(backedUp, "one")
		p.putReserved(leftOut, "two")

		backup, err := p.Backup(t.Context())
		require.NoError(t, err)
		assert.Equal(t, map[string]string{"a": "1"}, valuesOf(backup.Entries))
		assert.Equal(t, map[string]string{"@kept/one": "one"}, valuesOf(backup.Reserved))

		dump, err := p.Dump(t.Context(), everything)
		require.NoError(t, err)
		assert.Len(t, dump.Entries, 1)
		assert.Empty(t, dump.Reserved)

		listing, err := p.List(t.Context(), "")
		require.NoError(t, err)
		assert.Len(t, listing.Entries, 1)
		require.ErrorIs(t, p.tryPut(t.Context(), "@kept/one", "a user's"), entry.ErrInvalid)
	})
}
