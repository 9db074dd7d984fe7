package store

import (
	"errors"
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/codec"
)

// root lists what is live on the token.
type root struct {
	Generation uint64 `cbor:"1,keyasint"`
	// Pages is the ids of the live pages, one after the other.
	Pages      []byte     `cbor:"2,keyasint"`
	Epoch      uint64     `cbor:"3,keyasint"`
	Membership Membership `cbor:"4,keyasint"`
	Incomplete bool       `cbor:"5,keyasint,omitempty"`
}

func decodeRoot(plaintext []byte) (root, error) {
	r, err := codec.Decode[root](plaintext)
	if err == nil && len(r.Pages)%nameIDSize != 0 {
		err = errors.New("its list of pages is cut short")
	}
	return r, err
}

func (r root) pageNames() []name {
	var names []name
	for id := range slices.Chunk(r.Pages, nameIDSize) {
		names = append(names, name{kind: kindPage, id: nameID(id)})
	}
	return names
}

func decodePage(plaintext []byte) ([]*entry.Entry, error) {
	entries, err := codec.Decode[[]*entry.Entry](plaintext)
	if err == nil && slices.Contains(entries, nil) {
		err = errors.New("it holds a null entry")
	}
	return entries, err
}
