// Package daemon is the frame of the commands that run on nodes.
package daemon

import (
	"context"
	"flag"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"
	"k8s.io/klog/v2"
)

// NewCommand returns a command with -v, whose context ends on SIGTERM or SIGINT.
func NewCommand(use, short string, run func(context.Context) error) *cobra.Command {
	cmd := &cobra.Command{
		Use: use, Short: short, Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			defer klog.Flush()
			ctx, stop := signal.NotifyContext(cmd.Context(), syscall.SIGTERM, syscall.SIGINT)
			defer stop()
			return run(ctx)
		},
	}
	var logFlags flag.FlagSet
	klog.InitFlags(&logFlags)
	cmd.Flags().AddGoFlag(logFlags.Lookup("v"))
	return cmd
}
