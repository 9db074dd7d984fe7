package kms

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
)

// errUnknownOutcome holds back every PIN, since we keep nothing by which to tell the one that was being tried.
var errUnknownOutcome = errors.New("an earlier login has had no answer, and may have cost a try")

// pinTries remembers on disk what one token has made of the PINs, so that no restart repeats a wrong one.
// Only a refused PIN is hashed, since a short one could be guessed from any hash.
type pinTries struct {
	// tryingFile exists from before a PIN is sent until the outcome is known.
	tryingFile string
	// refusedFile has a line for each PIN that was refused: a random key, the PIN's HMAC under it, and publicKey.
	refusedFile string
	// publicKey tells apart the tokens that share a serial number. It is empty if the token shows none.
	publicKey string
}

func newPINTries(dir, serial, publicKey string) pinTries {
	base := filepath.Join(dir, "token-"+names.Hash(serial))
	return pinTries{tryingFile: base + ".trying", refusedFile: base + ".refused", publicKey: publicKey}
}

// once calls login, unless the PIN may have cost the token a try already. It then returns hsm.ErrPINRefused or
// errUnknownOutcome. noTryWasLost says that the token itself shows that its last try was not wrong.
func (t pinTries) once(pin string, noTryWasLost bool, login func() error) error {
	if err := t.check(pin, noTryWasLost); err != nil {
		return err
	}
	if err := appendDurably(t.tryingFile, ""); err != nil {
		return notTried(err)
	}

	outcome := login()
	switch {
	case outcome == nil:
		// A file that stays costs at most a PIN that isn't tried, so the key is read all the same.
		_ = os.Remove(t.refusedFile)
		_ = t.endTry()
	case errors.Is(outcome, hsm.ErrPINRefused):
		return errors.Join(outcome, t.refuse(pin))
	case errors.Is(outcome, hsm.ErrPINNotTried):
		return errors.Join(outcome, t.endTry())
	}
	return outcome
}

func (t pinTries) check(pin string, noTryWasLost bool) error {
	if _, err := os.Stat(t.tryingFile); err == nil && !noTryWasLost {
		return errUnknownOutcome
	}

	refused, err := os.ReadFile(t.refusedFile)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return notTried(err)
	}
	for line := range strings.Lines(string(refused)) {
		fields := append(strings.Fields(line), "", "", "")
		key, hash, publicKey := fields[0], fields[1], fields[2]
		isAnotherToken := publicKey != "" && t.publicKey != "" && publicKey != t.publicKey
		if hash == keyedHash(key, pin) && !isAnotherToken {
			return hsm.ErrPINRefused
		}
	}
	return nil
}

// refuse starts with a newline, since a power cut may have left half a line.
func (t pinTries) refuse(pin string) error {
	key := rand.Text()
	if err := appendDurably(t.refusedFile, fmt.Sprintf("\n%s %s %s\n", key, keyedHash(key, pin), t.publicKey)); err != nil {
		return err
	}
	return t.endTry()
}

func (t pinTries) endTry() error {
	if err := os.Remove(t.tryingFile); err != nil {
		return err
	}
	return syncDirectoryOf(t.tryingFile)
}

func keyedHash(key, pin string) string {
	mac := hmac.New(sha256.New, []byte(key))
	mac.Write([]byte(pin))
	return hex.EncodeToString(mac.Sum(nil))
}

func notTried(cause error) error {
	return fmt.Errorf("%w, since --state-dir can't record the outcome: %w", hsm.ErrPINNotTried, cause)
}

// appendDurably returns once the file and its text would survive a power cut.
func appendDurably(path, text string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	return errors.Join(err, file.Sync(), file.Close(), syncDirectoryOf(path))
}

func syncDirectoryOf(path string) error {
	dir, err := os.Open(filepath.Dir(path))
	if err != nil {
		return err
	}
	return errors.Join(dir.Sync(), dir.Close())
}
