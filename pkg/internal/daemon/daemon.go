// Package daemon sets up logging and signal handling for the long-running commands on nodes.
package daemon

import (
	"context"
	"flag"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"
	"k8s.io/klog/v2"
)

// NewCommand returns a command with klog's -v flag. The context that run gets is cancelled on SIGTERM or SIGINT.
func NewCommand(use, short string, run func(context.Context) error) *cobra.Command {
	cmd := &cobra.Command{
		Use:   use,
		Short: short,
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			defer klog.Flush()
			ctx, stop := signal.NotifyContext(cmd.Context(), syscall.SIGTERM, syscall.SIGINT)
			defer stop()
			return run(ctx)
		},
	}

	// Of klog's many flags, only -v is offered.
	var logFlags flag.FlagSet
	klog.InitFlags(&logFlags)
	cmd.Flags().AddGoFlag(logFlags.Lookup("v"))
	return cmd
}
