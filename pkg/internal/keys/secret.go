package keys

import (
	"crypto/rand"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"regexp"
	"time"

	"filippo.io/age"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

const (
	// dataKey is the one key of a version's entry.
	dataKey = "key"

	kmsKeyBytes  = 32
	kmsNameBytes = 16

	// maxYear keeps a time within what JSON can hold, however many versions follow it.
	maxYear = 9000
)

var kmsName = regexp.MustCompile(`^[0-9a-f]{32}$`)

// Secret is a version with the key itself. It belongs on a token or in an encrypted backup, and nowhere else.
type Secret struct {
	Version
	// Key is an age identity as age-keygen writes it, or a KMS key in base64.
	Key string `json:"key"`
	// Written is the version of the entry that it was read from. It says how recent a backup is.
	Written string `json:"written,omitempty"`
}

// String keeps the key out of a message that formats a Secret by mistake.
func (s Secret) String() string {
	return s.EntryPath()
}

// generate returns a new random key. The caller sets its path and time.
func generate(keyType Type) (Secret, error) {
	if keyType == KMS {
		name := hex.EncodeToString(randomBytes(kmsNameBytes))
		key := base64.StdEncoding.EncodeToString(randomBytes(kmsKeyBytes))
		return Secret{Version: Version{Type: KMS, Public: name}, Key: key}, nil
	}

	identity, err := age.GenerateX25519Identity()
	if err != nil {
		return Secret{}, err
	}
	return FromIdentity(identity, keyType), nil
}

func randomBytes(count int) []byte {
	random := make([]byte, count)
	_, _ = rand.Read(random) // It never fails.
	return random
}

// FromIdentity returns an existing age identity as a key that has no path or time yet.
func FromIdentity(identity *age.X25519Identity, keyType Type) Secret {
	return Secret{Version: Version{Type: keyType, Public: identity.Recipient().String()}, Key: identity.String()}
}

// FromEntry returns the key that an entry holds. It returns false for a tombstone, and for any other kind of entry.
func FromEntry(stored *entry.Entry) (Secret, bool) {
	if !stored.Live() {
		return Secret{}, false
	}
	version, isKey := ParseEntryPath(stored.Path)
	if !isKey {
		return Secret{}, false
	}
	return Secret{Version: version, Key: string(stored.Data[dataKey]), Written: stored.Version.String()}, true
}

// FromEntries returns the keys that are among some entries.
func FromEntries(entries []*entry.Entry) []Secret {
	var secrets []Secret
	for _, stored := range entries {
		if secret, isKey := FromEntry(stored); isKey {
			secrets = append(secrets, secret)
		}
	}
	return secrets
}

// validate checks a key that comes from outside. Its errors quote nothing, since any field may hold the key by mistake.
func (s Secret) validate() error {
	switch {
	case !s.Type.valid():
		return fmt.Errorf("%w key to import: its type is not seal, age or kms", entry.ErrInvalid)
	case !s.Created.IsZero() && (s.Created.Unix() < 0 || s.Created.Year() > maxYear):
		return fmt.Errorf("%w key to import: it was not created between 1970 and %d", entry.ErrInvalid, maxYear)
	case s.Type == KMS:
		key, err := base64.StdEncoding.DecodeString(s.Key)
		if err != nil || len(key) != kmsKeyBytes || !kmsName.MatchString(s.Public) {
			return fmt.Errorf("%w key to import: a kms key can only come from a backup", entry.ErrInvalid)
		}
		return nil
	}

	identity, err := age.ParseX25519Identity(s.Key)
	if err != nil || identity.Recipient().String() != s.Public {
		return fmt.Errorf("%w key to import: it is not an age identity together with its recipient", entry.ErrInvalid)
	}
	return nil
}

func wholeSeconds(t time.Time) time.Time {
	return time.Unix(t.Unix(), 0).UTC()
}
