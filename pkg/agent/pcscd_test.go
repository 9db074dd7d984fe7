package agent

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// standInPCSCD makes a script the only pcscd on PATH. It returns a function that reads the lines the script has logged.
func standInPCSCD(t *testing.T, help, body string) func() []string {
	t.Helper()
	dir := t.TempDir()
	log := filepath.Join(dir, "log")
	script := "#!/bin/sh\nif [ \"$1\" = --help ]; then echo '" + help + "'; exit 1; fi\nPATH=/usr/bin:/bin\nexec >>'" + log + "'\n" + body + "\n"
	require.NoError(t, os.WriteFile(filepath.Join(dir, "pcscd"), []byte(script), 0o700)) //nolint:gosec // It is a program.
	t.Setenv("PATH", dir)
	return func() []string {
		text, _ := os.ReadFile(log) // It is missing until the first start.
		return slices.Collect(strings.Lines(string(text)))
	}
}

// superviseUntil returns once that many lines are logged and the supervisor has ended.
func superviseUntil(t *testing.T, logged func() []string, lines int, present bool) {
	t.Helper()
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	p, ended := pcscd{dir: t.TempDir(), restartAfter: time.Second}, make(chan error, 1)
	go func() { ended <- p.supervise(ctx, func() bool { return present }) }()
	assert.Eventually(t, func() bool { return len(logged()) >= lines }, time.Minute, 10*time.Millisecond)
	stop()
	require.NoError(t, <-ended)
}

func TestPCSCDGetsOnlyTheFlagsThatItKnows(t *testing.T) {
	for name, c := range map[string]struct{ help, want string }{
		"with polkit":    {"-f, --foreground --disable-polkit", "--foreground --disable-polkit\n"},
		"without polkit": {"-f, --foreground", "--foreground\n"},
	} {
		t.Run(name, func(t *testing.T) {
			logged := standInPCSCD(t, c.help, `trap 'echo terminated; exit' TERM; echo "$@"; while :; do sleep 0.02; done`)
			superviseUntil(t, logged, 1, true)
			assert.Equal(t, []string{c.want, "terminated\n"}, logged())
		})
	}
}

func TestPCSCDIsRestarted(t *testing.T) {
	logged := standInPCSCD(t, "", "echo started; exit 1")
	superviseUntil(t, logged, 2, true)
	assert.Equal(t, []string{"started\n", "started\n"}, logged()[:2])
}

func TestPCSCDIsRestartedWhileItShowsNoToken(t *testing.T) {
	logged := standInPCSCD(t, "", "echo started; exec sleep 600")
	superviseUntil(t, logged, 2, false)
	assert.Equal(t, []string{"started\n", "started\n"}, logged()[:2])
}

func TestAMissingPCSCDIsAnError(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	require.ErrorContains(t, pcscd{enabled: true}.supervise(t.Context(), nil), "needs pcscd in the agent's image")
}
