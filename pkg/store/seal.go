package store

import (
	"crypto/aes"
	"crypto/cipher"
	"errors"
	"fmt"
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/codec"
)

// sealOverhead is GCM's nonce and tag.
const sealOverhead = 12 + 16

// MaxMembers is the most tokens that one store can have.
const MaxMembers = 9

// Membership names a store and the tokens that hold it. Of two for one store, the higher version wins.
type Membership struct {
	StoreID ID            `cbor:"1,keyasint"`
	Members []ID          `cbor:"2,keyasint"`
	Version entry.Version `cbor:"3,keyasint"`
}

// Has reports whether the token is a member.
func (m Membership) Has(token ID) bool {
	return slices.Contains(m.Members, token)
}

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

// sealer encrypts the roots and pages of one token.
type sealer struct {
	header header
	aead   cipher.AEAD
}

func newSealer(h header, key []byte) (*sealer, error) {
	if len(key) != dataKeySize {
		return nil, fmt.Errorf("the data key has %d bytes", len(key))
	}
	block, err := aes.NewCipher(key)
	if err != nil {
		return nil, err
	}
	aead, err := cipher.NewGCMWithRandomNonce(block)
	return &sealer{header: h, aead: aead}, err
}

// binding ties a ciphertext to its place, so that one moved to another label or token doesn't open.
func (s *sealer) binding(n name) []byte {
	return slices.Concat([]byte{formatVersion}, s.header.TokenID[:], []byte(n.String()))
}

func (s *sealer) seal(n name, plaintext []byte) []byte {
	return s.aead.Seal(nil, nil, plaintext, s.binding(n))
}

func (s *sealer) open(n name, ciphertext []byte) ([]byte, error) {
	plaintext, err := s.aead.Open(nil, nil, ciphertext, s.binding(n))
	if err != nil {
		return nil, errors.New("it was changed, cut short or moved")
	}
	return plaintext, nil
}
