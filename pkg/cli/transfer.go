package cli

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
)

func (connect Connect) importFile() *cobra.Command {
	var replace bool
	cmd := &cobra.Command{
		Use:     "import FILE",
		Short:   "Store the entries of a JSON file, all or none",
		Long:    "Store the entries of a JSON file, all or none. The file is " + documentShape + ", or - for standard input.",
		Example: "import secrets.json",
		Args:    exactly(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			// The request is a little larger than the file.
			raw, err := readInput(cmd, args[0], "import", wire.MaxBodySize*3/4, "import it in parts")
			if err != nil {
				return err
			}
			all, err := parseDocument(raw)
			if err != nil {
				return fmt.Errorf("%s: %w", args[0], err)
			}
			var changes []entry.Change
			for _, path := range slices.Sorted(maps.Keys(all)) {
				changes = append(changes, entry.Change{Path: path, Set: all[path], Replace: replace})
			}
			results, err := connect.apply(cmd, changes)
			if err != nil {
				return err
			}
			outcomes := map[string]int{}
			for _, r := range results {
				outcomes[outcome(r)]++
			}
			Say(cmd, "%s imported: %d created, %d updated, %d unchanged", entries(len(results)), outcomes["created"], outcomes["updated"], outcomes["unchanged"])
			return nil
		},
	}
	cmd.Flags().BoolVar(&replace, "replace", false, "remove, from the file's paths, the keys that it doesn't give")
	return cmd
}

func (connect Connect) export() *cobra.Command {
	var plaintext bool
	cmd := &cobra.Command{
		Use:     "export [PREFIX] --plaintext",
		Short:   "Print entries with their values, as import reads them",
		Example: "export --plaintext shop/",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if !plaintext {
				return errors.New("export prints values unencrypted; give --plaintext if you want that, or use `backup`")
			}
			return connect.with(cmd, func(b Backend) error {
				dump, err := b.Export(cmd.Context(), optionalPrefix(args))
				if err != nil {
					return err
				}
				warnUnconfirmed(cmd, dump.Unconfirmed)
				if slices.ContainsFunc(dump.Entries, func(e wire.Entry) bool { return len(e.Conflicts) > 0 }) {
					Note(cmd, "Warning: only the winning side of each conflict is exported; `conflicts` lists them")
				}
				return writeJSON(cmd.OutOrStdout(), newDocument(dump))
			})
		},
	}
	cmd.Flags().BoolVar(&plaintext, "plaintext", false, "agree that the values are printed")
	return cmd
}

func (connect Connect) migrate() *cobra.Command {
	var force bool
	cmd := &cobra.Command{
		Use:     "migrate",
		Short:   "Move entries from the plain layout into encrypted pages",
		Example: "migrate --force",
		Args:    exactly(0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := Confirm(cmd, force, "Migrate? Programs that read the plain layout will no longer find the entries."); err != nil {
				return err
			}
			return connect.with(cmd, func(b Backend) error {
				moved, err := b.Migrate(cmd.Context())
				if err == nil {
					Say(cmd, "%s migrated", entries(moved))
				}
				return err
			})
		},
	}
	cmd.Flags().BoolVar(&force, "force", false, "don't ask")
	return cmd
}
