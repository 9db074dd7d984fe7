package kms

import (
	"crypto/aes"
	"crypto/cipher"
	"encoding/base64"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/keys"
)

// The API server sends a seed to encrypt, and stores the result and its key id beside each object.
//
// A seed is encrypted once for each of the key's newest versions. So a plugin whose token has missed a rotation still
// reads what the others write, and so does a backup from before it. The key id names those versions, newest first, and
// is the additional data of each encryption. The ciphertext is the results in that order, which are equally long.
// docs/token-format.md has the details.
const (
	keyIDPrefix    = "hsm1:"
	keyIDSeparator = "+"

	// maxWriteVersions and maxPlaintext keep a ciphertext under the API server's limit of 1 kB.
	maxWriteVersions = 4
	maxPlaintext     = 200
)

var keyIDPattern = regexp.MustCompile(`^hsm1:[0-9a-f]{32}(\+[0-9a-f]{32}){0,3}$`)

var (
	errNoVersion = errors.New("the token has none of the versions that this was encrypted for")
	errDamaged   = errors.New("the encrypted data was changed or cut short")
)

// keyring is the versions of the key that this process has read. It never changes, and its zero value has none.
type keyring struct {
	// ciphers has every version that was ever read, by name. One that has left the token goes on decrypting, which
	// gives an admin who has retired it too early the time to rewrite the Secrets.
	ciphers map[string]cipher.AEAD
	// writeVersions are those to encrypt for, newest first.
	writeVersions []keys.Version
	// ours are the versions of the last token that was certain to hold the key that we started with.
	ours []keys.Version
}

// with returns the keyring after a token has shown these versions, of which there is at least one, newest first.
// A token that is behind doesn't change what is encrypted for.
func (k keyring) with(found []keys.Secret) (keyring, error) {
	next := keyring{ciphers: map[string]cipher.AEAD{}, writeVersions: k.writeVersions, ours: k.ours}
	maps.Copy(next.ciphers, k.ciphers)

	var versions []keys.Version
	for _, secret := range found {
		aead, err := newCipher(secret)
		if err != nil {
			return k, err
		}
		next.ciphers[secret.Public] = aead
		versions = append(versions, secret.Version)
	}

	isOurs := func(version keys.Version) bool { return slices.Contains(k.ours, version) }
	switch {
	case !k.empty() && versions[0].Created.Before(k.ours[0].Created):
	case k.empty() || slices.ContainsFunc(versions, isOurs):
		next.ours = versions
		next.writeVersions = versions[:min(len(versions), maxWriteVersions)]
	default:
		// This is another key, or ours after a rotation and a retirement that we have missed. Either must open the data.
		next.writeVersions = slices.Concat(versions[:min(len(versions), maxWriteVersions-1)], k.ours[:1])
	}
	return next, nil
}

func newCipher(secret keys.Secret) (cipher.AEAD, error) {
	key, decodeErr := base64.StdEncoding.DecodeString(secret.Key)
	block, err := aes.NewCipher(key)
	if decodeErr != nil || err != nil {
		return nil, fmt.Errorf("version %s of the key is no AES key; restore it from a backup", secret.ID())
	}
	return cipher.NewGCMWithRandomNonce(block)
}

func (k keyring) empty() bool {
	return len(k.writeVersions) == 0
}

func (k keyring) has(name string) bool {
	return k.ciphers[name] != nil
}

// keyID is empty for an empty keyring.
func (k keyring) keyID() string {
	if k.empty() {
		return ""
	}
	var names []string
	for _, version := range k.writeVersions {
		names = append(names, version.Public)
	}
	return keyIDPrefix + strings.Join(names, keyIDSeparator)
}

// parseKeyID returns the names of the versions in a key id, newest first.
func parseKeyID(keyID string) ([]string, error) {
	if !keyIDPattern.MatchString(keyID) {
		return nil, errors.New("this was encrypted by another KMS plugin, or by a later release; " +
			"keep that one in the encryption configuration, under its old name")
	}
	return strings.Split(strings.TrimPrefix(keyID, keyIDPrefix), keyIDSeparator), nil
}

// encrypt needs a keyring that is not empty.
func (k keyring) encrypt(plaintext []byte) (ciphertext []byte, keyID string, err error) {
	if len(plaintext) > maxPlaintext {
		return nil, "", fmt.Errorf("at most %d bytes can be encrypted; the API server sends 32", maxPlaintext)
	}
	keyID = k.keyID()
	for _, version := range k.writeVersions {
		ciphertext = k.ciphers[version.Public].Seal(ciphertext, nil, plaintext, []byte(keyID))
	}
	return ciphertext, keyID, nil
}

func (k keyring) decrypt(ciphertext []byte, keyID string) ([]byte, error) {
	names, err := parseKeyID(keyID)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(names, k.has)
	if i < 0 {
		return nil, fmt.Errorf("%w; restore version %.8s from a backup with `token restore`", errNoVersion, names[0])
	}
	if len(ciphertext)%len(names) != 0 {
		return nil, errDamaged
	}

	size := len(ciphertext) / len(names)
	plaintext, err := k.ciphers[names[i]].Open(nil, nil, ciphertext[i*size:(i+1)*size], []byte(keyID))
	if err != nil {
		return nil, errDamaged
	}
	return plaintext, nil
}
