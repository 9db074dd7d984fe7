package entry

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestRestoredValuesStayMarkedUntilAUserWritesOthers(t *testing.T) {
	w := NewWriter(1)
	apply := func(base *Entry, change Change) *Entry {
		change.Path = "p"
		next, _, err := w.Apply(base, change)
		require.NoError(t, err)
		return next
	}
	restored := apply(nil, Change{Set: map[string][]byte{"k": []byte("old")}, Restored: true})
	require.True(t, restored.Restored())
	assert.WithinDuration(t, time.Now(), time.Unix(restored.WrittenAt(), 0), time.Hour)

	assert.Same(t, restored, write(t, w, restored, "old"), "an unchanged write costs the token nothing")
	assert.True(t, w.Rewrite("p", restored, restored.Revision).Restored())
	assert.True(t, apply(restored, Change{Metadata: &Metadata{Description: "described"}}).Restored())

	assert.False(t, write(t, w, restored, "new").Restored())
	assert.False(t, apply(restored, Change{Remove: []string{"k"}}).Restored())
	assert.False(t, apply(restored, Change{Delete: true}).Restored())

	disputed := Merge(restored, write(t, NewWriter(2), nil, "other"))
	resolved, err := NewWriter(3).Resolve("p", disputed, restored.Version.String())
	require.NoError(t, err)
	assert.False(t, resolved.Restored())
}
