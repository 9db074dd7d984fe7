package mirror

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

// Adopt makes a member of a token that doesn't join by itself, named by its agent or the start of its id.
// Another store's entries are brought in. A retired member's extra entries are not, and discard must allow their loss.
func (p *Pool) Adopt(ctx context.Context, token string, discard bool) error {
	if err := p.Found(ctx); err != nil {
		return err
	}
	p.upkeep.Lock()
	defer p.upkeep.Unlock()
	v := p.view()
	matches := slices.DeleteFunc(slices.Clone(v.peers), func(t peer) bool {
		return t.name != token && !abbreviates(token, t.id())
	})
	if len(matches) == 0 {
		return fmt.Errorf("token %q: %w; `kubectl hsm devices` lists them", token, entry.ErrNotFound)
	}
	t, err := v.peer(matches[0].name)
	if err != nil {
		return err
	}
	if err := p.outrank(ctx, t.state.Store.Epoch); err != nil {
		return err
	}
	switch {
	case v.diverged(t):
		// Once our list is the newer, it is an ordinary member or a retired one, with nothing of its own.
		err = p.importFrom(ctx, t.name)
		if err == nil {
			err = withViewDo(ctx, p, func(v view) error { return p.reaffirm(ctx, v) })
		}
	case v.role(t) == RoleRetired && !discard:
		err = withViewDo(ctx, p, func(v view) error { return v.checkNothingUnique(ctx, t) })
	}
	if err != nil {
		return err
	}
	p.forgive()
	return p.join(ctx, t.name, v.role(t) == RoleOtherStore && !v.diverged(t))
}

// checkNothingUnique refuses if t holds a value that the store neither has nor has replaced.
func (v view) checkNothingUnique(ctx context.Context, t peer) error {
	var unique []string
	for paths := range slices.Chunk(disputed(append(indexes(v.present), t.Index())), batchPaths) {
		ours, err := v.readMajority(ctx, paths)
		if err != nil {
			return err
		}
		theirs, err := t.Read(ctx, v.writer.Epoch(), t.id(), paths)
		if err != nil {
			return err
		}
		for i, e := range theirs {
			if e != nil && !entry.Reserved(e.Path) && slices.ContainsFunc(e.Sides(), func(s entry.Side) bool {
				return !s.Deleted && (ours.entries[i] == nil || !ours.entries[i].Covers(s.Version))
			}) {
				unique = append(unique, e.Path)
			}
		}
	}
	if len(unique) == 0 {
		return nil
	}
	return fmt.Errorf("%w: %s was retired and holds values that the store lacks or has deleted (%s); "+
		"save what you need with `token export`, then adopt it with --force, which destroys them", ErrRefused, t.name, abbreviate(unique))
}

// extra returns the paths at which t holds a value that the members have nothing newer for.
func (v view) extra(t peer) []string {
	ours := newest(indexes(v.present))
	var paths []string
	for path, s := range t.Index() {
		if known, ok := ours[path]; !s.Deleted && !entry.Reserved(path) && (!ok || s.Version.Compare(known.Version) > 0) {
			paths = append(paths, path)
		}
	}
	slices.Sort(paths)
	return paths
}

func abbreviate(paths []string) string {
	if len(paths) > 5 {
		return fmt.Sprintf("%s and %d more", strings.Join(paths[:5], ", "), len(paths)-5)
	}
	return strings.Join(paths, ", ")
}

// importFrom brings a token's entries into the store.
func (p *Pool) importFrom(ctx context.Context, name string) error {
	v, err := p.current(ctx)
	if err != nil {
		return err
	}
	t, err := v.peer(name)
	if err != nil {
		return err
	}
	for paths := range slices.Chunk(slices.Sorted(maps.Keys(t.Index())), 16) {
		theirs, err := t.Read(ctx, v.writer.Epoch(), t.id(), paths)
		if err != nil {
			return err
		}
		// A tombstone of another store says nothing about ours.
		theirs = slices.DeleteFunc(theirs, func(e *entry.Entry) bool {
			return e == nil || e.Deleted && e.Version.Epoch > 0 && len(e.Conflicts) == 0
		})
		paths = paths[:0:0]
		for _, e := range theirs {
			paths = append(paths, e.Path)
		}
		if _, err = p.tryUpdate(ctx, paths, func(w *entry.Writer, i int, ours *entry.Entry) (*entry.Entry, error) {
			return adopted(w, ours, theirs[i]), nil
		}); err != nil {
			return fmt.Errorf("copying the entries of %s: %w", name, err)
		}
	}
	return nil
}

// adopted keeps our value on top, so that no Secret changes, with theirs as a conflict.
// Plain entries are the exception: their timestamps order them across tokens.
func adopted(w *entry.Writer, ours, theirs *entry.Entry) *entry.Entry {
	merged := entry.Merge(ours, theirs)
	if ours == nil || theirs.Version.Epoch == 0 || merged.Version == ours.Version {
		return merged
	}
	return entry.Merge(w.Rewrite(ours.Path, ours, ours.Revision), theirs)
}
