// Package reserved declares the operator's own entries.
//
// Their paths start with "@", so no user can name one, and lists and exports leave them out.
// They are mirrored and repaired like any other entry. docs/token-format.md lists them.
package reserved

import (
	"context"
	"slices"
	"strings"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

// Prefix declares one kind of reserved entry.
type Prefix struct {
	// Path starts the path of each such entry.
	Path string
	// InBackups is set if a backup holds these entries.
	InBackups bool
	// Evictable is set if a token drops these entries when another write needs their room.
	// The members of a store then need not hold the same ones.
	Evictable bool
}

// CA holds the certificates of the serving CAs.
// Backups leave them out, because a certificate is of no use without its key, which is on one token only.
var CA = Prefix{Path: entry.ReservedPrefix + "ca/"}

// History holds the earlier revisions of entries, and Purged says which of them must not come back.
// Package history describes both. Backups leave them out, so that a purged value doesn't live on in each later one.
var (
	History = Prefix{Path: entry.ReservedPrefix + "history/", Evictable: true}
	Purged  = Prefix{Path: entry.ReservedPrefix + "purged/"}
)

// Key holds the versions of the keys, which package keys describes.
var Key = Prefix{Path: entry.ReservedPrefix + "key/", InBackups: true}

// IsUsers reports whether a path holds what a user has stored, which is an entry or a key. Nothing else is ever missed.
func IsUsers(path string) bool {
	return !entry.Reserved(path) || strings.HasPrefix(path, Key.Path)
}

// Prefixes is a list of declarations.
type Prefixes []Prefix

// All lists every prefix that this release uses.
var All = Prefixes{CA, History, Purged, Key}

// Of returns the declaration that covers a path.
// It is zero for a user's path and for a prefix of a later release, so neither is ever evicted.
func (all Prefixes) Of(path string) Prefix {
	i := slices.IndexFunc(all, func(p Prefix) bool { return strings.HasPrefix(path, p.Path) })
	if i < 0 {
		return Prefix{}
	}
	return all[i]
}

// Data is the keys and values of an entry.
type Data = map[string][]byte

// Item is one reserved entry. Its name is its path without the prefix.
type Item struct {
	Name string
	Data Data
}

// Listing is the entries under a prefix, sorted by name.
type Listing struct {
	Items []Item
	// Unconfirmed says why there might be others, or fewer. It is empty if a majority has answered.
	Unconfirmed string
}

// Table reads and writes the entries under one prefix.
type Table interface {
	List(ctx context.Context) (Listing, error)
	// Has returns false only if a majority agrees that there is no such entry. If that is unknown, it fails.
	Has(ctx context.Context, name string) (bool, error)
	// Put creates an entry, or replaces its data.
	Put(ctx context.Context, name string, data Data) error
	// Delete fails with entry.ErrNotFound if there is no such entry.
	Delete(ctx context.Context, name string) error
	// CheckRoom returns a *store.FullError if a member has no room for size more bytes.
	CheckRoom(ctx context.Context, size int) error
}
