package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

type deleteOptions struct {
	// keys are those to remove. If there are none, the whole entry is deleted.
	keys  []string
	force bool
}

func newDeleteCommand(connect Connect) *cobra.Command {
	var o deleteOptions
	cmd := &cobra.Command{
		Use:   "delete PATH",
		Short: "Delete an entry, or some of its keys",
		Example: `delete shop/db
			delete shop/db --key old-password --force`,
		Args: exactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error { return o.run(cmd, connect, args[0]) },
	}
	cmd.Flags().StringArrayVar(&o.keys, "key", nil, "delete only this `key`")
	cmd.Flags().BoolVar(&o.force, "force", false, "don't ask")
	return cmd
}

func (o deleteOptions) run(cmd *cobra.Command, connect Connect, path string) error {
	if err := entry.ValidatePath(path); err != nil {
		return err
	}

	subject := path
	if len(o.keys) > 0 {
		subject = fmt.Sprintf("%s of %s", strings.Join(o.keys, ", "), path)
	}
	if err := Confirm(cmd, o.force, "Delete "+subject+"? This can't be undone."); err != nil {
		return err
	}

	change := entry.Change{Path: path, Remove: o.keys, Delete: len(o.keys) == 0}
	if _, err := applyChanges(cmd, connect, change); err != nil {
		return err
	}
	Say(cmd, "%s deleted", subject)
	return nil
}
