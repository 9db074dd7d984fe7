package entry

import (
	"cmp"
	"fmt"
	"slices"
)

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
	return cmp.Or(cmp.Compare(v.Epoch, other.Epoch), cmp.Compare(v.Sequence, other.Sequence), cmp.Compare(v.ID, other.ID))
}

func (v Version) String() string {
	return fmt.Sprintf("%d.%d.%08x", v.Epoch, v.Sequence, v.ID)
}

// ParseVersion reads what String writes.
func ParseVersion(s string) (Version, error) {
	var v Version
	if _, err := fmt.Sscanf(s, "%d.%d.%x", &v.Epoch, &v.Sequence, &v.ID); err != nil || v.String() != s {
		return Version{}, fmt.Errorf("%q is not a version such as 3.17.9f2c01ab", s)
	}
	return v, nil
}

func (v Version) sameWriter(other Version) bool {
	return v.Epoch == other.Epoch && (v.Epoch == 0 || v.ID == other.ID)
}

// lineage is r's version and those of its ancestors.
func (r Revision) lineage() []Version {
	return append([]Version{r.Version}, r.Ancestors...)
}

// covers reports whether r is version v, or was written in knowledge of it.
func (r Revision) covers(v Version) bool {
	return slices.ContainsFunc(r.lineage(), func(a Version) bool { return a.sameWriter(v) && a.Compare(v) >= 0 })
}

// Covers reports whether e holds version v or something that replaced it.
func (e *Entry) Covers(v Version) bool {
	return slices.ContainsFunc(e.revisions(), func(r Revision) bool { return r.covers(v) })
}

// descendFrom records that r replaces parent.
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
