package integration

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/checkout"
)

var shellBlock = regexp.MustCompile("(?ms)^( *)```sh\n(.*?)^ *```")

// shellBlocks returns the commands in one section of a page of the manual.
func (e *env) shellBlocks(page, heading string) (blocks []string) {
	e.Helper()
	_, section, found := strings.Cut(e.checkoutFile("docs/"+page), "\n## "+heading+"\n")
	require.True(e, found, "%s has no section %q", page, heading)
	section, _, _ = strings.Cut(section, "\n## ")
	for _, block := range shellBlock.FindAllStringSubmatch(section, -1) {
		blocks = append(blocks, regexp.MustCompile("(?m)^"+block[1]).ReplaceAllString(block[2], ""))
	}
	return blocks
}

// shell runs a script in the checkout, and returns all that it prints. The manual's cluster has one device and the
// shared one has many, so here kubectl hsm is given this one.
func (d *device) shell(script string, environment ...string) (string, error) {
	wrappers := d.TempDir()
	wrapper := "#!/bin/sh\nexec " + checkout.Path("bin/kubectl-hsm") + " --device " + d.name + ` "$@"` + "\n"
	require.NoError(d, os.WriteFile(filepath.Join(wrappers, "kubectl-hsm"), []byte(wrapper), 0o700)) //nolint:gosec // It is a program.

	cmd := exec.CommandContext(d.ctx, "bash", "-euo", "pipefail", "-c", script)
	cmd.Dir = checkout.Path()
	path := strings.Join([]string{wrappers, checkout.Path("bin"), checkout.Path("_output/tools/bin"), os.Getenv("PATH")}, ":")
	cmd.Env = append([]string{"PATH=" + path, "HOME=" + wrappers, "KUBECONFIG=" + d.Path("kubeconfig")}, environment...)
	output, err := cmd.CombinedOutput()
	return string(output), err
}

func (d *device) mustShell(script string, environment ...string) string {
	d.Helper()
	output, err := d.shell(script, environment...)
	require.NoError(d, err, output)
	return output
}
