package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// files holds the content of a made-up tree by path.
type files map[string]string

// write puts the files into a new directory.
func (f files) write(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	for name, content := range f {
		path := filepath.Join(dir, name)
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
		require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
	}
	return dir
}

// edited returns the files with a text replaced in their paths and contents.
func (f files) edited(t *testing.T, from, to string) files {
	t.Helper()
	edited := files{}
	for name, content := range f {
		edited[strings.ReplaceAll(name, from, to)] = strings.ReplaceAll(content, from, to)
	}
	require.NotEqual(t, f, edited, "no file holds %q", from)
	return edited
}

// edit is a change to a made-up release.
type edit struct {
	name     string
	from, to string
	// want is part of the finding that the change must cause. It is empty for a harmless change.
	want string
}

// testEdits makes each edit to a release, and checks what the comparison finds.
func testEdits(t *testing.T, compare func(release, tree string) (findings, error), release files, edits []edit) {
	releaseDir := release.write(t)
	for _, edit := range edits {
		t.Run(edit.name, func(t *testing.T) {
			found, err := compare(releaseDir, release.edited(t, edit.from, edit.to).write(t))
			require.NoError(t, err)
			assertFinding(t, edit.want, found)
		})
	}
}

// assertFinding checks that a finding holds the wanted text, or that there are none if no text is wanted.
func assertFinding(t *testing.T, want string, found findings) {
	t.Helper()
	if want == "" {
		assert.Empty(t, found)
		return
	}
	assert.Contains(t, strings.Join(found, "\n"), want)
}

func TestRunReportsFindingsWithAdviceAndGoesOnAfterAnError(t *testing.T) {
	release := releasedChart.write(t)
	tree := releasedChart.edited(t, "replicas: 1", "replicas: 2").write(t)

	err := run(release, tree)

	assert.ErrorContains(t, err, "CRDs could not be compared")
	assert.ErrorContains(t, err, "Chart values are not compatible with the last release:\n"+
		"  values.yaml .replicas: the default changed from 1 to 2\n"+
		"Undo the change in manifests/helm.")
}
