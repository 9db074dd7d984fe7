package agent

import (
	"errors"

	"github.com/fxamacker/cbor/v2"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/codec"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// writeRequest is a store.Write as the agent receives it. Its entries stay encoded at first,
// because decoding makes small ones ten times larger.
type writeRequest struct {
	store.Write
	// EncodedEntries has the key of Write.Entries, and so takes that field's place.
	EncodedEntries cbor.RawMessage `cbor:"3,keyasint"`
}

// decode returns the whole write. It stops with a *store.FullError once the entries so far are too many for the token.
func (r writeRequest) decode(snapshot *store.Snapshot) (store.Write, error) {
	w := r.Write
	nextCheck := 1
	for e, err := range codec.Elements[*entry.Entry](r.EncodedEntries) {
		if err != nil {
			return store.Write{}, err
		}
		if e == nil {
			return store.Write{}, errors.New("the write holds a null entry")
		}
		w.Entries = append(w.Entries, e)

		// Checking each time that the number has doubled keeps the total work linear.
		if len(w.Entries) < nextCheck {
			continue
		}
		nextCheck *= 2
		if full, isFull := errors.AsType[*store.FullError](snapshot.CheckSize(w.Entries)); isFull {
			// The entries that were not decoded need room too.
			full.Needed = max(full.Needed, len(r.EncodedEntries)/full.ObjectSize)
			return store.Write{}, full
		}
	}
	return w, nil
}
