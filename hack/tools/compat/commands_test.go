package main

import (
	"bytes"
	"encoding/json"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// newProgram returns the root and the one verb of a made-up program.
func newProgram() (root, get *cobra.Command) {
	get = &cobra.Command{Use: "get PATH", Aliases: []string{"read"}, Hidden: true}
	get.Flags().StringP("output", "o", "text", "")
	get.Flags().Lookup("output").Hidden = true

	root = &cobra.Command{Use: "tool"}
	root.PersistentFlags().String("device", "", "")
	root.AddCommand(get)
	return root, get
}

// describeByHelp asks a program for its description, as describeProgram does.
func describeByHelp(t *testing.T, root *cobra.Command) commandInfo {
	t.Helper()
	var printed bytes.Buffer
	root.SetOut(&printed)
	root.SetArgs([]string{"--help"})
	require.NoError(t, describedOnHelp(root).Execute())

	var info commandInfo
	require.NoError(t, json.Unmarshal(printed.Bytes(), &info))
	return info
}

func TestCompareCommand(t *testing.T) {
	outputFlag := func(get *cobra.Command) *pflag.Flag { return get.Flags().Lookup("output") }
	tests := []struct {
		name string
		edit func(get *cobra.Command)
		want string
	}{
		{"a new flag", func(get *cobra.Command) { get.Flags().Bool("added", false, "") }, ""},
		{"a name that became an alias", func(get *cobra.Command) {
			get.Use = "show"
			get.Aliases = append(get.Aliases, "get")
		}, ""},
		{"a removed command", func(get *cobra.Command) { get.Use = "show" }, "tool get: the command or alias was removed"},
		{"a removed alias", func(get *cobra.Command) { get.Aliases = nil }, "tool read: the command or alias was removed"},
		{"a removed flag", func(get *cobra.Command) { get.ResetFlags() }, "tool get --output: the flag was removed"},
		{"a flag that is no longer inherited", func(get *cobra.Command) {
			get.Root().ResetFlags()
			get.Root().Flags().String("device", "", "")
		}, "tool get --device: the flag was removed"},
		{"a changed type", func(get *cobra.Command) {
			get.ResetFlags()
			get.Flags().StringSliceP("output", "o", nil, "")
		}, `the type changed from "string" to "stringSlice"`},
		{"a removed shorthand", func(get *cobra.Command) { outputFlag(get).Shorthand = "" }, "the shorthand changed"},
		{"a changed default", func(get *cobra.Command) { outputFlag(get).DefValue = "json" }, "the default changed"},
		{"an optional value", func(get *cobra.Command) { outputFlag(get).NoOptDefVal = "json" }, "when given alone"},
		{"a required flag", func(get *cobra.Command) { _ = get.MarkFlagRequired("output") }, "the flag became required"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			released, _ := newProgram()
			edited, get := newProgram()
			test.edit(get)

			var found findings
			compareCommand(&found, "tool", describeByHelp(t, released), describeByHelp(t, edited))
			assertFinding(t, test.want, found)
		})
	}
}

func TestDescribeProgramRefusesAMainThatItCannotChange(t *testing.T) {
	tree := files{"cmd/tool/main.go": "package main\n\nfunc main() {}\n"}.write(t)
	_, err := describeProgram(tree, "tool")
	assert.ErrorContains(t, err, "doesn't call cli.Main(root)")
}
