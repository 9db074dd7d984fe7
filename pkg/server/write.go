package server

import (
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/access"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
)

func replace(c *call, request wire.Content) (entry.Result, error) {
	if request.Data == nil {
		return entry.Result{}, fmt.Errorf("%w body: it needs data; PATCH changes the metadata alone", entry.ErrInvalid)
	}
	return c.applyOne(entry.Change{Path: c.PathValue("path"), Set: request.Data, Metadata: request.Metadata, Replace: true})
}

func merge(c *call, request wire.Merge) (entry.Result, error) {
	return c.applyOne(entry.Change{Path: c.PathValue("path"), Set: request.Set, Remove: request.Remove, Metadata: request.Metadata})
}

func remove(c *call) (entry.Result, error) {
	return c.applyOne(entry.Change{Path: c.PathValue("path"), Delete: true})
}

func putValue(c *call) (entry.Result, error) {
	value, err := c.body()
	if err != nil {
		return entry.Result{}, err
	}
	return c.applyOne(entry.Change{Path: c.query("path"), Set: map[string][]byte{c.query("key"): value}})
}

func applyAll(c *call, request wire.Changes) (wire.Results, error) {
	if condition, err := c.condition(); condition != nil || err != nil {
		return wire.Results{}, fmt.Errorf("%w header: this route takes ifVersion in each change", entry.ErrInvalid)
	}
	results, err := c.apply(request.Changes)
	return wire.Results{Results: results}, err
}

// applyOne makes a change under the request's conditional headers.
func (c *call) applyOne(change entry.Change) (result entry.Result, err error) {
	if change.IfVersion, err = c.condition(); err != nil {
		return result, err
	}
	results, err := c.apply([]entry.Change{change})
	if err != nil {
		return result, err
	}
	if result = results[0]; result.Created {
		c.status = http.StatusCreated
	}
	c.tag(result.Version)
	return result, nil
}

// condition refuses a header that it can't honour, since ignoring one would overwrite what it guards.
func (c *call) condition() (*string, error) {
	match, noneMatch := c.Header.Values("If-Match"), c.Header.Values("If-None-Match")
	switch {
	case len(match)+len(noneMatch) == 0:
		return nil, nil //nolint:nilnil // There is none.
	case len(match) == 0 && slices.Equal(noneMatch, []string{"*"}):
		return new(""), nil
	case len(match) == 1 && len(noneMatch) == 0 && versionTag.MatchString(match[0]):
		return new(strings.Trim(match[0], `"`)), nil
	}
	return nil, fmt.Errorf("%w condition: give If-Match with one ETag or *, or If-None-Match: *", entry.ErrInvalid)
}

var versionTag = regexp.MustCompile(`^(\*|"?\d+\.\d+\.[0-9a-f]{8}"?)$`)

func (c *call) apply(changes []entry.Change) ([]entry.Result, error) {
	if err := entry.ValidateChanges(changes); err != nil {
		return nil, err
	}
	for _, change := range changes {
		for key, value := range change.Set {
			if value == nil {
				return nil, fmt.Errorf(`%w key %s of %s: it is null; write "" for an empty value, or name it in remove`, entry.ErrInvalid, key, change.Path)
			}
		}
	}
	pool, createOnly, err := c.openToChange(changes)
	if err != nil {
		return nil, err
	}
	if createOnly != nil {
		for i := range changes {
			changes[i].IfVersion = new("")
		}
	}
	results, err := pool.Apply(c.Context(), changes)
	if createOnly != nil && errors.Is(err, entry.ErrChanged) {
		err = createOnly
	}
	return results, err
}

// openToChange lets a caller with create but not update add new paths, as Kubernetes would.
// For such a caller, createOnly is the refusal of any other change.
func (c *call) openToChange(changes []entry.Change) (pool *mirror.Pool, createOnly, err error) {
	var paths, verbs []string
	for _, change := range changes {
		verb := verbUpdate
		if change.Delete {
			verb = verbDelete
		}
		if paths = append(paths, change.Path); !slices.Contains(verbs, verb) {
			verbs = append(verbs, verb)
		}
	}
	if len(verbs) == 0 {
		verbs = []string{verbUpdate}
	}
	pool, _, err = c.open(verbs, paths...)
	conditional := slices.ContainsFunc(changes, func(c entry.Change) bool { return c.Delete || c.IfVersion != nil && *c.IfVersion != "" })
	if (errors.Is(err, errForbidden) || errors.Is(err, access.ErrDenied)) && !conditional {
		if pool, _, second := c.open([]string{verbCreate}, paths...); !errors.Is(second, errForbidden) {
			return pool, err, second
		}
	}
	return pool, nil, err
}

func resolve(c *call, request wire.Resolution) (wire.Empty, error) {
	if err := entry.ValidatePath(request.Path); err != nil {
		return wire.Empty{}, err
	}
	// The side that is kept may be a deletion.
	pool, _, err := c.open([]string{verbUpdate, verbDelete}, request.Path)
	if err != nil {
		return wire.Empty{}, err
	}
	return wire.Empty{}, pool.Resolve(c.Context(), request.Path, request.Keep)
}
