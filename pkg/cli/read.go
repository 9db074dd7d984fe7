package cli

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
)

func (connect Connect) get() *cobra.Command {
	var key string
	var format Format
	cmd := &cobra.Command{
		Use:   "get PATH",
		Short: "Show an entry's keys, or with --key or -o its values",
		Example: `get shop/db
			get shop/db --key password`,
		Args: exactly(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := entry.ValidatePath(args[0]); err != nil {
				return err
			}
			return connect.with(cmd, func(b Backend) error {
				e, err := b.Get(cmd.Context(), args[0])
				if err != nil {
					return err
				}
				warnUnconfirmed(cmd, e.Unconfirmed)
				if len(e.Conflicts) > 0 {
					Note(cmd, "Warning: %s has other values that were written elsewhere; `conflicts` lists them", e.Path)
				}
				if cmd.Flags().Changed("key") {
					value, ok := e.Data[key]
					if !ok {
						return missingKey(e, key)
					}
					if e.Data, e.Conflicts = map[string][]byte{key: value}, nil; format == "" {
						_, err := cmd.OutOrStdout().Write(value)
						return err
					}
				}
				return Print(cmd, format, e, func(w io.Writer) {
					Row(w, "KEY", "BYTES")
					for _, key := range slices.Sorted(maps.Keys(e.Data)) {
						Row(w, key, strconv.Itoa(len(e.Data[key])))
					}
				}, e.Path)
			})
		},
	}
	cmd.Flags().StringVar(&key, "key", "", "print this key's bytes alone")
	format.AddFlag(cmd)
	return cmd
}

func missingKey(e wire.Entry, key string) error {
	return fmt.Errorf("key %q of %s: %w; it has %s", key, e.Path, entry.ErrNotFound, keyList(e.Revision))
}

func keyList(r wire.Revision) string {
	switch {
	case r.Deleted:
		return "(deleted)"
	case len(r.Data) == 0:
		return "no keys"
	}
	return strings.Join(slices.Sorted(maps.Keys(r.Data)), ", ")
}

func (connect Connect) list() *cobra.Command {
	var format Format
	cmd := &cobra.Command{
		Use:     "list [PREFIX]",
		Short:   "List the paths that start with a prefix",
		Example: "list shop/",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			return connect.with(cmd, func(b Backend) error {
				list, err := b.List(cmd.Context(), optionalPrefix(args))
				if err != nil {
					return err
				}
				warnUnconfirmed(cmd, list.Unconfirmed)
				var paths []string
				for _, item := range list.Items {
					paths = append(paths, item.Path)
				}
				return Print(cmd, format, list, func(w io.Writer) {
					if len(list.Items) == 0 {
						Note(cmd, "No entries.")
					}
					for _, path := range paths {
						Row(w, path)
					}
				}, paths...)
			})
		},
	}
	format.AddFlag(cmd)
	return cmd
}
