package bucket

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

const (
	// Extension ends the key of each backup.
	Extension = ".age"
	// plainFolder holds the backups of tokens that have only the plain layout, and so no store id.
	plainFolder = "plain"
	timeLayout  = "20060102T150405Z"
)

var keyPattern = regexp.MustCompile(`^((?:.*/)?(?:[0-9a-f]{32}|plain))/(\d{8}T\d{6}Z)-([0-9a-f.]+)-([0-9a-f]{16})\.age$`)

// Name is what the key of a backup says of it: PREFIX/STOREID/TIME-LASTWRITE-FINGERPRINT.age.
type Name struct {
	// Folder holds the backups of one store.
	Folder string
	Time   time.Time
	// LastWrite is the highest version in the store.
	LastWrite entry.Version
	// Fingerprint is 16 hex digits that are the same for two backups of the same content.
	Fingerprint string
}

// Folder returns where the backups of a store go. The store's id is empty for the plain layout.
func Folder(prefix, storeID string) string {
	return asPrefix(prefix) + cmp.Or(storeID, plainFolder)
}

// asPrefix returns what the keys under a folder start with.
func asPrefix(folder string) string {
	if folder = strings.Trim(folder, "/"); folder == "" {
		return ""
	}
	return folder + "/"
}

// Key returns the object's key.
func (n Name) Key() string {
	return fmt.Sprintf("%s/%s-%s-%s%s", n.Folder, n.Time.UTC().Format(timeLayout), n.LastWrite, n.Fingerprint, Extension)
}

// ParseName reads what Key writes. Any other key is not ours.
func ParseName(key string) (Name, bool) {
	parts := keyPattern.FindStringSubmatch(key)
	if parts == nil {
		return Name{}, false
	}
	made, timeErr := time.Parse(timeLayout, parts[2])
	lastWrite, versionErr := entry.ParseVersion(parts[3])
	return Name{Folder: parts[1], Time: made, LastWrite: lastWrite, Fingerprint: parts[4]}, timeErr == nil && versionErr == nil
}

// ParseNames returns the backups among keys, newest first.
func ParseNames(keys []string) []Name {
	var names []Name
	for _, key := range keys {
		if name, ours := ParseName(key); ours {
			names = append(names, name)
		}
	}
	slices.SortFunc(names, func(a, b Name) int { return cmp.Or(b.Time.Compare(a.Time), b.LastWrite.Compare(a.LastWrite)) })
	return names
}

// NewestOfEachStore returns the first backup of each folder.
func NewestOfEachStore(newestFirst []Name) []Name {
	var newest []Name
	for _, name := range newestFirst {
		if !slices.ContainsFunc(newest, func(other Name) bool { return other.Folder == name.Folder }) {
			newest = append(newest, name)
		}
	}
	return newest
}

// Surplus returns those of one store's backups that are not among the newest keep.
//
// Where a backup has a lower version than the one before it, the store has gone back to an older copy. The earlier
// of the two may be the only place where the lost writes still are, and the later one shows that, so both stay.
// So do all backups of the plain layout, since they may be of different stores.
func Surplus(newestFirst []Name, keep int) []Name {
	wentBackAt := func(i int) bool {
		return i+1 < len(newestFirst) && newestFirst[i].LastWrite.Compare(newestFirst[i+1].LastWrite) < 0
	}

	var surplus []Name
	for i := max(keep, 1); i < len(newestFirst); i++ {
		if !wentBackAt(i) && !wentBackAt(i-1) && !strings.HasSuffix(newestFirst[i].Folder, plainFolder) {
			surplus = append(surplus, newestFirst[i])
		}
	}
	return surplus
}
