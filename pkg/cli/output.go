package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"unicode"

	"github.com/spf13/cobra"
	"sigs.k8s.io/yaml"
)

// Format is the value of -o.
type Format string

// AddFlag adds -o to cmd.
func (f *Format) AddFlag(cmd *cobra.Command) {
	cmd.Flags().FuncP("output", "o", "print as `json`, yaml or name", func(s string) error {
		switch *f = Format(strings.ToLower(s)); *f {
		case "json", "yaml", "name":
		case "text", "table":
			*f = ""
		default:
			return errors.New("give json, yaml or name")
		}
		return nil
	})
	_ = cmd.RegisterFlagCompletionFunc("output", cobra.FixedCompletions([]string{"json", "name", "yaml"}, cobra.ShellCompDirectiveNoFileComp)) // The flag exists.
}

// Print writes value in that format, or the names of what it holds, or else has table write tab-separated rows.
func Print[T any](cmd *cobra.Command, format Format, value T, table func(io.Writer), names ...string) error {
	out := cmd.OutOrStdout()
	switch format {
	case "json":
		return writeJSON(out, value)
	case "name":
		for _, name := range names {
			Row(out, name)
		}
		return nil
	case "yaml":
		raw, err := yaml.Marshal(value)
		if err == nil {
			_, err = out.Write(raw)
		}
		return err
	}
	w := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	table(w)
	return w.Flush()
}

func writeJSON[T any](out io.Writer, value T) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// Row writes a row of a table. Control characters in a cell don't reach the terminal.
func Row(w io.Writer, cells ...string) {
	for i, cell := range cells {
		cells[i] = strings.Map(func(r rune) rune {
			if unicode.IsControl(r) {
				return ' '
			}
			return r
		}, cell)
	}
	fmt.Fprintln(w, strings.Join(cells, "\t"))
}

// Say writes a line of the result.
func Say(cmd *cobra.Command, format string, args ...any) {
	fmt.Fprintf(cmd.OutOrStdout(), format+"\n", args...)
}

// Note writes a line that is not part of the result.
func Note(cmd *cobra.Command, format string, args ...any) {
	fmt.Fprintf(cmd.ErrOrStderr(), format+"\n", args...)
}

func warnUnconfirmed(cmd *cobra.Command, why string) {
	if why != "" {
		Note(cmd, "Warning: this may be out of date: %s", why)
	}
}

// Examples indents lines, and puts the program's name before each that is not a comment.
func Examples(program, lines string) string {
	var out []string
	for line := range strings.Lines(lines) {
		if line = strings.TrimSpace(line); line != "" && !strings.HasPrefix(line, "#") {
			line = program + " " + line
		}
		out = append(out, "  "+line)
	}
	return strings.Join(out, "\n")
}

func entries(n int) string {
	if n == 1 {
		return "1 entry"
	}
	return fmt.Sprintf("%d entries", n)
}
