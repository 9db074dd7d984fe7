package mirror

import (
	"context"
	"maps"
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// Dump is the whole store at one moment.
type Dump struct {
	// Entries are users' entries, sorted by path. Tombstones appear only if they have conflicts.
	Entries []*entry.Entry
	// Reserved are the operator's own entries that belong in a backup. Only Backup fills it.
	Reserved []*entry.Entry
	StoreID  store.ID
	// Version is higher than that of every write before the dump, and lower than that of every write that it lacks.
	Version entry.Version
	// Unconfirmed says why newer entries might exist. It is empty if a majority has answered.
	Unconfirmed string
}

// Dump reads the users' entries that wanted accepts. It waits for the writes that are under way, and holds up none.
func (p *Pool) Dump(ctx context.Context, wanted func(entry.Summary) bool) (Dump, error) {
	return p.dump(ctx, func(s entry.Summary) bool { return !entry.Reserved(s.Path) && wanted(s) })
}

// Backup is Dump for everything that a backup should hold.
func (p *Pool) Backup(ctx context.Context) (Dump, error) {
	return p.dump(ctx, func(s entry.Summary) bool { return !entry.Reserved(s.Path) || p.prefixes.Of(s.Path).InBackups })
}

func (p *Pool) dump(ctx context.Context, wanted func(entry.Summary) bool) (Dump, error) {
	return withView(ctx, p, func(v view) (Dump, error) {
		// The version is taken first, so that every write which the snapshot leaves out gets a higher one.
		version := v.writer.Next()
		snapshot := p.snapshots.openSnapshot()
		defer snapshot.close()
		if err := snapshot.awaitEarlierWrites(ctx); err != nil {
			return Dump{}, err
		}

		// The members may have changed meanwhile.
		v, err := p.refreshedView(ctx)
		if err != nil {
			return Dump{}, err
		}
		dump, err := v.readSnapshot(ctx, snapshot, wanted)
		dump.Version = version
		return dump, err
	})
}

// readSnapshot reads a majority, or else as many voters as answer.
func (v view) readSnapshot(ctx context.Context, snapshot *snapshot, wanted func(entry.Summary) bool) (Dump, error) {
	var paths []string
	for path, summary := range mergeIndexes(indexesOf(v.voters...)) {
		if wanted(summary) {
			paths = append(paths, path)
		}
	}
	slices.Sort(paths)

	result, err := v.readMajority(ctx, paths)
	if result.answers == 0 || isFenced(err) {
		return Dump{}, err
	}
	dump := Dump{StoreID: v.StoreID}
	if err != nil {
		dump.Unconfirmed = err.Error()
	}

	entries := make(map[string]*entry.Entry, len(paths))
	for i, path := range paths {
		entries[path] = result.entries[i]
	}
	snapshot.undoLaterWrites(entries)

	for _, path := range slices.Sorted(maps.Keys(entries)) {
		switch e := entries[path]; {
		case !holdsValues(e) || !wanted(e.Summary()):
		case entry.Reserved(path):
			dump.Reserved = append(dump.Reserved, e)
		default:
			dump.Entries = append(dump.Entries, e)
		}
	}
	return dump, nil
}

// holdsValues is true of a live entry, and of a tombstone that is in conflict with other revisions.
func holdsValues(e *entry.Entry) bool {
	return e != nil && (!e.Deleted || len(e.Conflicts) > 0)
}
