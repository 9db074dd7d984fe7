package token

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/cli"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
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

	if err := guardSOTries(cmd, token, o.finalTry); err != nil {
		return err
	}
	if err := token.Unblock(cmd.Context(), soPIN, newPIN); err != nil {
		return err
	}
	cli.Say(cmd, "The token has its new PIN.")
	return nil
}

// guardSOTries keeps the last tries of a smart card's SO PIN from being spent by accident.
// Other tokens report their final try through PKCS#11, and Unblock looks at that.
func guardSOTries(cmd *cobra.Command, token *hsm.Token, finalTry bool) error {
	if err := token.Connect(cmd.Context()); err != nil {
		return err
	}
	if !token.Profile().SmartCard {
		return nil
	}

	// sc-hsm-tool reads the first card that it finds, which among several need not be ours.
	left, err := 0, errors.New("several cards are plugged in")
	if token.IsAlone() {
		left, err = readSOTries(cmd.Context())
	}
	if err != nil {
		cli.Note(cmd, "Warning: the SO PIN's last tries are not guarded, since their number can't be read: %v.", err)
		return nil
	}

	cli.Note(cmd, "Tries left for the SO PIN: %d.", left)
	return checkSOTries(left, finalTry)
}
