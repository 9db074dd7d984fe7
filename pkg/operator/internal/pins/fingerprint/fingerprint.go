// Package fingerprint makes and compares the keyed hashes by which PINs appear in an HSMPool's status and in an
// agent's state.
//
// Fingerprints outlive their key, which may be deleted or replaced. Two that differ may then stand for the same PIN.
// So a fingerprint has the form HASH.KEYID, and only those with the same key id can be told apart. The first release
// wrote the hash alone.
//
// A PIN that is kept out of etcd gets a label in the same form, which is not made from the PIN.
package fingerprint

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"strings"
)

const (
	hashBytes  = 8
	keyIDBytes = 4
	separator  = "."

	// keyIDInput is hashed to identify a key. No PIN can equal it, since a PIN is one line.
	keyIDInput = "key id\n"
)

// The labels of PINs that are kept out of etcd.
const (
	// FileLabel stands for whatever an agent's PIN file holds.
	FileLabel = "pin" + separator + fileKeyID
	// EarlierLabel takes the place of a hash when a device stops using a Secret.
	EarlierLabel = "earlier" + separator + typedKeyID
	// SharedLabel, among a token's refusals, says that one of them was of a typed PIN which other tokens have.
	SharedLabel = "shared" + separator + typedKeyID

	fileKeyID  = "file"
	typedKeyID = "manual"
)

// NewLabel returns a random label for a PIN that a person has typed.
func NewLabel() string {
	return strings.ToLower(rand.Text()[:2*hashBytes]) + separator + typedKeyID
}

// IsTypedLabel reports whether a fingerprint is the label of a PIN that a person has typed.
func IsTypedLabel(fingerprint string) bool {
	return keyIDOf(fingerprint) == typedKeyID
}

// IsHash reports whether a fingerprint was made from a PIN.
func IsHash(fingerprint string) bool {
	return fingerprint != "" && fingerprint != FileLabel && !IsTypedLabel(fingerprint)
}

// New returns the fingerprint of a PIN.
func New(key []byte, pin string) string {
	return keyedHash(key, pin, hashBytes) + separator + keyedHash(key, keyIDInput, keyIDBytes)
}

// Same reports whether two fingerprints are known to be of the same PIN.
func Same(a, b string) bool {
	return a != "" && hashOf(a) == hashOf(b)
}

// Comparable reports whether Same can be trusted when it says no.
func Comparable(a, b string) bool {
	return Same(a, b) || keyIDOf(a) == keyIDOf(b)
}

// WithKeyOf adds the key id of other to a fingerprint of the first release. It returns any other as it is.
func WithKeyOf(fingerprint, other string) string {
	if fingerprint == "" || HasKeyID(fingerprint) {
		return fingerprint
	}
	return fingerprint + separator + keyIDOf(other)
}

// HasKeyID is false for a fingerprint of the first release.
func HasKeyID(fingerprint string) bool {
	return keyIDOf(fingerprint) != ""
}

func keyedHash(key []byte, text string, length int) string {
	mac := hmac.New(sha256.New, key)
	mac.Write([]byte(text))
	return hex.EncodeToString(mac.Sum(nil)[:length])
}

func hashOf(fingerprint string) string {
	hash, _, _ := strings.Cut(fingerprint, separator)
	return hash
}

func keyIDOf(fingerprint string) string {
	_, keyID, _ := strings.Cut(fingerprint, separator)
	return keyID
}
