package main

// This file is also compiled into the programs that are compared; see describeProgram. It may therefore import only
// what they import, and use nothing else of this package.

import (
	"encoding/json"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// commandInfo is what a script can rely on in a command.
type commandInfo struct {
	// Flags holds the flags by name, with the inherited and the hidden ones.
	Flags map[string]flagInfo
	// Subcommands holds each subcommand under its name and under each of its aliases.
	Subcommands map[string]commandInfo
}

// flagInfo is what a script can rely on in a flag.
type flagInfo struct {
	Shorthand string
	Type      string
	Default   string
	// BareValue is the value that the flag takes when it is given without one.
	BareValue string
	Required  bool
}

// describedOnHelp makes a program answer --help with its commandInfo as JSON. By then the program has added all of its
// commands, and cobra its own.
func describedOnHelp(root *cobra.Command) *cobra.Command {
	root.SetHelpFunc(func(*cobra.Command, []string) {
		if err := json.NewEncoder(root.OutOrStdout()).Encode(describeCommand(root)); err != nil {
			panic(err)
		}
	})
	return root
}

func describeCommand(cmd *cobra.Command) commandInfo {
	info := commandInfo{Flags: map[string]flagInfo{}, Subcommands: map[string]commandInfo{}}
	describeFlag := func(flag *pflag.Flag) {
		_, isRequired := flag.Annotations[cobra.BashCompOneRequiredFlag]
		info.Flags[flag.Name] = flagInfo{
			Shorthand: flag.Shorthand,
			Type:      flag.Value.Type(),
			Default:   flag.DefValue,
			BareValue: flag.NoOptDefVal,
			Required:  isRequired,
		}
	}
	cmd.InheritedFlags().VisitAll(describeFlag)
	cmd.LocalFlags().VisitAll(describeFlag)

	for _, subcommand := range cmd.Commands() {
		described := describeCommand(subcommand)
		info.Subcommands[subcommand.Name()] = described
		for _, alias := range subcommand.Aliases {
			info.Subcommands[alias] = described
		}
	}
	return info
}
