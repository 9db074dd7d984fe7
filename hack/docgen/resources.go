package main

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"sigs.k8s.io/yaml"
)

type schema = apiextensionsv1.JSONSchemaProps

// borrowed are the fields whose inside Kubernetes documents, or that another kind here shows.
var borrowed = []string{"tolerations", "env", "volumes", "volumeMounts", "resources", "namespaceSelector", "conditions", "secretRef", "generations", "hsmSecretSpec"}

func resourcesPage(dir string) (string, error) {
	files, err := filepath.Glob(filepath.Join(dir, "*.yaml"))
	if err != nil {
		return "", err
	}
	var page strings.Builder
	page.WriteString("# Resources\n\nEach is of `hsm.j5t.io/v1alpha1`. `kubectl explain` shows the same, and the inside of Kubernetes' own types.\n")
	for _, file := range files {
		var crd apiextensionsv1.CustomResourceDefinition
		raw, err := os.ReadFile(file)
		if err = cmp.Or(err, yaml.Unmarshal(raw, &crd)); err != nil {
			return "", err
		}
		root := crd.Spec.Versions[0].Schema.OpenAPIV3Schema
		fmt.Fprintf(&page, "\n## %s\n\n%s Scope: %s.\n\n| Field | Type | |\n|---|---|---|\n", crd.Spec.Names.Kind, oneLine(root.Description), crd.Spec.Scope)
		describeFields(&page, "spec", root.Properties["spec"])
		describeFields(&page, "status", root.Properties["status"])
	}
	return page.String(), nil
}

func describeFields(page *strings.Builder, path string, s schema) {
	if s.Type == "array" {
		path, s = path+"[]", *s.Items.Schema
	}
	for _, name := range slices.Sorted(maps.Keys(s.Properties)) {
		field, kind := s.Properties[name], typeOf(s.Properties[name])
		if slices.Contains(s.Required, name) {
			kind += ", required"
		}
		fmt.Fprintf(page, "| `%s.%s` | %s | %s |\n", path, name, kind, oneLine(field.Description))
		if !slices.Contains(borrowed, name) {
			describeFields(page, path+"."+name, field)
		}
	}
}

func typeOf(s schema) string {
	var values []string
	for _, value := range s.Enum {
		values = append(values, strings.Trim(string(value.Raw), `"`))
	}
	kind := cmp.Or(strings.TrimLeft(strings.Join(values, ", "), ", "), s.Format, s.Type, "object or list")
	switch {
	case s.Type == "array":
		kind = "list of " + typeOf(*s.Items.Schema)
	case s.AdditionalProperties != nil:
		kind = "map"
	case s.Minimum != nil && s.Maximum != nil:
		kind = fmt.Sprintf("%.0f to %.0f", *s.Minimum, *s.Maximum)
	}
	if s.Default != nil {
		kind += ", by default " + string(s.Default.Raw)
	}
	return kind
}

func oneLine(text string) string {
	return strings.ReplaceAll(strings.Join(strings.Fields(text), " "), "|", `\|`)
}
