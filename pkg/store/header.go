package store

import (
	"bytes"
	"context"
	"crypto"
	"crypto/rand"
	"crypto/rsa"
	_ "crypto/sha1" //nolint:gosec // OAEP doesn't need collision resistance, and some tokens offer no other hash.
	_ "crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/codec"
)

const (
	headerMagic   = "HSMS"
	formatVersion = 1
	headerCopies  = 2
	keyObjects    = 2
	dataKeySize   = 32
)

var errUnknownFormat = errors.New("the token was written by a newer release and is left untouched; upgrade to open it")

// suite says how the data key is protected.
type suite uint8

const (
	suiteNone       suite = 0
	suiteOAEPSHA256 suite = 1
	suiteOAEPSHA1   suite = 2
)

var suiteHashes = map[suite]crypto.Hash{suiteOAEPSHA256: crypto.SHA256, suiteOAEPSHA1: crypto.SHA1}

func (s suite) String() string {
	if s == suiteNone {
		return "None"
	}
	return "AES-256-GCM, RSA-OAEP with " + suiteHashes[s].String()
}

type header struct {
	TokenID ID     `cbor:"1,keyasint"`
	Suite   suite  `cbor:"2,keyasint"`
	KeyID   nameID `cbor:"3,keyasint"`
	DataKey []byte `cbor:"4,keyasint"`
}

func (h header) keyName() name {
	return name{kind: kindKey, id: h.KeyID}
}

// encode frames the header. The frame is the same in every format version,
// and its checksum tells a newer version from a damaged byte.
func (h header) encode() []byte {
	framed := append(append([]byte(headerMagic), formatVersion), codec.Encode(h)...)
	return binary.BigEndian.AppendUint32(framed, crc32.ChecksumIEEE(framed))
}

func decodeHeader(raw []byte) (header, error) {
	end := len(raw) - crc32.Size
	if end <= len(headerMagic) || !bytes.HasPrefix(raw, []byte(headerMagic)) ||
		crc32.ChecksumIEEE(raw[:end]) != binary.BigEndian.Uint32(raw[end:]) {
		return header{}, errors.New("its checksum is wrong")
	}
	if version := raw[len(headerMagic)]; version != formatVersion {
		return header{}, fmt.Errorf("format version %d: %w", version, errUnknownFormat)
	}
	h, err := codec.Decode[header](raw[len(headerMagic)+1 : end])
	if _, known := suiteHashes[h.Suite]; err != nil || !known && h.Suite != suiteNone {
		return header{}, fmt.Errorf("the header has an unknown field or suite: %w", errUnknownFormat)
	}
	return h, nil
}

// unlock has the token unwrap the data key.
func (h header) unlock(ctx context.Context, token *hsm.Token) (*sealer, error) {
	key := h.DataKey
	if h.Suite != suiteNone {
		var err error
		if key, err = token.Decrypt(ctx, h.keyName().label(0), suiteHashes[h.Suite], h.DataKey); err != nil {
			return nil, fmt.Errorf("unwrapping the data key: %w", err)
		}
	}
	return newSealer(h, key)
}

// newHeader makes a data key and, unless unencrypted is set, a key on the token that guards it.
func newHeader(ctx context.Context, token *hsm.Token, unencrypted bool) (*sealer, error) {
	key := make([]byte, dataKeySize)
	_, _ = rand.Read(key) // It never fails.
	h := header{TokenID: newID(), DataKey: key}
	if unencrypted {
		return newSealer(h, key)
	}

	const advice = "if this token can't do RSA-2048 with OAEP, it can hold secrets only with encryption set to None"
	h.KeyID = newName(kindKey).id
	public, err := token.GenerateKey(ctx, h.keyName().label(0))
	if err != nil {
		return nil, fmt.Errorf("generating the token's key: %w; %s", err, advice)
	}
	// Only a key that survives a reconnect may guard anything.
	if !token.Profile().TrustReads {
		if err := token.Reconnect(ctx); err != nil {
			return nil, err
		}
	}
	for _, hash := range token.Profile().Hashes {
		h.Suite = suiteOAEPSHA256
		if hash == crypto.SHA1 {
			h.Suite = suiteOAEPSHA1
		}
		if h.DataKey, err = rsa.EncryptOAEP(hash.New(), rand.Reader, public, key, nil); err != nil {
			break
		}
		var s *sealer
		if s, err = h.unlock(ctx, token); err == nil {
			return s, nil
		}
	}
	return nil, fmt.Errorf("testing the token's new key: %w; %s", err, advice)
}
