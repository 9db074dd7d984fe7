package store

import (
	"bytes"
	"crypto"
	_ "crypto/sha1" //nolint:gosec // OAEP doesn't need collision resistance, and some tokens offer no other hash.
	_ "crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/codec"
)

const (
	headerMagic   = "HSMS"
	formatVersion = 1
	// headerCopies is more than one because nothing can be decrypted without the header.
	headerCopies = 2
)

var (
	errUnknownFormat = errors.New("the token was written by a newer release and is left untouched; upgrade to open it")
	errBadChecksum   = errors.New("its checksum is wrong")
)

// suite says how the data key is protected.
type suite uint8

const (
	suiteNone       suite = 0
	suiteOAEPSHA256 suite = 1
	suiteOAEPSHA1   suite = 2
)

var suiteHashes = map[suite]crypto.Hash{suiteOAEPSHA256: crypto.SHA256, suiteOAEPSHA1: crypto.SHA1}

// oaepSuite returns the suite that wraps the data key with RSA-OAEP and this hash.
func oaepSuite(hash crypto.Hash) suite {
	if hash == crypto.SHA1 {
		return suiteOAEPSHA1
	}
	return suiteOAEPSHA256
}

// known reports whether this release supports the suite.
func (s suite) known() bool {
	_, isOAEP := suiteHashes[s]
	return isOAEP || s == suiteNone
}

func (s suite) String() string {
	if s == suiteNone {
		return "None"
	}
	return "AES-256-GCM, RSA-OAEP with " + suiteHashes[s].String()
}

// header identifies a token and holds its data key. It never changes after the first write.
type header struct {
	TokenID ID    `cbor:"1,keyasint"`
	Suite   suite `cbor:"2,keyasint"`
	// KeyID names the RSA key pair on the token that unwraps DataKey.
	KeyID nameID `cbor:"3,keyasint"`
	// DataKey is wrapped, except in suiteNone.
	DataKey []byte `cbor:"4,keyasint"`
}

func (h header) keyName() objectName {
	return objectName{kind: kindKey, id: h.KeyID}
}

// encode returns the header in its frame: magic, format version, CBOR and checksum.
// The frame is the same in every format version, and its checksum tells a newer version from a damaged byte.
func (h header) encode() []byte {
	framed := slices.Concat([]byte(headerMagic), []byte{formatVersion}, codec.Encode(h))
	return binary.BigEndian.AppendUint32(framed, crc32.ChecksumIEEE(framed))
}

// decodeHeader reads what encode writes. It returns errUnknownFormat for an intact header of a newer release.
func decodeHeader(raw []byte) (header, error) {
	checksumAt := len(raw) - crc32.Size
	if checksumAt <= len(headerMagic) || !bytes.HasPrefix(raw, []byte(headerMagic)) {
		return header{}, errBadChecksum
	}
	framed, checksum := raw[:checksumAt], raw[checksumAt:]
	if crc32.ChecksumIEEE(framed) != binary.BigEndian.Uint32(checksum) {
		return header{}, errBadChecksum
	}

	version, body := framed[len(headerMagic)], framed[len(headerMagic)+1:]
	if version != formatVersion {
		return header{}, fmt.Errorf("format version %d: %w", version, errUnknownFormat)
	}

	h, err := codec.Decode[header](body)
	if err != nil || !h.Suite.known() {
		return header{}, fmt.Errorf("the header has an unknown field or suite: %w", errUnknownFormat)
	}
	return h, nil
}
