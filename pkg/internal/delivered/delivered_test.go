package delivered

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

func TestRecord(t *testing.T) {
	ours, other := store.ID{1}, store.ID{2}
	record := Record{}
	record.Add(ours, "a", entry.Version{Epoch: 3})
	record.Add(ours, "a", entry.Version{Epoch: 2})
	record.Add(other, "b", entry.Version{Epoch: 7})
	record.Add(ours, "forged", entry.Version{Epoch: math.MaxInt64})

	assert.EqualValues(t, 7, record.HighestEpoch())
	assert.True(t, record.IsAheadOf(ours, "a", entry.Version{Epoch: 2}))
	assert.False(t, record.IsAheadOf(ours, "a", entry.Version{Epoch: 3}))
	assert.False(t, record.IsAheadOf(ours, "b", entry.Version{Epoch: 1}))
	assert.True(t, record.HasPath("b"))
	assert.False(t, record.HasPath("forged"))
}
