package store

import (
	"crypto/aes"
	"crypto/cipher"
	"errors"
	"fmt"
	"slices"
)

// sealOverhead is the size of GCM's nonce and tag.
const sealOverhead = 12 + 16

// sealer encrypts and decrypts the roots and pages of one token, with the data key of its header.
type sealer struct {
	header header
	aead   cipher.AEAD
}

func newSealer(h header, dataKey []byte) (*sealer, error) {
	if len(dataKey) != dataKeySize {
		return nil, fmt.Errorf("the data key has %d bytes", len(dataKey))
	}
	block, err := aes.NewCipher(dataKey)
	if err != nil {
		return nil, err
	}
	aead, err := cipher.NewGCMWithRandomNonce(block)
	if err != nil {
		return nil, err
	}
	return &sealer{header: h, aead: aead}, nil
}

// seal encrypts what is to be stored under name.
func (s *sealer) seal(name objectName, plaintext []byte) []byte {
	return s.aead.Seal(nil, nil, plaintext, s.associatedData(name))
}

// open authenticates and decrypts what was stored under name.
func (s *sealer) open(name objectName, ciphertext []byte) ([]byte, error) {
	plaintext, err := s.aead.Open(nil, nil, ciphertext, s.associatedData(name))
	if err != nil {
		return nil, errors.New("it was changed, cut short or moved")
	}
	return plaintext, nil
}

// associatedData ties a ciphertext to its place, so that one moved to another label or token doesn't decrypt.
func (s *sealer) associatedData(name objectName) []byte {
	return slices.Concat([]byte{formatVersion}, s.header.TokenID[:], []byte(name.String()))
}
