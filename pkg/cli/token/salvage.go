package token

import (
	"github.com/spf13/cobra"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/cli"
)

func newSalvageCommand(o *globalOptions) *cobra.Command {
	var force bool
	cmd := &cobra.Command{
		Use:     "salvage",
		Short:   "Keep what still decrypts on a damaged token, and destroy the rest",
		Example: cli.Examples(program, "salvage"),
		Args:    noArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return runSalvage(cmd, o, force) },
	}
	cmd.Flags().BoolVar(&force, "force", false, "don't ask")
	return cmd
}

func runSalvage(cmd *cobra.Command, o *globalOptions, force bool) error {
	backend, err := o.openStore(cmd)
	if err != nil {
		return err
	}
	defer backend.Close()

	before, err := backend.report()
	if err != nil {
		return err
	}
	if before.State != stateDamaged {
		cli.Say(cmd, "The token is not damaged; nothing was changed.")
		return nil
	}

	for _, problem := range before.Damage {
		cli.Note(cmd, "Damage: %s", problem)
	}
	if err := cli.Confirm(cmd, force, "Salvage? The entries of damaged pages are given up."); err != nil {
		return err
	}
	if err := backend.store.Salvage(cmd.Context(), before.Epoch+1, nil); err != nil {
		return err
	}

	after, err := backend.report()
	if err != nil {
		return err
	}
	nextStep := "`restore` puts back the others from a backup"
	if after.Members > 1 {
		nextStep = "its mirrors put back the others once it is plugged into the cluster"
	}
	cli.Say(cmd, "Entries recovered: %d. `list` shows them, and %s.", after.Entries, nextStep)
	return nil
}
