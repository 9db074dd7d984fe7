package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"sigs.k8s.io/yaml"
)

// chartValues is one level of values.yaml, with each value as JSON.
type chartValues map[string]json.RawMessage

// compareChart checks that values which worked with the release's chart still work, and that the defaults are the same.
func compareChart(release, tree string) (findings, error) {
	oldDefaults, oldSchema, err := readChart(release)
	if err != nil {
		return nil, err
	}
	newDefaults, newSchema, err := readChart(tree)
	if err != nil {
		return nil, err
	}

	var found findings
	compareDefaults(&found, "values.yaml ", oldDefaults, newDefaults)
	comparer := schemaComparer{found: &found, oldDefinitions: oldSchema.Definitions, newDefinitions: newSchema.Definitions}
	comparer.compare("values.schema.json ", oldSchema, newSchema)
	return found, nil
}

func readChart(dir string) (defaults chartValues, valuesSchema schema, err error) {
	defaults, err = readYAML[chartValues](filepath.Join(dir, "manifests/helm/values.yaml"))
	if err != nil {
		return nil, schema{}, err
	}
	content, err := os.ReadFile(filepath.Join(dir, "manifests/helm/values.schema.json"))
	if err != nil {
		return nil, schema{}, err
	}
	// Helm knows more keywords than a CRD does. One that we dropped here could tighten the schema unseen.
	if err := yaml.UnmarshalStrict(content, &valuesSchema); err != nil {
		return nil, schema{}, fmt.Errorf("values.schema.json must keep to the keywords that a CRD has: %w", err)
	}
	return defaults, valuesSchema, nil
}

// compareDefaults reports keys that are gone and defaults that differ. A group of values may gain keys. An empty
// default may not, since it is a map that the user fills, such as a node selector.
func compareDefaults(found *findings, location string, before, after chartValues) {
	for key, oldValue := range before {
		newValue, exists := after[key]
		oldGroup := asGroup(oldValue)
		switch {
		case !exists:
			found.add(location+"."+key, "the value was removed")
		case len(oldGroup) > 0:
			compareDefaults(found, location+"."+key, oldGroup, asGroup(newValue))
		case string(oldValue) != string(newValue):
			found.add(location+"."+key, "the default changed from %s to %s", oldValue, newValue)
		}
	}
}

// asGroup returns the keys of a value that is an object, and nil for any other.
func asGroup(value json.RawMessage) chartValues {
	var group chartValues
	if err := json.Unmarshal(value, &group); err != nil {
		return nil
	}
	return group
}
