package render

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"net/url"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"text/template"
)

// value is a string, a number, a bool or an object. Go's templates know no narrower type.
type value = any

type object map[string]value

const errMissingKey safeError = "the key is missing; add it, or give a value for that case with `| default`"

// keptBuiltins take constant time. They are named to the parser, and the template package supplies them.
var keptBuiltins = template.FuncMap{"and": true, "or": true, "not": true, "len": true}

// functions are all that a template can call. None may use I/O, the environment, a clock or randomness.
func (b *budget) functions() template.FuncMap {
	return template.FuncMap{
		"toJson": b.quoter(": "), "toYaml": b.quoter(": "), "toToml": b.quoter(" = "),
		// %20 is right in every part of a URL, and + only in the query.
		"urlquery":   b.text(func(s string) string { return strings.ReplaceAll(url.QueryEscape(s), "+", "%20") }),
		"b64enc":     b.text(func(s string) string { return base64.StdEncoding.EncodeToString([]byte(s)) }),
		"b64dec":     b.b64dec,
		"trim":       b.text(strings.TrimSpace),
		"trimPrefix": func(prefix, s string) (string, error) { return strings.TrimPrefix(s, prefix), b.spend(len(prefix)) },
		"trimSuffix": func(suffix, s string) (string, error) { return strings.TrimSuffix(s, suffix), b.spend(len(suffix)) },
		"indent":     b.indent,
		"nindent": func(spaces int, s string) (string, error) {
			indented, err := b.indent(spaces, s)
			return "\n" + indented, err
		},
		"default": func(fallback, v value) value {
			if v == nil || v == "" {
				return fallback
			}
			return v
		},
		"required": func(message string, v value) (value, error) {
			if v == nil || v == "" {
				return nil, safeError(fmt.Sprintf("%.200s", message))
			}
			return v, nil
		},
		"hasKey": func(o object, key string) (bool, error) { return o[key] != nil, b.spend(len(key)) },
		"index":  b.index, "printf": b.printf, "eq": b.equal,
		"ne": func(x, y value) (bool, error) {
			equal, err := b.equal(x, y)
			return !equal, err
		},
	}
}

// text is for a function whose result is at most three times as long.
func (b *budget) text(fn func(string) string) func(string) (string, error) {
	return func(s string) (string, error) {
		if err := b.spend(3 * len(s)); err != nil {
			return "", err
		}
		return fn(s), nil
	}
}

func (b *budget) b64dec(s string) (string, error) {
	decoded, err := base64.StdEncoding.DecodeString(s)
	if err != nil {
		return "", safeError("the value is not base64")
	}
	return string(decoded), b.spend(len(s))
}

func (b *budget) indent(spaces int, s string) (string, error) {
	if spaces < 0 || spaces > 1000 {
		return "", safeError("an indent is 0 to 1000 spaces")
	}
	if err := b.spend(len(s) + spaces*(1+strings.Count(s, "\n"))); err != nil {
		return "", err
	}
	margin := strings.Repeat(" ", spaces)
	return margin + strings.ReplaceAll(s, "\n", "\n"+margin), nil
}

// optional is index with nil for a last key that is missing.
func (b *budget) optional(v value, keys ...string) (value, error) {
	for _, key := range keys {
		o, ok := v.(object)
		if v == nil {
			return nil, errMissingKey
		} else if !ok {
			return nil, safeError("this has no keys")
		}
		if err := b.spend(len(key)); err != nil {
			return nil, err
		}
		v = o[key]
	}
	return v, nil
}

// index differs from the built-in one, which gives an empty value for a missing key.
func (b *budget) index(v value, keys ...string) (value, error) {
	found, err := b.optional(v, keys...)
	if err == nil && found == nil {
		err = errMissingKey
	}
	return found, err
}

// show keeps Go's own notation for a map out of a Secret, and gives the limit on output a line to name.
func (b *budget) show(v value) (value, error) {
	size, err := scalarSize(v)
	if err == nil && size > b.output {
		err = errTooMuchOutput
	}
	return v, err
}

func scalarSize(v value) (int, error) {
	switch v := v.(type) {
	case string:
		return len(v), nil
	case int, float64, bool:
		return 0, nil
	}
	return 0, safeError("this is not one value; name one of its keys, or use toJson, toYaml or toToml")
}

func (b *budget) equal(x value, others ...value) (bool, error) {
	size, err := scalarSize(x)
	if len(others) == 0 || slices.ContainsFunc(others, func(y value) bool { return reflect.TypeOf(x) != reflect.TypeOf(y) }) {
		err = safeError("a comparison takes two values of one type; those of entries and ConfigMaps are text, so put the other in quotes")
	}
	if err = cmp.Or(err, b.spend(size*len(others))); err != nil {
		return false, err
	}
	return slices.Contains(others, x), nil
}

var printfVerb = regexp.MustCompile(`%%|%[-+# 0]{0,5}\d{0,3}(\.\d{1,3})?[a-zA-Z]`)

func (b *budget) printf(format string, args ...value) (string, error) {
	if err := b.spend(len(format)); err != nil {
		return "", err
	}
	if strings.Contains(printfVerb.ReplaceAllString(format, ""), "%") {
		return "", safeError("printf takes plain verbs such as %s, with a width of at most 999")
	}
	blanks := slices.Clone(args)
	for i, arg := range args {
		size, err := scalarSize(arg)
		if err = cmp.Or(err, b.spend(2000+5*size)); err != nil {
			return "", err
		}
		if size > 0 {
			blanks[i] = ""
		}
	}
	// fmt would write its complaint into the Secret.
	if strings.Contains(fmt.Sprintf(strings.ReplaceAll(format, "%%", "."), blanks...), "%!") {
		return "", safeError("printf's verbs don't match its arguments; the values of entries and ConfigMaps are text, for %s")
	}
	return fmt.Sprintf(format, args...), nil
}
