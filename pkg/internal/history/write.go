package history

import (
	"fmt"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

// MaxBytesPerCommit limits the earlier values that one commit keeps, so that it still fits in a message to an agent.
const MaxBytesPerCommit = 128 << 20

// Write is a change, and who makes it.
type Write struct {
	entry.Change
	Author string
}

// WritesBy gives each change the same author.
func WritesBy(author string, changes []entry.Change) []Write {
	writes := make([]Write, len(changes))
	for i, change := range changes {
		writes[i] = Write{Change: change, Author: author}
	}
	return writes
}

// Edit is what a commit does to one user's entry.
type Edit struct {
	// Before is nil if the path was never written. After is Before itself if nothing changes.
	Before, After *entry.Entry
	// Author writes After, and BeforeAuthor wrote Before. Either is empty if it is not known.
	Author, BeforeAuthor string
	// Purge is set if After is the tombstone of a purge.
	Purge bool
	// HasRecords is set if a token at hand holds records of the path. Only a purge needs it.
	HasRecords bool
}

// Changes reports whether the entry gets a new version.
func (e Edit) Changes() bool {
	return e.After != e.Before
}

// KeyChanges returns what the edit does to the entry's keys.
func (e Edit) KeyChanges() KeyChanges {
	if e.Before == nil {
		return CompareKeys(entry.Revision{}, e.After.Revision)
	}
	return CompareKeys(e.Before.Revision, e.After.Revision)
}

// Edits are made in one commit.
type Edits []Edit

// Records returns a record of each edit that changes something, up to MaxBytesPerCommit.
func (edits Edits) Records() []*entry.Entry {
	var records []*entry.Entry
	budget := MaxBytesPerCommit
	for _, edit := range edits {
		if !edit.Changes() || edit.Before.Size() > budget {
			continue
		}

		after := edit.After
		record := Record{Version: after.Version, Time: after.Time, Author: edit.Author, Deleted: after.Deleted}
		if edit.Before != nil && !edit.Purge {
			record.Replaced = &edit.Before.Revision
			record.ReplacedAuthor = edit.BeforeAuthor
			budget -= edit.Before.Size()
		}
		records = append(records, record.encode(after.Path))
	}
	return records
}

// Markers returns the markers of the purges. It fails with entry.ErrNotFound if a purge has nothing to remove.
//
// RecordsAreKnown says that no token can hold a record that HasRecords leaves out. A path without records then gets
// no marker, for which a full token may have no room.
func (edits Edits) Markers(recordsAreKnown bool) ([]*entry.Entry, error) {
	var markers []*entry.Entry
	for _, edit := range edits {
		switch {
		case !edit.Purge:
		case edit.Before == nil && !edit.HasRecords:
			return nil, fmt.Errorf("%s: %w", edit.After.Path, entry.ErrNotFound)
		case edit.HasRecords || !recordsAreKnown:
			markers = append(markers, newMarker(edit.After))
		}
	}
	return markers, nil
}
