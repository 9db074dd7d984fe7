package store

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/codec"
)

func FuzzHeader(f *testing.F) {
	f.Add(header{Suite: suiteOAEPSHA256, DataKey: []byte("key")}.encode())
	f.Fuzz(func(t *testing.T, raw []byte) {
		if h, err := decodeHeader(raw); err == nil {
			again, err := decodeHeader(h.encode())
			require.NoError(t, err)
			assert.Equal(t, h.encode(), again.encode())
		}
	})
}

func FuzzRoot(f *testing.F) {
	f.Add(codec.Encode(root{Generation: 1, Pages: []byte("123456"), Membership: Membership{Members: []ID{{1}}}}))
	f.Fuzz(func(t *testing.T, raw []byte) {
		if r, err := decodeRoot(raw); err == nil {
			assert.Len(t, r.pageNames(), len(r.Pages)/nameIDSize)
		}
	})
}

func FuzzPage(f *testing.F) {
	e, _, _ := entry.NewWriter(1).Apply(nil, typical(1, 1))
	f.Add(codec.Encode([]*entry.Entry{e}))
	f.Fuzz(func(t *testing.T, raw []byte) {
		entries, err := decodePage(raw)
		if err != nil {
			return
		}
		again, err := decodePage(codec.Encode(entries))
		require.NoError(t, err)
		for i, e := range entries {
			assert.Equal(t, e.Summary(), again[i].Summary())
			assert.GreaterOrEqual(t, reservedSize(e), len(codec.Encode(e)))
		}
	})
}

func FuzzLabel(f *testing.F) {
	f.Add(newObjectName(kindPage).label(12))
	f.Fuzz(func(t *testing.T, label string) {
		if n, part, ok := parseLabel(label); ok {
			assert.Equal(t, label, n.label(part))
		}
	})
}

// FuzzPlain takes lines of label=value, and checks that no value of a valid path is dropped.
func FuzzPlain(f *testing.F) {
	f.Add("x/y=1\nx/y/_metadata=" + plainTombstone + "\nx/y=2\nx=3")
	f.Fuzz(func(t *testing.T, text string) {
		var objects []plainObject
		for line := range strings.SplitSeq(text, "\n") {
			label, value, _ := strings.Cut(line, "=")
			objects = append(objects, plainObject{label: label, value: []byte(value)})
		}
		kept := map[string]bool{}
		for _, e := range parsePlain(objects) {
			_, err := decodePage(codec.Encode([]*entry.Entry{e.Entry}))
			require.NoError(t, err)
			for _, r := range append(e.Conflicts, e.Revision) {
				for _, value := range r.Data {
					kept[string(value)] = true
				}
			}
		}
		for _, o := range objects {
			if entry.ValidatePath(o.label) == nil && !strings.HasSuffix(o.label, plainMetadataKey) {
				assert.True(t, kept[string(o.value)], o.label)
			}
		}
	})
}

func TestTheAllowancesCoverTheLargestValues(t *testing.T) {
	const large = 1<<32 - 1
	version := entry.Version{Epoch: large, Sequence: large, ID: large}
	full := root{Generation: large, Pages: make([]byte, 600), Epoch: large, Incomplete: true, Membership: Membership{
		Members: make([]ID, MaxMembers), Version: version,
	}}
	assert.LessOrEqual(t, len(codec.Encode(full))+sealOverhead, rootOverhead+600)

	young := &entry.Entry{Path: "p"}
	old := &entry.Entry{Path: "p", Revision: entry.Revision{
		Time: large, Version: version, Ancestors: []entry.Version{version, version}, Deleted: true,
	}}
	assert.Equal(t, reservedSize(young), reservedSize(trimAncestors(old)))
}
