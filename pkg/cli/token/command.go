// Package token is the `token` subcommand: the verbs on a bare token, with no cluster.
package token

import (
	"fmt"
	"os"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/cli"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/tokenflags"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

const program = "hsm-secrets-operator token --module $MODULE --pin-file pin.txt"

// noArgs differs from cobra.NoArgs in not repeating a stray argument, which may be a PIN.
var noArgs = cobra.ExactArgs(0)

type options struct {
	token    hsm.Config
	store    store.Options
	pinFile  string
	finalTry bool
}

// NewCommand returns the token subcommand.
func NewCommand() *cobra.Command {
	o := &options{}
	cmd := &cobra.Command{
		Use:   "token",
		Short: "Work on a token that is plugged into this machine, with no cluster",
		Args:  cobra.NoArgs,
		RunE:  cli.NeedsVerb,
	}
	flags := cmd.PersistentFlags()
	tokenflags.Add(flags, &o.token, &o.store)
	flags.StringVar(&o.pinFile, "pin-file", "", "a `file` with the user PIN; without it the PIN is asked for")
	flags.BoolVar(&o.finalTry, "final-try", false, "try the PIN even if a wrong one would lock the token")

	cmd.AddCommand(cli.Verbs(program, func(cmd *cobra.Command) (cli.Backend, error) { return o.open(cmd) })...)
	for _, verb := range []*cobra.Command{o.check(), o.salvage(), o.initialize(), o.unblock()} {
		verb.Example = cli.Examples(program, verb.Example)
		cmd.AddCommand(verb)
	}
	return cmd
}

// load waits until no other run uses the module. Two at once would log each other out of a card.
// The lock is on the module's own file, so that it holds between users and leaves nothing behind.
func (o *options) load(cmd *cobra.Command) (token *hsm.Token, release func(), err error) {
	file, err := os.Open(o.token.Module)
	if err != nil {
		return nil, nil, fmt.Errorf("cannot load the PKCS#11 module: %w; give --module the path of your token's module", err)
	}
	if syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB) != nil {
		cli.Note(cmd, "Waiting for another token command to end...")
		err = syscall.Flock(int(file.Fd()), syscall.LOCK_EX)
	}
	if err == nil {
		token, err = hsm.Load(o.token)
	}
	if err != nil {
		_ = file.Close()
		return nil, nil, err
	}
	return token, func() {
		token.Close()
		_ = file.Close()
	}, nil
}

func (o *options) open(cmd *cobra.Command) (*backend, error) {
	pin, err := cli.ReadPIN(cmd, o.pinFile, "PIN")
	if err != nil {
		return nil, err
	}
	token, release, err := o.load(cmd)
	if err != nil {
		return nil, err
	}
	b := &backend{token: token, release: release}
	if err = token.Login(cmd.Context(), pin, o.finalTry); err == nil {
		b.store, err = store.Open(cmd.Context(), token, o.store)
	}
	if err != nil {
		release()
		if token.Info().FinalTry && !o.finalTry {
			err = fmt.Errorf("%w; if you are sure of the PIN, give --final-try", err)
		}
		return nil, err
	}
	return b, nil
}
