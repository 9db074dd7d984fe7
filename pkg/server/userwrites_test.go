package server

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

func TestIsRestore(t *testing.T) {
	changes := route{path: "/changes"}
	whole := entry.Change{Replace: true, Metadata: &entry.Metadata{}, IfVersion: ifAbsent()}

	assert.True(t, isRestore(changes, entry.Change{Restored: true}))
	assert.True(t, isRestore(changes, whole), "the first release's restore")
	assert.False(t, isRestore(route{path: "/entries/{path...}"}, whole), "the web page creates an entry")
	assert.False(t, isRestore(changes, entry.Change{Replace: true, IfVersion: ifAbsent()}), "import --from-secret")
	assert.False(t, isRestore(changes, entry.Change{}))
}
