package store

import (
	"errors"
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/codec"
)

const (
	// pageOverhead is what a page takes beside its entries: the seal, and the start of a CBOR array.
	pageOverhead = sealOverhead + 3
	// versionAllowance is the most that a tombstone's mark, a time, a version and one ancestor add to an entry.
	versionAllowance = 40
)

// page is a set of entries that are encrypted and stored together.
// Small entries share a page of one object, and a larger entry has a page of its own. See also largepages.go.
type page struct {
	name    objectName
	entries []*entry.Entry
	// size is the sum of the entries' reservedSize.
	size int
	// parts is the number of objects that hold the page, and zero until it is written.
	parts int
	// history is set if the page is for the history's records alone.
	history bool
}

// index returns the position of path among the entries, or -1.
func (p *page) index(path string) int {
	return slices.IndexFunc(p.entries, func(e *entry.Entry) bool { return e.Path == path })
}

func decodePage(plaintext []byte) ([]*entry.Entry, error) {
	entries, err := codec.Decode[[]*entry.Entry](plaintext)
	if err != nil {
		return nil, err
	}
	if slices.Contains(entries, nil) {
		return nil, errors.New("it holds a null entry")
	}
	return entries, nil
}

// reservedSize returns the bytes to set aside for e in a page. It allows for the next version of e,
// so that on a full token an update of the same size still fits in the same page.
func reservedSize(e *entry.Entry) int {
	unversioned := *e
	unversioned.Revision = entry.Revision{Data: e.Data, Metadata: e.Metadata}
	return max(len(codec.Encode(e)), len(codec.Encode(unversioned))+versionAllowance)
}

// trimAncestors returns a copy of e with only its highest ancestor, to save room on a full token.
// At worst, a mirror's old copy is then reported as a conflict.
func trimAncestors(e *entry.Entry) *entry.Entry {
	trimmed := *e
	trimmed.Ancestors = e.Ancestors[:min(len(e.Ancestors), 1)]
	return &trimmed
}
