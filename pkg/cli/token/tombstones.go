package token

import (
	"context"
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// Tombstones are dropped once there are more than maxTombstones, so that one commit drops many.
// The newest stay, since they show the operator that the store has been used, even if every entry has been deleted.
const (
	maxTombstones  = 64
	keptTombstones = 16
)

// dropExcessTombstones keeps deleted paths from filling a card, and from making each write dearer.
func (b *backend) dropExcessTombstones(ctx context.Context) error {
	snapshot, err := b.undamagedSnapshot()
	if err != nil {
		return err
	}

	all := purgeableTombstones(snapshot)
	if len(all) <= maxTombstones {
		return nil
	}
	return b.store.Purge(ctx, b.writer.Epoch(), all[:len(all)-keptTombstones])
}

// purgeableTombstones returns the records of deleted entries that can be dropped, oldest first.
// A mirrored store has none, because without its tombstone another member would bring the entry back.
func purgeableTombstones(snapshot *store.Snapshot) []entry.Summary {
	if len(snapshot.Membership.Members) != 1 {
		return nil
	}

	var tombstones []entry.Summary
	// Unlike Paths, All includes the operator's reserved paths, whose tombstones take room too.
	for stored := range snapshot.All() {
		if stored.Deleted && !hasConflicts(stored) {
			tombstones = append(tombstones, stored.Summary())
		}
	}
	slices.SortFunc(tombstones, func(a, b entry.Summary) int { return a.Version.Compare(b.Version) })
	return tombstones
}
