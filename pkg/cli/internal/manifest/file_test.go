package manifest

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
)

const head = "apiVersion: hsm.j5t.io/v1alpha1\nkind: HSMSecret\nmetadata: {name: db}\n"

// set gives the last object of a file the value NEW at a key.
func set(source, key string) (string, error) {
	file, err := Parse([]byte(source))
	if err != nil {
		return "", err
	}
	if len(file.Objects) == 0 {
		return source, nil
	}
	if err := file.Objects[len(file.Objects)-1].SetValues("sealing", map[string]string{key: "NEW"}); err != nil {
		return "", err
	}
	changed, err := file.Bytes()
	return string(changed), err
}

// Each layout has «what is replaced|what takes its place».
var layouts = map[string]string{
	"a value among comments": "# top\n" + head + "spec:\n  sealed:  # é\n    keyPath: sealing\n    data:\n      # before\n      k:   «OLD|NEW»  # after\n      z: 'x'\n\n# end",
	"quoted":                 head + "spec:\n  sealed:\n    keyPath: sealing\n    data:\n      'k': \"«O\\\"LD|NEW»\"\n",
	"single quotes":          head + "spec: {sealed: {keyPath: sealing, data: {é: x, k: '«O''LD|NEW»'}}}\n",
	"a block":                head + "spec:\n  sealed:\n    data:\n      k: | # age\n        «-----BEGIN AGE\n        x y\n        END-----|NEW»\n    keyPath: sealing\n",
	"over several lines":     head + "spec:\n  sealed:\n    keyPath: sealing\n    data:\n      k: «OLD\n        OLD|NEW»\n",
	"left empty":             head + "spec:\n  sealed:\n    keyPath: sealing\n    data:\n      k:«| NEW»\n      z: x\n",
	"a new key":              head + "spec:\n    sealed:\n        data:\n            a: x # a«|\n            k: NEW»\n        keyPath: sealing\n",
	"with no last newline":   head + "spec:\n  sealed:\n    keyPath: sealing\n    data:\n      a: x«|\n      k: NEW»",
	"no values yet":          head + "spec:\n  sealed:\n    keyPath: sealing\n    data: # none«|\n      k: NEW»\n",
	"empty braces":           head + "spec:\n  sealed:\n    keyPath: sealing\n    data: {«|\"k\": \"NEW\"»}\n",
	"no data yet":            head + "spec:\n  sealed:\n    keyPath: sealing«|\n    data:\n      k: NEW»\n",
	"nothing sealed yet":     head + "spec:\n  path: db«|\n  sealed:\n    keyPath: sealing\n    data:\n      k: NEW»\n",
	"before a list":          head + "spec:«|\n  sealed:\n    keyPath: sealing\n    data:\n      k: NEW»\n  path: db\n  keys:\n  - from: k\n",
	"among other objects":    "kind: ConfigMap\ndata: {k: OLD}\n---\n---\n" + head + "spec: {sealed: {keyPath: sealing, data: {«|\"k\": \"NEW\", »a: x}}}\n...\n",
	"JSON with tabs": "{\n\t\"apiVersion\": \"hsm.j5t.io/v1alpha1\", \"kind\": \"HSMSecret\",\n\t\"spec\": {\"sealed\": {\"keyPath\": \"sealing\", \"data\": {\n" +
		"\t\t«|\"k\": \"NEW\",\n\t\t»\"a\": \"x\"\n\t}}}\n}\n",
	"in a list": "kind: List\nitems:\n- apiVersion: hsm.j5t.io/v1alpha1\n  kind: ClusterHSMSecret\n  spec:\n    hsmSecretSpec:\n      sealed:\n" +
		"        keyPath: sealing\n        data:\n          k: «OLD|NEW»\n",
}

func beforeAndAfter(layout string) (before, after string) {
	start, rest, _ := strings.Cut(layout, "«")
	change, end, _ := strings.Cut(rest, "»")
	old, replacement, _ := strings.Cut(change, "|")
	return start + old + end, start + replacement + end
}

func TestOnlyThatValueChanges(t *testing.T) {
	inUTF16 := func(text string) string {
		encoded, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		require.NoError(t, err)
		return encoded
	}
	for name, layout := range layouts {
		before, after := beforeAndAfter(layout)
		for saved, save := range map[string]func(string) string{
			"plain":  func(text string) string { return text },
			"CRLF":   func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") },
			"BOM":    func(text string) string { return "\ufeff" + text },
			"UTF-16": inUTF16,
		} {
			got, err := set(save(before), "k")
			if assert.NoError(t, err, "%s, %s", name, saved) {
				assert.Equal(t, save(after), got, "%s, %s", name, saved)
			}
		}
	}
}

func TestAKeyThatYAMLWouldMisreadIsQuoted(t *testing.T) {
	for _, key := range []string{"123", "1e3", "on", "No", "null", ".inf", "-"} {
		got, err := set(head+"spec:\n  sealed:\n    keyPath: sealing\n    data:\n      a: x\n", key)
		require.NoError(t, err)
		assert.Contains(t, got, "\n      \""+key+"\": NEW\n")
	}
}

func TestWhatCannotBeChangedSafely(t *testing.T) {
	for source, words := range map[string]string{
		head + "spec: {sealed: {keyPath: sealing, data: &shared {k: hunter}}}":   "anchor",
		head + "spec: {sealed: {keyPath: sealing, data: {k: &a hunter, l: *a}}}": "can't be changed safely",
		head + "spec: {sealed: {keyPath: sealing, data: [hunter]}}":              "can't be changed safely",
		head:                                     "can't be changed safely",
		head + "spec:\n  k: {{ .Values.hunter\n": "not YAML or JSON",
		head + "spec: *hunter\n":                 "not YAML or JSON",
	} {
		_, err := set(source, "k")
		require.ErrorContains(t, err, words)
		assert.NotContains(t, err.Error(), "hunter")
	}
}

func FuzzSetValues(f *testing.F) {
	for _, layout := range layouts {
		before, _ := beforeAndAfter(layout)
		f.Add(before)
	}
	f.Fuzz(func(t *testing.T, source string) {
		once, err := set(source, "k")
		if err != nil {
			return
		}
		twice, err := set(once, "k")
		require.NoError(t, err)
		assert.Equal(t, once, twice)
	})
}
