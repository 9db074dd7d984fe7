package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"filippo.io/age"
	"github.com/spf13/cobra"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
)

const (
	backupFormat  = "hsm-secrets-backup"
	backupVersion = 1
	ageMagic      = "age-encryption.org/v1\n"
)

// backupFile extends the export document, so that a decrypted backup can also be imported.
type backupFile struct {
	backupHeader
	Secrets secrets                 `json:"secrets"`
	Entries map[string]backupDetail `json:"entries"`
}

type backupHeader struct {
	Format        string    `json:"format"`
	FormatVersion int       `json:"formatVersion"`
	Time          time.Time `json:"time"`
	StoreID       string    `json:"storeID,omitempty"`
}

type backupDetail struct {
	Version   string          `json:"version"`
	Time      time.Time       `json:"time,omitzero"`
	Metadata  entry.Metadata  `json:"metadata,omitzero"`
	Conflicts []wire.Revision `json:"conflicts,omitempty"`
}

func (connect Connect) backup() *cobra.Command {
	var keys []string
	var phrase passphrase
	var output string
	cmd := &cobra.Command{
		Use:     "backup --recipient KEY --output FILE",
		Short:   "Write every entry to a file that age encrypts",
		Example: "backup --recipient \"$(age-keygen -y key.txt)\" --output secrets.age",
		Args:    exactly(0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			recipients, err := backupRecipients(cmd, keys, phrase)
			if err != nil {
				return err
			}
			return connect.with(cmd, func(b Backend) error {
				Note(cmd, "Reading the store...")
				return b.Backup(cmd.Context(), func(dump wire.Dump) error {
					warnUnconfirmed(cmd, dump.Unconfirmed)
					if err := checkReplaceable(output, dump); err != nil {
						return err
					}
					file := newBackupFile(dump)
					Note(cmd, "Encrypting %s...", entries(len(file.Secrets)))
					err := writeOutput(cmd, output, func(w io.Writer) error { return file.encrypt(w, recipients) })
					if err == nil && output != "-" {
						Say(cmd, "%s backed up to %s", entries(len(file.Secrets)), output)
					}
					return err
				})
			})
		},
	}
	cmd.Flags().StringArrayVarP(&keys, "recipient", "r", nil, "an age public `key`; each one given can open the backup")
	cmd.Flags().StringVar(&output, "output", "", "the `file` to write, or - for standard output")
	_ = cmd.MarkFlagRequired("output") // It fails only for an unknown flag.
	phrase.addFlags(cmd)
	return cmd
}

func backupRecipients(cmd *cobra.Command, keys []string, phrase passphrase) ([]age.Recipient, error) {
	if phrase.given() == (len(keys) > 0) {
		return nil, errors.New("give either --recipient, with a key from `age-keygen`, or --passphrase")
	}
	if phrase.given() {
		secret, err := phrase.readNew(cmd)
		if err != nil {
			return nil, err
		}
		recipient, err := age.NewScryptRecipient(secret)
		return []age.Recipient{recipient}, err
	}
	var recipients []age.Recipient
	for i, key := range keys {
		// The library's error would repeat a private key that was given by mistake.
		parsed, err := age.ParseRecipients(strings.NewReader(strings.TrimSpace(key)))
		if err != nil {
			return nil, fmt.Errorf("--recipient number %d is not an age public key; `age-keygen -y KEYFILE` prints one, which starts with age1", i+1)
		}
		recipients = append(recipients, parsed...)
	}
	return recipients, nil
}

func newBackupFile(dump wire.Dump) backupFile {
	file := backupFile{
		backupHeader: backupHeader{Format: backupFormat, FormatVersion: backupVersion, Time: time.Now().UTC().Truncate(time.Second), StoreID: dump.StoreID},
		Secrets:      newDocument(dump).Secrets, Entries: map[string]backupDetail{},
	}
	for _, e := range dump.Entries {
		file.Entries[e.Path] = backupDetail{Version: e.Version, Time: e.Time, Metadata: e.Metadata, Conflicts: e.Conflicts}
	}
	return file
}

func (f backupFile) encrypt(out io.Writer, recipients []age.Recipient) error {
	w, err := age.Encrypt(out, recipients...)
	if err != nil {
		return err
	}
	return errors.Join(writeJSON(w, f), w.Close())
}

// checkReplaceable lets a backup take the place of nothing but an earlier one, and only if it is known to be current.
func checkReplaceable(name string, dump wire.Dump) error {
	if info, err := os.Stat(name); name == "-" || err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return nil
	}
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	switch start, _ := bufio.NewReader(file).Peek(len(ageMagic)); {
	case string(start) != ageMagic:
		return fmt.Errorf("%s exists and is not a backup; name another file", name)
	case dump.Unconfirmed != "":
		return fmt.Errorf("%s may be newer than this backup, and stays; name another file", name)
	}
	return nil
}

// writeOutput replaces an earlier file only once the new one is whole and on disk.
func writeOutput(cmd *cobra.Command, name string, write func(io.Writer) error) error {
	if name == "-" {
		return write(cmd.OutOrStdout())
	}
	if info, err := os.Stat(name); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not a regular file; name one, or - for standard output", name)
	}
	file, err := os.CreateTemp(filepath.Dir(name), filepath.Base(name)+".partial")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(file.Name()) }() // It is gone once it has been renamed.
	if err := errors.Join(write(file), file.Sync(), file.Close()); err != nil {
		return err
	}
	if err := os.Rename(file.Name(), name); err != nil {
		return err
	}
	// Without this a power cut can undo the rename. Not every system can sync a directory.
	if dir, err := os.Open(filepath.Dir(name)); err == nil {
		_, _ = dir.Sync(), dir.Close()
	}
	return nil
}
