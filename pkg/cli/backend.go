package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
)

// Backend is the store that a command works on: a pool of tokens behind the operator's API, or one bare token.
type Backend interface {
	// Get returns one entry. It returns entry.ErrNotFound only if the path is known to hold no value.
	Get(ctx context.Context, path string) (wire.Entry, error)
	// List returns the entries whose paths start with prefix, without their values.
	List(ctx context.Context, prefix string) (wire.List, error)
	// Export returns the entries whose paths start with prefix, with their values.
	Export(ctx context.Context, prefix string) (wire.Dump, error)
	// Conflicts returns the entries that have conflicting revisions.
	Conflicts(ctx context.Context) (wire.Dump, error)
	// Apply makes all of the changes in one commit, and returns one result for each.
	Apply(ctx context.Context, changes []entry.Change) ([]entry.Result, error)
	// Resolve ends a conflict by keeping one revision.
	Resolve(ctx context.Context, resolution wire.Resolution) error
	// Migrate moves entries from the plain layout into encrypted pages, and returns how many it moved.
	Migrate(ctx context.Context) (int, error)
	// Backup passes the whole store to save, and records the backup if that succeeds.
	Backup(ctx context.Context, save func(wire.Dump) error) error
	// Close releases the connection or the token.
	Close()
}

// Connect opens a Backend. A command checks its own input first, since connecting may ask for a PIN and log in.
type Connect func(*cobra.Command) (Backend, error)

// withBackend opens the backend, passes it to use, and closes it.
func withBackend(cmd *cobra.Command, connect Connect, use func(Backend) error) error {
	backend, err := connect(cmd)
	if err != nil {
		return err
	}
	defer backend.Close()

	return use(backend)
}

// applyChanges validates changes, and only then opens the backend and makes them.
func applyChanges(cmd *cobra.Command, connect Connect, changes ...entry.Change) ([]entry.Result, error) {
	if err := entry.ValidateChanges(changes); err != nil {
		return nil, err
	}

	backend, err := connect(cmd)
	if err != nil {
		return nil, err
	}
	defer backend.Close()

	return backend.Apply(cmd.Context(), changes)
}
