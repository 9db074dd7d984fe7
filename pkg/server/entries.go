package server

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/access"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
)

func get(c *call) (wire.Entry, error) {
	path := c.PathValue("path")
	if err := entry.ValidatePath(path); err != nil {
		return wire.Entry{}, err
	}
	pool, _, err := c.open([]string{verbGet}, path)
	if err != nil {
		return wire.Entry{}, err
	}
	answer, err := pool.Get(c.Context(), path)
	if err != nil {
		return wire.Entry{}, err
	}
	if !answer.Entry.Live() {
		return wire.Entry{}, fmt.Errorf("%s: %w", path, entry.ErrNotFound)
	}
	found := wire.NewEntry(answer.Entry)
	found.Unconfirmed = answer.Unconfirmed
	return found, nil
}

func list(c *call) (wire.List, error) {
	pool, g, err := c.open([]string{verbList})
	if err != nil {
		return wire.List{}, err
	}
	listing, err := pool.List(c.Context(), c.URL.Query().Get("prefix"))
	answer := wire.List{Items: []wire.Item{}, Unconfirmed: listing.Unconfirmed}
	for _, s := range listing.Entries {
		if g.shows(s.Path) {
			answer.Items = append(answer.Items, wire.NewItem(s))
		}
	}
	return answer, err
}

func export(c *call) (wire.Dump, error) {
	prefix := c.URL.Query().Get("prefix")
	return c.dump([]string{verbList, verbGet}, func(s entry.Summary) bool { return strings.HasPrefix(s.Path, prefix) })
}

func conflicts(c *call) (wire.Dump, error) {
	return c.dump([]string{verbList, verbGet}, func(s entry.Summary) bool { return s.Conflicts > 0 })
}

func (c *call) dump(verbs []string, wanted func(entry.Summary) bool) (wire.Dump, error) {
	pool, g, err := c.open(verbs)
	if err != nil {
		return wire.Dump{}, err
	}
	dump, err := pool.Dump(c.Context(), func(s entry.Summary) bool { return wanted(s) && g.shows(s.Path) })
	answer := wire.Dump{Entries: []wire.Entry{}, StoreID: dump.StoreID.String(), Version: dump.Version.String(), Unconfirmed: dump.Unconfirmed}
	for _, e := range dump.Entries {
		answer.Entries, c.audited = append(answer.Entries, wire.NewEntry(e)), append(c.audited, e.Path)
	}
	return answer, err
}

func apply(c *call, request wire.Changes) (wire.Results, error) {
	changes := request.Changes
	if err := entry.ValidateChanges(changes); err != nil {
		return wire.Results{}, err
	}
	pool, createOnly, err := c.openToChange(changes)
	if err != nil {
		return wire.Results{}, err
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
	return wire.Results{Results: results}, err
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
