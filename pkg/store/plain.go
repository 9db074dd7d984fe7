package store

import (
	"bytes"
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

// The plain layout is that of evanjarrett/hsm-secrets-operator. It has one unencrypted object for each key, labelled
// path/key. We read and destroy such objects, and never create one.
const (
	plainApplication = "hsm-secrets-operator"
	// plainDefaultKey is the key of an object whose label is the path alone.
	plainDefaultKey  = "data"
	plainMetadataKey = "_metadata"
)

// plainObject is an object of the plain layout, with its value.
type plainObject struct {
	label string
	value []byte
}

// plainEntry is an entry of the plain layout, with the objects that hold it.
type plainEntry struct {
	*entry.Entry
	// labels are in the order in which to destroy them. The metadata goes last,
	// because it settles which entry the other objects belong to, and their version.
	labels []string
	// objects and bytes are the number of those objects, and the size of their values.
	objects int
	bytes   int
}

// readPlain reads the plain layout's objects. It skips any that can't be read: only an interrupted destroy leaves such.
func (inv *inventory) readPlain(ctx context.Context) ([]plainObject, error) {
	var all []plainObject
	for label, objects := range inv.plain {
		for _, object := range objects {
			value, err := inv.readObject(ctx, object)
			if err == nil {
				all = append(all, plainObject{label: label, value: value})
				continue
			}
			if !isUnreadable(err) {
				return nil, err
			}
		}
	}
	return all, nil
}

// plainParser groups plain objects by the path of their entry.
type plainParser struct {
	entries map[string]*plainEntry
	// metadata holds each path's newest metadata, as a revision with no data.
	metadata map[string]entry.Revision
	// values holds each path's values by key. A key has several if its label repeats.
	values map[string]map[string][][]byte
}

// parsePlain assembles objects into entries, by path. It leaves out those whose labels give no valid path.
func parsePlain(objects []plainObject) map[string]*plainEntry {
	parser := plainParser{
		entries:  map[string]*plainEntry{},
		metadata: map[string]entry.Revision{},
		values:   map[string]map[string][][]byte{},
	}

	// Sorting makes the result the same whatever order the token lists in.
	objects = slices.SortedFunc(slices.Values(objects), func(a, b plainObject) int {
		return cmp.Or(strings.Compare(a.label, b.label), bytes.Compare(a.value, b.value))
	})

	// All metadata comes first, since it decides which entry a value belongs to.
	var valueObjects []plainObject
	for _, object := range objects {
		if !parser.addIfMetadata(object) {
			valueObjects = append(valueObjects, object)
		}
	}
	for _, object := range valueObjects {
		parser.addValue(object)
	}

	for path, e := range parser.entries {
		if entry.ValidatePath(path) != nil {
			delete(parser.entries, path)
			continue
		}
		e.Entry = mergePlainValues(path, parser.metadata[path], parser.values[path])
	}
	return parser.entries
}

// addIfMetadata adds object if it is an entry's metadata, and reports whether it was.
// An object with such a label that doesn't parse is an ordinary value.
func (p *plainParser) addIfMetadata(object plainObject) bool {
	path, hasSuffix := strings.CutSuffix(object.label, "/"+plainMetadataKey)
	if !hasSuffix {
		return false
	}
	metadata, ok := parsePlainMetadata(object.value)
	if !ok {
		return false
	}

	earlier, repeated := p.metadata[path]
	if !repeated || metadata.Version.Compare(earlier.Version) > 0 {
		p.metadata[path] = metadata
	}
	p.recordObject(path, object)
	return true
}

// addValue adds an object that holds the value of one key.
func (p *plainParser) addValue(object plainObject) {
	path, key := p.splitLabel(object.label)
	if p.values[path] == nil {
		p.values[path] = map[string][][]byte{}
	}
	p.values[path][key] = append(p.values[path][key], object.value)
	p.recordObject(path, object)
}

// splitLabel reads the label x/y as the key y of x, unless x/y has metadata of its own that is no tombstone.
func (p *plainParser) splitLabel(label string) (path, key string) {
	metadata, hasMetadata := p.metadata[label]
	isEntry := hasMetadata && !metadata.Deleted

	slash := strings.LastIndexByte(label, '/')
	if isEntry || slash < 0 {
		return label, plainDefaultKey
	}
	return label[:slash], label[slash+1:]
}

// recordObject counts object towards the entry at path.
func (p *plainParser) recordObject(path string, object plainObject) {
	e := p.entries[path]
	if e == nil {
		e = &plainEntry{}
		p.entries[path] = e
	}
	e.objects++
	e.bytes += len(object.value)

	// Prepending puts the metadata, which is recorded first, at the end.
	if !slices.Contains(e.labels, object.label) {
		e.labels = slices.Insert(e.labels, 0, object.label)
	}
}

// mergePlainValues makes an entry of its metadata and values. Each repeat of a label gives a revision of its own,
// which becomes a conflict, so that no value is lost.
func mergePlainValues(path string, metadata entry.Revision, valuesByKey map[string][][]byte) *entry.Entry {
	var copies []*entry.Entry
	if metadata.Deleted || len(valuesByKey) == 0 {
		copies = append(copies, &entry.Entry{Path: path, Revision: metadata})
	}

	mostRepeats := 0
	for _, values := range valuesByKey {
		mostRepeats = max(mostRepeats, len(values))
	}
	for i := range mostRepeats {
		revision := metadata
		revision.Deleted = false
		revision.Data = map[string][]byte{}
		for key, values := range valuesByKey {
			// A key with fewer repeats keeps its last value.
			revision.Data[key] = values[min(i, len(values)-1)]
		}
		copies = append(copies, &entry.Entry{Path: path, Revision: revision})
	}
	return entry.Merge(copies...)
}
