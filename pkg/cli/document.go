package cli

import (
	"encoding/base64"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
)

const documentShape = `{"secrets": {"PATH": {"KEY": "BASE64"}}}`

// secrets maps paths to keys to values.
type secrets map[string]map[string][]byte

// document is what export writes and import reads.
type document struct {
	Secrets secrets `json:"secrets"`
}

func newDocument(dump wire.Dump) document {
	d := document{Secrets: secrets{}}
	for _, e := range dump.Entries {
		if !e.Deleted {
			d.Secrets[e.Path] = e.Data
		}
	}
	return d
}

func parseDocument(raw []byte) (secrets, error) {
	d, err := decodeJSON[struct {
		Secrets map[string]map[string]*string `json:"secrets"`
	}](raw, documentShape)
	if err != nil {
		return nil, err
	}
	if d.Secrets == nil {
		return nil, errors.New(`it has no field "secrets", in lower case; expected ` + documentShape)
	}

	all := secrets{}
	for _, path := range slices.Sorted(maps.Keys(d.Secrets)) {
		if err := entry.ValidatePath(path); err != nil {
			return nil, err
		}
		if d.Secrets[path] == nil {
			return nil, fmt.Errorf("%s is null; expected %s", path, documentShape)
		}
		all[path] = map[string][]byte{}
		for key, encoded := range d.Secrets[path] {
			// The errors below quote the key, and a bad one may be a value.
			if err := entry.ValidateKey(key); err != nil {
				return nil, fmt.Errorf("%s: %w", path, err)
			}
			if encoded == nil {
				return nil, fmt.Errorf("key %q of %s is null; write \"\" for an empty value", key, path)
			}
			if all[path][key], err = base64.StdEncoding.DecodeString(*encoded); err != nil {
				return nil, fmt.Errorf("key %q of %s is not base64; encode it with `base64 -w0`", key, path)
			}
		}
	}
	return all, nil
}
