package cli

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"filippo.io/age"
	"filippo.io/age/armor"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
)

const (
	backupFormat        = "hsm-secrets-backup"
	backupFormatVersion = 1

	// ageHeader is the first line of every age file that is not armored.
	ageHeader = "age-encryption.org/v1\n"

	// maxBackupSize limits a decrypted backup, which is held in memory.
	maxBackupSize = 1 << 30
)

// backupFile is the JSON inside an encrypted backup. It extends the document that export writes, so that a decrypted
// backup can also be imported.
type backupFile struct {
	backupHeader
	Secrets valuesByPath `json:"secrets"`
	// Entries holds, by path, the rest of what is stored about each entry.
	Entries map[string]backupEntry `json:"entries"`
}

// backupHeader is the part of a backup that every format version has.
type backupHeader struct {
	Format        string    `json:"format"`
	FormatVersion int       `json:"formatVersion"`
	Time          time.Time `json:"time"`
	StoreID       string    `json:"storeID,omitempty"`
}

type backupEntry struct {
	Version   string          `json:"version"`
	Time      time.Time       `json:"time,omitzero"`
	Metadata  entry.Metadata  `json:"metadata,omitzero"`
	Conflicts []wire.Revision `json:"conflicts,omitempty"`
}

func newBackupFile(dump wire.Dump) backupFile {
	backup := backupFile{
		backupHeader: backupHeader{
			Format:        backupFormat,
			FormatVersion: backupFormatVersion,
			Time:          time.Now().UTC().Truncate(time.Second),
			StoreID:       dump.StoreID,
		},
		Secrets: newDocument(dump).Secrets,
		Entries: map[string]backupEntry{},
	}
	for _, dumped := range dump.Entries {
		backup.Entries[dumped.Path] = backupEntry{
			Version:   dumped.Version,
			Time:      dumped.Time,
			Metadata:  dumped.Metadata,
			Conflicts: dumped.Conflicts,
		}
	}
	return backup
}

// encrypt writes the backup as an age file that each of recipients can open.
func (f backupFile) encrypt(out io.Writer, recipients []age.Recipient) error {
	encrypter, err := age.Encrypt(out, withLabel(recipients, f.label())...)
	if err != nil {
		return err
	}
	return errors.Join(writeJSON(encrypter, f), encrypter.Close())
}

// readBackupFile decrypts and parses a whole backup in memory, so that nothing is restored from one that is damaged.
func readBackupFile(input io.Reader, identities []age.Identity) (backupFile, error) {
	plaintext, err := decrypt(input, identities)
	if err != nil {
		return backupFile{}, err
	}
	return parseBackup(plaintext)
}

// decrypt returns the content of an age file, which may be armored. It returns all of the content or none.
func decrypt(input io.Reader, identities []age.Identity) ([]byte, error) {
	ciphertext, err := unarmor(input)
	if err != nil {
		return nil, err
	}

	decrypter, err := age.Decrypt(ciphertext, identities...)
	if errors.As(err, new(*age.NoIdentityMatchError)) {
		return nil, errors.New("it was not encrypted to this key or passphrase")
	}
	if err != nil {
		return nil, damagedBackupError(err)
	}

	plaintext, err := io.ReadAll(io.LimitReader(decrypter, maxBackupSize+1))
	if err != nil {
		return nil, damagedBackupError(err)
	}
	if len(plaintext) > maxBackupSize {
		return nil, errors.New("it is over the limit of 1 GiB")
	}
	return plaintext, nil
}

func damagedBackupError(cause error) error {
	return fmt.Errorf("it is damaged or cut short (%w)", cause)
}

// unarmor returns an age file in its binary form. It refuses any other file before the age library sees it, because the
// library's error would quote the file, which may be an export in plain text.
func unarmor(input io.Reader) (io.Reader, error) {
	buffered := bufio.NewReader(input)
	start, _ := buffered.Peek(len(armor.Header)) // A file that is too short then matches neither header.

	switch {
	case string(start) == armor.Header:
		return armor.NewReader(buffered), nil
	case bytes.HasPrefix(start, []byte(ageHeader)):
		return buffered, nil
	}
	return nil, errors.New("it is not an age file, or was converted as if it were text")
}

// parseBackup never passes on the JSON decoder's errors, which may quote a secret value.
func parseBackup(plaintext []byte) (backupFile, error) {
	// The header is read on its own first, since the rest has another shape in another format version.
	var header backupHeader
	if err := json.Unmarshal(plaintext, &header); err != nil || header.Format != backupFormat {
		return backupFile{}, errors.New("it decrypts, but is not a backup; `import` reads an export")
	}
	if header.FormatVersion != backupFormatVersion {
		return backupFile{}, fmt.Errorf("it has format version %d, which needs a newer release", header.FormatVersion)
	}

	var backup backupFile
	if err := json.Unmarshal(plaintext, &backup); err != nil || backup.Secrets == nil {
		return backupFile{}, errors.New("it decrypts, but its entries are malformed")
	}
	return backup, nil
}
