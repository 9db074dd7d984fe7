package entry

import (
	"cmp"
	"fmt"
	"slices"
)

// maxAncestors is how many earlier writers a revision remembers.
const maxAncestors = 16

// Version orders the writes to one path. Epoch and ID name the writer, and Sequence counts its writes.
// Epoch 0 is the plain layout, where Sequence is a timestamp.
type Version struct {
	_        struct{} `cbor:",toarray"`
	Epoch    uint64
	Sequence uint64
	ID       uint32
}

// Compare returns a positive number if v is higher than other.
func (v Version) Compare(other Version) int {
	return cmp.Or(
		cmp.Compare(v.Epoch, other.Epoch),
		cmp.Compare(v.Sequence, other.Sequence),
		cmp.Compare(v.ID, other.ID),
	)
}

// String formats v as in 3.17.9f2c01ab.
func (v Version) String() string {
	return fmt.Sprintf("%d.%d.%08x", v.Epoch, v.Sequence, v.ID)
}

// ParseVersion reads what String writes.
func ParseVersion(s string) (Version, error) {
	var v Version
	_, err := fmt.Sscanf(s, "%d.%d.%x", &v.Epoch, &v.Sequence, &v.ID)
	// Formatting it again rejects trailing text and other spellings of the same version.
	if err != nil || v.String() != s {
		return Version{}, fmt.Errorf("%q is not a version such as 3.17.9f2c01ab", s)
	}
	return v, nil
}

// sameWriter reports whether one writer issued both versions. The whole plain layout counts as one writer.
func (v Version) sameWriter(other Version) bool {
	return v.Epoch == other.Epoch && (v.Epoch == 0 || v.ID == other.ID)
}

// lineage returns r's version and those of its ancestors.
func (r Revision) lineage() []Version {
	return append([]Version{r.Version}, r.Ancestors...)
}

// covers reports whether r is version v or descends from it.
func (r Revision) covers(v Version) bool {
	return slices.ContainsFunc(r.lineage(), func(known Version) bool {
		return known.sameWriter(v) && known.Compare(v) >= 0
	})
}

// Covers reports whether e holds version v or something that replaced it.
func (e *Entry) Covers(v Version) bool {
	return slices.ContainsFunc(e.revisions(), func(r Revision) bool { return r.covers(v) })
}

// descendFrom returns r with parent and its ancestors among r's ancestors. It keeps the highest version of each
// writer, up to maxAncestors.
func (r Revision) descendFrom(parent Revision) Revision {
	all := slices.Concat(r.Ancestors, parent.lineage())
	slices.SortFunc(all, func(a, b Version) int { return b.Compare(a) })

	r.Ancestors = nil
	for _, v := range all {
		if len(r.Ancestors) < maxAncestors && !r.covers(v) {
			r.Ancestors = append(r.Ancestors, v)
		}
	}
	return r
}
