// kubectl-hsm is the kubectl plugin.
package main

import (
	"os"

	_ "k8s.io/client-go/plugin/pkg/client/auth/oidc"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/cli"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/cli/plugin"
)

func main() {
	os.Exit(cli.Main(plugin.NewCommand()))
}
