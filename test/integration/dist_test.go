package integration

import (
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/checkout"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
)

func TestTheArchivesRunOutsideTheCheckout(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	run := func(env []string, program string, args ...string) string {
		t.Helper()
		var stderr strings.Builder
		cmd := exec.CommandContext(t.Context(), program, args...)
		cmd.Dir, cmd.Env, cmd.Stderr = dir, env, &stderr
		output, err := cmd.Output()
		require.NoError(t, err, stderr.String())
		return string(output)
	}
	run(append(os.Environ(), "VERSION=1.2.3", "DIST="+dir, "PLATFORMS="+runtime.GOOS+"/"+runtime.GOARCH), checkout.Path("hack/dist.sh"))
	assert.Equal(t, 3, strings.Count(run(nil, "sha256sum", "--check", "SHA256SUMS"), "OK"))
	suffix := "_1.2.3_" + runtime.GOOS + "_" + runtime.GOARCH + ".tar.gz"
	for _, program := range []string{"kubectl-hsm", "hsm-secrets-operator"} {
		assert.Equal(t, program+"\nLICENSE\nTHIRD_PARTY_LICENSES\n", run(nil, "tar", "-xvzf", program+suffix))
		assert.Equal(t, "1.2.3\n", run(nil, filepath.Join(dir, program), "version"))
	}

	var krew struct {
		Spec struct {
			Version   string
			Platforms []struct {
				Selector         metav1.LabelSelector
				URI, SHA256, Bin string
			}
		}
	}
	require.NoError(t, yaml.Unmarshal([]byte(run(nil, "cat", "hsm.yaml")), &krew))
	assert.Equal(t, "v1.2.3", krew.Spec.Version)
	require.Len(t, krew.Spec.Platforms, 1)
	platform := krew.Spec.Platforms[0]
	assert.Equal(t, map[string]string{"os": runtime.GOOS, "arch": runtime.GOARCH}, platform.Selector.MatchLabels)
	assert.Equal(t, fmt.Sprintf("%x", sha256.Sum256([]byte(run(nil, "cat", filepath.Base(platform.URI))))), platform.SHA256)
	assert.Contains(t, run([]string{"KUBECONFIG=" + shared.Path("kubeconfig")}, filepath.Join(dir, platform.Bin), "auth", "status"), "admin")

	token := hsmtest.BlankIn(t, t.TempDir())
	token.Init(t, hsmtest.Label)
	require.NoError(t, os.WriteFile(filepath.Join(dir, "pin"), []byte(hsmtest.PIN), 0o600))
	bare := func(args ...string) string {
		return run(token.Environ(), filepath.Join(dir, "hsm-secrets-operator"), append([]string{"token", "--module", token.Module, "--pin-file", "pin"}, args...)...)
	}
	bare("create", "db", "--from-literal", "k=v")
	assert.Equal(t, "v", bare("get", "db", "--key", "k"))
}
