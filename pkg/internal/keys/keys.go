// Package keys describes the keys that a store holds beside its entries, and works out how they change.
//
// Each version of a key is a reserved entry of its own, so two clusters that each add one never conflict. Whatever may
// be shown of a version is in its entry's path. The operator therefore lists keys from the agents' indexes, and reads
// the entry itself only to mirror it or to back it up. docs/token-format.md has the layout.
package keys

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/reserved"
)

// Type says what a key is for. A key is never used for anything else.
type Type string

// The types.
const (
	// Seal is an age identity that opens sealed values, and only for an HSMSecret that their scope names.
	Seal Type = "seal"
	// Age is an age identity that opens files for whoever may use it.
	Age Type = "age"
	// KMS is an AES-256 key that encrypts etcd.
	KMS Type = "kms"
)

// ParseType reads a type in any letter case.
func ParseType(text string) (Type, error) {
	parsed := Type(strings.ToLower(text))
	if !parsed.valid() {
		return "", fmt.Errorf("%w type of key: give seal, age or kms", entry.ErrInvalid)
	}
	return parsed, nil
}

func (t Type) valid() bool {
	return t == Seal || t == Age || t == KMS
}

const (
	recipientPrefix = "age1"
	idLength        = 8
)

// Version is all that may be shown of one version of a key.
type Version struct {
	// Path is that of the key.
	Path string `json:"path"`
	Type Type   `json:"type"`
	// Created orders the versions. It has whole seconds, in UTC.
	Created time.Time `json:"created"`
	// Public is the age recipient. For a KMS key, which has no public half, it is a random name.
	Public string `json:"public"`
}

// ID is the short name by which people refer to a version: the first characters of its recipient after "age1".
func (v Version) ID() string {
	return strings.TrimPrefix(v.Public, recipientPrefix)[:idLength]
}

// Recipient is what files are encrypted to. It is empty for a KMS key.
func (v Version) Recipient() string {
	if v.Type == KMS {
		return ""
	}
	return v.Public
}

// EntryPath returns the path of the reserved entry that holds the version.
func (v Version) EntryPath() string {
	return fmt.Sprintf("%s%s.%d.%s", EntryPrefix(v.Path), v.Type, v.Created.Unix(), v.Public)
}

// EntryPrefix starts the entry path of each version of one key, and of no other.
func EntryPrefix(path string) string {
	return reserved.Key.Path + path + "@"
}

// ParseEntryPath is the reverse of EntryPath. It returns false for any other path, and for a type of a later release.
func ParseEntryPath(entryPath string) (Version, bool) {
	name, isKey := strings.CutPrefix(entryPath, reserved.Key.Path)
	path, description, _ := strings.Cut(name, "@")
	fields := strings.Split(description, ".")
	if !isKey || len(fields) != 3 {
		return Version{}, false
	}
	seconds, _ := strconv.ParseInt(fields[1], 10, 64) // The comparison below catches what is no number.

	version := Version{Path: path, Type: Type(fields[0]), Created: time.Unix(seconds, 0).UTC(), Public: fields[2]}
	if !version.Type.valid() || len(version.Public) < len(recipientPrefix)+idLength || version.EntryPath() != entryPath {
		return Version{}, false
	}
	return version, true
}

// Key is the versions at one path. It has none if there is no such key.
type Key struct {
	Path string
	// Versions are sorted oldest first.
	Versions []Version
}

// Exists reports whether the key has a version.
func (k Key) Exists() bool {
	return len(k.Versions) > 0
}

// Current returns the newest version, which is the one to encrypt to. The key must exist.
func (k Key) Current() Version {
	return k.Versions[len(k.Versions)-1]
}

// NewestFirst returns the versions of one type, in the order in which to try them.
// A key has several types only after two stores were merged that each had a key at its path.
func (k Key) NewestFirst(wanted Type) []Version {
	versions := slices.DeleteFunc(slices.Clone(k.Versions), func(v Version) bool { return v.Type != wanted })
	slices.Reverse(versions)
	return versions
}

// CheckType returns an error unless the key exists and has a version of that type.
func (k Key) CheckType(wanted Type) error {
	if err := k.CheckExists(); err != nil {
		return err
	}
	if len(k.NewestFirst(wanted)) == 0 {
		return fmt.Errorf("%w key %s: it is of type %s, and this needs one of type %s",
			entry.ErrInvalid, k.Path, k.Current().Type, wanted)
	}
	return nil
}

// CheckExists returns entry.ErrNotFound if the key has no version.
func (k Key) CheckExists() error {
	if k.Exists() {
		return nil
	}
	return fmt.Errorf("key %s: %w; `keys list` shows which there are", k.Path, entry.ErrNotFound)
}

// Listing is the keys of a store, sorted by path.
type Listing []Key

// NewListing takes the paths of the entries that are not deleted. It leaves out those that are no key's.
func NewListing(entryPaths []string) Listing {
	byPath := map[string][]Version{}
	for _, entryPath := range entryPaths {
		if version, isKey := ParseEntryPath(entryPath); isKey {
			byPath[version.Path] = append(byPath[version.Path], version)
		}
	}

	var listing Listing
	for _, path := range slices.Sorted(maps.Keys(byPath)) {
		listing = append(listing, Key{Path: path, Versions: slices.SortedFunc(slices.Values(byPath[path]), oldestFirst)})
	}
	return listing
}

func oldestFirst(a, b Version) int {
	return cmp.Or(a.Created.Compare(b.Created), cmp.Compare(a.Public, b.Public), cmp.Compare(a.Type, b.Type))
}

// Get returns the key at a path, which need not exist.
func (l Listing) Get(path string) Key {
	i := slices.IndexFunc(l, func(k Key) bool { return k.Path == path })
	if i < 0 {
		return Key{Path: path}
	}
	return l[i]
}
