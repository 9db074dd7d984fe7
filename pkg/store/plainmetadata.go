package store

import (
	"bytes"
	"encoding/json"
	"math"
	"strconv"
	"time"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

// The plain layout keeps its bookkeeping among an entry's labels.
const (
	plainCounterLabel   = "sync.version"
	plainTimestampLabel = "sync.timestamp"
	plainDeletedLabel   = "sync.deleted"
	plainSourceLabel    = "sync.source"
)

// parsePlainMetadata returns the revision that a plain metadata object describes, with no data.
// It reports false if raw is not a JSON object of that form.
func parsePlainMetadata(raw []byte) (entry.Revision, bool) {
	var metadata entry.Metadata
	if !bytes.HasPrefix(raw, []byte("{")) || json.Unmarshal(raw, &metadata) != nil {
		return entry.Revision{}, false
	}

	counter, _ := strconv.ParseInt(metadata.Labels[plainCounterLabel], 10, 64) // What doesn't parse counts as 0.
	// Without a timestamp, the counter orders the versions.
	seconds := counter
	if timestamp, err := time.Parse(time.RFC3339, metadata.Labels[plainTimestampLabel]); err == nil {
		seconds = timestamp.Unix()
	}

	revision := entry.Revision{
		Time:    int64(clampToUint32(seconds)),
		Version: entry.Version{Epoch: 0, Sequence: uint64(clampToUint32(seconds)), ID: clampToUint32(counter)},
		Deleted: metadata.Labels[plainDeletedLabel] == "true",
	}
	if revision.Deleted {
		return revision, true
	}

	for _, label := range []string{plainCounterLabel, plainTimestampLabel, plainDeletedLabel, plainSourceLabel} {
		delete(metadata.Labels, label)
	}
	if len(metadata.Labels) == 0 {
		metadata.Labels = nil
	}
	revision.Metadata = metadata
	return revision, true
}

func clampToUint32(n int64) uint32 {
	return uint32(min(max(n, 0), math.MaxUint32)) //nolint:gosec // It is in range.
}
