// Package entry defines the data that the other packages share: entries, their paths and their versions.
// The CBOR keys are part of the token format; see docs/token-format.md.
package entry

import (
	"bytes"
	"crypto/sha256"
	"maps"
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/codec"
)

// Entry is what is stored at one path. Entries are shared between goroutines and never changed in place.
type Entry struct {
	Path string `cbor:"1,keyasint"`
	Revision
	// Conflicts are revisions that were written concurrently with the winning one above, and have lower
	// versions. They are kept, highest first, until a user resolves them.
	Conflicts []Revision `cbor:"8,keyasint,omitempty"`
}

// Revision is the result of one write.
type Revision struct {
	Data     map[string][]byte `cbor:"2,keyasint,omitempty"`
	Metadata Metadata          `cbor:"3,keyasint,omitempty"`
	// Time is in Unix seconds, and negated if a restore wrote the values; see WrittenAt and Restored.
	// It is shown to people and orders nothing.
	Time    int64   `cbor:"4,keyasint,omitempty"`
	Version Version `cbor:"5,keyasint"`
	// Ancestors holds the last version of each earlier writer, highest first. Like a version vector, it tells
	// a copy that is merely out of date from one that is in conflict.
	Ancestors []Version `cbor:"6,keyasint,omitempty"`
	// Deleted marks a tombstone, which keeps an out-of-date copy from bringing the value back.
	Deleted bool `cbor:"7,keyasint,omitempty"`
}

// Metadata describes an entry to people.
type Metadata struct {
	Description string            `cbor:"1,keyasint,omitempty" json:"description,omitempty"`
	Labels      map[string]string `cbor:"2,keyasint,omitempty" json:"labels,omitempty"`
	Format      string            `cbor:"3,keyasint,omitempty" json:"format,omitempty"`
	DataType    string            `cbor:"4,keyasint,omitempty" json:"dataType,omitempty"`
	CreatedAt   string            `cbor:"5,keyasint,omitempty" json:"createdAt,omitempty"`
	Source      string            `cbor:"6,keyasint,omitempty" json:"source,omitempty"`
}

// Summary tells two copies of an entry apart without holding their values.
type Summary struct {
	Path    string  `cbor:"1,keyasint"`
	Version Version `cbor:"2,keyasint"`
	Deleted bool    `cbor:"3,keyasint,omitempty"`
	// Conflicts is the number of conflicting revisions.
	Conflicts int `cbor:"4,keyasint,omitempty"`
	// Digest is an unkeyed hash over values: compare it, and never show it.
	Digest [16]byte `cbor:"5,keyasint" json:"-"`
}

// Summary summarizes e, and is zero for a nil entry. The digest leaves ancestors out, since a full token
// may keep fewer of them than its mirrors.
func (e *Entry) Summary() Summary {
	if e == nil {
		return Summary{}
	}
	hash := sha256.New()
	for _, r := range e.revisions() {
		r.Ancestors = nil
		hash.Write(codec.Encode(r))
	}
	return Summary{
		Path:      e.Path,
		Version:   e.Version,
		Deleted:   e.Deleted,
		Conflicts: len(e.Conflicts),
		Digest:    [16]byte(hash.Sum(nil)),
	}
}

// Live reports whether e holds a value. A nil entry was never written.
func (e *Entry) Live() bool {
	return e != nil && !e.Deleted
}

// Ambiguous reports whether e has several values at its highest version, so that none is known to be the newest.
// Duplicate labels in the plain layout cause this.
func (e *Entry) Ambiguous() bool {
	return len(e.Conflicts) > 0 && e.Conflicts[0].Version == e.Version
}

// Size is the number of bytes in e's keys and values, with those of its conflicts.
func (e *Entry) Size() int {
	if e == nil {
		return 0
	}
	size := 0
	for _, r := range e.revisions() {
		for key, value := range r.Data {
			size += len(key) + len(value)
		}
	}
	return size
}

// Restored reports whether the values were put back from a backup, and so may be older than a Secret's even though
// the version is higher. The mark is the sign of Time, since every release stores and mirrors that unchanged.
func (r Revision) Restored() bool {
	return r.Time < 0
}

// WrittenAt returns the time of the write, in Unix seconds.
func (r Revision) WrittenAt() int64 {
	return max(r.Time, -r.Time)
}

// Keys returns the sorted keys.
func (r Revision) Keys() []string {
	return slices.Sorted(maps.Keys(r.Data))
}

// revisions returns the winning revision and then its conflicts.
func (e *Entry) revisions() []Revision {
	return append([]Revision{e.Revision}, e.Conflicts...)
}

// compareContent orders revisions by their content alone, ignoring their versions and times.
func compareContent(a, b Revision) int {
	content := func(r Revision) []byte {
		return codec.Encode(Revision{Data: r.Data, Metadata: r.Metadata, Deleted: r.Deleted})
	}
	return bytes.Compare(content(a), content(b))
}
