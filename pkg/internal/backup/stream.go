package backup

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"time"

	"filippo.io/age"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
)

// Writer encrypts a backup as its entries are read, so that a store's values are never in memory all at once.
// The file is whole only after Close.
type Writer struct {
	encrypter io.WriteCloser
	// out keeps the first error, and returns it from every later call.
	out *bufio.Writer
	// details is the file's "entries", which follow its "secrets".
	details    map[string]Entry
	hasSecrets bool
}

// NewWriter starts a backup that each of recipients can open.
func NewWriter(out io.Writer, recipients []age.Recipient, label Label, now time.Time) (*Writer, error) {
	encrypter, err := age.Encrypt(out, withLabel(recipients, label)...)
	if err != nil {
		return nil, err
	}
	w := &Writer{encrypter: encrypter, out: bufio.NewWriter(encrypter), details: map[string]Entry{}}

	// The header's object is left open, for the other fields to go on in it.
	header := encode(newHeader(label.StoreID, now))
	return w, w.write(header[:len(header)-1], []byte(`,"secrets":{`))
}

// Add writes entries. It leaves out the operator's own, for which the file has no place.
func (w *Writer) Add(entries []*entry.Entry) error {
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
	if err := w.write([]byte(`},"entries":`), encode(w.details), []byte("}\n")); err != nil {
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
