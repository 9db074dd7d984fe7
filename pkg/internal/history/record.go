// Package history keeps the earlier revisions of entries, and who wrote each.
//
// Each write adds a record in the same commit. A record is a reserved entry that names the writer and holds the
// revision that was replaced. Records never change. A token drops them when it needs their room, so the members of a
// store need not all hold the same ones. docs/token-format.md has their format.
package history

import (
	"fmt"
	"strings"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/codec"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/reserved"
)

const (
	// DefaultRevisions is how many earlier revisions of an entry are kept, unless the HSMDevice says otherwise.
	DefaultRevisions = 10
	// MaxRevisions is the most that can be asked for.
	MaxRevisions = 100

	// versionSeparator follows the entry's path in that of a record. No valid path contains it.
	versionSeparator = "@"
	// maxAuthorLength keeps an identity provider's long names from filling a card.
	maxAuthorLength = 256
)

// These are the keys of a record. They are short because a card has little room.
const (
	keyAuthor         = "by"
	keyDeleted        = "del"
	keyReplaced       = "was"
	keyReplacedAuthor = "wasBy"
)

// Record describes one write to an entry.
type Record struct {
	// Version and Time are those of the revision that was written.
	Version entry.Version
	Time    int64
	Author  string
	// Deleted is set if the write deleted the entry.
	Deleted bool
	// Replaced is what the entry held before. It is nil if there was nothing, or if the write was a purge.
	Replaced *entry.Revision
	// ReplacedAuthor repeats the Author of the previous record, which gives way before this one does.
	ReplacedAuthor string
}

// RecordPath returns the path of the record of the write that gave path this version.
func RecordPath(path string, version entry.Version) string {
	return RecordPrefix(path) + version.String()
}

// RecordPrefix starts the paths of all records of one entry, and of no others.
func RecordPrefix(path string) string {
	return reserved.History.Path + path + versionSeparator
}

// IsRecord reports whether a path is that of a record.
func IsRecord(path string) bool {
	return strings.HasPrefix(path, reserved.History.Path)
}

// Subject returns the path of the entry that a record is about.
func Subject(recordPath string) string {
	path := strings.TrimPrefix(recordPath, reserved.History.Path)
	if end := strings.LastIndex(path, versionSeparator); end >= 0 {
		return path[:end]
	}
	return path
}

// encode returns r as a record of the entry at path.
func (r Record) encode(path string) *entry.Entry {
	data := map[string][]byte{}
	if r.Author != "" {
		data[keyAuthor] = []byte(shorten(r.Author))
	}
	if r.Deleted {
		data[keyDeleted] = []byte{}
	}
	if r.Replaced != nil {
		replaced := *r.Replaced
		replaced.Ancestors = nil
		data[keyReplaced] = codec.Encode(replaced)
	}
	if r.ReplacedAuthor != "" {
		data[keyReplacedAuthor] = []byte(r.ReplacedAuthor)
	}

	return &entry.Entry{
		Path:     RecordPath(path, r.Version),
		Revision: entry.Revision{Data: data, Version: r.Version, Time: r.Time},
	}
}

func shorten(author string) string {
	if len(author) <= maxAuthorLength {
		return author
	}
	// The cut may have split a character.
	return strings.ToValidUTF8(author[:maxAuthorLength], "")
}

// decode reads a stored record.
func decode(stored *entry.Entry) (Record, error) {
	_, deleted := stored.Data[keyDeleted]
	record := Record{
		Version:        stored.Version,
		Time:           stored.Time,
		Author:         AuthorOf(stored),
		Deleted:        deleted,
		ReplacedAuthor: string(stored.Data[keyReplacedAuthor]),
	}

	encoded, found := stored.Data[keyReplaced]
	if !found {
		return record, nil
	}
	replaced, err := codec.Decode[entry.Revision](encoded)
	if err != nil {
		// The decoder's error could quote a value.
		return Record{}, fmt.Errorf("the history of %s has a record that this release can't read; upgrade it",
			Subject(stored.Path))
	}
	record.Replaced = &replaced
	return record, nil
}

// AuthorOf returns the author that a stored record names. It is empty for a nil record.
func AuthorOf(stored *entry.Entry) string {
	if stored == nil {
		return ""
	}
	return string(stored.Data[keyAuthor])
}

// holdsValue reports whether a stored record has a revision that a rollback could bring back.
func holdsValue(stored *entry.Entry) bool {
	record, err := decode(stored)
	return err == nil && record.Replaced != nil && !record.Replaced.Deleted
}
