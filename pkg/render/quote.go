package render

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// quoter writes a value on one line, in the notation that JSON, YAML and TOML share but for what follows a key.
// encoding/json would leave DEL and the C1 controls as they are, which the other two refuse.
func (b *budget) quoter(afterKey string) func(value) (string, error) {
	var quote func(value) (string, error)
	quote = func(v value) (string, error) {
		switch v := v.(type) {
		case int, bool:
			return fmt.Sprint(v), nil
		case float64:
			return strconv.FormatFloat(v, 'f', -1, 64), nil
		case string:
			return b.quoteString(v)
		case object:
			var members []string
			for _, key := range slices.Sorted(maps.Keys(v)) {
				name, nameErr := b.quoteString(key)
				member, err := quote(v[key])
				if err = cmp.Or(nameErr, err); err != nil {
					return "", err
				}
				members = append(members, name+afterKey+member)
			}
			return "{" + strings.Join(members, ", ") + "}", nil
		}
		return "", safeError("this can't be quoted")
	}
	return quote
}

func (b *budget) quoteString(s string) (string, error) {
	// The fixed part pays for sorting an object's keys.
	if err := b.spend(64 + 6*len(s)); err != nil {
		return "", err
	}
	if !utf8.ValidString(s) {
		return "", safeError("the value is binary, and the format holds only text; pass it through b64enc first")
	}
	quoted := []byte{'"'}
	for _, r := range s {
		switch {
		case r == '"' || r == '\\':
			quoted = append(quoted, '\\', byte(r))
		case r == '\n':
			quoted = append(quoted, `\n`...)
		case unicode.IsControl(r) || strings.ContainsRune("\u2028\u2029\ufeff\ufffe\uffff", r):
			quoted = fmt.Appendf(quoted, `\u%04x`, r)
		default:
			quoted = utf8.AppendRune(quoted, r)
		}
	}
	return string(append(quoted, '"')), nil
}
