package render

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

const (
	defaultLength   = 32
	defaultAlphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
	// minRotation is for trying it out. Each rotation wears the token.
	minRotation = 5 * time.Second
	// labelRotated, with a key added, is a label of the entry. It is committed with the value, so no restart can rotate twice.
	labelRotated = "rotated."
)

// Generation is a change to an entry that needs random bytes.
type Generation struct {
	path string
	// base is nil, a tombstone, or the entry that the change is conditional on.
	base *entry.Entry
	// fresh get new values. The others that rotate only have their age counted from now.
	fresh, all []v1alpha1.Generator
	now        time.Time
}

// interval is zero for a key that doesn't rotate. The schema lets through only what parses.
func interval(g v1alpha1.Generator) time.Duration {
	days, rest, found := strings.Cut(g.RotateEvery, "d")
	if !found {
		days, rest = "0", days
	}
	hours, _ := time.ParseDuration(days + "h")
	less, _ := time.ParseDuration(rest)
	return 24*hours + less
}

func publicKeyName(g v1alpha1.Generator) string {
	return cmp.Or(g.PublicKey, g.Key+".pub")
}

var characterRange = regexp.MustCompile(`[a-z]-[a-z]|[A-Z]-[A-Z]|\d-\d`)

func checkGenerators(generators []v1alpha1.Generator) *fault {
	made := sets.New[string]()
	for _, g := range generators {
		keys := []string{g.Key}
		if g.Type == v1alpha1.GenerateSSHKey {
			keys = append(keys, publicKeyName(g))
		}
		for _, key := range keys {
			if made.Has(key) {
				return faultf(reasonInvalidSpec, "spec.generate makes the key %s twice; keep one", key)
			}
			made.Insert(key)
		}
		switch {
		case g.RotateEvery != "" && interval(g) < minRotation:
			return faultf(reasonInvalidSpec, "spec.generate: rotateEvery of %s is under %s; leave it out for no rotation", g.Key, minRotation)
		case characterRange.MatchString(g.Alphabet):
			return faultf(reasonInvalidSpec, "spec.generate: the alphabet of %s seems to hold a range, and has none; list every character, with - last", g.Key)
		case len(alphabet(g)) < 2:
			return faultf(reasonInvalidSpec, "spec.generate: the alphabet of %s needs two different characters", g.Key)
		}
	}
	return nil
}

// alphabet drops repeats, which would make some characters likelier.
func alphabet(g v1alpha1.Generator) []rune {
	return sets.List(sets.New([]rune(cmp.Or(g.Alphabet, defaultAlphabet))...))
}

// dueAt is false if the entry doesn't say how old the value is.
func dueAt(g v1alpha1.Generator, e *entry.Entry) (time.Time, bool) {
	rotated, err := time.Parse(time.RFC3339, e.Metadata.Labels[labelRotated+g.Key])
	return rotated.Add(interval(g)), err == nil
}

func (in Input) nextRotation() (next *metav1.Time) {
	for _, g := range in.HSMSecret.Spec.Generate {
		if due, known := dueAt(g, in.Entry.Entry); known && interval(g) > 0 && (next == nil || due.Before(next.Time)) {
			next = new(metav1.NewTime(due))
		}
	}
	return next
}

// generation returns what to commit. With a verdict, the Secret has to wait: it is made whole or not at all.
func (in Input) generation() (*Generation, *Verdict) {
	hs, e := in.HSMSecret, in.Entry.Entry
	g := &Generation{path: Path(hs), base: e, all: hs.Spec.Generate, now: in.Now}
	var missing []string
	undated := false
	for _, generator := range g.all {
		if !e.Live() || !slices.Contains(e.Keys(), generator.Key) {
			g.fresh, missing = append(g.fresh, generator), append(missing, generator.Key)
		} else if due, known := dueAt(generator, e); interval(generator) > 0 && !known {
			undated = true
		} else if interval(generator) > 0 && !in.Now.Before(due) {
			g.fresh = append(g.fresh, generator)
		}
	}
	lacks := fmt.Sprintf("the entry at %s lacks %s", g.path, strings.Join(missing, ", "))
	switch {
	case len(g.fresh) == 0 && !undated:
		return nil, nil
	case in.Entry.Unconfirmed != "" && len(missing) > 0:
		return nil, in.wait(reasonUnavailable, "%s, but a token that is away may have it: %s", lacks, in.Entry.Unconfirmed)
	case in.Entry.Unconfirmed != "":
		return nil, nil
	case e != nil && len(e.Conflicts) > 0 && len(missing) > 0:
		return nil, in.wait(reasonConflict, "%s, but has other values that were written elsewhere; choose one with `kubectl hsm resolve`", lacks)
	case in.WriteErr != nil:
		return nil, new(in.keep(v1alpha1.Error, reasonAccessDenied, "spec.generate needs to write: "+in.WriteErr.Error()))
	case len(missing) == 0:
		// The value in use stays on the token until the Secret has caught up with the last one.
		if floor, _ := in.floor(in.Entry); in.Existing != nil && floor != e.Version {
			return nil, nil
		}
		return g, nil
	case e != nil && e.Deleted && in.Existing != nil && in.removes():
		return nil, nil
	case in.holdsOnlyCopy():
		reason := reasonNotFound
		if e != nil && e.Deleted {
			reason = reasonDeleted
		}
		return nil, in.wait(reason, "%s, and the Secret may be the only copy of its values; `kubectl hsm import --from-secret %s` stores them, "+
			"and `kubectl hsm rotate %s` gives them up for new ones", lacks, in.Existing.Name, hs.Name)
	}
	return g, in.wait(reasonGenerating, "%s", lacks)
}

