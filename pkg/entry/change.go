package entry

import (
	"fmt"
	"maps"
	"slices"
)

// Change is a user's request to edit or delete the entry at one path.
type Change struct {
	Path string `json:"path"`
	// Set is merged into the entry's keys, or with Replace takes their place.
	Set     map[string][]byte `json:"set,omitzero"`
	Replace bool              `json:"replace,omitempty"`
	// Remove names keys that must exist.
	Remove []string `json:"remove,omitempty"`
	// Metadata, if set, replaces the entry's metadata.
	Metadata *Metadata `json:"metadata,omitempty"`
	// Delete leaves a tombstone. The entry must exist.
	Delete bool `json:"delete,omitempty"`
	// Purge goes with Delete. It also destroys the entry's history and its conflicts, even if it is deleted already.
	Purge bool `json:"purge,omitempty"`
	// IfVersion makes the change only if the entry has this version.
	// An empty string requires that the path holds no value, and "*" that it holds one.
	IfVersion *string `json:"ifVersion,omitempty"`
	// Restored says that the values come from a backup. They then replace no Secret's only copy of other values.
	Restored bool `json:"restored,omitempty"`
}

// Result is the outcome of a Change.
type Result struct {
	Path    string `json:"path"`
	Version string `json:"version"`
	// Created is set if the path held no value before.
	Created bool `json:"created,omitempty"`
	// Changed is false if the entry was already as requested.
	Changed bool `json:"changed"`
}

// ValidateChanges makes the checks that don't need the stored entries.
func ValidateChanges(changes []Change) error {
	seen := make(map[string]bool, len(changes))
	for _, c := range changes {
		if err := c.validate(); err != nil {
			return err
		}
		if seen[c.Path] {
			return fmt.Errorf("%w request: it names %s twice", ErrInvalid, c.Path)
		}
		seen[c.Path] = true
	}
	return nil
}

// validate checks one change by itself.
func (c Change) validate() error {
	if err := ValidatePath(c.Path); err != nil {
		return err
	}
	edits := c.Set != nil || len(c.Remove) > 0 || c.Replace || c.Metadata != nil
	if (edits && c.Delete) || (!edits && !c.Delete) {
		return fmt.Errorf("%w change to %s: either give keys or metadata, or delete it", ErrInvalid, c.Path)
	}
	if c.Purge && !c.Delete {
		return fmt.Errorf("%w change to %s: only a whole entry can be purged, by deleting it", ErrInvalid, c.Path)
	}
	for key := range c.Set {
		if err := ValidateKey(key); err != nil {
			return fmt.Errorf("%s: %w", c.Path, err)
		}
	}
	// Keys to remove skip ValidateKey, because the plain layout may hold a key that a Secret can't.
	// Their length is still limited, because the error for a missing key quotes it.
	if slices.ContainsFunc(c.Remove, func(key string) bool { return len(key) > maxNameLength }) {
		return fmt.Errorf("%w key to remove from %s: a key has at most %d bytes", ErrInvalid, c.Path, maxNameLength)
	}
	return validateSize(c.Path, c.Set, Metadata{})
}

// WritesValues reports whether the change sets or removes keys, and doesn't only describe or delete the entry.
func (c Change) WritesValues() bool {
	return len(c.Set) > 0 || len(c.Remove) > 0 || c.Replace
}

// leavesRestoredValues reports whether the entry's values are a backup's once c has been applied to base.
func (c Change) leavesRestoredValues(base *Entry) bool {
	if c.Delete {
		return false
	}
	return c.Restored || !c.WritesValues() && base.Live() && base.Restored()
}

// preconditionHolds reports whether base satisfies IfVersion.
func (c Change) preconditionHolds(base *Entry) bool {
	switch {
	case c.IfVersion == nil:
		return true
	case !base.Live():
		return *c.IfVersion == ""
	default:
		return *c.IfVersion == "*" || *c.IfVersion == base.Version.String()
	}
}

// edit returns the content that results from applying c to base, without a version. Base may be nil.
func (c Change) edit(base *Entry) (Revision, error) {
	switch {
	case !c.preconditionHolds(base):
		return Revision{}, fmt.Errorf("%s %w; read it again", c.Path, ErrChanged)
	case c.Purge:
		return Revision{Deleted: true}, nil
	case !base.Live() && (c.Delete || len(c.Remove) > 0):
		return Revision{}, fmt.Errorf("%s: %w", c.Path, ErrNotFound)
	case c.Delete:
		return Revision{Deleted: true}, nil
	case base != nil && base.Ambiguous() && !c.Replace:
		return Revision{}, fmt.Errorf("%w change to %s: "+
			"the token holds several values for it and nothing tells which is newest; "+
			"see them with `get -o json`, then write the right ones with `create --replace`", ErrInvalid, c.Path)
	}

	next := Revision{Data: map[string][]byte{}}
	if base.Live() {
		next.Metadata = base.Metadata
		if !c.Replace {
			maps.Copy(next.Data, base.Data)
		}
	}

	// A key that is named twice is removed once.
	keysToRemove := slices.Compact(slices.Sorted(slices.Values(c.Remove)))
	for _, key := range keysToRemove {
		if _, ok := next.Data[key]; !ok {
			return Revision{}, fmt.Errorf("key %q of %s: %w", key, c.Path, ErrNotFound)
		}
		delete(next.Data, key)
	}

	maps.Copy(next.Data, c.Set)
	if c.Metadata != nil {
		next.Metadata = *c.Metadata
	}
	return next, validateSize(c.Path, next.Data, next.Metadata)
}
