package render

import (
	"cmp"
	"maps"
)

// secretData returns the Secret's data, as spec.keys and spec.template select it. Every lookup must have found a value.
func (in Input) secretData() (map[string][]byte, *fault) {
	spec := &in.HSMSecret.Spec
	values, failure := in.ownValues()
	if failure != nil {
		return nil, failure
	}
	data := map[string][]byte{}

	selectsKeys := len(spec.Keys) > 0 || len(spec.Template.Data) > 0
	if !selectsKeys || spec.Template.IncludeEntry {
		maps.Copy(data, values)
	}
	if failure := in.addMappedKeys(data, values); failure != nil {
		return nil, failure
	}
	if len(spec.Template.Data) == 0 {
		return data, nil
	}

	rendered, err := renderTemplates(spec.Template.Data, in.templateData(values))
	if err != nil {
		return nil, faultf(reasonTemplateFailed, "%v", err)
	}
	maps.Copy(data, rendered)
	return data, nil
}

// addMappedKeys copies the keys that spec.keys lists from values into data, under their new names.
func (in Input) addMappedKeys(data, values map[string][]byte) *fault {
	spec := &in.HSMSecret.Spec
	mapped := map[string]bool{}
	for _, mapping := range spec.Keys {
		to := cmp.Or(mapping.To, mapping.From)
		if _, templated := spec.Template.Data[to]; templated || mapped[to] {
			return faultf(reasonInvalidSpec, "spec.keys and spec.template.data make the key %s twice; keep one", to)
		}
		mapped[to] = true

		value, found := values[mapping.From]
		switch {
		case found:
			data[to] = value
		case !mapping.Optional && !hasEntry(spec):
			return faultf(reasonKeyNotFound, "spec.sealed.data has no key %s; seal it, or mark it optional in spec.keys",
				mapping.From)
		case !mapping.Optional:
			return faultf(reasonKeyNotFound, "the entry at %s has no key %s; add it, or mark it optional in spec.keys",
				in.Entry.Entry.Path, mapping.From)
		}
	}
	return nil
}

// templateData returns what a template sees as its dot: .data, .config and .sources.
func (in Input) templateData(values map[string][]byte) object {
	config := object{}
	if in.ConfigMap != nil {
		config = stringValues(in.ConfigMap.BinaryData)
		for key, text := range in.ConfigMap.Data {
			config[key] = text
		}
	}

	sources := object{}
	for i, source := range in.HSMSecret.Spec.Sources {
		sources[source.Name] = stringValues(in.Sources[i].Entry.Data)
	}
	return object{"data": stringValues(values), "config": config, "sources": sources}
}

// stringValues converts bytes to the strings that templates work with.
func stringValues(data map[string][]byte) object {
	converted := make(object, len(data))
	for key, value := range data {
		converted[key] = string(value)
	}
	return converted
}
