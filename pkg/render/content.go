package render

import (
	"cmp"
	"fmt"
	"maps"
)

// fault is why a Secret can't be made, with the reason for the Ready condition.
type fault struct {
	reason, message string
}

func faultf(reason, format string, args ...any) *fault {
	return &fault{reason: reason, message: fmt.Sprintf(format, args...)}
}

// data returns the Secret's keys. Every lookup must have found a value.
func (in Input) data() (map[string][]byte, *fault) {
	spec, e := in.HSMSecret.Spec, in.Entry.Entry
	data := map[string][]byte{}
	if len(spec.Keys)+len(spec.Template.Data) == 0 || spec.Template.IncludeEntry {
		maps.Copy(data, e.Data)
	}
	mapped := map[string]bool{}
	for _, mapping := range spec.Keys {
		to := cmp.Or(mapping.To, mapping.From)
		if _, templated := spec.Template.Data[to]; templated || mapped[to] {
			return nil, faultf(reasonInvalidSpec, "spec.keys and spec.template.data make the key %s twice; keep one", to)
		}
		mapped[to] = true
		if value, ok := e.Data[mapping.From]; ok {
			data[to] = value
		} else if !mapping.Optional {
			return nil, faultf(reasonKeyNotFound, "the entry at %s has no key %s; add it, or mark it optional in spec.keys", e.Path, mapping.From)
		}
	}
	if len(spec.Template.Data) == 0 {
		return data, nil
	}
	rendered, err := renderTemplates(spec.Template.Data, in.root())
	if err != nil {
		return nil, faultf(reasonTemplateFailed, "%v", err)
	}
	maps.Copy(data, rendered)
	return data, nil
}

// root is a template's dot.
func (in Input) root() object {
	config, sources := object{}, object{}
	if in.ConfigMap != nil {
		config = texts(in.ConfigMap.BinaryData)
		for key, text := range in.ConfigMap.Data {
			config[key] = text
		}
	}
	for i, source := range in.HSMSecret.Spec.Sources {
		sources[source.Name] = texts(in.Sources[i].Entry.Data)
	}
	return object{"data": texts(in.Entry.Entry.Data), "config": config, "sources": sources}
}

func texts(data map[string][]byte) object {
	o := make(object, len(data))
	for key, value := range data {
		o[key] = string(value)
	}
	return o
}
