package onlycopy

import (
	"bytes"
	"cmp"
	"maps"
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/render"
)

// entryValues are the values of an entry that one Secret shows.
type entryValues struct {
	data map[string][]byte
	// whole is set if the entry had no other keys.
	whole bool
}

// storeValues gives each entry the values that its Secrets hold. The writes are marked as restored, so that a Secret
// which still differs afterwards goes on waiting.
func (p *planner) storeValues(suspects []suspect) {
	byPath := map[string][]entryValues{}
	for _, s := range suspects {
		main := s.lost[0]
		// Storing a Secret's sealed values as well would put their keys in both places.
		if s.Data == nil || main.Path != render.Path(s.HSMSecret) || s.HSMSecret.Spec.Sealed != nil {
			continue
		}
		if p.backupIsAsNewAs(main) {
			p.obstacles[main.Path] = "it is no newer than the backup"
			continue
		}
		byPath[main.Path] = append(byPath[main.Path], valuesOf(s.Secret))
	}

	for path, shown := range byPath {
		delete(p.obstacles, path)
		if _, exists := p.after(path); !exists || p.holdsBackup(path) {
			p.storeAt(path, shown)
		}
	}
}

// backupIsAsNewAs reports whether the backup has the delivered version or a later one. If the Secret differs all the
// same, it is out of date or someone has edited it.
func (p *planner) backupIsAsNewAs(delivery v1alpha1.Delivery) bool {
	delivered, deliveredErr := entry.ParseVersion(delivery.Version)
	backedUp, backupErr := entry.ParseVersion(p.Backup.ByPath[delivery.Path].Version)
	sameStore := delivery.StoreID == p.Backup.StoreID
	return sameStore && deliveredErr == nil && backupErr == nil && backedUp.Compare(delivered) >= 0
}

func (p *planner) storeAt(path string, shown []entryValues) {
	backedUp := p.Backup.ByPath[path]
	data, agree := combine(backedUp.Data, shown)
	if !agree {
		p.obstacles[path] = "the Secrets of " + path + " disagree; store the right values with `create`"
		return
	}
	if sameData(data, backedUp.Data) {
		return
	}

	// The backup has the age of its own values. With that, a newer one could be rotated at once.
	metadata := backedUp.Metadata
	metadata.Labels = maps.Clone(metadata.Labels)
	for _, key := range differingKeys(data, backedUp.Data) {
		delete(metadata.Labels, names.LabelRotatedPrefix+key)
	}

	change := p.replacement(path, wire.Revision{Data: data, Metadata: metadata})
	change.Restored = true
	if err := entry.ValidateChanges([]entry.Change{change}); err != nil {
		p.obstacles[path] = err.Error()
		return
	}
	p.writes[path] = change
}

// valuesOf undoes spec.keys. What a template has made can't be undone, and is left out.
func valuesOf(secret Secret) entryValues {
	spec := secret.HSMSecret.Spec
	if len(spec.Keys) == 0 && len(spec.Template.Data) == 0 {
		return entryValues{data: secret.Data, whole: true}
	}

	data := map[string][]byte{}
	if spec.Template.IncludeEntry {
		maps.Copy(data, secret.Data)
		for key := range spec.Template.Data {
			delete(data, key)
		}
		for _, mapping := range spec.Keys {
			delete(data, cmp.Or(mapping.To, mapping.From))
		}
	}
	for _, mapping := range spec.Keys {
		if value, found := secret.Data[cmp.Or(mapping.To, mapping.From)]; found {
			data[mapping.From] = value
		}
	}
	return entryValues{data: data}
}

// combine returns an entry's values, taking from the backup those that no Secret shows.
func combine(backedUp map[string][]byte, shown []entryValues) (data map[string][]byte, agree bool) {
	data = map[string][]byte{}
	if !slices.ContainsFunc(shown, func(values entryValues) bool { return values.whole }) {
		maps.Copy(data, backedUp)
	}
	for _, values := range shown {
		for key, value := range values.data {
			// An empty value must not be nil, which the API would get as null.
			data[key] = append([]byte{}, value...)
		}
	}

	for _, values := range shown {
		if values.whole && len(values.data) != len(data) {
			return nil, false
		}
		for key, value := range values.data {
			if !bytes.Equal(data[key], value) {
				return nil, false
			}
		}
	}
	return data, true
}
