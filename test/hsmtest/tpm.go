package hsmtest

import (
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/checkout"
)

// TPM returns an empty tpm2-pkcs11 token on a software TPM.
func TPM(t testing.TB) *Token {
	t.Helper()
	module, err := checkout.Module("libtpm2_pkcs11.so.1")
	require.NoError(t, err)
	// A socket's path must be short, which a test's own directory may not be.
	dir, err := os.MkdirTemp("", "tpm") //nolint:usetesting // See above.
	require.NoError(t, err)
	socket := filepath.Join(dir, "socket")
	swtpm := exec.Command("swtpm", "socket", "--tpm2", "--tpmstate", "dir="+dir, "--flags", "not-need-init,startup-clear", //nolint:noctx // It outlives the test's context.
		"--server", "type=unixio,path="+socket, "--ctrl", "type=unixio,path="+socket+".ctrl")
	swtpm.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	require.NoError(t, swtpm.Start())
	t.Cleanup(func() {
		_ = swtpm.Process.Kill()
		_ = swtpm.Wait()
		_ = os.RemoveAll(dir)
	})
	require.Eventually(t, func() bool { _, err := os.Stat(socket); return err == nil }, time.Minute, 10*time.Millisecond)

	token := &Token{Module: module, Dir: dir, Env: map[string]string{
		"TPM2_PKCS11_STORE": dir, "TPM2_PKCS11_TCTI": "swtpm:path=" + socket,
		"TPM2_PKCS11_BACKEND": "esysdb", "TPM2_PKCS11_LOG_LEVEL": "0", "TSS2_LOG": "all+none",
	}}
	blank := token.Load(t, hsm.Config{Selector: hsm.Selector{Label: Label}})
	require.NoError(t, blank.Provision(t.Context(), SOPIN, PIN))
	blank.Close()
	return token
}
