package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

var releasedChart = files{
	"manifests/helm/values.yaml": `
image:
  tag: stable
replicas: 1
nodeSelector: {}
`,
	"manifests/helm/values.schema.json": `{
  "type": "object",
  "additionalProperties": false,
  "definitions": {"strings": {"type": "object", "additionalProperties": {"type": "string"}}},
  "properties": {
    "global": {"type": "object"},
    "replicas": {"type": "integer", "maximum": 5},
    "nodeSelector": {"$ref": "#/definitions/strings"}
  }
}`,
}

func TestCompareChart(t *testing.T) {
	const global = `"global": {"type": "object"`
	testEdits(t, compareChart, releasedChart, []edit{
		{"a new value", "tag: stable", "tag: stable\n  digest: none", ""},
		{"a new value in the schema", global, `"added": {"type": "string"}, ` + global, ""},
		{"a removed value", "tag: stable", "version: stable", "values.yaml .image.tag: the value was removed"},
		{"a changed default", "stable", "latest", `.image.tag: the default changed from "stable" to "latest"`},
		{"a filled default", "nodeSelector: {}", "nodeSelector: {os: linux}", ".nodeSelector: the default changed"},
		{"a value removed from the schema", global + "},", "", "values.schema.json .global: the field was removed"},
		{"a tighter limit", `"maximum": 5`, `"maximum": 3`, ".replicas: maximum is new or tighter"},
		{"a closed object", global, global + `, "additionalProperties": false`, "unknown fields are no longer accepted"},
		{"a tighter definition", `{"type": "string"}`, `{"type": "string", "minLength": 1}`, "minLength is new"},
	})
}

func TestCompareChartRefusesAKeywordThatItCannotJudge(t *testing.T) {
	tree := releasedChart.edited(t, `"maximum": 5`, `"const": 1`)
	_, err := compareChart(releasedChart.write(t), tree.write(t))
	assert.ErrorContains(t, err, `unknown field "const"`)
}
