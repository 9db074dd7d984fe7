package store

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/history"
)

// fillWithHistory updates a few secrets until their history has taken all free room.
func (r *rig) fillWithHistory() {
	r.revisions = history.MaxRevisions
	for generation := 0; r.budget().freeObjects(r.state.layout) > 0; generation++ {
		r.must(typical(0, generation), typical(1, generation), typical(2, generation))
	}
}

func TestHistorySurvivesARestartAndCountsAsFreeRoom(t *testing.T) {
	r := smallCard(t, 24)
	r.must(typicals(0, 3)...)
	before := r.now().Room
	r.fillWithHistory()
	records := pathsOf(r.state.layout.records())

	r.reopen()
	assert.ElementsMatch(t, records, pathsOf(r.state.layout.records()))
	assert.Equal(t, Room{FreeBytes: before.FreeBytes, UsedPercent: before.UsedPercent}, r.now().Room)
	assert.Positive(t, before.HistoryBytes)

	creates := r.Card.Creates.Load()
	r.must(typical(0, 9999))
	assert.EqualValues(t, 3, r.Card.Creates.Load()-creates)
}

func TestHistoryGivesWayToASigningKey(t *testing.T) {
	r := smallCard(t, 24)
	r.fillWithHistory()
	_, err := r.AddSigningKey(t.Context(), r.writer.Epoch())
	require.NoError(t, err)
	assert.NotEmpty(t, r.state.layout.records())
}

func TestRecordsWithNoRoomCostNoCommit(t *testing.T) {
	r := smallCard(t, 16)
	r.fill()
	w, err := writeFor(r.now().Get, r.writer, 10, []entry.Change{typical(0, 1)})
	require.NoError(t, err)
	w.Entries = w.Entries[1:]

	writes := r.Card.Writes()
	require.NoError(t, r.Write(t.Context(), w))
	assert.Equal(t, writes, r.Card.Writes())
}
