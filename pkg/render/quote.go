package render

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	// quoteOverhead is charged for each string. It pays for sorting an object's keys.
	quoteOverhead = 64
	// maxEscapeLength is that of \u0000, the longest that one byte can become.
	maxEscapeLength = 6
	// unsafeRunes are no control characters, but some parser takes each for a line break or refuses it.
	unsafeRunes = "\u2028\u2029\ufeff\ufffe\uffff"
)

// quoter writes a value on one line, in the notation that JSON, YAML and TOML share.
// encoding/json would leave DEL and the C1 control characters as they are, which the other two refuse.
type quoter struct {
	budget *budget
	// keySeparator stands between a key and its value. It is the one thing in which the formats differ.
	keySeparator string
}

func (q quoter) quote(unquoted value) (string, error) {
	switch unquoted := unquoted.(type) {
	case int, bool:
		return fmt.Sprint(unquoted), nil
	case float64:
		return strconv.FormatFloat(unquoted, 'f', -1, 64), nil
	case string:
		return q.quoteString(unquoted)
	case object:
		return q.quoteObject(unquoted)
	}
	return "", safeError("this can't be quoted")
}

func (q quoter) quoteObject(fields object) (string, error) {
	var members []string
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		quotedKey, err := q.quoteString(key)
		if err != nil {
			return "", err
		}
		quotedValue, err := q.quote(fields[key])
		if err != nil {
			return "", err
		}
		members = append(members, quotedKey+q.keySeparator+quotedValue)
	}
	return "{" + strings.Join(members, ", ") + "}", nil
}

func (q quoter) quoteString(text string) (string, error) {
	if err := q.budget.spend(quoteOverhead + maxEscapeLength*len(text)); err != nil {
		return "", err
	}
	if !utf8.ValidString(text) {
		return "", safeError("the value is binary, and the format holds only text; pass it through b64enc first")
	}

	quoted := []byte{'"'}
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			quoted = append(quoted, '\\', byte(r))
		case r == '\n':
			quoted = append(quoted, `\n`...)
		case unicode.IsControl(r) || strings.ContainsRune(unsafeRunes, r):
			quoted = fmt.Appendf(quoted, `\u%04x`, r)
		default:
			quoted = utf8.AppendRune(quoted, r)
		}
	}
	return string(append(quoted, '"')), nil
}
