package token

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func FuzzParseSOTries(f *testing.F) {
	f.Add([]byte("SO-PIN tries left    : 15\nUser PIN tries left  : 3\n"))
	f.Add([]byte("SO-PIN locked\n"))
	f.Add([]byte("SO-PIN tries left    : -1\n"))
	f.Fuzz(func(t *testing.T, output []byte) {
		left, err := parseSOTries(output)
		assert.GreaterOrEqual(t, left, 0)
		if err == nil {
			assert.Contains(t, string(output), "SO-PIN ")
		}
	})
}
