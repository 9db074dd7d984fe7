package mirror

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/replica"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// slowLink carries the entries that are read at 2 MiB a second.
type slowLink struct {
	replica.Replica
}

func (l slowLink) ReadPage(
	ctx context.Context, epoch uint64, token store.ID, paths []string, maxBytes int,
) ([]*entry.Entry, error) {
	page, err := l.Replica.ReadPage(ctx, epoch, token, paths, maxBytes)
	for _, e := range page {
		select {
		case <-time.After(time.Duration(e.Size()) * time.Second / (2 << 20)):
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
	return page, err
}

func TestALargeReadMayTakeLongerThanOnePage(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		// These take 8 seconds to read, and their number adds next to nothing to the deadline.
		const count = 16
		p := newTestPool(t, 1)
		var changes []entry.Change
		for i := range count {
			changes = append(changes, setValue(fmt.Sprint("large/", i), strings.Repeat("x", entry.MaxSize)))
		}
		_, err := p.Apply(t.Context(), changes)
		require.NoError(t, err)
		newcomer := p.addAgent("newcomer")
		p.SetReplicas(map[string]replica.Replica{
			p.agents[0].name: slowLink{p.agents[0].Link()},
			newcomer.name:    slowLink{newcomer.Link()},
		})

		require.NoError(t, p.Reconcile(t.Context()), "joining")
		assert.Len(t, newcomer.Entries(), count)

		backup, err := p.Backup(t.Context())
		require.NoError(t, err)
		assert.Len(t, backup.Entries, count)
		assert.Empty(t, backup.Unconfirmed)

		_, err = p.Apply(t.Context(), changes)
		require.NoError(t, err, "a write reads its paths first")
	})
}

func TestPageTimeout(t *testing.T) {
	tests := map[string]struct {
		paths, maxBytes int
		want            time.Duration
	}{
		"one entry":                   {paths: 1, maxBytes: 8 << 20, want: 5010 * time.Millisecond},
		"few that may be large":       {paths: 3, maxBytes: 8 << 20, want: 7030 * time.Millisecond},
		"more than a large page fits": {paths: 100, maxBytes: 8 << 20, want: 13 * time.Second},
		"a small page":                {paths: 100, maxBytes: 1 << 10, want: 6 * time.Second},
	}
	for name, test := range tests {
		assert.Equal(t, test.want, pageTimeout(test.paths, test.maxBytes), name)
	}
}
