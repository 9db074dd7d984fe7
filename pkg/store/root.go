package store

import (
	"errors"
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/codec"
)

// rootOverhead is the most that a root takes beside its list of pages.
const rootOverhead = 256

// root lists what is live on the token. Each commit writes a new one.
type root struct {
	// Generation is higher than that of any earlier root.
	Generation uint64 `cbor:"1,keyasint"`
	// Pages is the ids of the live pages, one after the other.
	Pages []byte `cbor:"2,keyasint"`
	// Epoch, Membership and Incomplete are as in Status.
	Epoch      uint64     `cbor:"3,keyasint"`
	Membership Membership `cbor:"4,keyasint"`
	Incomplete bool       `cbor:"5,keyasint,omitempty"`
}

func decodeRoot(plaintext []byte) (root, error) {
	r, err := codec.Decode[root](plaintext)
	if err != nil {
		return root{}, err
	}
	if len(r.Pages)%nameIDSize != 0 {
		return root{}, errors.New("its list of pages is cut short")
	}
	return r, nil
}

// pageNames returns the names of the pages that r lists.
func (r *root) pageNames() []objectName {
	var names []objectName
	for id := range slices.Chunk(r.Pages, nameIDSize) {
		names = append(names, objectName{kind: kindPage, id: nameID(id)})
	}
	return names
}

// setPages makes r list these pages. It starts a new slice, since copies of r share the old one.
func (r *root) setPages(pages []*page) {
	r.Pages = nil
	for _, p := range pages {
		r.Pages = append(r.Pages, p.name.id[:]...)
	}
}
