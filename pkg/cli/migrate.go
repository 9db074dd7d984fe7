package cli

import "github.com/spf13/cobra"

func newMigrateCommand(connect Connect) *cobra.Command {
	var force bool
	cmd := &cobra.Command{
		Use:     "migrate",
		Short:   "Move entries from the plain layout into encrypted pages",
		Example: "migrate --force",
		Args:    exactArgs(0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			const question = "Migrate? Programs that read the plain layout will no longer find the entries."
			if err := Confirm(cmd, force, question); err != nil {
				return err
			}
			return withBackend(cmd, connect, func(backend Backend) error { return runMigrate(cmd, backend) })
		},
	}
	cmd.Flags().BoolVar(&force, "force", false, "don't ask")
	return cmd
}

func runMigrate(cmd *cobra.Command, backend Backend) error {
	moved, err := backend.Migrate(cmd.Context())
	if err != nil {
		return err
	}
	Say(cmd, "%s migrated", countEntries(moved))
	return nil
}
