// Package plugin is `kubectl hsm`: the verbs through the operator's API.
package plugin

import (
	"errors"

	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericclioptions"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/access"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/cli"
)

const program = "kubectl hsm"

// noArgs differs from cobra.NoArgs in not repeating a stray argument, which may be a PIN.
var noArgs = cobra.ExactArgs(0)

type options struct {
	kube                   *genericclioptions.ConfigFlags
	server, serverCA       string
	device                 string
	allNamespaces, verbose bool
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
	flags.StringVar(&o.serverCA, "server-ca", "", "a PEM `file` with the CA of --server, or \""+systemRoots+"\", if it has a certificate of your own")
	flags.StringVar(&o.device, "device", "", "the HSMDevice as `[namespace/]name`, if there are several")
	// It also takes a level, as kubectl's does.
	flags.BoolFuncP("verbose", "v", "print each request and its status, but no header or body", func(level string) error {
		o.verbose = level != "0" && level != "false"
		return nil
	})

	for _, verb := range cli.Verbs(program, func(cmd *cobra.Command) (cli.Backend, error) { return o.connect(cmd) }) {
		switch cmd.AddCommand(verb); verb.Name() {
		case "import":
			o.addFromSecret(verb)
		case "list":
			verb.Flags().BoolVarP(&o.allNamespaces, "all-namespaces", "A", false, "list every path, which needs the right in the HSMDevice's namespace")
			refuseFlag(verb, "show-devices", "every member holds every entry; `kubectl hsm members` shows how far behind each is")
		}
	}
	cmd.AddCommand(
		o.devices(), o.members(), o.mirror(), o.rotatePIN(),
		o.rotate(), o.grant(), o.revoke(), o.auth(), o.doctor(), o.ui(),
	)
	o.addCompletion(cmd)
	return cmd
}

// refuseFlag explains a flag that old scripts use. The parser's own error would repeat its value.
func refuseFlag(cmd *cobra.Command, name, advice string) {
	cmd.Flags().BoolFunc(name, "", func(string) error { return nil })
	cmd.Flags().Lookup(name).Hidden = true
	checkArgs := cmd.Args
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		if cmd.Flags().Changed(name) {
			return errors.New("there is no --" + name + ": " + advice)
		}
		return checkArgs(cmd, args)
	}
}

// deviceRef is --device, or nil.
func (o *options) deviceRef() *v1alpha1.DeviceReference {
	return access.ParseReference(o.device)
}
