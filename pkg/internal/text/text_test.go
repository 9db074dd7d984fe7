package text

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestDecode(t *testing.T) {
	for name, c := range map[string]struct{ raw, want string }{
		"empty":                {"", ""},
		"shorter than a mark":  {"a", "a"},
		"UTF-8":                {"ä\r\n", "ä\r\n"},
		"UTF-8 with a mark":    {"\ufeffä", "ä"},
		"only a mark":          {"\ufeff", ""},
		"UTF-16, little":       {"\xff\xfe\xe4\x00\x3d\xd8\x11\xdd", "ä🔑"},
		"UTF-16, big":          {"\xfe\xff\x00\xe4", "ä"},
		"UTF-16, long":         {"\xff\xfe" + strings.Repeat("\xd8\x79", 5000), strings.Repeat("秘", 5000)},
		"other bytes are kept": {"\xe4\x00\xff", "\xe4\x00\xff"},
	} {
		assert.Equal(t, c.want, Decode([]byte(c.raw)), name)
	}
}
