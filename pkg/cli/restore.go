package cli

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"reflect"
	"slices"
	"strings"

	"filippo.io/age"
	"filippo.io/age/armor"
	"github.com/spf13/cobra"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
)

const (
	maxBackupSize = 1 << 30
	// restoreBatch keeps a request well under the API's limit.
	restoreBatch = wire.MaxBodySize / 4
)

type restoreOptions struct {
	identityFiles     []string
	passphrase        passphrase
	overwrite, dryRun bool
}

func (connect Connect) restore() *cobra.Command {
	var o restoreOptions
	cmd := &cobra.Command{
		Use:   "restore FILE --identity FILE",
		Short: "Put back the entries of a backup",
		Example: `restore secrets.age --identity key.txt --dry-run
			restore secrets.age --identity key.txt --overwrite`,
		Args: exactly(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			file, err := o.open(cmd, args[0])
			if err != nil {
				return err
			}
			Note(cmd, "The backup is whole: %s from %s.", entries(len(file.Secrets)), file.Time.Format("2006-01-02 15:04:05 MST"))
			return connect.with(cmd, func(b Backend) error { return o.run(cmd, b, file) })
		},
	}
	cmd.Flags().StringArrayVarP(&o.identityFiles, "identity", "i", nil, "a `file` with an age private key")
	cmd.Flags().BoolVar(&o.overwrite, "overwrite", false, "replace the entries that differ from the backup")
	cmd.Flags().BoolVar(&o.dryRun, "dry-run", false, "say what would be done, and write nothing")
	o.passphrase.addFlags(cmd)
	return cmd
}

func (o restoreOptions) identities(cmd *cobra.Command) ([]age.Identity, error) {
	if o.passphrase.given() == (len(o.identityFiles) > 0) {
		return nil, errors.New("give either --identity, with the file that `age-keygen` wrote, or --passphrase")
	}
	if o.passphrase.given() {
		secret, err := o.passphrase.read(cmd, "Passphrase")
		if err != nil {
			return nil, err
		}
		identity, err := age.NewScryptIdentity(secret)
		return []age.Identity{identity}, err
	}
	var identities []age.Identity
	for _, name := range o.identityFiles {
		if strings.Contains(name, "AGE-SECRET-KEY-") {
			return nil, errors.New("--identity takes the name of a file, not the key itself; - is standard input")
		}
		raw, err := readInput(cmd, name, "--identity", maxKeyFileSize, "it should be the file that `age-keygen` wrote")
		if err != nil {
			return nil, err
		}
		var lines []string
		for line := range strings.Lines(decodeLines(raw)) {
			lines = append(lines, strings.TrimSpace(line))
		}
		parsed, err := age.ParseIdentities(strings.NewReader(strings.Join(lines, "\n")))
		if err != nil {
			return nil, fmt.Errorf("%s is not an age identity file: it should hold comments and a line that starts with AGE-SECRET-KEY-", name)
		}
		identities = append(identities, parsed...)
	}
	return identities, nil
}

// open decrypts and checks the whole file, in memory.
func (o restoreOptions) open(cmd *cobra.Command, name string) (backupFile, error) {
	identities, err := o.identities(cmd)
	if err != nil {
		return backupFile{}, err
	}
	input, err := openInput(cmd, name, "restore")
	if err != nil {
		return backupFile{}, err
	}
	defer input.Close()
	plaintext, err := decrypt(input, identities)
	if err != nil {
		return backupFile{}, fmt.Errorf("%s: %w; nothing was restored", name, err)
	}
	file, err := parseBackup(plaintext)
	if err != nil {
		return backupFile{}, fmt.Errorf("%s: %w; nothing was restored", name, err)
	}
	return file, nil
}

func decrypt(input io.Reader, identities []age.Identity) ([]byte, error) {
	buffered := bufio.NewReader(input)
	switch start, _ := buffered.Peek(len(armor.Header)); {
	case string(start) == armor.Header:
		input = armor.NewReader(buffered)
	case bytes.HasPrefix(start, []byte(ageMagic)):
		input = buffered
	default:
		// The library's error would quote the file, which may be an export in plain text.
		return nil, errors.New("it is not an age file, or was converted as if it were text")
	}
	decrypted, err := age.Decrypt(input, identities...)
	if errors.As(err, new(*age.NoIdentityMatchError)) {
		return nil, errors.New("it was not encrypted to this key or passphrase")
	}
	var plaintext []byte
	if err == nil {
		plaintext, err = io.ReadAll(io.LimitReader(decrypted, maxBackupSize+1))
	}
	switch {
	case err != nil:
		return nil, fmt.Errorf("it is damaged or cut short (%w)", err)
	case len(plaintext) > maxBackupSize:
		return nil, errors.New("it is over the limit of 1 GiB")
	}
	return plaintext, nil
}

