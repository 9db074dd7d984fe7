package store

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

// The plain layout has one unencrypted object for each key, labelled path/key. We read it and never write it.
const (
	plainApplication = "hsm-secrets-operator"
	plainDefaultKey  = "data"
	plainMetadataKey = "_metadata"
	plainSyncPrefix  = "sync."
)

type plainObject struct {
	label string
	value []byte
}

// plainEntry is an entry of the plain layout.
type plainEntry struct {
	*entry.Entry
	// labels are in the order in which to destroy them. The metadata goes last,
	// because it settles whose the other objects are, and how old.
	labels  []string
	objects int
	bytes   int
}

// readPlain skips objects that can't be read: only an interrupted destroy leaves such.
func (inv *inventory) readPlain(ctx context.Context) ([]plainObject, error) {
	var all []plainObject
	for label, objects := range inv.plain {
		for _, o := range objects {
			value, err := inv.token.Read(ctx, o)
			if err == nil {
				all = append(all, plainObject{label: label, value: value})
			} else if err = inv.blame(ctx, err); !isUnreadable(err) {
				return nil, err
			}
		}
	}
	return all, nil
}

// parsePlain sorts objects into entries. It leaves out those whose labels give no valid path.
func parsePlain(objects []plainObject) map[string]*plainEntry {
	headings := map[string]entry.Revision{}
	var values []plainObject
	entries := map[string]*plainEntry{}
	claim := func(path string, o plainObject) {
		if entries[path] == nil {
			entries[path] = &plainEntry{}
		}
		e := entries[path]
		e.objects++
		e.bytes += len(o.value)
		if !slices.Contains(e.labels, o.label) {
			e.labels = slices.Insert(e.labels, 0, o.label)
		}
	}

	// Sorting makes the result the same whatever order the token lists in.
	objects = slices.SortedFunc(slices.Values(objects), func(a, b plainObject) int {
		return cmp.Or(strings.Compare(a.label, b.label), bytes.Compare(a.value, b.value))
	})
	for _, o := range objects {
		path, isMetadata := strings.CutSuffix(o.label, "/"+plainMetadataKey)
		heading, parsed := entry.Revision{}, false
		if isMetadata {
			heading, parsed = parsePlainMetadata(o.value)
		}
		if !parsed {
			values = append(values, o)
			continue
		}
		if known, ok := headings[path]; !ok || heading.Version.Compare(known.Version) > 0 {
			headings[path] = heading
		}
		claim(path, o)
	}

	data := map[string]map[string][][]byte{}
	for _, o := range values {
		path, key := o.label, plainDefaultKey
		// x/y is the key y of x, unless x/y has metadata of its own.
		if heading, ok := headings[o.label]; !ok || heading.Deleted {
			if slash := strings.LastIndexByte(o.label, '/'); slash >= 0 {
				path, key = o.label[:slash], o.label[slash+1:]
			}
		}
		if data[path] == nil {
			data[path] = map[string][][]byte{}
		}
		data[path][key] = append(data[path][key], o.value)
		claim(path, o)
	}

	maps.DeleteFunc(entries, func(path string, _ *plainEntry) bool { return entry.ValidatePath(path) != nil })
	for path, e := range entries {
		e.Entry = plainRevisions(path, headings[path], data[path])
	}
	return entries
}

// plainRevisions makes one revision for each duplicate of a label, so that no value is lost.
func plainRevisions(path string, heading entry.Revision, data map[string][][]byte) *entry.Entry {
	var copies []*entry.Entry
	if heading.Deleted || len(data) == 0 {
		copies = append(copies, &entry.Entry{Path: path, Revision: heading})
	}
	depth := 0
	for _, values := range data {
		depth = max(depth, len(values))
	}
	for i := range depth {
		r := heading
		r.Deleted, r.Data = false, map[string][]byte{}
		for key, values := range data {
			r.Data[key] = values[min(i, len(values)-1)]
		}
		copies = append(copies, &entry.Entry{Path: path, Revision: r})
	}
	return entry.Merge(copies...)
}

// parsePlainMetadata returns a revision with no data. Its version is the timestamp, then the old counter.
func parsePlainMetadata(raw []byte) (entry.Revision, bool) {
	var metadata entry.Metadata
	if !bytes.HasPrefix(raw, []byte("{")) || json.Unmarshal(raw, &metadata) != nil {
		return entry.Revision{}, false
	}
	counter, _ := strconv.ParseInt(metadata.Labels[plainSyncPrefix+"version"], 10, 64) // What doesn't parse counts as 0.
	seconds := counter
	if t, err := time.Parse(time.RFC3339, metadata.Labels[plainSyncPrefix+"timestamp"]); err == nil {
		seconds = t.Unix()
	}
	clamp := func(n int64) uint32 { return uint32(min(max(n, 0), math.MaxUint32)) } //nolint:gosec // It is in range.
	r := entry.Revision{
		Time:    int64(clamp(seconds)),
		Version: entry.Version{Sequence: uint64(clamp(seconds)), ID: clamp(counter)},
		Deleted: metadata.Labels[plainSyncPrefix+"deleted"] == "true",
	}
	for _, bookkeeping := range []string{"version", "timestamp", "deleted", "source"} {
		delete(metadata.Labels, plainSyncPrefix+bookkeeping)
	}
	if len(metadata.Labels) == 0 {
		metadata.Labels = nil
	}
	if !r.Deleted {
		r.Metadata = metadata
	}
	return r, true
}
