package cli

import (
	"bytes"
	"io"
	"testing"

	"github.com/spf13/cobra"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestPrint(t *testing.T) {
	value := struct {
		Path string `json:"path"`
	}{Path: "a&b"}
	table := func(out io.Writer) {
		Row(out, "PATH", "NOTE")
		Row(out, "shop/db", "no\ttab\nor \x1b[2Jescape")
	}
	const wantTable = "PATH      NOTE\nshop/db   no tab or  [2Jescape\n"

	wantByFlag := map[string]string{
		"table": wantTable,
		"text":  wantTable,
		"JSON":  "{\n  \"path\": \"a&b\"\n}\n",
		"yaml":  "path: a&b\n",
		"name":  "first\nsecond\n",
	}
	for flag, want := range wantByFlag {
		var format Format
		require.NoError(t, format.parse(flag))
		var stdout bytes.Buffer
		cmd := &cobra.Command{}
		cmd.SetOut(&stdout)

		require.NoError(t, Print(cmd, format, value, table, "first", "second"))
		assert.Equal(t, want, stdout.String(), flag)
	}

	require.ErrorContains(t, new(Format).parse("wide"), "give json, yaml or name")
}
