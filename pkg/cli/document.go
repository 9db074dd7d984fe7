package cli

import (
	"encoding/base64"
	"errors"
	"fmt"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
)

// documentShape describes a document in help texts and errors.
const documentShape = `{"secrets": {"PATH": {"KEY": "BASE64"}}}`

// valuesByPath maps each entry's path to its keys and values.
type valuesByPath map[string]map[string][]byte

// document is the JSON file that export writes and import reads.
type document struct {
	Secrets valuesByPath `json:"secrets"`
}

// encodedDocument is a document whose values are still in base64. They are pointers, so that null can be told from "".
type encodedDocument struct {
	Secrets map[string]map[string]*string `json:"secrets"`
}

// newDocument takes the current values of the entries that are not deleted.
func newDocument(dump wire.Dump) document {
	secrets := valuesByPath{}
	for _, dumped := range dump.Entries {
		if !dumped.Deleted {
			secrets[dumped.Path] = dumped.Data
		}
	}
	return document{Secrets: secrets}
}

// parseDocument validates a document, and decodes its values.
func parseDocument(raw []byte) (valuesByPath, error) {
	encoded, err := decodeJSON[encodedDocument](raw, documentShape)
	if err != nil {
		return nil, err
	}
	if encoded.Secrets == nil {
		return nil, errors.New(`it has no field "secrets", in lower case; expected ` + documentShape)
	}

	secrets := valuesByPath{}
	for _, path := range sortedKeys(encoded.Secrets) {
		if err := entry.ValidatePath(path); err != nil {
			return nil, err
		}
		values, err := decodeValues(path, encoded.Secrets[path])
		if err != nil {
			return nil, err
		}
		secrets[path] = values
	}
	return secrets, nil
}

// decodeValues decodes the base64 values of the entry at path.
func decodeValues(path string, encoded map[string]*string) (map[string][]byte, error) {
	if encoded == nil {
		return nil, fmt.Errorf("%s is null; expected %s", path, documentShape)
	}

	values := map[string][]byte{}
	for _, key := range sortedKeys(encoded) {
		// This check comes first, because the errors below quote the key, and an invalid key may be a secret value.
		if err := entry.ValidateKey(key); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		if encoded[key] == nil {
			return nil, fmt.Errorf(`key %q of %s is null; write "" for an empty value`, key, path)
		}

		value, err := base64.StdEncoding.DecodeString(*encoded[key])
		if err != nil {
			return nil, fmt.Errorf("key %q of %s is not base64; encode it with `base64 -w0`", key, path)
		}
		values[key] = value
	}
	return values, nil
}
