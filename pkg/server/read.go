package server

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
)

// lookUp checks the path and the caller's rights, and asks the tokens. The entry may be nil or a tombstone.
func (c *call) lookUp(path string) (mirror.Answer, error) {
	if err := entry.ValidatePath(path); err != nil {
		return mirror.Answer{}, err
	}
	pool, _, err := c.open([]string{verbGet}, path)
	if err != nil {
		return mirror.Answer{}, err
	}
	return pool.Get(c.Context(), path)
}

// find is lookUp for an entry that holds a value.
func (c *call) find(path string) (mirror.Answer, error) {
	found, err := c.lookUp(path)
	switch {
	case err != nil:
		return found, err
	case !found.Entry.Live():
		return found, fmt.Errorf("%s: %w", path, entry.ErrNotFound)
	}
	c.tag(found.Entry.Version.String())
	return found, nil
}

func (c *call) tag(version string) {
	c.w.Header().Set("ETag", `"`+version+`"`)
}

func get(c *call) (wire.Entry, error) {
	found, err := c.find(c.PathValue("path"))
	if err != nil {
		return wire.Entry{}, err
	}
	e := wire.NewEntry(found.Entry)
	e.Unconfirmed = found.Unconfirmed
	return e, nil
}

// getValue serves programs that take the body as it is. They can't be told of a doubt, so they get no value that is in doubt.
func getValue(c *call) error {
	found, err := c.find(c.query("path"))
	switch {
	case err != nil:
		return err
	case found.Unconfirmed != "":
		return fmt.Errorf("%w: a newer value may exist, and %s/entries gives the one that is present: %s", mirror.ErrUnavailable, apiPrefix, found.Unconfirmed)
	case found.Entry.Ambiguous():
		return fmt.Errorf("%w: the token holds several values for %s; choose one with `kubectl hsm resolve`", mirror.ErrRefused, found.Entry.Path)
	}
	e := found.Entry
	if key := c.query("key"); key != "" {
		if err := entry.ValidateKey(key); err != nil {
			return err
		}
		value, ok := e.Data[key]
		if !ok {
			return fmt.Errorf("key %q of %s: %w", key, e.Path, entry.ErrNotFound)
		}
		c.send("application/octet-stream", value)
		return nil
	}
	texts := make(map[string]string, len(e.Data))
	for _, key := range e.Keys() {
		if !utf8.Valid(e.Data[key]) {
			return fmt.Errorf("%w: key %s of %s is binary, and JSON would damage it; ask for it alone with key=", mirror.ErrRefused, key, e.Path)
		}
		texts[key] = string(e.Data[key])
	}
	respond(c, texts)
	return nil
}

// visible lists the entries with the request's prefix that the caller may see.
func (c *call) visible() (mirror.Listing, error) {
	pool, g, err := c.open([]string{verbList})
	if err != nil {
		return mirror.Listing{}, err
	}
	listing, err := pool.List(c.Context(), c.query("prefix"))
	listing.Entries = slices.DeleteFunc(listing.Entries, func(s entry.Summary) bool { return !g.shows(s.Path) })
	return listing, err
}

// list pages by path, so that no entry that stays is missed or repeated whatever is written between two pages.
func list(c *call) (wire.List, error) {
	limit, err := strconv.Atoi(cmp.Or(c.query("limit"), "0"))
	if err != nil || limit < 0 {
		return wire.List{}, fmt.Errorf("%w limit: give a whole number, or 0 for all", entry.ErrInvalid)
	}
	listing, err := c.visible()
	page, after := wire.List{Items: []wire.Item{}, Unconfirmed: listing.Unconfirmed}, c.query("continue")
	for _, s := range listing.Entries {
		if limit > 0 && len(page.Items) == limit {
			page.Continue = page.Items[limit-1].Path
			break
		}
		if s.Path > after {
			page.Items = append(page.Items, wire.NewItem(s))
		}
	}
	return page, err
}

func export(c *call) (wire.Dump, error) {
	prefix := c.query("prefix")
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
	shown := wire.Dump{Entries: []wire.Entry{}, StoreID: dump.StoreID.String(), Version: dump.Version.String(), Unconfirmed: dump.Unconfirmed}
	for _, e := range dump.Entries {
		shown.Entries, c.audited = append(shown.Entries, wire.NewEntry(e)), append(c.audited, e.Path)
	}
	return shown, err
}
