// Package plugin is `kubectl hsm`: the verbs through the operator's API.
package plugin

import (
	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericclioptions"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/cli"
)

const program = "kubectl hsm"

type options struct {
	kube   *genericclioptions.ConfigFlags
	server string
	device string
}

// NewCommand returns the root command.
func NewCommand() *cobra.Command {
	o := &options{kube: genericclioptions.NewConfigFlags(true)}
	cmd := &cobra.Command{
		Use:         "kubectl-hsm",
		Short:       "Keep secrets on the cluster's hardware tokens",
		Annotations: map[string]string{cobra.CommandDisplayNameAnnotation: program},
		Args:        cobra.NoArgs,
		RunE:        cli.NeedsVerb,
	}
	flags := cmd.PersistentFlags()
	o.kube.APIServer, o.kube.CacheDir, o.kube.DisableCompression = nil, nil, nil
	o.kube.AddFlags(flags)
	flags.StringVar(&o.server, "server", "", "the operator's API as an https `URL`, in place of a port-forward")
	flags.StringVar(&o.device, "device", "", "the HSMDevice as `[namespace/]name`, if there are several")

	cmd.AddCommand(cli.Verbs(program, func(cmd *cobra.Command) (cli.Backend, error) { return o.connect(cmd) })...)
	cmd.AddCommand(o.devices(), o.members(), o.mirror(), o.rotatePIN())
	return cmd
}
