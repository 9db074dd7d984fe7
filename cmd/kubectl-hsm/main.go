// kubectl-hsm is the kubectl plugin.
package main

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	_ "k8s.io/client-go/plugin/pkg/client/auth/oidc"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/cli"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/cli/plugin"
)

func main() {
	root := plugin.NewCommand()
	// kubectl asks a program of this name to complete a plugin's arguments, so a link to this one will do.
	if strings.HasPrefix(filepath.Base(os.Args[0]), "kubectl_complete-") {
		root.SetArgs(append([]string{cobra.ShellCompRequestCmd}, os.Args[1:]...))
	}
	os.Exit(cli.Main(root))
}
