package hsmtest

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"
)

const roleVariable = "HSMTEST_ROLE"

// Child returns a command that runs the current test again in a new process, where Role returns role.
func Child(t *testing.T, role string) *exec.Cmd {
	t.Helper()
	program, err := os.Executable()
	require.NoError(t, err)

	pattern := "^" + strings.ReplaceAll(regexp.QuoteMeta(t.Name()), "/", "$/^") + "$"
	cmd := exec.CommandContext(t.Context(), program, "-test.run="+pattern)
	cmd.Env = append(os.Environ(), roleVariable+"="+role)
	return cmd
}

// Role is empty, except in a process that Child has started.
func Role() string {
	return os.Getenv(roleVariable)
}

// Disk makes every file system look full to this process: files can be created, truncated and removed, but not
// written. It uses the limit on file sizes, which needs no privileges.
type Disk struct {
	t     *testing.T
	usual syscall.Rlimit
}

// WithDisk runs test in a process of its own, since `go test` itself writes files.
func WithDisk(t *testing.T, test func(*Disk)) {
	t.Helper()
	if Role() == "" {
		output, err := Child(t, "disk").CombinedOutput()
		require.NoError(t, err, "%s", output)
		return
	}

	disk := &Disk{t: t}
	require.NoError(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &disk.usual))
	defer disk.Free()
	test(disk)
}

// Fill makes writes fail.
func (d *Disk) Fill() {
	require.NoError(d.t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Max: d.usual.Max}))
}

// Free makes writes work again.
func (d *Disk) Free() {
	require.NoError(d.t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &d.usual))
}
