// Package backup reads and writes the backup file, whose format is in docs/token-format.md.
package backup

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
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/keys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
)

const (
	format = "hsm-secrets-backup"
	// A backup has the higher version only if it holds keys, which a release that doesn't know them would silently drop.
	formatVersion         = 1
	formatVersionWithKeys = 2

	// NoStoreID is what a dump has for a token that is empty or holds only the plain layout.
	NoStoreID = ""

	// AgeHeader is the first line of every age file that is not armored.
	AgeHeader = "age-encryption.org/v1\n"

	// maxSize limits a decrypted backup, which is held in memory.
	maxSize = 1 << 30
)

// File is the JSON inside an encrypted backup. It extends the document that export writes, so that a decrypted
// backup can also be imported.
type File struct {
	Header
	Secrets map[string]map[string][]byte `json:"secrets"`
	// Entries holds, by path, the rest of what is stored about each entry.
	Entries map[string]Entry `json:"entries"`
	// Keys has each version of each key.
	Keys []keys.Secret `json:"keys,omitempty"`
}

// Header is the part of a backup that every format version has.
type Header struct {
	Format        string    `json:"format"`
	FormatVersion int       `json:"formatVersion"`
	Time          time.Time `json:"time"`
	StoreID       string    `json:"storeID,omitempty"`
}

// Entry is what a backup holds of an entry beside its values.
type Entry struct {
	Version   string          `json:"version"`
	Time      time.Time       `json:"time,omitzero"`
	Metadata  entry.Metadata  `json:"metadata,omitzero"`
	Conflicts []wire.Revision `json:"conflicts,omitempty"`
}

func newHeader(storeID string, now time.Time, hasKeys bool) Header {
	header := Header{Format: format, FormatVersion: formatVersion, Time: now.UTC().Truncate(time.Second), StoreID: storeID}
	if hasKeys {
		header.FormatVersion = formatVersionWithKeys
	}
	return header
}

func newEntry(dumped wire.Entry) Entry {
	return Entry{Version: dumped.Version, Time: dumped.Time, Metadata: dumped.Metadata, Conflicts: dumped.Conflicts}
}

// NewFile returns a backup of a dump, made now.
func NewFile(dump wire.Dump) File {
	file := File{
		Header:  newHeader(dump.StoreID, time.Now(), len(dump.Keys) > 0),
		Keys:    dump.Keys,
		Secrets: map[string]map[string][]byte{},
		Entries: map[string]Entry{},
	}
	for _, dumped := range dump.Entries {
		file.Entries[dumped.Path] = newEntry(dumped)
		if !dumped.Deleted {
			file.Secrets[dumped.Path] = dumped.Data
		}
	}
	return file
}

// Encrypt writes the backup as an age file that each of recipients can open.
func (f File) Encrypt(out io.Writer, recipients []age.Recipient) error {
	encrypter, err := age.Encrypt(out, withLabel(recipients, f.label())...)
	if err != nil {
		return err
	}
	encoder := json.NewEncoder(encrypter)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return errors.Join(encoder.Encode(f), encrypter.Close())
}

// Read decrypts and parses a whole backup in memory, so that nothing is restored from one that is damaged.
func Read(input io.Reader, identities []age.Identity) (File, error) {
	plaintext, err := decrypt(input, identities)
	if err != nil {
		return File{}, err
	}
	return Parse(plaintext)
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

	plaintext, err := io.ReadAll(io.LimitReader(decrypter, maxSize+1))
	if err != nil {
		return nil, damagedBackupError(err)
	}
	if len(plaintext) > maxSize {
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
	case bytes.HasPrefix(start, []byte(AgeHeader)):
		return buffered, nil
	}
	return nil, errors.New("it is not an age file, or was converted as if it were text")
}

// Parse reads a decrypted backup. It never passes on the JSON decoder's errors, which may quote a secret value.
func Parse(plaintext []byte) (File, error) {
	// The header is read on its own first, since the rest has another shape in another format version.
	var header Header
	if err := json.Unmarshal(plaintext, &header); err != nil || header.Format != format {
		return File{}, errors.New("it decrypts, but is not a backup; `import` reads an export")
	}
	if header.FormatVersion != formatVersion && header.FormatVersion != formatVersionWithKeys {
		return File{}, fmt.Errorf("it has format version %d, which needs a newer release", header.FormatVersion)
	}

	var file File
	if err := json.Unmarshal(plaintext, &file); err != nil || file.Secrets == nil {
		return File{}, errors.New("it decrypts, but its entries are malformed")
	}
	return file, nil
}
