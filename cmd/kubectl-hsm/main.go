// kubectl-hsm is the kubectl plugin, which is run as `kubectl hsm`.
package main

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	_ "k8s.io/client-go/plugin/pkg/client/auth/oidc" // Kubeconfigs may name this auth provider.

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/cli"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/cli/plugin"
)

func main() {
	root := plugin.NewCommand()

	// To complete a plugin's arguments, kubectl runs a program named kubectl_complete-<plugin>.
	// This program does that job when it is started through a link of that name.
	if strings.HasPrefix(filepath.Base(os.Args[0]), "kubectl_complete-") {
		root.SetArgs(append([]string{cobra.ShellCompRequestCmd}, os.Args[1:]...))
	}
	os.Exit(cli.Main(root))
}
