package plugin

import (
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/cli"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
)

func ask[Answer, Request any](o *options, cmd *cobra.Command, route string, request Request) (answer Answer, err error) {
	c, err := o.connect(cmd)
	if err != nil {
		return answer, err
	}
	defer c.Close()
	return post[Answer](cmd.Context(), c, route, request)
}

func (o *options) memberVerb(verb, short, done, forceHelp string) *cobra.Command {
	var force bool
	cmd := &cobra.Command{
		Use:     verb + " TOKEN",
		Short:   short,
		Long:    short + ". TOKEN is an ID or NAME from `kubectl hsm members` or `kubectl hsm devices`.",
		Example: cli.Examples(program, "members "+verb+" 9f2c01ab"),
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			_, err := ask[wire.Empty](o, cmd, "members/"+verb, wire.Member{Name: args[0], Force: force})
			if err == nil {
				cli.Say(cmd, "%s %s", args[0], done)
			}
			return err
		},
	}
	if forceHelp != "" {
		cmd.Flags().BoolVar(&force, "force", false, forceHelp)
	}
	return cmd
}

func (o *options) mirror() *cobra.Command {
	var format cli.Format
	sync := &cobra.Command{
		Use:     "sync",
		Short:   "Repair the members now, and wait until that is done",
		Example: cli.Examples(program, "mirror sync"),
		Args:    noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if _, err := ask[wire.Empty](o, cmd, "mirror/sync", wire.Empty{}); err != nil {
				return err
			}
			result := struct {
				Synced bool `json:"synced"`
			}{true}
			return cli.Print(cmd, format, result, func(w io.Writer) { cli.Row(w, "The members that are present hold the same entries.") })
		},
	}
	format.AddFlag(sync)
	sync.Flags().Bool("force", false, "has no effect: a sync is never skipped")
	cmd := &cobra.Command{Use: "mirror", Short: "Act on the mirror", Args: cobra.NoArgs, RunE: cli.NeedsVerb}
	cmd.AddCommand(sync)
	return cmd
}

func (o *options) rotatePIN() *cobra.Command {
	var oldFile, newFile string
	var rotation wire.PINRotation
	cmd := &cobra.Command{
		Use:   "rotate-pin",
		Short: "Change the PIN on every member and in the PIN Secret",
		Example: cli.Examples(program, `rotate-pin
			rotate-pin --old-pin-file old.txt --new-pin-file new.txt`),
		Args: noArgs,
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			if rotation.OldPIN, err = cli.ReadPIN(cmd, oldFile, "Current PIN"); err != nil {
				return err
			}
			if rotation.NewPIN, err = cli.ReadNewPIN(cmd, newFile, "New PIN"); err != nil {
				return err
			}
			rotated, err := ask[wire.PINRotated](o, cmd, "pin/rotate", rotation)
			switch {
			case err != nil:
			case rotation.DryRun:
				cli.Say(cmd, "The tokens would take the new PIN. Nothing was changed.")
			case len(rotated.Pending) > 0:
				cli.Say(cmd, "The PIN Secret has the new PIN. These members get it as soon as they can be reached: %s", strings.Join(rotated.Pending, ", "))
			default:
				cli.Say(cmd, "Every member and the PIN Secret have the new PIN. If that Secret comes from Git, change it there too.")
			}
			return err
		},
	}
	cmd.Flags().StringVar(&oldFile, "old-pin-file", "", "read the current PIN from this `file`")
	cmd.Flags().StringVar(&newFile, "new-pin-file", "", "read the new PIN from this `file`")
	cmd.Flags().BoolVar(&rotation.DryRun, "dry-run", false, "check both PINs, and change nothing")
	for _, flag := range []string{"old-pin", "new-pin"} {
		refuseFlag(cmd, flag, "other users can read a command line; leave it out to be asked, or give --"+flag+"-file")
	}
	return cmd
}
