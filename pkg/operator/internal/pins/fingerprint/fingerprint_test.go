package fingerprint

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

// released is what the first release wrote for the PIN 648219 and the key "key".
const released = "89d2b20c2a05c9f5"

func TestComparing(t *testing.T) {
	key, otherKey := []byte("key"), []byte("other key")
	ours := New(key, "648219")

	tests := map[string]struct {
		other                    string
		wantSame, wantComparable bool
	}{
		"the same PIN":                     {other: New(key, "648219"), wantSame: true, wantComparable: true},
		"another PIN":                      {other: New(key, "731905"), wantComparable: true},
		"the same PIN under another key":   {other: New(otherKey, "648219")},
		"the same PIN in the first form":   {other: released, wantSame: true, wantComparable: true},
		"an unknown PIN in the first form": {other: "0123456789abcdef"},
		"no fingerprint":                   {},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			assert.Equal(t, test.wantSame, Same(ours, test.other))
			assert.Equal(t, test.wantComparable, Comparable(ours, test.other))
		})
	}
}

func TestWithKeyOf(t *testing.T) {
	ours, foreign := New([]byte("key"), "648219"), New([]byte("other key"), "648219")

	assert.Equal(t, ours, WithKeyOf(released, New([]byte("key"), "731905")))
	assert.Equal(t, foreign, WithKeyOf(foreign, ours))
	assert.Empty(t, WithKeyOf("", ours))
}
