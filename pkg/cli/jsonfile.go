package cli

import (
	stdjson "encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"sigs.k8s.io/json"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/text"
)

const flatShape = `{"KEY": "VALUE"}`

// decodeJSON never quotes a value, as the decoder's own errors would.
func decodeJSON[T any](raw []byte, shape string) (value T, err error) {
	source := text.Decode(raw)
	duplicates, err := json.UnmarshalStrict([]byte(source), &value, json.DisallowDuplicateFields)
	if isSyntax, offset := json.SyntaxErrorOffset(err); isSyntax {
		return value, fmt.Errorf("line %d: this is not valid JSON; expected %s", 1+strings.Count(source[:max(offset-1, 0)], "\n"), shape)
	}
	switch {
	case err != nil:
		return value, fmt.Errorf("expected %s, with every value a string", shape)
	case len(duplicates) > 0:
		return value, fmt.Errorf("%w; keep one of the two", duplicates[0])
	}
	return value, nil
}

// parseFlat reads one entry's keys. A number or a boolean is stored as it was spelt.
func parseFlat(raw []byte) (map[string][]byte, error) {
	fields, err := decodeJSON[map[string]stdjson.RawMessage](raw, flatShape)
	if err != nil {
		return nil, err
	}
	if fields == nil {
		return nil, errors.New("expected " + flatShape)
	}
	values := map[string][]byte{}
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		if err := entry.ValidateKey(key); err != nil {
			return nil, err
		}
		value := string(fields[key])
		switch value[0] {
		case '{', '[', 'n':
			return nil, fmt.Errorf("%s is not a string, number or boolean; to store the whole file as one value, use --from-file", key)
		case '"':
			// The decoder puts U+FFFD in the place of what is not UTF-8.
			if stdjson.Unmarshal(fields[key], &value) != nil || strings.Contains(value, "\ufffd") {
				return nil, fmt.Errorf("%s is not UTF-8 text; save the file as that, or give a binary value with --from-file", key)
			}
		}
		values[key] = []byte(value)
	}
	return values, nil
}
