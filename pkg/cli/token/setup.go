package token

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/cli"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
)

func (o *options) initialize() *cobra.Command {
	var soPINFile string
	cmd := &cobra.Command{
		Use:     "init --so-pin-file FILE",
		Short:   "Set up a blank token; one that has a PIN is never touched",
		Example: "init --token-label secrets --so-pin-file so-pin.txt",
		Args:    noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			pin, err := cli.ReadNewPIN(cmd, o.pinFile, "New PIN")
			if err != nil {
				return err
			}
			token, release, err := o.load(cmd)
			if err != nil {
				return err
			}
			defer release()
			blank, err := token.Blank(cmd.Context())
			if err != nil {
				return err
			}
			if err := blank.CheckSetUp(); err != nil {
				return err
			}
			if err := blank.CheckLength(pin); err != nil {
				return err
			}
			if err := keepNewSOPIN(soPINFile); err != nil {
				return fmt.Errorf("storing the SO PIN: %w; the token was not touched", err)
			}
			soPIN, err := cli.ReadPIN(cmd, soPINFile, "SO PIN")
			if err == nil {
				err = token.Provision(cmd.Context(), soPIN, pin)
			}
			if err == nil {
				cli.Say(cmd, "The token is set up. Keep %s safe: only the SO PIN in it can unblock a locked PIN.", soPINFile)
			}
			return err
		},
	}
	cmd.Flags().StringVar(&soPINFile, "so-pin-file", "", "the `file` that keeps the SO PIN; if it doesn't exist, a random one is written there first")
	_ = cmd.MarkFlagRequired("so-pin-file") // It fails only for an unknown flag.
	return cmd
}

// keepNewSOPIN puts a new SO PIN safely on disk, unless the file has one.
func keepNewSOPIN(name string) error {
	if name == "-" || name == "" {
		return errors.New("name a file")
	}
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return nil
	}
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(file, hsm.NewSOPIN())
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	dir, err := os.Open(filepath.Dir(name))
	if err != nil {
		return err
	}
	return errors.Join(dir.Sync(), dir.Close())
}

func (o *options) unblock() *cobra.Command {
	var soPINFile string
	cmd := &cobra.Command{
		Use:     "unblock",
		Short:   "Set a new PIN with the SO PIN, keeping the entries",
		Example: "unblock --so-pin-file so-pin.txt",
		Args:    noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			soPIN, err := cli.ReadPIN(cmd, soPINFile, "SO PIN")
			if err != nil {
				return err
			}
			pin, err := cli.ReadNewPIN(cmd, o.pinFile, "New PIN")
			if err != nil {
				return err
			}
			token, release, err := o.load(cmd)
			if err != nil {
				return err
			}
			defer release()
			if err := token.Unblock(cmd.Context(), soPIN, pin); err != nil {
				return err
			}
			cli.Say(cmd, "The token has its new PIN.")
			return nil
		},
	}
	cmd.Flags().StringVar(&soPINFile, "so-pin-file", "", "a `file` with the SO PIN; without it the SO PIN is asked for")
	return cmd
}
