// Package fingerprint makes and compares the keyed hashes by which PINs appear in an HSMPool's status and in an
// agent's state.
//
// Fingerprints outlive their key, which may be deleted or replaced. Two that differ may then stand for the same PIN.
// So a fingerprint has the form HASH.KEYID, and only those with the same key id can be told apart. The first release
// wrote the hash alone.
package fingerprint

import (
	"crypto/hmac"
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
