package kms

import (
	"bytes"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/keys"
)

var seed = bytes.Repeat([]byte("s"), 32)

// versions returns what a token shows. A higher number is a newer version.
func versions(numbers ...byte) (found []keys.Secret) {
	for _, n := range numbers {
		version := keys.Version{Type: keys.KMS, Created: time.Unix(int64(n), 0), Public: fmt.Sprintf("%02x%030d", n, 0)}
		found = append(found, keys.Secret{Version: version, Key: base64.StdEncoding.EncodeToString(bytes.Repeat([]byte{n}, 32))})
	}
	return found
}

// having returns the keyring after these readings of a token.
func having(t testing.TB, readings ...[]keys.Secret) (k keyring) {
	for _, found := range readings {
		var err error
		k, err = k.with(found)
		require.NoError(t, err)
	}
	return k
}

func TestWhoReadsWhatIsWritten(t *testing.T) {
	for name, c := range map[string]struct {
		writer, reader []keys.Secret
		reads          bool
	}{
		"the same":                         {versions(1), versions(1), true},
		"a reader that missed a rotation":  {versions(2, 1), versions(1), true},
		"a writer that missed a rotation":  {versions(1), versions(2, 1), true},
		"a reader that has retired":        {versions(2, 1), versions(2), true},
		"a version that was retired":       {versions(2), versions(1), false},
		"a reader three rotations behind":  {versions(4, 3, 2, 1), versions(1), true},
		"a reader four rotations behind":   {versions(5, 4, 3, 2, 1), versions(1), false},
		"a version that was retired early": {versions(1), versions(2), false},
	} {
		ciphertext, keyID, err := having(t, c.writer).encrypt(seed)
		require.NoError(t, err)
		plaintext, err := having(t, c.reader).decrypt(ciphertext, keyID)
		if c.reads {
			assert.Equal(t, seed, plaintext, name)
		} else {
			assert.ErrorIs(t, err, errNoVersion, name)
		}
	}
}

func TestWhatIsWrittenAfterAnotherReading(t *testing.T) {
	current := having(t, versions(2, 1)).keyID()
	assert.Equal(t, current, having(t, versions(2, 1), versions(1)).keyID(), "a token that is behind")
	both := having(t, versions(9, 2)).keyID()
	assert.Equal(t, both, having(t, versions(2, 1), versions(9), versions(9)).keyID(), "a token with none of our versions")
	assert.Equal(t, current, having(t, versions(2, 1), versions(9), versions(2, 1)).keyID(), "our token again")
	assert.Equal(t, current, having(t, versions(1), versions(2, 1)).keyID(), "a rotation")

	retired := having(t, versions(2, 1), versions(2))
	assert.Equal(t, having(t, versions(2)).keyID(), retired.keyID())
	assert.True(t, retired.has(versions(1)[0].Public), "it decrypts until a restart")
}

func TestTheLimitsOfTheAPIServerHold(t *testing.T) {
	k := having(t, versions(6, 5, 4, 3, 2, 1))
	ciphertext, keyID, err := k.encrypt(make([]byte, maxPlaintext))
	require.NoError(t, err)
	assert.Less(t, len(ciphertext), 1024)
	assert.Less(t, len(keyID), 1024)
	_, _, err = k.encrypt(make([]byte, maxPlaintext+1))
	assert.Error(t, err)
}

// This was made with another implementation of AES-GCM, from docs/token-format.md. Never change it.
const (
	format1KeyID      = "hsm1:02000000000000000000000000000000+01000000000000000000000000000000"
	format1Ciphertext = "43ea3498bc92b0cbfe79f53a93f497dbfe740e9468de2746d51785a6e0ef40ed1c3aee0feb338cba6495fa24767ebbaf9ed8129f0f46985d9bdde4c0" +
		"eb2074a7a2b1c00700cfb28138ca06e6e1bb11a71b260a9c4de82c32fc04574fbee4ddf20dbec37a87433ef5616b6c2d2a3ae35e4cdba941aa763645"
)

func TestFormat1Opens(t *testing.T) {
	ciphertext, err := hex.DecodeString(format1Ciphertext)
	require.NoError(t, err)
	for _, version := range []byte{1, 2} {
		plaintext, err := having(t, versions(version)).decrypt(ciphertext, format1KeyID)
		require.NoError(t, err)
		assert.Equal(t, seed, plaintext)
	}
}

func FuzzDecrypt(f *testing.F) {
	k := having(f, versions(2, 1))
	ciphertext, err := hex.DecodeString(format1Ciphertext)
	require.NoError(f, err)
	f.Add(ciphertext, format1KeyID)
	f.Add(ciphertext[:60], format1KeyID[:37])
	f.Add([]byte{}, "hsm1:")

	f.Fuzz(func(t *testing.T, ciphertext []byte, keyID string) {
		if plaintext, err := k.decrypt(ciphertext, keyID); err == nil {
			assert.Equal(t, seed, plaintext)
			assert.Equal(t, format1KeyID, keyID)
		}
	})
}
