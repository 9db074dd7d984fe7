// Package cli holds the verbs that `kubectl hsm` and `hsm-secrets-operator token` share.
package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/version"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
)

// Backend is a store: a pool behind the API, or a bare token.
type Backend interface {
	// Get says "not found" only if the path is known to hold no value.
	Get(ctx context.Context, path string) (wire.Entry, error)
	List(ctx context.Context, prefix string) (wire.List, error)
	Export(ctx context.Context, prefix string) (wire.Dump, error)
	Conflicts(ctx context.Context) (wire.Dump, error)
	// Apply makes all of the changes in one commit.
	Apply(ctx context.Context, changes []entry.Change) ([]entry.Result, error)
	Resolve(ctx context.Context, r wire.Resolution) error
	Migrate(ctx context.Context) (int, error)
	// Backup passes the whole store to save, and records the backup if that succeeds.
	Backup(ctx context.Context, save func(wire.Dump) error) error
	Close()
}

// Connect opens a backend. A verb calls it only once its own input has proved good.
type Connect func(*cobra.Command) (Backend, error)

// Verbs returns the shared commands. Program is how examples call their parent.
func Verbs(program string, connect Connect) []*cobra.Command {
	verbs := []*cobra.Command{
		connect.create(), connect.update(), connect.renameKey(), connect.get(), connect.list(), connect.delete(),
		connect.importFile(), connect.export(),
		connect.backup(), connect.restore(), connect.conflicts(), connect.resolve(), connect.migrate(),
	}
	for _, verb := range verbs {
		verb.Example = Examples(program, verb.Example)
	}
	return verbs
}

func (connect Connect) with(cmd *cobra.Command, fn func(Backend) error) error {
	backend, err := connect(cmd)
	if err != nil {
		return err
	}
	defer backend.Close()
	return fn(backend)
}

func (connect Connect) apply(cmd *cobra.Command, changes []entry.Change) (results []entry.Result, err error) {
	if err := entry.ValidateChanges(changes); err != nil {
		return nil, err
	}
	err = connect.with(cmd, func(b Backend) error {
		results, err = b.Apply(cmd.Context(), changes)
		return err
	})
	return results, err
}

// exactly is cobra.ExactArgs with an error that repeats no argument, since a stray one may be a value.
func exactly(n int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) != n {
			return fmt.Errorf("expected %d arguments and got %d; usage: %s", n, len(args), cmd.UseLine())
		}
		return nil
	}
}

// hideStrayValue keeps a value that starts with a dash, as every PEM key does, out of the flag parser's error.
func hideStrayValue(cmd *cobra.Command, err error) error {
	var unknown *pflag.NotExistError
	if errors.As(err, new(*pflag.InvalidSyntaxError)) || errors.As(err, &unknown) && len(unknown.GetSpecifiedShortnames()) > 1 {
		return fmt.Errorf("an argument starts with a dash but is no flag; see `%s --help`", cmd.CommandPath())
	}
	return err
}

func optionalPrefix(args []string) string {
	if len(args) == 0 {
		return ""
	}
	return args[0]
}

// NeedsVerb fails a command that only groups others, so that a script with a missing verb doesn't pass.
func NeedsVerb(cmd *cobra.Command, _ []string) error {
	_ = cmd.Usage()
	return fmt.Errorf("`%s` needs one of these commands", cmd.CommandPath())
}

// Main runs a program's root command and returns its exit code.
func Main(root *cobra.Command) int {
	root.SilenceUsage, root.Version = true, version.Version
	root.SetFlagErrorFunc(hideStrayValue)
	root.AddCommand(&cobra.Command{
		Use: "version", Short: "Print the version", Example: Examples(root.DisplayName(), "version"), Args: exactly(0),
		Run: func(cmd *cobra.Command, _ []string) { Say(cmd, "%s", version.Version) },
	})
	if root.Execute() != nil {
		return 1
	}
	return 0
}
