package history

import (
	"strings"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/reserved"
)

// A purge leaves a marker: a tombstone at a reserved path, with the purge's version. A token that is given the marker
// destroys the entry's older records, and takes no more of them. So a member that was away can't bring them back.
// Like any tombstone, the marker is dropped only once every member holds it.

// MarkerPath returns the path of the marker that a purge of path leaves.
func MarkerPath(path string) string {
	return reserved.Purged.Path + path
}

// IsMarker reports whether a path is that of a marker.
func IsMarker(path string) bool {
	return strings.HasPrefix(path, reserved.Purged.Path)
}

// IsPurged reports whether a record with this version is older than a marker, which may be nil.
func IsPurged(record entry.Version, marker *entry.Entry) bool {
	return marker != nil && record.Compare(marker.Version) < 0
}

// newMarker returns the marker for the tombstone of a purge.
// All markers hold the same, so two of one path merge into the later and never conflict.
func newMarker(tombstone *entry.Entry) *entry.Entry {
	return &entry.Entry{
		Path:     MarkerPath(tombstone.Path),
		Revision: entry.Revision{Deleted: true, Version: tombstone.Version},
	}
}
