// Package wire holds the messages of the HTTPS API. pkg/server/openapi.yaml describes the routes.
package wire

import (
	"time"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

// MaxBodySize bounds a request, and so one import.
const MaxBodySize = 32 << 20

// Entry is an entry with its values.
type Entry struct {
	Path string `json:"path"`
	Revision
	Conflicts []Revision `json:"conflicts,omitempty"`
	// Unconfirmed says why a newer version might exist.
	Unconfirmed string `json:"unconfirmed,omitempty"`
}

// Revision is the result of one write.
type Revision struct {
	Data     map[string][]byte `json:"data"`
	Metadata entry.Metadata    `json:"metadata,omitzero"`
	Version  string            `json:"version"`
	Time     time.Time         `json:"time,omitzero"`
	Deleted  bool              `json:"deleted,omitempty"`
}

// NewEntry converts e.
func NewEntry(e *entry.Entry) Entry {
	converted := Entry{Path: e.Path}
	for i, side := range e.Sides() {
		r := Revision{Data: map[string][]byte{}, Metadata: side.Metadata, Version: side.Name, Deleted: side.Deleted}
		for key, value := range side.Data {
			// JSON would make null of a nil value.
			r.Data[key] = append([]byte{}, value...)
		}
		if side.Time != 0 {
			r.Time = time.Unix(side.Time, 0).UTC()
		}
		if i == 0 {
			converted.Revision = r
		} else {
			converted.Conflicts = append(converted.Conflicts, r)
		}
	}
	return converted
}

// Item is an entry without its values.
type Item struct {
	Path      string `json:"path"`
	Version   string `json:"version"`
	Conflicts int    `json:"conflicts,omitempty"`
}

// NewItem converts s.
func NewItem(s entry.Summary) Item {
	return Item{Path: s.Path, Version: s.Version.String(), Conflicts: s.Conflicts}
}

// List is sorted by path.
type List struct {
	Items []Item `json:"items"`
	// Continue asks for the next page. It is empty on the last.
	Continue    string `json:"continue,omitempty"`
	Unconfirmed string `json:"unconfirmed,omitempty"`
}

// Dump is entries at one moment, sorted by path. A tombstone appears only if it has conflicts.
type Dump struct {
	Entries []Entry `json:"entries"`
	StoreID string  `json:"storeID,omitempty"`
	// Version is higher than that of every entry.
	Version     string `json:"version,omitempty"`
	Unconfirmed string `json:"unconfirmed,omitempty"`
}

// Content replaces an entry's keys.
type Content struct {
	Data     map[string][]byte `json:"data"`
	Metadata *entry.Metadata   `json:"metadata,omitempty"`
}

// Merge changes some of an entry's keys.
type Merge struct {
	Set      map[string][]byte `json:"set,omitzero"`
	Remove   []string          `json:"remove,omitempty"`
	Metadata *entry.Metadata   `json:"metadata,omitempty"`
}

// Changes are applied together.
type Changes struct {
	Changes []entry.Change `json:"changes"`
}

// Results are in the order of the changes.
type Results struct {
	Results []entry.Result `json:"results"`
}

// Rotate names an HSMSecret, and those of its generated keys to replace. None means all.
type Rotate struct {
	Name string   `json:"name"`
	Keys []string `json:"keys,omitempty"`
}

// Generated names the keys that have new values.
type Generated struct {
	Path    string   `json:"path"`
	Version string   `json:"version"`
	Keys    []string `json:"keys"`
}

// Resolution keeps one side of a conflict.
type Resolution struct {
	Path string `json:"path"`
	Keep string `json:"keep"`
}

// Member names a token by its id, or by its agent.
type Member struct {
	Name  string `json:"name"`
	Force bool   `json:"force,omitempty"`
}

// Migrated counts the entries that were moved.
type Migrated struct {
	Entries int `json:"entries"`
}

// Backup records that the dump of this version is safely stored.
type Backup struct {
	Version string `json:"version"`
}

// PINRotation changes the PIN.
type PINRotation struct {
	OldPIN string `json:"oldPIN"`
	NewPIN string `json:"newPIN"`
	DryRun bool   `json:"dryRun,omitempty"`
}

// PINRotated names the members that don't have the new PIN yet.
type PINRotated struct {
	Pending []string `json:"pending"`
}

// Empty is the body of a request or answer that has nothing to say.
type Empty struct{}

// Failure is the body of every answer that is no success.
type Failure struct {
	Error Error `json:"error"`
}

// Error has a code for programs, and a message for people.
type Error struct {
	Code    string `json:"code"`
	Message string `json:"message"`
}
