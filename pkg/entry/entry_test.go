package entry

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// write returns base with its key "k" set to value.
func write(t *testing.T, w *Writer, base *Entry, value string) *Entry {
	t.Helper()
	next, _, err := w.Apply(base, Change{Path: "p", Set: map[string][]byte{"k": []byte(value)}})
	require.NoError(t, err)
	return next
}

// values returns the key "k" of each revision, the winner first.
func values(e *Entry) []string {
	var all []string
	for _, r := range e.revisions() {
		all = append(all, string(r.Data["k"]))
	}
	return all
}

func TestPaths(t *testing.T) {
	for _, path := range []string{"a", "a.b/C-d/_e", "...", ".a", strings.Repeat("a", 253)} {
		require.NoError(t, ValidatePath(path))
	}
	invalid := []string{"", "/a", "a/", "a//b", "a/../b", ".", "a b", "a%2Fb", "a\n", "é", "*", strings.Repeat("a", 254)}
	for _, path := range invalid {
		require.ErrorIs(t, ValidatePath(path), ErrInvalid, path)
	}
}

func TestApply(t *testing.T) {
	w := NewWriter(1)
	base, result, err := w.Apply(nil, Change{
		Path:     "p",
		Set:      map[string][]byte{"a": {1}, "b": {2}},
		Metadata: &Metadata{Description: "kept"},
	})
	require.NoError(t, err)
	assert.Equal(t, Result{Path: "p", Version: base.Version.String(), Created: true, Changed: true}, result)

	for name, c := range map[string]struct {
		change Change
		want   map[string][]byte
		err    error
	}{
		"merge": {
			change: Change{Set: map[string][]byte{"b": {3}, "c": {}}},
			want:   map[string][]byte{"a": {1}, "b": {3}, "c": {}},
		},
		"replace": {
			change: Change{Set: map[string][]byte{"c": {3}}, Replace: true},
			want:   map[string][]byte{"c": {3}},
		},
		"remove":      {change: Change{Remove: []string{"a", "a"}}, want: map[string][]byte{"b": {2}}},
		"unknown key": {change: Change{Remove: []string{"z"}}, err: ErrNotFound},
		"too large":   {change: Change{Set: map[string][]byte{"c": make([]byte, MaxSize-1)}}, err: ErrInvalid},
	} {
		t.Run(name, func(t *testing.T) {
			c.change.Path = "p"
			next, _, err := w.Apply(base, c.change)
			require.ErrorIs(t, err, c.err)
			if err == nil {
				assert.Equal(t, c.want, next.Data)
				assert.Equal(t, "kept", next.Metadata.Description)
			}
			assert.Equal(t, map[string][]byte{"a": {1}, "b": {2}}, base.Data)
		})
	}

	same, result, err := w.Apply(base, Change{Path: "p", Set: map[string][]byte{"a": {1}}})
	require.NoError(t, err)
	assert.Same(t, base, same)
	assert.False(t, result.Changed)

	_, _, err = w.Apply(nil, Change{Path: "p", Delete: true})
	require.ErrorIs(t, err, ErrNotFound)
}

func TestABadKeyIsNotRepeated(t *testing.T) {
	err := ValidateChanges([]Change{{Path: "p", Set: map[string][]byte{"hunter 2": nil}}})
	require.ErrorIs(t, err, ErrInvalid)
	assert.NotContains(t, err.Error(), "hunter")
}

func TestACopyThatFellBehindIsNoConflict(t *testing.T) {
	w := NewWriter(1)
	stale := write(t, w, nil, "stale")
	current := stale
	for i := range 1600 {
		if i%100 == 0 {
			w = NewWriter(w.Epoch() + 1)
		}
		current = write(t, w, current, fmt.Sprint(i))
	}
	assert.Equal(t, current, Merge(stale, current))
}

func TestWritesMadeApartBothSurvive(t *testing.T) {
	home := NewWriter(1)
	base := write(t, home, nil, "base")
	here := write(t, home, base, "here")
	there := write(t, NewWriter(2), base, "there")
	merged := Merge(here, base, there)
	assert.Equal(t, []string{"there", "here"}, values(merged))
	assert.False(t, home.Outranks(merged.Version))

	later := write(t, NewWriter(3), merged, "later")
	assert.Equal(t, []string{"later", "here"}, values(Merge(later, here, there)))
	assert.Equal(t, []string{"here"}, values(Merge(here, write(t, NewWriter(2), base, "here"))))
}

// TestMergeConverges writes copies independently and merges them in random orders. The order must not matter,
// and exactly the values that were never overwritten must survive.
func TestMergeConverges(t *testing.T) {
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 0))
		copies := make([]*Entry, 4)
		replaced := map[string]bool{}
		var written []string
		for step := range 14 {
			i := random.IntN(len(copies))
			if random.IntN(2) == 0 {
				copies[i] = Merge(copies[i], copies[random.IntN(len(copies))])
				continue
			}
			epoch := uint64(1)
			if copies[i] != nil {
				epoch = copies[i].Version.Epoch + 1
				replaced[values(copies[i])[0]] = true
			}
			written = append(written, fmt.Sprint(step))
			copies[i] = write(t, NewWriter(epoch), copies[i], fmt.Sprint(step))
		}

		all := Merge(copies...)
		var stepwise *Entry
		for _, i := range random.Perm(len(copies)) {
			stepwise = Merge(stepwise, copies[i])
		}
		require.Equal(t, all, stepwise, "seed %d", seed)
		for _, value := range written {
			survived := slices.Contains(values(all), value)
			require.Equal(t, !replaced[value], survived, "seed %d, value %s", seed, value)
		}
	}
}

func FuzzParseVersion(f *testing.F) {
	f.Add("3.17.9f2c01ab")
	f.Fuzz(func(t *testing.T, s string) {
		if v, err := ParseVersion(s); err == nil {
			assert.Equal(t, s, v.String())
		}
	})
}
