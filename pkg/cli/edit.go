package cli

import (
	"bytes"
	"context"
	"errors"
	"io"
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
)

// maxEditTries bounds how often an edit starts again because someone else wrote first.
const maxEditTries = 10

// editor makes a change that depends on what an entry holds.
type editor struct {
	diff, dryRun bool
	format       Format
}

// edited is the outcome of a change, without any value.
type edited struct {
	entry.Result
	DryRun bool    `json:"dryRun,omitempty"`
	Keys   keyDiff `json:"keys,omitzero"`
}

type keyDiff struct {
	Added   []string `json:"added,omitempty"`
	Changed []string `json:"changed,omitempty"`
	Removed []string `json:"removed,omitempty"`
}

func (e *editor) addFlags(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&e.diff, "diff", false, "also print the keys that were added (+), changed (~) and removed (-)")
	cmd.Flags().BoolVar(&e.dryRun, "dry-run", false, "print what --diff would, and write nothing")
	e.format.AddFlag(cmd)
}

// run applies what plan makes of the entry, which is nil if there is none, on condition that it is still the same.
func (e *editor) run(cmd *cobra.Command, connect Connect, path string, plan func(*wire.Entry) (entry.Change, error)) error {
	return connect.with(cmd, func(b Backend) (err error) {
		for range maxEditTries {
			if err = e.try(cmd, b, path, plan); !errors.Is(err, entry.ErrChanged) {
				break
			}
		}
		return err
	})
}

func (e *editor) try(cmd *cobra.Command, b Backend, path string, plan func(*wire.Entry) (entry.Change, error)) error {
	current, err := lookUp(cmd.Context(), b, path)
	if err != nil {
		return err
	}
	change, err := plan(current)
	if err != nil {
		return err
	}
	var before wire.Entry
	if current != nil {
		before = *current
	}
	change.IfVersion = &before.Version
	after := map[string][]byte{}
	if !change.Replace {
		maps.Copy(after, before.Data)
	}
	for _, key := range change.Remove {
		delete(after, key)
	}
	maps.Copy(after, change.Set)

	done := edited{DryRun: e.dryRun}
	if e.diff || e.dryRun {
		done.Keys = diffKeys(before.Data, after)
	}
	if e.dryRun {
		warnUnconfirmed(cmd, before.Unconfirmed)
		if err := entry.ValidateChanges([]entry.Change{{Path: path, Set: after}}); err != nil {
			return err
		}
		done.Result = entry.Result{Path: path, Version: before.Version, Created: current == nil, Changed: !maps.EqualFunc(before.Data, after, bytes.Equal)}
		return e.print(cmd, done)
	}
	results, err := b.Apply(cmd.Context(), []entry.Change{change})
	if err != nil {
		return err
	}
	done.Result = results[0]
	return e.print(cmd, done)
}

// lookUp returns nil if a write to path would create it.
func lookUp(ctx context.Context, b Backend, path string) (*wire.Entry, error) {
	found, err := b.Get(ctx, path)
	if err == nil {
		return &found, nil
	}
	// A pool that was never written to vouches for no absence, but does list nothing.
	if !errors.Is(err, entry.ErrNotFound) {
		if list, listErr := b.List(ctx, path); listErr != nil || list.Unconfirmed != "" || len(list.Items) > 0 {
			return nil, err
		}
	}
	return nil, nil
}

func diffKeys(before, after map[string][]byte) (d keyDiff) {
	for _, key := range slices.Sorted(maps.Keys(after)) {
		if old, had := before[key]; !had {
			d.Added = append(d.Added, key)
		} else if !bytes.Equal(old, after[key]) {
			d.Changed = append(d.Changed, key)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(before)) {
		if _, kept := after[key]; !kept {
			d.Removed = append(d.Removed, key)
		}
	}
	return d
}

func (e *editor) print(cmd *cobra.Command, done edited) error {
	return Print(cmd, e.format, done, func(w io.Writer) {
		mark := func(sign string, keys []string) {
			for _, key := range keys {
				Row(w, sign+" "+key)
			}
		}
		mark("+", done.Keys.Added)
		mark("~", done.Keys.Changed)
		mark("-", done.Keys.Removed)
		summary := done.Path + " " + outcome(done.Result)
		if done.DryRun {
			summary += " (dry run)"
		}
		Row(w, summary)
	}, done.Path)
}

func outcome(r entry.Result) string {
	switch {
	case r.Created:
		return "created"
	case r.Changed:
		return "updated"
	}
	return "unchanged"
}
