package main

import "testing"

var releasedCRD = files{"manifests/crds/widgets.yaml": `
metadata: {name: widgets.example.test}
spec:
  scope: Namespaced
  names: {kind: Widget, plural: widgets, shortNames: [wg]}
  versions:
  - name: v1
    served: true
    subresources: {status: {}}
    selectableFields: [{jsonPath: .spec.mode}]
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            description: What is wanted.
            required: [path]
            x-kubernetes-validations: [{rule: has(self.path), message: needs a path}]
            properties:
              path: {type: string, maxLength: 10, pattern: ^a}
              mode: {type: string, enum: [Fast, Slow], default: Fast}
              count: {type: integer, minimum: 1}
              note: {type: string}
              tags: {type: array, x-kubernetes-list-type: atomic, items: {type: string, maxLength: 20}}
              labels: {type: object, additionalProperties: {type: string, maxLength: 30}}
`}

func TestCompareCRDs(t *testing.T) {
	const note = "note: {type: string"
	testEdits(t, compareCRDs, releasedCRD, []edit{
		{"a new optional field", note, "added: {type: string, maxLength: 1}\n              " + note, ""},
		{"a changed description", "What is wanted.", "The desired state.", ""},
		{"a changed message", "needs a path", "give a path", ""},
		{"a looser limit", "maxLength: 10", "maxLength: 11", ""},
		{"a pattern with one more alternative", "^a", "^a|^b", ""},
		{"a longer enum", "Fast, Slow", "Fast, Slow, Auto", ""},
		{"a field that became optional", "required: [path]", "", ""},
		{"a new short name", "[wg]", "[wg, w]", ""},

		{"a removed CRD", "widgets.example", "gadgets.example", "widgets.example.test: the CRD was removed"},
		{"a changed scope", "Namespaced", "Cluster", "the scope changed"},
		{"a changed kind", "kind: Widget", "kind: Gadget", `the name "Widget" was removed`},
		{"a removed short name", "[wg]", "[]", `the name "wg" was removed`},
		{"a removed version", "name: v1", "name: v2", "v1: the version was removed"},
		{"a version that is not served", "served: true", "served: false", "no longer served"},
		{"a removed subresource", "{status: {}}", "{}", "the subresources changed"},
		{"a removed field selector", "[{jsonPath: .spec.mode}]", "[]", "field selector"},

		{"a removed field", note + "}", "", "v1 .spec.note: the field was removed"},
		{"a changed type", note, "note: {type: integer", ".spec.note: the type changed"},
		{"a new required field", "[path]", "[path, note]", ".spec.note: the field became required"},
		{"a new default", note, note + ", default: x", `.spec.note: default changed from unset to "x"`},
		{"a changed default", "default: Fast", "default: Slow", ".spec.mode: default changed"},
		{"a new limit", note, note + ", maxLength: 5", ".spec.note: maxLength is new or tighter"},
		{"a lower maximum", "maxLength: 10", "maxLength: 9", ".spec.path: maxLength"},
		{"a higher minimum", "minimum: 1", "minimum: 2", ".spec.count: minimum"},
		{"a tighter item", "maxLength: 20", "maxLength: 9", ".spec.tags[]: maxLength"},
		{"a tighter map value", "maxLength: 30", "maxLength: 9", ".spec.labels.*: maxLength"},
		{"a new enum", note, note + ", enum: [x]", ".spec.note: the enum is new"},
		{"a shorter enum", "Fast, Slow", "Fast", `the enum lost "Slow"`},
		{"a changed pattern", "^a", "^ab", ".spec.path: the pattern changed"},
		{"a changed rule", "has(self.path)", "has(self.note)", `the validation rule "has(self.note)"`},
		{"a changed list type", "atomic", "set", "x-kubernetes-list-type changed"},
	})
}
