package render

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
)

// maxClockSkew is how far ahead of ours the clock may be that wrote such a label.
const maxClockSkew = time.Minute

// Generation is a planned change to an entry, which still needs random bytes.
type Generation struct {
	path string
	// base is the entry that the change is conditional on. It may be nil or a tombstone.
	base *entry.Entry
	// generators are all of spec.generate. One that rotates and whose age is unknown has its age counted from now.
	generators []v1alpha1.Generator
	// due are the generators that get new values.
	due []v1alpha1.Generator
	now time.Time
}

// newGeneration returns a generation in which no key is due yet.
func newGeneration(hs *v1alpha1.HSMSecret, base *entry.Entry, now time.Time) *Generation {
	return &Generation{path: Path(hs), base: base, generators: hs.Spec.Generate, now: now}
}

// Rotation plans new values for the named generated keys of an entry, or for all of them if none is named.
func Rotation(hs *v1alpha1.HSMSecret, current *entry.Entry, keys []string, now time.Time) (*Generation, error) {
	if invalid := checkGenerators(hs.Spec.Generate); invalid != nil {
		return nil, fmt.Errorf("%w HSMSecret: %s", entry.ErrInvalid, invalid.message)
	}
	if len(hs.Spec.Generate) == 0 {
		return nil, fmt.Errorf("%w request: HSMSecret %s has no spec.generate; "+
			"`kubectl hsm update` changes a value that you choose", entry.ErrInvalid, hs.Name)
	}
	if !autoSyncEnabled(hs) {
		return nil, fmt.Errorf("%w request: HSMSecret %s has autoSync: false, "+
			"so its Secret would keep values that the token no longer has; turn that on first", entry.ErrInvalid, hs.Name)
	}

	generation := newGeneration(hs, current, now)
	named := sets.New(keys...)
	for _, generator := range hs.Spec.Generate {
		if named.Len() == 0 || named.Has(generator.Key) {
			generation.due = append(generation.due, generator)
		}
	}
	if len(generation.due) < named.Len() {
		return nil, fmt.Errorf("%w key: spec.generate of HSMSecret %s doesn't name it", entry.ErrInvalid, hs.Name)
	}
	return generation, nil
}

// Change generates the values. The change applies only to the version of the entry that the plan was made for,
// so if two race, one wins.
func (g *Generation) Change(random io.Reader) (entry.Change, error) {
	values := map[string][]byte{}
	for _, generator := range g.due {
		if err := generateValues(generator, random, values); err != nil {
			return entry.Change{}, err
		}
		g.keepPreviousValues(generator, values)
	}

	// An empty version requires that the entry doesn't exist.
	var ifVersion string
	var metadata entry.Metadata
	if g.base.Live() {
		ifVersion = g.base.Version.String()
		metadata = g.base.Metadata
	}
	metadata.Labels = g.withRotationTimes(metadata.Labels, values)
	return entry.Change{Path: g.path, Set: values, Metadata: &metadata, IfVersion: &ifVersion}, nil
}

// keepPreviousValues adds the values that a generator is about to replace, under its previousKey.
func (g *Generation) keepPreviousValues(generator v1alpha1.Generator, values map[string][]byte) {
	current := generatedKeys(generator)
	for i, previous := range previousKeys(generator) {
		if g.baseHas(current[i]) {
			values[previous] = g.base.Data[current[i]]
		}
	}
}

func (g *Generation) baseHas(key string) bool {
	if !g.base.Live() {
		return false
	}
	_, found := g.base.Data[key]
	return found
}

// Base returns the entry that the change is planned for. It may be nil or a tombstone.
func (g *Generation) Base() *entry.Entry {
	return g.base
}

// Keys returns the keys that get random values, sorted.
func (g *Generation) Keys() []string {
	var keys []string
	for _, generator := range g.due {
		keys = append(keys, generatedKeys(generator)...)
	}
	slices.Sort(keys)
	return keys
}

// Rotated returns those of Keys that the entry has already.
func (g *Generation) Rotated() []string {
	return slices.DeleteFunc(g.Keys(), func(key string) bool { return !g.baseHas(key) })
}

// CanWait reports whether the Secret is complete without the change, which only replaces values or records their age.
func (g *Generation) CanWait() bool {
	return !slices.ContainsFunc(g.due, func(generator v1alpha1.Generator) bool { return !g.baseHas(generator.Key) })
}

// withRotationTimes returns a copy of an entry's labels in which each key that rotates has its time of generation.
func (g *Generation) withRotationTimes(existing map[string]string, newValues map[string][]byte) map[string]string {
	labels := map[string]string{}
	maps.Copy(labels, existing)
	for _, generator := range g.generators {
		generated := newValues[generator.Key] != nil
		_, ageKnown := lastRotation(generator, labels, g.now)
		switch {
		case rotates(generator) && (generated || !ageKnown):
			labels[names.LabelRotatedPrefix+generator.Key] = g.now.UTC().Format(time.RFC3339)
		case generated:
			delete(labels, names.LabelRotatedPrefix+generator.Key)
		}
	}
	if len(labels) == 0 {
		return nil
	}
	return labels
}

// lastRotation returns when a key was last generated, if the entry's labels say so.
// A time in the future says nothing. Believing it would put off the rotation for as long as it is wrong.
func lastRotation(generator v1alpha1.Generator, labels map[string]string, now time.Time) (at time.Time, known bool) {
	at, err := time.Parse(time.RFC3339, labels[names.LabelRotatedPrefix+generator.Key])
	return at, err == nil && !at.After(now.Add(maxClockSkew))
}

// Warning names the labels that the change replaces because they are no time in the past. It is empty if there are none.
// It doesn't quote them, since a label may hold anything.
func (g *Generation) Warning() string {
	if !g.base.Live() {
		return ""
	}
	var invalid []string
	for _, generator := range g.generators {
		label := names.LabelRotatedPrefix + generator.Key
		_, present := g.base.Metadata.Labels[label]
		_, known := lastRotation(generator, g.base.Metadata.Labels, g.now)
		if rotates(generator) && present && !known {
			invalid = append(invalid, label)
		}
	}
	if len(invalid) == 0 {
		return ""
	}
	return fmt.Sprintf("the label %s of %s was in the future or was no RFC 3339 time, so rotateEvery counts from now",
		strings.Join(invalid, ", "), g.path)
}
