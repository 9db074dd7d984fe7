package mirror

import (
	"maps"
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/reserved"
)

// index has a summary of each entry and tombstone of a token, by path. Comparing indexes needs no call to an agent.
type index = map[string]entry.Summary

// indexOf leaves out the entries that give way, in which members may differ. See history.go.
func indexOf(p peer) index {
	all := p.Index()
	maps.DeleteFunc(all, func(path string, _ entry.Summary) bool { return givesWay(path) })
	return all
}

func givesWay(path string) bool {
	return entry.Reserved(path) && reserved.All.Of(path).Evictable
}

func indexesOf(peers ...peer) []index {
	indexes := make([]index, len(peers))
	for i, p := range peers {
		indexes[i] = indexOf(p)
	}
	return indexes
}

// mergeIndexes returns the newest summary of each path.
func mergeIndexes(indexes []index) index {
	merged := index{}
	for _, one := range indexes {
		for path, summary := range one {
			known, found := merged[path]
			if !found || isNewer(summary, known) {
				merged[path] = summary
			}
		}
	}
	return merged
}

// isNewer orders two summaries of one path. At the same version, the one that knows of more conflicts is the newer.
func isNewer(a, b entry.Summary) bool {
	if a.Version == b.Version {
		return a.Conflicts > b.Conflicts
	}
	return a.Version.Compare(b.Version) > 0
}

// allHold reports whether every index has exactly this summary.
func allHold(indexes []index, summary entry.Summary) bool {
	return !slices.ContainsFunc(indexes, func(one index) bool { return one[summary.Path] != summary })
}

// differingPaths returns the paths on which the indexes disagree.
// Deleted paths come first, because copying their tombstones makes room for the others.
func differingPaths(indexes []index) []string {
	if len(indexes) < 2 {
		return nil
	}
	var deleted, live []string
	for path, newest := range mergeIndexes(indexes) {
		switch {
		case allHold(indexes, newest):
		case newest.Deleted:
			deleted = append(deleted, path)
		default:
			live = append(live, path)
		}
	}
	slices.Sort(deleted)
	slices.Sort(live)
	return append(deleted, live...)
}

// pathsDifferingFrom is differingPaths for the present members and one more token.
// It includes the records that only that token has, since the store may have purged them.
func (v view) pathsDifferingFrom(other peer) []string {
	paths := differingPaths(append(indexesOf(v.present...), indexOf(other)))
	return append(pathsOf(v.recordsOnlyOn(other)), paths...)
}
