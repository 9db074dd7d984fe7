// kubectl-hsm is the kubectl plugin, which is run as `kubectl hsm`.
package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	_ "k8s.io/client-go/plugin/pkg/client/auth/oidc" // Kubeconfigs may name this auth provider.

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/cli"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/cli/plugin"
)

func main() {
	root := plugin.NewCommand()

	// This program does two more jobs when it is started through a link of another name.
	switch name := filepath.Base(os.Args[0]); {
	case strings.HasPrefix(name, "kubectl_complete-"):
		// kubectl runs this to complete a plugin's arguments.
		root.SetArgs(append([]string{cobra.ShellCompRequestCmd}, os.Args[1:]...))
	case strings.HasPrefix(name, "age-plugin-"):
		// age and SOPS pass on no flags, such as --context, so those come from the environment.
		root.SetArgs(slices.Concat([]string{"age-plugin"}, strings.Fields(os.Getenv("AGE_PLUGIN_HSM_FLAGS")), os.Args[1:]))
	}
	os.Exit(cli.Main(root))
}
