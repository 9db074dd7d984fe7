package token

import (
	"encoding/json"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/spf13/cobra"
	"github.com/stretchr/testify/assert"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/cli"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/checkout"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"token": tokenMain})
}

// tokenMain is the real command, with the flags that every line of a script would repeat.
func tokenMain() {
	log, err := os.OpenFile(os.Getenv("STDERR_LOG"), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		panic(err)
	}
	root := &cobra.Command{Use: "hsm-secrets-operator"}
	root.AddCommand(NewCommand())
	root.SetErr(io.MultiWriter(os.Stderr, log))
	commonArgs := []string{"token", "--module=" + os.Getenv("MODULE"), "--pin-file=" + os.Getenv("PIN_FILE")}
	root.SetArgs(slices.Concat(commonArgs, os.Args[1:]))
	os.Exit(cli.Main(root))
}

// script is the state of one script.
type script struct {
	t    testing.TB
	card *hsmtest.Card
}

type scriptKey struct{}

// TestScripts runs testdata/*.txtar. Their values all hold "hunter", so that one check finds any in a message.
func TestScripts(t *testing.T) {
	hsmtest.StrictModule(t) // Scripts run in parallel, and must not all compile it.
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			t, _ := env.T().(testing.TB)
			env.Values[scriptKey{}] = &script{t: t}
			log := filepath.Join(t.TempDir(), "stderr")
			pinFile := filepath.Join(env.WorkDir, "pin")
			env.Setenv("STDERR_LOG", log)
			env.Setenv("PIN_FILE", pinFile)
			env.Setenv("FIXTURES", checkout.Path("test/fixtures"))
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			env.Defer(func() {
				messages, err := os.ReadFile(log)
				assert.NoError(t, err)
				for _, secret := range []string{"unter", "aHVudGVy", hsmtest.PIN, hsmtest.SOPIN, "AGE-SECRET-KEY-1"} {
					assert.NotContains(t, string(messages), secret)
				}
			})
			return os.WriteFile(pinFile, []byte(hsmtest.PIN+"\n"), 0o600)
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"plug":         plug,
			"card":         card,
			"random":       random,
			"cut":          cut,
			"flip":         flip,
			"recipient":    recipient,
			"same-secrets": sameSecrets,
		},
	})
}

// plug blank|empty|FIXTURE [card] puts a new token in $TOKENS, and with "card" makes it behave like a smart card.
func plug(ts *testscript.TestScript, _ bool, args []string) {
	s, _ := ts.Value(scriptKey{}).(*script)
	ts.Check(os.RemoveAll(ts.MkAbs("hsm")))
	token := hsmtest.BlankIn(s.t, ts.MkAbs("hsm"))
	switch args[0] {
	case "blank":
	case "empty":
		token.Init(s.t, hsmtest.Label)
	default:
		ts.Check(os.CopyFS(token.Tokens(), os.DirFS(checkout.Path("test/fixtures", args[0], "tokens"))))
	}
	if slices.Contains(args, "card") {
		s.card = token.Strict(s.t).Card
	}
	// The command locks the module's file, so with a shared one the scripts would wait for each other.
	module := filepath.Join(token.Dir, "module.so")
	ts.Check(os.WriteFile(module, []byte(ts.ReadFile(token.Module)), 0o600))
	ts.Setenv("MODULE", module)
	ts.Setenv("TOKENS", token.Tokens())
	for name, value := range token.Env {
		ts.Setenv(name, value)
	}
}

// card FIELD is|set N checks or steers the card.
func card(ts *testscript.TestScript, _ bool, args []string) {
	s, _ := ts.Value(scriptKey{}).(*script)
	field, _ := reflect.ValueOf(s.card).Elem().FieldByName(args[0]).Addr().Interface().(*atomic.Int64)
	value := int64(number(ts, args[2]))
	if args[1] == "set" {
		field.Store(value)
	} else if field.Load() != value {
		ts.Fatalf("%s is %d", args[0], field.Load())
	}
}

// random FILE SIZE writes bytes that are the same in every run.
func random(ts *testscript.TestScript, _ bool, args []string) {
	data := make([]byte, number(ts, args[1]))
	_, _ = rand.NewChaCha8([32]byte{}).Read(data)
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), data, 0o600))
}

// cut FROM TO N copies a file without its last N bytes.
func cut(ts *testscript.TestScript, _ bool, args []string) {
	data := []byte(ts.ReadFile(args[0]))
	ts.Check(os.WriteFile(ts.MkAbs(args[1]), data[:len(data)-number(ts, args[2])], 0o600))
}

// flip FROM TO N copies a file with one bit changed, N bytes before its end.
func flip(ts *testscript.TestScript, _ bool, args []string) {
	data := []byte(ts.ReadFile(args[0]))
	data[len(data)-number(ts, args[2])] ^= 1
	ts.Check(os.WriteFile(ts.MkAbs(args[1]), data, 0o600))
}

// recipient VARIABLE FILE sets a variable to the public key of an age identity.
func recipient(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(ts.Exec("age-keygen", "-y", args[1]))
	ts.Setenv(args[0], strings.TrimSpace(ts.ReadFile("stdout")))
}

// same-secrets FILE FILE compares the field "secrets" of two JSON files.
func sameSecrets(ts *testscript.TestScript, _ bool, args []string) {
	var files [2]struct{ Secrets map[string]map[string]string }
	for i := range files {
		ts.Check(json.Unmarshal([]byte(ts.ReadFile(args[i])), &files[i]))
	}
	if len(files[0].Secrets) == 0 || !reflect.DeepEqual(files[0], files[1]) {
		ts.Fatalf("the secrets differ, or there are none:\n%v\n%v", files[0], files[1])
	}
}

func number(ts *testscript.TestScript, s string) int {
	n, err := strconv.Atoi(s)
	ts.Check(err)
	return n
}
