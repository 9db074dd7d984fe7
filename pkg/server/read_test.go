package server

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
)

func TestPaginate(t *testing.T) {
	listing := mirror.Listing{Entries: []entry.Summary{{Path: "a"}, {Path: "c"}, {Path: "e"}}}
	tests := map[string]struct {
		afterPath    string
		limit        int
		wantPaths    []string
		wantContinue string
	}{
		"no limit":                      {wantPaths: []string{"a", "c", "e"}},
		"the first page":                {limit: 2, wantPaths: []string{"a", "c"}, wantContinue: "c"},
		"a last page that is just full": {afterPath: "a", limit: 2, wantPaths: []string{"c", "e"}},
		"after a path that was deleted": {afterPath: "b", limit: 1, wantPaths: []string{"c"}, wantContinue: "c"},
		"after the end":                 {afterPath: "e", limit: 2},
	}
	for name, test := range tests {
		page := paginate(listing, test.afterPath, test.limit)

		var paths []string
		for _, item := range page.Items {
			paths = append(paths, item.Path)
		}
		assert.Equal(t, test.wantPaths, paths, name)
		assert.Equal(t, test.wantContinue, page.Continue, name)
	}
}