func parseBackup(plaintext []byte) (backupFile, error) {
	var file backupFile
	if json.Unmarshal(plaintext, &file.backupHeader) != nil || file.Format != backupFormat {
		return file, errors.New("it decrypts, but is not a backup; `import` reads an export")
	}
	if file.FormatVersion != backupVersion {
		return file, fmt.Errorf("it has format version %d, which needs a newer release", file.FormatVersion)
	}
	if json.Unmarshal(plaintext, &file) != nil || file.Secrets == nil {
		return file, errors.New("it decrypts, but its entries are malformed")
	}
	return file, nil
}

// restoration is what a restore would do.
type restoration struct {
	changes   []entry.Change
	same      int
	differing []string
	invalid   []error
}

func planRestore(file backupFile, current wire.Dump, overwrite bool) restoration {
	stored := map[string]wire.Entry{}
	for _, e := range current.Entries {
		if !e.Deleted {
			stored[e.Path] = e
		}
	}
	var r restoration
	for _, path := range slices.Sorted(maps.Keys(file.Secrets)) {
		e, exists := stored[path]
		// The condition protects an entry that someone writes while we restore.
		change := entry.Change{Path: path, Set: file.Secrets[path], Replace: true, Metadata: new(file.Entries[path].Metadata), IfVersion: &e.Version}
		switch err := entry.ValidateChanges([]entry.Change{change}); {
		case exists && maps.EqualFunc(e.Data, change.Set, bytes.Equal) && reflect.DeepEqual(e.Metadata, *change.Metadata):
			r.same++
		case err != nil:
			r.invalid = append(r.invalid, err)
		case exists && !overwrite:
			r.differing = append(r.differing, path)
		default:
			r.changes = append(r.changes, change)
		}
	}
	return r
}

func (o restoreOptions) run(cmd *cobra.Command, b Backend, file backupFile) error {
	current, err := b.Export(cmd.Context(), "")
	if err != nil {
		return err
	}
	plan := planRestore(file, current, o.overwrite)
	for _, path := range slices.Sorted(maps.Keys(file.Entries)) {
		if len(file.Entries[path].Conflicts) > 0 {
			Note(cmd, "Warning: only the winning side of %s is restored; `age -d` shows the others", path)
		}
	}
	for _, path := range plan.differing {
		Say(cmd, "%s differs from the backup, and stays", path)
	}

	if o.dryRun {
		for _, c := range plan.changes {
			verb := "replaced"
			if *c.IfVersion == "" {
				verb = "created"
			}
			Say(cmd, "%s would be %s", c.Path, verb)
		}
		Say(cmd, "%s would be restored, %d already match", entries(len(plan.changes)), plan.same)
		return errors.Join(plan.invalid...)
	}
	for done := 0; done < len(plan.changes); {
		batch := nextBatch(plan.changes[done:])
		if _, err := b.Apply(cmd.Context(), batch); err != nil {
			return fmt.Errorf("after %d of %s: %w", done, entries(len(plan.changes)), err)
		}
		done += len(batch)
		Note(cmd, "Wrote %d of %d.", done, len(plan.changes))
	}
	Say(cmd, "%s restored, %d already matched", entries(len(plan.changes)), plan.same)
	if len(plan.differing) > 0 {
		plan.invalid = append(plan.invalid, fmt.Errorf("%s left different from the backup; --overwrite replaces such", entries(len(plan.differing))))
	}
	return errors.Join(plan.invalid...)
}

func nextBatch(changes []entry.Change) []entry.Change {
	size := 0
	for i, c := range changes {
		encoded, _ := json.Marshal(c) // Its types all encode.
		if size += len(encoded); size > restoreBatch && i > 0 {
			return changes[:i]
		}
	}
	return changes
}
