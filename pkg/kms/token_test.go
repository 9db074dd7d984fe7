package kms

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/keys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
)

// newReader returns a reader of a token that has the keys etcd, of type kms, and files, of type age.
func newReader(t *testing.T, token *hsmtest.Token) *tokenReader {
	loaded := token.Login(t)
	opened, err := store.Open(t.Context(), loaded, store.Options{})
	require.NoError(t, err)
	write := store.Write{Epoch: 1}
	writer := entry.NewWriter(1)
	for path, keyType := range map[string]keys.Type{"etcd": keys.KMS, "files": keys.Age} {
		edit, err := keys.Request{Action: keys.Create, Path: path, Type: keyType}.Plan(keys.Key{Path: path}, time.Now())
		require.NoError(t, err)
		stored, _, err := writer.Apply(nil, edit.Changes()[0])
		require.NoError(t, err)
		write.Entries = append(write.Entries, stored)
	}
	require.NoError(t, opened.Write(t.Context(), write))
	opened.Close()
	loaded.Close()

	r := &tokenReader{token: loaded, keyPath: "etcd", pinFile: filepath.Join(t.TempDir(), "pin"), stateDir: t.TempDir()}
	setPIN(t, r, hsmtest.PIN+"\r\n")
	return r
}

func setPIN(t *testing.T, r *tokenReader, pin string) {
	require.NoError(t, os.WriteFile(r.pinFile, []byte(pin), 0o600))
}

func readError(t *testing.T, r *tokenReader) error {
	_, err := r.read(t.Context())
	return err
}

func TestEachKindOfTokenGivesTheKeyAndPaysOneTryForAWrongPIN(t *testing.T) {
	strict := func(t testing.TB) *hsmtest.Token { return hsmtest.SoftHSM(t).Strict(t) }
	for name, newToken := range map[string]func(testing.TB) *hsmtest.Token{"SoftHSM": hsmtest.SoftHSM, "strict": strict, "swtpm": hsmtest.TPM} {
		t.Run(name, func(t *testing.T) {
			r := newReader(t, newToken(t))
			logins := r.token.Stats().Logins
			setPIN(t, r, "000000")
			for range 20 {
				restarted := *r
				require.ErrorContains(t, readError(t, &restarted), "wrong PIN")
			}
			assert.Equal(t, logins+1, r.token.Stats().Logins)

			require.Error(t, readError(t, r))
			setPIN(t, r, hsmtest.PIN)
			assert.True(t, r.changed())
			found, err := r.read(t.Context())
			require.NoError(t, err)
			assert.Len(t, found, 1)
			assert.False(t, r.changed())

			left, err := os.ReadDir(r.stateDir)
			require.NoError(t, err)
			assert.Empty(t, left, "nothing is kept of a PIN that works")
		})
	}
}

func TestTheCauseIsNamedAndNothingIsWritten(t *testing.T) {
	token := hsmtest.SoftHSM(t).Strict(t)
	r := newReader(t, token)
	writes := token.Card.Writes()
	failsWith := func(words string, edit func(*tokenReader)) {
		edited := *r
		edit(&edited)
		assert.ErrorContains(t, readError(t, &edited), words)
	}

	failsWith("the token has no key other", func(r *tokenReader) { r.keyPath = "other" })
	failsWith("it is of type age", func(r *tokenReader) { r.keyPath = "files" })

	logins := token.Card.Logins.Load()
	failsWith("the PIN file can't be read", func(r *tokenReader) { r.pinFile += "-gone" })
	failsWith("--state-dir can't record", func(r *tokenReader) { r.stateDir += "-gone" })
	token.Card.TriesUsed.Store(2)
	failsWith("token check --final-try", func(*tokenReader) {})
	token.Card.Unplug()
	assert.ErrorIs(t, readError(t, r), errNothingPluggedIn)

	assert.Equal(t, logins, token.Card.Logins.Load())
	assert.Equal(t, writes, token.Card.Writes())
}

func TestALoginWithNoOutcomeIsRepeatedOnlyIfTheTokenShowsNoWrongTry(t *testing.T) {
	for noTryWasLost, wantLogins := range map[bool]int{false: 1, true: 20} {
		tries := newPINTries(t.TempDir(), "serial", "")
		logins := 0
		for range 20 {
			assert.Error(t, tries.once("000000", noTryWasLost, func() error {
				logins++
				return hsm.ErrHung
			}))
		}
		assert.Equal(t, wantLogins, logins)
		assert.NoFileExists(t, tries.refusedFile, "the PIN may be right, and must not be hashed")
	}
}

func TestARefusalHoldsUnlessTheTokenIsCertainlyAnother(t *testing.T) {
	for publicKey, wantTried := range map[string]bool{"ours": false, "": false, "theirs": true} {
		dir := t.TempDir()
		require.Error(t, newPINTries(dir, "serial", "ours").once("000000", false, func() error { return hsm.ErrPINRefused }))
		err := newPINTries(dir, "serial", publicKey).once("000000", false, func() error { return nil })
		assert.Equal(t, wantTried, err == nil, publicKey)
	}
}
