package token

import (
	"github.com/spf13/cobra"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/cli"
)

func newUnblockCommand(o *globalOptions) *cobra.Command {
	var soPINFile string
	cmd := &cobra.Command{
		Use:     "unblock",
		Short:   "Set a new PIN with the SO PIN, keeping the entries",
		Example: cli.Examples(program, "unblock --so-pin-file so-pin.txt"),
		Args:    noArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return runUnblock(cmd, o, soPINFile) },
	}
	cmd.Flags().StringVar(&soPINFile, "so-pin-file", "", "a `file` with the SO PIN; without it the SO PIN is asked for")
	return cmd
}

// runUnblock replaces a user PIN that is locked or forgotten, by means of the security officer's (SO) PIN.
func runUnblock(cmd *cobra.Command, o *globalOptions, soPINFile string) error {
	soPIN, err := cli.ReadPIN(cmd, soPINFile, "SO PIN")
	if err != nil {
		return err
	}
	newPIN, err := cli.ReadNewPIN(cmd, o.pinFile, "New PIN")
	if err != nil {
		return err
	}

	token, release, err := o.loadToken(cmd)
	if err != nil {
		return err
	}
	defer release()

	if err := token.Unblock(cmd.Context(), soPIN, newPIN); err != nil {
		return err
	}
	cli.Say(cmd, "The token has its new PIN.")
	return nil
}
