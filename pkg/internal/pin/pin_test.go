package pin

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var cases = map[string]struct{ raw, want, refusal string }{
	"bare":                  {raw: "648219", want: "648219"},
	"echo":                  {raw: "648219\n", want: "648219"},
	"Windows":               {raw: "648219\r\n", want: "648219"},
	"old Mac":               {raw: "648219\r", want: "648219"},
	"blank lines":           {raw: "\n648219\n \t\n\n", want: "648219"},
	"Notepad":               {raw: "\ufeff648219\r\n", want: "648219"},
	"PowerShell":            {raw: "\xff\xfe6\x004\x008\x00\r\x00\n\x00", want: "648"},
	"leading zeros":         {raw: "0001password\n", want: "0001password"},
	"inner space":           {raw: "648 219\n", want: "648 219"},
	"accents stay as typed": {raw: "648\u00e4a\u0308\n", want: "648\u00e4a\u0308"},

	"empty":               {raw: "", refusal: "empty"},
	"only white space":    {raw: " \r\n", refusal: "empty"},
	"two lines":           {raw: "648219\n648220\n", refusal: "one line"},
	"colour codes":        {raw: "\x1b[1m648219\x1b[0m\n", refusal: "one line"},
	"trailing space":      {raw: "648219 \r\n", refusal: "space at its start or end"},
	"leading tab":         {raw: "\t648219", refusal: "space at its start or end"},
	"no-break space":      {raw: "648219\u00a0", refusal: "space at its start or end"},
	"Latin-1":             {raw: "648219\xe4\n", refusal: "UTF-8"},
	"UTF-16 with no mark": {raw: "6\x004\x008\x00\n\x00", refusal: "UTF-8"},
	"UTF-16 cut short":    {raw: "\xff\xfe6\x004\x008\x002", refusal: "UTF-8"},
	"two marks":           {raw: "\ufeff\ufeff648219", refusal: "UTF-8"},
}

func TestParse(t *testing.T) {
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			got, err := Parse([]byte(c.raw))
			assert.Equal(t, c.want, got)
			if c.refusal == "" {
				require.NoError(t, err)
				return
			}
			require.ErrorContains(t, err, c.refusal)
			assert.NotContains(t, err.Error(), "648")
		})
	}
}

// A PIN that was accepted must survive being stored in a Secret and read again.
func FuzzParse(f *testing.F) {
	for _, c := range cases {
		f.Add([]byte(c.raw))
	}
	f.Fuzz(func(t *testing.T, raw []byte) {
		got, err := Parse(raw)
		if err != nil {
			assert.Empty(t, got)
			return
		}
		assert.True(t, got != "" && utf8.ValidString(got) && !strings.ContainsAny(got, "\r\n\x00"))
		again, err := Parse([]byte(got + "\n"))
		require.NoError(t, err)
		assert.Equal(t, got, again)
	})
}
