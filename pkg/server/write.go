package server

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
)

// ifMatchPattern matches *, or one version with or without the quotes of an ETag.
var ifMatchPattern = regexp.MustCompile(`^(\*|"?\d+\.\d+\.[0-9a-f]{8}"?)$`)

// putEntry replaces all of an entry's keys, or creates the entry.
func putEntry(c *call, request wire.Content) (entry.Result, error) {
	if request.Data == nil {
		return entry.Result{}, fmt.Errorf("%w body: it needs data; PATCH changes the metadata alone", entry.ErrInvalid)
	}
	return c.applyChange(entry.Change{Path: c.entryPath(), Set: request.Data, Metadata: request.Metadata, Replace: true})
}

// patchEntry sets and removes some of an entry's keys, and keeps the others.
func patchEntry(c *call, request wire.Merge) (entry.Result, error) {
	return c.applyChange(entry.Change{
		Path:     c.entryPath(),
		Set:      request.Set,
		Remove:   request.Remove,
		Metadata: request.Metadata,
	})
}

func deleteEntry(c *call) (entry.Result, error) {
	purge, err := strconv.ParseBool(cmp.Or(c.query("purge"), "false"))
	if err != nil || c.request.URL.Query().Has("purge") && c.query("purge") == "" {
		return entry.Result{}, fmt.Errorf("%w parameter: write purge=true or purge=false; nothing was changed", entry.ErrInvalid)
	}
	return c.applyChange(entry.Change{Path: c.entryPath(), Delete: true, Purge: purge})
}

// putValue stores the request's body, byte for byte, as the value of one key.
func putValue(c *call) (entry.Result, error) {
	value, err := c.readBody(io.Discard)
	if err != nil {
		return entry.Result{}, err
	}
	return c.applyChange(entry.Change{Path: c.query("path"), Set: map[string][]byte{c.query("key"): value}})
}

// postChanges changes several entries in one commit.
func postChanges(c *call, request wire.Changes) (wire.Results, error) {
	ifVersion, err := parsePrecondition(c.request.Header)
	if err != nil || ifVersion != nil {
		return wire.Results{}, fmt.Errorf("%w header: this route takes ifVersion in each change", entry.ErrInvalid)
	}
	results, err := c.applyChanges(request.Changes)
	return wire.Results{Results: results}, err
}

// resolveConflict keeps one of an entry's conflicting revisions, and drops the others.
func resolveConflict(c *call, request wire.Resolution) (wire.Empty, error) {
	if err := entry.ValidatePath(request.Path); err != nil {
		return wire.Empty{}, err
	}
	// The revision that is kept may be a deletion, so this needs both verbs.
	pool, err := c.openPool([]string{wire.VerbUpdate, wire.VerbDelete}, request.Path)
	if err != nil {
		return wire.Empty{}, err
	}
	return wire.Empty{}, c.resolveAndPublish(pool, request.Path, request.Keep)
}

// applyChange makes one change, subject to the request's conditional headers. It sets the response's status and ETag.
func (c *call) applyChange(change entry.Change) (entry.Result, error) {
	ifVersion, err := parsePrecondition(c.request.Header)
	if err != nil {
		return entry.Result{}, err
	}
	change.IfVersion = ifVersion

	results, err := c.applyChanges([]entry.Change{change})
	if err != nil {
		return entry.Result{}, err
	}

	result := results[0]
	if result.Created {
		c.status = http.StatusCreated
	}
	c.setETag(result.Version)
	return result, nil
}

// parsePrecondition turns If-Match and If-None-Match into a value for entry.Change.IfVersion, which is nil if there is
// neither header. It refuses a form that it can't enforce, since ignoring one would overwrite what the header protects.
func parsePrecondition(header http.Header) (ifVersion *string, err error) {
	ifMatch := header.Values("If-Match")
	ifNoneMatch := header.Values("If-None-Match")
	switch {
	case len(ifMatch) == 0 && len(ifNoneMatch) == 0:
		return nil, nil //nolint:nilnil // The write is unconditional.
	case len(ifMatch) == 0 && slices.Equal(ifNoneMatch, []string{"*"}):
		return ifAbsent(), nil
	case len(ifMatch) == 1 && len(ifNoneMatch) == 0 && ifMatchPattern.MatchString(ifMatch[0]):
		return new(strings.Trim(ifMatch[0], `"`)), nil
	}
	return nil, fmt.Errorf("%w condition: give If-Match with one ETag or *, or If-None-Match: *", entry.ErrInvalid)
}

// ifAbsent returns the entry.Change.IfVersion that allows a change only if its path holds no value.
func ifAbsent() *string {
	return new("")
}

// applyChanges validates and authorizes changes, and makes them in one commit.
func (c *call) applyChanges(changes []entry.Change) ([]entry.Result, error) {
	if err := entry.ValidateChanges(changes); err != nil {
		return nil, err
	}
	if err := rejectNullValues(changes); err != nil {
		return nil, err
	}
	c.auditIntent(changes)

	pool, err := c.openPool(verbsFor(changes), pathsOf(changes)...)
	if isPermissionError(err) && !slices.ContainsFunc(changes, needsExistingEntry) {
		return c.applyAsCreations(changes, err)
	}
	if err != nil {
		return nil, err
	}
	return c.commit(pool, changes)
}

// commit makes changes that have been authorized.
func (c *call) commit(pool *mirror.Pool, changes []entry.Change) ([]entry.Result, error) {
	if err := checkBatchCouldFit(len(changes), pool.Report); err != nil {
		return nil, err
	}
	return c.applyAndPublish(pool, changes)
}

// applyAsCreations lets a user who may create but not update add new paths, as Kubernetes would.
// It returns updateDenial if the user may not create either, or if one of the paths already holds a value.
func (c *call) applyAsCreations(changes []entry.Change, updateDenial error) ([]entry.Result, error) {
	pool, err := c.openPool(createVerbs, pathsOf(changes)...)
	if errors.Is(err, errForbidden) {
		return nil, updateDenial
	}
	if err != nil {
		return nil, err
	}

	for i := range changes {
		changes[i].IfVersion = ifAbsent()
	}
	results, err := c.commit(pool, changes)
	if errors.Is(err, entry.ErrChanged) {
		return nil, updateDenial
	}
	return results, err
}

// rejectNullValues refuses a value that was null in the JSON, which could mean either an empty value or a removal.
func rejectNullValues(changes []entry.Change) error {
	for _, change := range changes {
		for key, value := range change.Set {
			if value == nil {
				return fmt.Errorf(`%w key %s of %s: it is null; write "" for an empty value, or name it in remove`,
					entry.ErrInvalid, key, change.Path)
			}
		}
	}
	return nil
}

// verbsFor returns the RBAC verbs that changes need. An empty list of changes still needs update.
func verbsFor(changes []entry.Change) []string {
	if len(changes) == 0 {
		return updateVerbs
	}
	var verbs []string
	for _, change := range changes {
		verb := wire.VerbUpdate
		if change.Delete {
			verb = wire.VerbDelete
		}
		if !slices.Contains(verbs, verb) {
			verbs = append(verbs, verb)
		}
	}
	return verbs
}

func pathsOf(changes []entry.Change) []string {
	var paths []string
	for _, change := range changes {
		paths = append(paths, change.Path)
	}
	return paths
}

// needsExistingEntry reports whether a change can't be a creation, because it deletes or names a version.
func needsExistingEntry(change entry.Change) bool {
	namesVersion := change.IfVersion != nil && *change.IfVersion != ""
	return change.Delete || namesVersion
}
