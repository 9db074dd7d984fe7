// Package hsmtest makes tokens for tests: plain SoftHSM, SoftHSM with a card's habits, and a software TPM.
// A process can use only one at a time, so tests that load one don't run in parallel.
package hsmtest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/checkout"
)

// Every test token has these, as do the fixtures.
const (
	PIN   = "648219"
	SOPIN = "3537363231383830"
	Label = "test"
)

const cardFile = "card"

// Token is a token that nothing has loaded yet.
type Token struct {
	Module string
	Dir    string
	// Env is what the module needs in the environment.
	Env map[string]string
	// Card is set for a strict token.
	Card *Card
}

// SoftHSMModule returns the path of SoftHSM's module.
func SoftHSMModule(t testing.TB) string {
	t.Helper()
	module, err := checkout.Module("libsofthsm2.so")
	require.NoError(t, err)
	return module
}

// Blank returns a SoftHSM with no token that is set up.
func Blank(t testing.TB) *Token {
	t.Helper()
	return BlankIn(t, t.TempDir())
}

// BlankIn is Blank in a directory of the caller's choice.
func BlankIn(t testing.TB, dir string) *Token {
	t.Helper()
	token := &Token{Module: SoftHSMModule(t), Dir: dir, Env: map[string]string{"SOFTHSM2_CONF": filepath.Join(dir, "softhsm2.conf")}}
	require.NoError(t, os.MkdirAll(token.Tokens(), 0o750))
	config := fmt.Sprintf("directories.tokendir = %s\nlog.level = ERROR\n", token.Tokens())
	require.NoError(t, os.WriteFile(token.Env["SOFTHSM2_CONF"], []byte(config), 0o600))
	return token
}

// SoftHSM returns an empty SoftHSM token.
func SoftHSM(t testing.TB) *Token {
	t.Helper()
	return Blank(t).Init(t, Label)
}

// Fixture returns a copy of the SoftHSM token whose files are in dir.
func Fixture(t testing.TB, dir string) *Token {
	t.Helper()
	token := Blank(t)
	require.NoError(t, os.CopyFS(token.Tokens(), os.DirFS(dir)))
	return token
}

// Init adds a token to a SoftHSM.
func (token *Token) Init(t testing.TB, label string) *Token {
	t.Helper()
	return token.InitWithPIN(t, label, PIN)
}

// InitWithPIN is Init with another user PIN.
func (token *Token) InitWithPIN(t testing.TB, label, pin string) *Token {
	t.Helper()
	run(t, token.Environ(), "softhsm2-util", "--init-token", "--free", "--label", label, "--pin", pin, "--so-pin", SOPIN)
	return token
}

// Tokens returns the directory of a SoftHSM's files.
func (token *Token) Tokens() string {
	return filepath.Join(token.Dir, "tokens")
}

// Environ returns the environment for a process that is to use the token.
func (token *Token) Environ() []string {
	env := os.Environ()
	for name, value := range token.Env {
		env = append(env, name+"="+value)
	}
	return env
}

// Load loads the token's module into this process.
func (token *Token) Load(t testing.TB, config hsm.Config) *hsm.Token {
	t.Helper()
	token.setenv(t)
	config.Module = token.Module
	loaded, err := hsm.Load(config)
	require.NoError(t, err)
	t.Cleanup(loaded.Close)
	return loaded
}

// Login loads the token and logs in.
func (token *Token) Login(t testing.TB) *hsm.Token {
	t.Helper()
	loaded := token.Load(t, hsm.Config{})
	require.NoError(t, loaded.Login(t.Context(), PIN, false))
	return loaded
}

func (token *Token) setenv(t testing.TB) {
	for name, value := range token.Env {
		t.Setenv(name, value)
	}
}

func run(t testing.TB, env []string, program string, args ...string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Env = env
	output, err := cmd.CombinedOutput()
	require.NoError(t, err, "%s: %s", program, output)
}
