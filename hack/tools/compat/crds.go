package main

import (
	"fmt"
	"path/filepath"
	"reflect"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/utils/ptr"
)

type (
	crd        = apiextensionsv1.CustomResourceDefinition
	crdVersion = apiextensionsv1.CustomResourceDefinitionVersion
)

// compareCRDs checks that every object that the release accepted is still accepted, and still means the same.
func compareCRDs(release, tree string) (findings, error) {
	oldCRDs, err := readCRDs(release)
	if err != nil {
		return nil, err
	}
	newCRDs, err := readCRDs(tree)
	if err != nil {
		return nil, err
	}

	var found findings
	for name, before := range oldCRDs {
		after, exists := newCRDs[name]
		if !exists {
			found.add(name, "the CRD was removed")
			continue
		}
		if before.Spec.Scope != after.Spec.Scope {
			found.add(name, "the scope changed from %s to %s", before.Spec.Scope, after.Spec.Scope)
		}
		compareCRDNames(&found, name, before.Spec.Names, after.Spec.Names)
		for _, version := range before.Spec.Versions {
			compareCRDVersion(&found, name+" "+version.Name, version, after.Spec.Versions)
		}
	}
	return found, nil
}

// readCRDs returns a tree's CRDs by name. The chart and the bundle hold generated copies of these.
func readCRDs(dir string) (map[string]crd, error) {
	pattern := filepath.Join(dir, "manifests/crds/*.yaml")
	files, _ := filepath.Glob(pattern)
	if len(files) == 0 {
		return nil, fmt.Errorf("no file matches %s", pattern)
	}

	byName := map[string]crd{}
	for _, file := range files {
		definition, err := readYAML[crd](file)
		if err != nil {
			return nil, err
		}
		byName[definition.Name] = definition
	}
	return byName, nil
}

func compareCRDNames(found *findings, location string, before, after apiextensionsv1.CustomResourceDefinitionNames) {
	for _, name := range missingFrom(allNames(after), allNames(before)) {
		found.add(location, "the name %q was removed", name)
	}
}

// allNames lists the names by which a client can ask for a kind. The plural is part of the CRD's own name.
func allNames(names apiextensionsv1.CustomResourceDefinitionNames) []string {
	return slices.Concat([]string{names.Kind, names.ListKind, names.Singular}, names.ShortNames, names.Categories)
}

func compareCRDVersion(found *findings, location string, before crdVersion, newVersions []crdVersion) {
	index := slices.IndexFunc(newVersions, func(version crdVersion) bool { return version.Name == before.Name })
	if index < 0 {
		found.add(location, "the version was removed")
		return
	}
	after := newVersions[index]

	if before.Served && !after.Served {
		found.add(location, "the version is no longer served")
	}
	// Even adding the status subresource breaks clients, since their updates then leave the status alone.
	noSubresources := apiextensionsv1.CustomResourceSubresources{}
	if !reflect.DeepEqual(ptr.Deref(before.Subresources, noSubresources), ptr.Deref(after.Subresources, noSubresources)) {
		found.add(location, "the subresources changed")
	}
	for _, field := range missingFrom(after.SelectableFields, before.SelectableFields) {
		found.add(location, "%s can no longer be used in a field selector", field.JSONPath)
	}

	comparer := schemaComparer{found: found}
	comparer.compareOptional(location+" ", before.Schema.OpenAPIV3Schema, after.Schema.OpenAPIV3Schema)
}
