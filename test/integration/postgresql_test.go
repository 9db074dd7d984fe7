package integration

import (
	"cmp"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// nobody runs the server for a test that runs as root, which PostgreSQL refuses.
const nobody = 65534

// startPostgreSQL starts a server on loopback that asks for passwords, and returns its superuser's environment.
func (e *env) startPostgreSQL() []string {
	e.Helper()
	debian, _ := filepath.Glob("/usr/lib/postgresql/*/bin") // The pattern is valid.
	programs := cmp.Or(append(debian, "/usr/bin")...)
	dir, err := os.MkdirTemp("", "postgresql") // Another user must be able to reach it.
	require.NoError(e, err)
	e.Cleanup(func() { assert.NoError(e, os.RemoveAll(dir)) })

	attributes := &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	if os.Getuid() == 0 {
		require.NoError(e, os.Chown(dir, nobody, nobody))
		attributes.Credential = &syscall.Credential{Uid: nobody, Gid: nobody}
	}
	command := func(program string, args ...string) *exec.Cmd {
		cmd := exec.CommandContext(e.ctx, filepath.Join(programs, program), append(args, "-D", "data")...)
		cmd.Dir, cmd.SysProcAttr, cmd.Env = dir, attributes, []string{"LC_ALL=C"}
		return cmd
	}

	require.NoError(e, os.WriteFile(filepath.Join(dir, "password"), []byte("super"), 0o644)) //nolint:gosec // See above.
	output, err := command("initdb", "--username=postgres", "--pwfile=password", "--auth=scram-sha-256", "--no-sync").CombinedOutput()
	require.NoError(e, err, "%s; run make deps", output)

	host, port, _ := net.SplitHostPort(e.freeAddress())
	server := command("postgres", "-h", host, "-p", port, "-k", "", "-F")
	require.NoError(e, server.Start())
	e.Cleanup(func() {
		assert.NoError(e, server.Process.Signal(syscall.SIGINT))
		assert.NoError(e, server.Wait())
	})
	return []string{"PGHOST=" + host, "PGPORT=" + port, "PGDATABASE=postgres", "PGUSER=postgres", "PGPASSWORD=super"}
}

func TestThePostgreSQLRecipeRefusesNoConnection(t *testing.T) {
	t.Parallel()
	d := newEnv(t).startPlainDevice()
	superuser := d.startPostgreSQL()
	d.eventually(func(t *assert.CollectT) {
		output, err := d.shell("psql -c ''", superuser...)
		assert.NoError(t, err, output)
	})

	steps := d.shellBlocks("rotation.md", "A PostgreSQL password, with no downtime")
	for i := range steps {
		steps[i] = strings.ReplaceAll(steps[i], "shop", d.name)
	}
	setUp, rotate := strings.Join(steps[:2], ""), steps[2]
	d.mustShell(setUp, superuser...)

	// A pod connects with what the Secret held when it started.
	startPod := func() (connect func() error) {
		data := d.secret("postgres").Data
		environment := slices.Concat(superuser[:3], []string{"PGUSER=" + string(data["PGUSER"]), "PGPASSWORD=" + string(data["PGPASSWORD"])})
		return func() error {
			_, err := d.shell(`[ "$(psql --no-password -Atc 'SELECT current_user')" = app ]`, environment...)
			return err
		}
	}

	first := startPod()
	for round, role := range []string{"green", "blue", "green"} {
		oldPod := startPod()
		var stop atomic.Bool
		var connecting sync.WaitGroup
		connecting.Go(func() {
			for ok := true; ok; ok = !stop.Load() {
				assert.NoError(t, oldPod())
			}
		})

		if round == 2 {
			// An earlier run has stopped before it told the database.
			d.do("-n", d.name, "rotate", "postgres-roles", "--key", role)
		}
		output, err := d.shell(rotate, superuser[:3]...)
		stop.Store(true)
		connecting.Wait()
		require.NoError(t, err, output)

		d.eventually(func(t *assert.CollectT) { assert.Equal(t, role, string(d.secret("postgres").Data["PGUSER"])) })
		require.NoError(t, startPod()())
		require.NoError(t, oldPod())
	}
	assert.Error(t, first(), "the first password still works")
}
