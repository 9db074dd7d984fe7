package backup

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"time"

	"filippo.io/age"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/keys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
)

// Writer encrypts a backup as its entries are read, so that a store's values are never in memory all at once.
// The file is whole only after Close.
type Writer struct {
	encrypter io.WriteCloser
	// out keeps the first error, and returns it from every later call.
	out *bufio.Writer
	// The rest of the file follows its "secrets". So does the header, whose version depends on whether there are keys.
	details    map[string]Entry
	keys       []keys.Secret
	storeID    string
	time       time.Time
	hasSecrets bool
}

// NewWriter starts a backup that each of recipients can open.
func NewWriter(out io.Writer, recipients []age.Recipient, label Label, now time.Time) (*Writer, error) {
	encrypter, err := age.Encrypt(out, withLabel(recipients, label)...)
	if err != nil {
		return nil, err
	}
	w := &Writer{encrypter: encrypter, out: bufio.NewWriter(encrypter), details: map[string]Entry{}, storeID: label.StoreID, time: now}
	return w, w.write([]byte(`{"secrets":{`))
}

// Add writes entries and keys. It leaves out any other reserved entry, for which the file has no place.
func (w *Writer) Add(entries []*entry.Entry) error {
	w.keys = append(w.keys, keys.FromEntries(entries)...)
	for _, stored := range entries {
		if entry.Reserved(stored.Path) {
			continue
		}
		dumped := wire.NewEntry(stored)
		w.details[dumped.Path] = newEntry(dumped)
		if dumped.Deleted {
			continue
		}

		var separator []byte
		if w.hasSecrets {
			separator = []byte(",")
		}
		w.hasSecrets = true
		if err := w.write(separator, encode(dumped.Path), []byte(":"), encode(dumped.Data)); err != nil {
			return err
		}
	}
	return nil
}

// Close ends the file.
func (w *Writer) Close() error {
	rest := encode(struct {
		Entries map[string]Entry `json:"entries"`
		Keys    []keys.Secret    `json:"keys,omitempty"`
		Header
	}{w.details, w.keys, newHeader(w.storeID, w.time, len(w.keys) > 0)})

	// These fields go on in the object that is open, so their own opening brace is left out.
	if err := w.write([]byte("},"), rest[1:], []byte("\n")); err != nil {
		return err
	}
	return errors.Join(w.out.Flush(), w.encrypter.Close())
}

func (w *Writer) write(parts ...[]byte) (err error) {
	for _, part := range parts {
		_, err = w.out.Write(part)
	}
	return err
}

func encode[T any](value T) []byte {
	encoded, _ := json.Marshal(value) // Every part of a backup can be encoded.
	return encoded
}
