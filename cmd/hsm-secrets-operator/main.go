// hsm-secrets-operator is the operator, its node programs, and the tool for a bare token.
package main

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/cli"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/cli/token"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/discovery"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator"
)

func main() {
	root := &cobra.Command{
		Use:   "hsm-secrets-operator",
		Short: "Keep secrets on PKCS#11 tokens, and deliver them as Kubernetes Secrets",
		Args:  cobra.NoArgs,
		RunE:  cli.NeedsVerb,
	}
	root.AddCommand(operator.NewCommand(), discovery.NewCommand(), agent.NewCommand(), token.NewCommand())
	os.Exit(cli.Main(root))
}
