package cli

import (
	"io"
	"maps"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
)

// side is a revision without its values.
type side struct {
	Path    string    `json:"path"`
	Version string    `json:"version"`
	Current bool      `json:"current"`
	Deleted bool      `json:"deleted,omitempty"`
	Time    time.Time `json:"time,omitzero"`
	Keys    []string  `json:"keys"`
}

func (connect Connect) conflicts() *cobra.Command {
	var format Format
	cmd := &cobra.Command{
		Use:     "conflicts",
		Short:   "List the entries that were written in two places at once",
		Long:    "List the entries that were written in two places at once. `get PATH -o json` shows the values of each side.",
		Example: "conflicts",
		Args:    exactly(0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			return connect.with(cmd, func(b Backend) error {
				dump, err := b.Conflicts(cmd.Context())
				if err != nil {
					return err
				}
				warnUnconfirmed(cmd, dump.Unconfirmed)
				sides, rows := []side{}, [][]string{{"PATH", "VERSION", "STATE", "WRITTEN", "KEYS"}}
				var paths []string
				for _, e := range dump.Entries {
					paths = append(paths, e.Path)
					for i, r := range append([]wire.Revision{e.Revision}, e.Conflicts...) {
						sides = append(sides, side{e.Path, r.Version, i == 0, r.Deleted, r.Time, slices.Sorted(maps.Keys(r.Data))})
						state := "conflict"
						if i == 0 {
							state = "current"
						}
						rows = append(rows, []string{e.Path, r.Version, state, r.Time.Format(time.RFC3339), keyList(r)})
					}
				}
				return Print(cmd, format, sides, func(w io.Writer) {
					if len(sides) == 0 {
						Note(cmd, "No conflicts.")
						return
					}
					for _, row := range rows {
						Row(w, row...)
					}
				}, paths...)
			})
		},
	}
	format.AddFlag(cmd)
	return cmd
}

func (connect Connect) resolve() *cobra.Command {
	var keep string
	cmd := &cobra.Command{
		Use:     "resolve PATH --keep VERSION",
		Short:   "End a conflict by keeping one side and destroying the others",
		Example: "resolve shop/db --keep 3.17.9f2c01ab",
		Args:    exactly(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			return connect.with(cmd, func(b Backend) error {
				err := b.Resolve(cmd.Context(), wire.Resolution{Path: args[0], Keep: keep})
				if err == nil {
					Say(cmd, "%s resolved", args[0])
				}
				return err
			})
		},
	}
	cmd.Flags().StringVar(&keep, "keep", "", "the `version` to keep, as `conflicts` lists it")
	_ = cmd.MarkFlagRequired("keep") // It fails only for an unknown flag.
	return cmd
}
