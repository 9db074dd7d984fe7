package history

import (
	"context"
	"fmt"
	"iter"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

// Log is the history of one entry. It reads a record only when it gets to it, since each may hold a mebibyte.
type Log struct {
	Path string
	// Current is nil if the path was never written, or if its tombstone has been dropped.
	Current *entry.Entry
	// Records are the entry's records, newest first.
	Records []entry.Summary
	// Read returns the record at a path, or nil if it has given way meanwhile.
	Read func(ctx context.Context, recordPath string) (*entry.Entry, error)
}

// Action says what a write did.
type Action string

// The actions.
const (
	Created Action = "created"
	Updated Action = "updated"
	Deleted Action = "deleted"
	// Purged means that the entry was deleted together with its history.
	Purged Action = "purged"
	// Restored means that the values came from a backup.
	Restored Action = "restored"
	// Written stands for Created or Updated, where the write's own record is gone.
	Written Action = "written"
)

// Step is one write in an entry's history.
type Step struct {
	// Revision is what was written. Unless Kept is set, it has only a version and a time.
	entry.Revision
	// Kept is set if the revision's values can still be read.
	Kept bool
	// Author is empty if it is not known.
	Author string
	Action Action
	// ReplacedIsKept is set if the next step is the revision that this one replaced.
	ReplacedIsKept bool
	// Keys is empty unless both revisions are known.
	Keys KeyChanges
}

// Steps yields the writes that are known, newest first. It ends after an error.
func (l Log) Steps(ctx context.Context) iter.Seq2[Step, error] {
	return func(yield func(Step, error) bool) {
		// next is the revision whose own record should come next. Each record holds the one before its own.
		var next *entry.Revision
		var nextAuthor string
		if l.Current != nil {
			next = &l.Current.Revision
		}

		for _, summary := range l.Records {
			// A record of a version that the entry never had is left over from a write that failed.
			if next != nil && summary.Version.Compare(next.Version) > 0 {
				continue
			}
			record, found, err := l.read(ctx, summary)
			if err != nil {
				yield(Step{}, err)
				return
			}
			if !found {
				continue
			}

			if next != nil && next.Version != record.Version {
				if !yield(stepWithoutRecord(*next, nextAuthor), nil) {
					return
				}
				next = nil
			}
			if !yield(stepOf(record, next), nil) {
				return
			}
			next, nextAuthor = record.Replaced, record.ReplacedAuthor
		}

		if next != nil {
			yield(stepWithoutRecord(*next, nextAuthor), nil)
		}
	}
}

func (l Log) read(ctx context.Context, summary entry.Summary) (record Record, found bool, err error) {
	stored, err := l.Read(ctx, summary.Path)
	if err != nil || stored == nil {
		return Record{}, false, err
	}
	record, err = decode(stored)
	return record, err == nil, err
}

// stepOf describes the write of a record. Written is what it wrote, or nil if that is no longer known.
func stepOf(record Record, written *entry.Revision) Step {
	step := Step{
		Revision:       entry.Revision{Version: record.Version, Time: record.Time, Deleted: record.Deleted},
		Author:         record.Author,
		ReplacedIsKept: record.Replaced != nil,
	}
	if written != nil {
		step.Revision = *written
		step.Kept = !written.Deleted
	}

	before := entry.Revision{Deleted: true}
	if record.Replaced != nil {
		before = *record.Replaced
	}
	if step.Kept || step.Deleted {
		step.Keys = CompareKeys(before, step.Revision)
	}

	switch {
	case record.Deleted && record.Replaced == nil:
		step.Action = Purged
	case before.Deleted:
		step.Action = actionOf(step.Revision, Created)
	default:
		step.Action = actionOf(step.Revision, Updated)
	}
	return step
}

func stepWithoutRecord(written entry.Revision, author string) Step {
	return Step{Revision: written, Kept: !written.Deleted, Author: author, Action: actionOf(written, Written)}
}

func actionOf(written entry.Revision, otherwise Action) Action {
	switch {
	case written.Deleted:
		return Deleted
	case written.Restored():
		return Restored
	}
	return otherwise
}

// Find returns the revision with this version. It fails with entry.ErrNotFound unless its values are kept.
func (l Log) Find(ctx context.Context, version entry.Version) (entry.Revision, error) {
	for step, err := range l.Steps(ctx) {
		switch {
		case err != nil:
			return entry.Revision{}, err
		case step.Version != version:
		case step.Kept:
			return step.Revision, nil
		case step.Deleted:
			return entry.Revision{}, fmt.Errorf("the values of version %s of %s: %w, since that write deleted the entry; "+
				"`history %s` lists the other versions", version, l.Path, entry.ErrNotFound, l.Path)
		}
	}
	return entry.Revision{}, fmt.Errorf("version %s of %s: %w; `history %s` lists the versions that are kept",
		version, l.Path, entry.ErrNotFound, l.Path)
}

// ParseVersion reads a version that a user has named.
func ParseVersion(text string) (entry.Version, error) {
	version, err := entry.ParseVersion(text)
	if err != nil {
		// The text is not quoted, since it may be a value that was typed in the wrong place.
		return entry.Version{}, fmt.Errorf("%w version: give one as `history` shows it, such as 3.17.9f2c01ab",
			entry.ErrInvalid)
	}
	return version, nil
}