// holdsOnlyCopy reports whether filling the entry would replace values that only the Secret has, as after a hand-over, a deletion or a lost token.
func (in Input) holdsOnlyCopy() bool {
	hs, e, held := in.HSMSecret, in.Entry.Entry, in.held()
	switch _, related := held.of(in.Entry.StoreID, Path(hs)); {
	case in.Existing == nil || len(in.Existing.Data) == 0 || len(held) > 0 && held[0].Path != Path(hs):
		return false
	case !e.Live():
		return true
	case related:
		return false
	}
	for key, value := range in.Existing.Data {
		if !bytes.Equal(value, e.Data[key]) {
			return true
		}
	}
	return false
}

// Rotation replaces these generated keys of e now, or all of them if none is named.
func Rotation(hs *v1alpha1.HSMSecret, e *entry.Entry, keys []string, now time.Time) (*Generation, error) {
	g := &Generation{path: Path(hs), base: e, all: hs.Spec.Generate, now: now}
	if f := checkGenerators(g.all); f != nil {
		return nil, fmt.Errorf("%w HSMSecret: %s", entry.ErrInvalid, f.message)
	}
	g.fresh = slices.DeleteFunc(slices.Clone(g.all), func(generator v1alpha1.Generator) bool { return len(keys) > 0 && !slices.Contains(keys, generator.Key) })
	switch {
	case len(g.all) == 0:
		return nil, fmt.Errorf("%w request: HSMSecret %s has no spec.generate; `kubectl hsm update` changes a value that you choose", entry.ErrInvalid, hs.Name)
	case !ptr.Deref(hs.Spec.AutoSync, true):
		return nil, fmt.Errorf("%w request: HSMSecret %s has autoSync: false, so its Secret would keep values that the token no longer has; turn that on first", entry.ErrInvalid, hs.Name)
	case len(g.fresh) < sets.New(keys...).Len():
		return nil, fmt.Errorf("%w key: spec.generate of HSMSecret %s doesn't name it", entry.ErrInvalid, hs.Name)
	}
	return g, nil
}

// Change draws the values. It applies only to the version that was judged, so of two that race, one wins.
func (g *Generation) Change(random io.Reader) (entry.Change, error) {
	change := entry.Change{Path: g.path, Set: map[string][]byte{}, Metadata: &entry.Metadata{}, IfVersion: new("")}
	if g.base.Live() {
		*change.Metadata, *change.IfVersion = g.base.Metadata, g.base.Version.String()
	}
	for _, generator := range g.fresh {
		if err := draw(generator, random, change.Set); err != nil {
			return entry.Change{}, err
		}
	}
	labels := map[string]string{}
	maps.Copy(labels, change.Metadata.Labels)
	for _, generator := range g.all {
		_, undated := time.Parse(time.RFC3339, labels[labelRotated+generator.Key])
		if drawn := change.Set[generator.Key] != nil; interval(generator) > 0 && (drawn || undated != nil) {
			labels[labelRotated+generator.Key] = g.now.UTC().Format(time.RFC3339)
		} else if drawn {
			delete(labels, labelRotated+generator.Key)
		}
	}
	if change.Metadata.Labels = labels; len(labels) == 0 {
		change.Metadata.Labels = nil
	}
	return change, nil
}
