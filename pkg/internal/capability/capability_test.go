package capability

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

func TestEveryFieldOfTheFirstReleaseIsStillKnown(t *testing.T) {
	assert.Subset(t, Current().Fields, FirstRelease.Fields)
	assert.True(t, slices.IsSorted(FirstRelease.Fields))
}

func TestOnlyAFieldThatIsSetAndUnknownIsRefused(t *testing.T) {
	older := Set{Fields: slices.DeleteFunc(slices.Clone(Current().Fields), func(field string) bool {
		return field == "Metadata.Source" || field == "Write.Complete"
	})}
	plain := entry.Revision{Data: map[string][]byte{"k": {1}}, Metadata: entry.Metadata{Description: "d"}}
	withSource := entry.Revision{Metadata: entry.Metadata{Source: "git"}}

	for name, c := range map[string]struct {
		write   store.Write
		dropped string
	}{
		"an empty write": {},
		"known fields": {write: store.Write{
			Epoch: 1, Entries: []*entry.Entry{nil, {Path: "a", Revision: plain}}, Membership: &store.Membership{},
		}},
		"a field of the write": {write: store.Write{Complete: true}, dropped: "Write.Complete"},
		"a field of a later entry": {
			write:   store.Write{Entries: []*entry.Entry{{Revision: plain}, {Revision: withSource}}},
			dropped: "Metadata.Source",
		},
		"a field of a conflict": {
			write:   store.Write{Entries: []*entry.Entry{{Revision: plain, Conflicts: []entry.Revision{withSource}}}},
			dropped: "Metadata.Source",
		},
	} {
		t.Run(name, func(t *testing.T) {
			require.NoError(t, Current().Check(c.write))
			require.NoError(t, FirstRelease.Check(c.write))
			if c.dropped == "" {
				require.NoError(t, older.Check(c.write))
			} else {
				require.ErrorContains(t, older.Check(c.write), c.dropped)
			}
		})
	}
}
