package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
)

func (connect Connect) create() *cobra.Command {
	return connect.store(false, &cobra.Command{
		Use:   "create PATH",
		Short: "Store keys at a path, beside those that it has",
		Example: `create shop/db --from-literal user=app --from-file password=pw.txt
			create shop/db --interactive
			create shop/app --from-env-file app.env --replace --dry-run`,
	})
}

func (connect Connect) update() *cobra.Command {
	return connect.store(true, &cobra.Command{
		Use:     "update PATH",
		Short:   "Store keys in an entry that exists",
		Example: "update shop/db --from-file password=- --diff <pw.txt",
	})
}

// store makes cmd a verb that writes keys.
func (connect Connect) store(mustExist bool, cmd *cobra.Command) *cobra.Command {
	var from sources
	var e editor
	var replace bool
	cmd.Args = exactly(1)
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		change := entry.Change{Path: args[0], Replace: replace}
		// Before anyone types a value.
		if err := entry.ValidatePath(change.Path); err != nil {
			return err
		}
		if change.Set, err = from.read(cmd); err != nil {
			return err
		}
		if err := entry.ValidateChanges([]entry.Change{change}); err != nil {
			return err
		}
		// This needs no right to read.
		if !mustExist && !e.diff && !e.dryRun {
			results, err := connect.apply(cmd, []entry.Change{change})
			if err != nil {
				return err
			}
			return e.print(cmd, edited{Result: results[0]})
		}
		return e.run(cmd, connect, change.Path, func(current *wire.Entry) (entry.Change, error) {
			if current == nil && mustExist {
				return change, fmt.Errorf("%s: %w; `create` makes it", change.Path, entry.ErrNotFound)
			}
			return change, nil
		})
	}
	from.addFlags(cmd)
	e.addFlags(cmd)
	cmd.Flags().BoolVar(&replace, "replace", false, "remove the keys that are not given")
	return cmd
}

func (connect Connect) renameKey() *cobra.Command {
	var e editor
	cmd := &cobra.Command{
		Use:     "rename-key PATH OLD NEW",
		Short:   "Give a key another name, in one write",
		Example: "rename-key shop/db pass password",
		Args:    exactly(3),
		RunE: func(cmd *cobra.Command, args []string) error {
			path, from, to := args[0], args[1], args[2]
			if err := errors.Join(entry.ValidatePath(path), entry.ValidateKey(from), entry.ValidateKey(to)); err != nil {
				return err
			}
			return e.run(cmd, connect, path, func(current *wire.Entry) (entry.Change, error) {
				if current == nil {
					return entry.Change{}, fmt.Errorf("%s: %w", path, entry.ErrNotFound)
				}
				value, ok := current.Data[from]
				if !ok {
					return entry.Change{}, missingKey(*current, from)
				}
				if _, taken := current.Data[to]; taken {
					return entry.Change{}, fmt.Errorf("%s already has a key %s; choose another name, or remove it with `delete --key`", path, to)
				}
				return entry.Change{Path: path, Remove: []string{from}, Set: map[string][]byte{to: value}}, nil
			})
		},
	}
	e.addFlags(cmd)
	return cmd
}
