package plugin

import (
	"context"
	"strings"
	"time"

	"github.com/spf13/cobra"
)

// completionTimeout keeps a shell from hanging on a cluster that doesn't answer.
const completionTimeout = 15 * time.Second

func (o *options) addCompletion(root *cobra.Command) {
	for _, verb := range root.Commands() {
		if words := strings.Fields(verb.Use); len(words) > 1 && (words[1] == "PATH" || words[1] == "[PREFIX]") {
			verb.ValidArgsFunction = func(cmd *cobra.Command, args []string, prefix string) ([]string, cobra.ShellCompDirective) {
				if len(args) > 0 {
					return nil, cobra.ShellCompDirectiveNoFileComp
				}
				return completion(o.paths)(cmd, args, prefix)
			}
		}
	}
	_ = root.RegisterFlagCompletionFunc("device", completion(o.deviceNames)) // The flag exists.
}

// completion offers nothing on an error, since a shell has no place for one.
func completion(find func(cmd *cobra.Command, prefix string) []string) cobra.CompletionFunc {
	return func(cmd *cobra.Command, _ []string, prefix string) ([]string, cobra.ShellCompDirective) {
		ctx, cancel := context.WithTimeout(cmd.Context(), completionTimeout)
		defer cancel()
		cmd.SetContext(ctx)
		return find(cmd, prefix), cobra.ShellCompDirectiveNoFileComp
	}
}

func (o *options) paths(cmd *cobra.Command, prefix string) (paths []string) {
	c, err := o.connect(cmd)
	if err != nil {
		return nil
	}
	defer c.Close()
	list, _ := c.List(cmd.Context(), prefix)
	for _, item := range list.Items {
		paths = append(paths, item.Path)
	}
	return paths
}

func (o *options) deviceNames(cmd *cobra.Command, prefix string) (names []string) {
	k, err := o.cluster(cmd)
	if err != nil {
		return nil
	}
	devices, _ := k.devices(cmd.Context(), nil)
	for _, device := range devices {
		if strings.HasPrefix(device.Name, prefix) {
			names = append(names, device.Name)
		}
	}
	return names
}
