// crdfix finishes the CRDs in a directory with what controller-gen's markers can't say.
package main

import (
	"log"
	"os"
	"path/filepath"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"sigs.k8s.io/yaml"
)

type schema = apiextensionsv1.JSONSchemaProps

// manifest is a CRD without the status that its own type always writes.
type manifest struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Metadata   struct {
		Name        string            `json:"name"`
		Annotations map[string]string `json:"annotations"`
	} `json:"metadata"`
	Spec apiextensionsv1.CustomResourceDefinitionSpec `json:"spec"`
}

func main() {
	files, err := filepath.Glob(filepath.Join(os.Args[1], "*.yaml"))
	if err != nil {
		log.Fatal(err)
	}
	for _, file := range files {
		if err := fix(file); err != nil {
			log.Fatal(err)
		}
	}
}

func fix(file string) error {
	raw, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	var crd manifest
	if err := yaml.UnmarshalStrict(raw, &crd); err != nil {
		return err
	}
	// Removing a CRD removes its objects, and with them the Secrets that they own.
	crd.Metadata.Annotations = map[string]string{"helm.sh/resource-policy": "keep"}
	root := crd.Spec.Versions[0].Schema.OpenAPIV3Schema
	walk(root, false)
	// Flux takes an object with no status for healthy, and one with an old generation for unfinished.
	if status := root.Properties["status"]; crd.Spec.Names.Kind != "HSMOperator" {
		status.Default = &apiextensionsv1.JSON{Raw: []byte(`{"observedGeneration": -1}`)}
		root.Properties["status"] = status
	}
	if raw, err = yaml.Marshal(crd); err != nil {
		return err
	}
	return os.WriteFile(file, raw, 0o600)
}

func walk(s *schema, inList bool) {
	// GitOps tools see a default inside a list item as drift.
	if inList {
		s.Default = nil
	}
	if s.Items != nil {
		walk(s.Items.Schema, true)
	}
	for name, property := range s.Properties {
		if name == "usb" && property.Type == "" {
			selectorOrList(&property)
		}
		// OpenShift's own descriptions say what its operators do with these.
		switch name {
		case "observedConfig", "unsupportedConfigOverrides":
			property.Description = name + " has no effect."
		case "logLevel":
			property.Description = "logLevel is that of the agent and discovery pods. TraceAll is refused."
		case "operatorLogLevel":
			property.Description = "operatorLogLevel is that of the operator. TraceAll is refused."
		case "managementState":
			property.Description = "managementState is Managed, Unmanaged, which stops all writes, or Removed, which also takes away the node pods."
		}
		walk(&property, inList)
		s.Properties[name] = property
	}
}

// selectorOrList uses that a schema with no type checks an object by its properties, and a list by its items.
func selectorOrList(s *schema) {
	id := schema{Type: "string", Pattern: "^(0[xX])?[0-9a-fA-F]{4}$", Description: "Four hex digits, in quotes."}
	s.Required = []string{"vendorId", "productId"}
	s.Properties = map[string]schema{"vendorId": id, "productId": id, "serialNumber": {Type: "string"}}
	s.Items = &apiextensionsv1.JSONSchemaPropsOrArray{Schema: &schema{Type: "object", Required: s.Required, Properties: s.Properties}}
}
