package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/backup"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
)

// maxImportSize is under the API's limit, because the request is a little larger than the file.
const maxImportSize = wire.MaxBodySize * 3 / 4

func newImportCommand(connect Connect) *cobra.Command {
	var replace bool
	cmd := &cobra.Command{
		Use:   "import FILE",
		Short: "Store the entries of a JSON file, all or none",
		Long: "Store the entries of a JSON file, all or none. " +
			"The file is " + documentShape + ", or - for standard input.",
		Example: "import secrets.json",
		Args:    exactArgs(1),
		RunE:    func(cmd *cobra.Command, args []string) error { return runImport(cmd, connect, args[0], replace) },
	}
	cmd.Flags().BoolVar(&replace, "replace", false, "remove, from the file's paths, the keys that it doesn't give")
	return cmd
}

func runImport(cmd *cobra.Command, connect Connect, file string, replace bool) error {
	raw, err := readInput(cmd, file, "import", maxImportSize, "import it in parts")
	if err != nil {
		return err
	}
	secrets, err := parseDocument(raw)
	if err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}

	if saved, err := backup.Parse(raw); err == nil && len(saved.Keys) > 0 {
		Note(cmd, "Warning: this is a backup with keys, which only `restore` puts back.")
	}

	var changes []entry.Change
	for _, path := range sortedKeys(secrets) {
		changes = append(changes, entry.Change{Path: path, Set: secrets[path], Replace: replace})
	}
	results, err := applyChanges(cmd, connect, changes...)
	if err != nil {
		return err
	}

	counts := map[outcome]int{}
	for _, result := range results {
		counts[outcomeOf(result)]++
	}
	Say(cmd, "%s imported: %d created, %d updated, %d unchanged",
		countEntries(len(results)), counts[outcomeCreated], counts[outcomeUpdated], counts[outcomeUnchanged])
	return nil
}
