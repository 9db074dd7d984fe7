package reserved

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

func TestTheDeclarationsAreSound(t *testing.T) {
	for _, prefix := range All {
		assert.True(t, entry.Reserved(prefix.Path), "a user could name a path under %s", prefix.Path)
		assert.True(t, strings.HasSuffix(prefix.Path, "/"), prefix.Path)
		assert.Equal(t, prefix, All.Of(prefix.Path+"x"), "another prefix hides %s", prefix.Path)
		assert.Equal(t, prefix == Key, prefix.InBackups, "the backup file has a place only for keys, not for %s", prefix.Path)
	}
}

func TestOtherPathsHaveNoDeclaration(t *testing.T) {
	for _, path := range []string{"ca/x", "@later/x", "@ca"} {
		assert.Zero(t, All.Of(path), path)
	}
}
