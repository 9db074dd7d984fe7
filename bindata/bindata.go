// Package bindata embeds the YAML of what the operator creates. Controllers fill in names and arguments.
package bindata

import (
	"embed"

	"sigs.k8s.io/yaml"
)

//go:embed */*.yaml
var assets embed.FS

// Read decodes an asset. It panics on one that is missing or malformed, which is a programming error.
func Read[T any](name string) *T {
	object := new(T)
	raw, err := assets.ReadFile(name)
	if err == nil {
		err = yaml.UnmarshalStrict(raw, object)
	}
	if err != nil {
		panic(err)
	}
	return object
}
