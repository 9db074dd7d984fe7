package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

func (connect Connect) delete() *cobra.Command {
	var keys []string
	var force bool
	cmd := &cobra.Command{
		Use:   "delete PATH",
		Short: "Delete an entry, or some of its keys",
		Example: `delete shop/db
			delete shop/db --key old-password --force`,
		Args: exactly(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			what := args[0]
			if err := entry.ValidatePath(what); err != nil {
				return err
			}
			if len(keys) > 0 {
				what = fmt.Sprintf("%s of %s", strings.Join(keys, ", "), what)
			}
			if err := Confirm(cmd, force, "Delete "+what+"? This can't be undone."); err != nil {
				return err
			}
			_, err := connect.apply(cmd, []entry.Change{{Path: args[0], Remove: keys, Delete: len(keys) == 0}})
			if err == nil {
				Say(cmd, "%s deleted", what)
			}
			return err
		},
	}
	cmd.Flags().StringArrayVar(&keys, "key", nil, "delete only this `key`")
	cmd.Flags().BoolVar(&force, "force", false, "don't ask")
	return cmd
}
