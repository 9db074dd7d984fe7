package store

import (
	"crypto/aes"
	"crypto/cipher"
	"errors"
	"fmt"
	"slices"
)

// sealOverhead is GCM's nonce and tag.
const sealOverhead = 12 + 16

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
