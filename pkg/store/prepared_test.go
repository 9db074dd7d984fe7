package store

import (
	"io/fs"
	"os"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
)

// preparedFiles holds the files of a SoftHSM token that is prepared and empty, once a test has needed one.
var preparedFiles fstest.MapFS

// preparedRig is strictRig for a test that is not about the first write. It starts from a copy of a prepared token,
// because generating a token's RSA key takes longer than most tests do.
func preparedRig(t *testing.T) *rig {
	t.Helper()
	return newRig(t, preparedSoftHSM(t).Strict(t))
}

// preparedSoftHSM returns a SoftHSM token that is prepared and empty.
func preparedSoftHSM(t *testing.T) *hsmtest.Token {
	t.Helper()
	if preparedFiles == nil {
		preparedFiles = prepareToken(t)
	}

	token := hsmtest.Blank(t)
	require.NoError(t, os.CopyFS(token.Tokens(), preparedFiles))
	return token
}

// prepareToken prepares a new token, and returns its files.
func prepareToken(t *testing.T) fstest.MapFS {
	t.Helper()
	r := strictRig(t)
	require.NoError(t, r.Write(t.Context(), Write{Prepare: true}))
	r.Close()
	r.loaded.Close()

	dir := os.DirFS(r.Tokens())
	paths, err := fs.Glob(dir, "*/*")
	require.NoError(t, err)

	files := fstest.MapFS{}
	for _, path := range paths {
		data, err := fs.ReadFile(dir, path)
		require.NoError(t, err)
		files[path] = &fstest.MapFile{Data: data}
	}
	return files
}
