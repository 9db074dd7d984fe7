package manifest

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
)

// indentStep is for the mappings that we add.
const indentStep = 2

var errUnusualLayout = errors.New("its spec is written in a way that can't be changed safely; " +
	"write spec.sealed.data with one `key: value` on each line")

var (
	// lineBreak has every break that the YAML parser counts.
	lineBreak    = regexp.MustCompile("\r\n|[\r\n\u0085\u2028\u2029]")
	doubleQuoted = regexp.MustCompile(`^"(?s:[^"\\]|\\.)*"`)
	singleQuoted = regexp.MustCompile(`^'(?:[^']|'')*'`)
	// needsNoQuotes is what no YAML reader takes for a number, a boolean or null, once the words below are ruled out.
	needsNoQuotes = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9._/+=-]*$`)
	specialWords  = []string{"y", "n", "yes", "no", "on", "off", "true", "false", "null"}
)

// source is a file's text, with the edits that are to be made to it.
type source struct {
	text string
	// lineStarts has the offset of each line.
	lineStarts []int
	// newline is the file's own line ending.
	newline string
	edits   []edit
}

// edit replaces the bytes from start up to end.
type edit struct {
	start, end int
	text       string
}

// member is a key that is to be added, with either a value or members of its own.
type member struct {
	key, value string
	members    []member
}

func newSource(text string) *source {
	s := &source{text: text, lineStarts: []int{0}, newline: cmp.Or(lineBreak.FindString(text), "\n")}
	for _, found := range lineBreak.FindAllStringIndex(text, -1) {
		s.lineStarts = append(s.lineStarts, found[1])
	}
	return s
}

func (s *source) edited() string {
	slices.SortStableFunc(s.edits, func(a, b edit) int { return cmp.Compare(a.start, b.start) })
	var out strings.Builder
	done := 0
	for _, e := range s.edits {
		out.WriteString(s.text[done:max(e.start, done)])
		out.WriteString(e.text)
		done = max(e.end, done)
	}
	return out.String() + s.text[done:]
}

// offset returns where a node starts. The parser counts columns in characters.
func (s *source) offset(node *yaml.Node) int {
	if node.Line > len(s.lineStarts) {
		return len(s.text)
	}
	offset := s.lineStarts[node.Line-1]
	for range node.Column - 1 {
		_, size := utf8.DecodeRuneInString(s.text[offset:])
		offset += size
	}
	return offset
}

// endOfLine returns the offset of the next line break.
func (s *source) endOfLine(offset int) int {
	if found := lineBreak.FindStringIndex(s.text[offset:]); found != nil {
		return offset + found[0]
	}
	return len(s.text)
}

// extent returns where a scalar's content stands, without its quotes or the header of its block.
func (s *source) extent(node *yaml.Node) (start, end int, err error) {
	if node.Kind != yaml.ScalarNode || node.Anchor != "" || node.Style&yaml.TaggedStyle != 0 {
		return 0, 0, errUnusualLayout
	}
	start = s.offset(node)
	if quoted := cmp.Or(doubleQuoted.FindString(s.text[start:]), singleQuoted.FindString(s.text[start:])); quoted != "" {
		return start + 1, start + len(quoted) - 1, nil
	}
	if node.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 {
		start = s.skipSpace(s.endOfLine(start))
	}

	// The parser doesn't say where a scalar ends. Only its white space differs from the text.
	end = start
	for word := range strings.FieldsSeq(node.Value) {
		end = s.skipSpace(end)
		if !strings.HasPrefix(s.text[end:], word) {
			return 0, 0, errUnusualLayout
		}
		end += len(word)
	}
	return start, end, nil
}

func (s *source) skipSpace(offset int) int {
	return len(s.text) - len(strings.TrimLeftFunc(s.text[offset:], unicode.IsSpace))
}

// replaceValue keeps the value's style, so the new one must need no escapes.
func (s *source) replaceValue(existing field, value string) error {
	start, end, err := s.extent(existing.value)
	switch {
	case err != nil:
		return err
	case existing.value.Style == 0 && existing.inFlow:
		// In JSON, null has no quotes and a string needs them.
		value = strconv.Quote(value)
	case existing.value.Style == 0 && start == end:
		// Nothing follows the colon.
		value = " " + value
	}
	s.edits = append(s.edits, edit{start: start, end: end, text: value})
	return nil
}

// insert adds members to the mapping that is a field's value, or that it lacks so far.
func (s *source) insert(parent field, members []member) error {
	switch {
	case len(members) == 0:
		return nil
	case !parent.exists():
		return errUnusualLayout
	case parent.value.Kind == yaml.MappingNode && parent.value.Style&yaml.FlowStyle != 0:
		s.insertInFlow(parent, members)
		return nil
	case parent.value.Kind == yaml.MappingNode, parent.isNull() && parent.value.Value == "" && !parent.inFlow:
		s.insertInBlock(parent, members)
		return nil
	}
	return errUnusualLayout
}

// insertInBlock adds lines after the last value if that is a scalar, and otherwise before the first key.
func (s *source) insertInBlock(parent field, members []member) {
	after := s.offset(parent.key)
	indent := parent.key.Column - 1 + indentStep
	if existing := parent.fields(); len(existing) > 0 {
		last := existing[len(existing)-1]
		indent = last.key.Column - 1
		if start, end, err := s.extent(last.value); err == nil && start < end {
			after = end
		}
	}
	at := s.endOfLine(after)
	s.edits = append(s.edits, edit{start: at, end: at, text: s.blockText(members, indent)})
}

// blockText starts each line with its break.
func (s *source) blockText(members []member, indent int) string {
	var out strings.Builder
	for _, m := range members {
		out.WriteString(s.newline + strings.Repeat(" ", indent) + quoteIfNeeded(m.key) + ":")
		if m.members == nil {
			out.WriteString(" " + quoteIfNeeded(m.value))
		}
		out.WriteString(s.blockText(m.members, indent+indentStep))
	}
	return out.String()
}

func quoteIfNeeded(text string) string {
	if needsNoQuotes.MatchString(text) && !slices.Contains(specialWords, strings.ToLower(text)) {
		return text
	}
	return strconv.Quote(text)
}

// insertInFlow adds members before the first key, so that no other line needs a comma.
func (s *source) insertInFlow(parent field, members []member) {
	existing := parent.fields()
	if len(existing) == 0 {
		at := s.offset(parent.value) + len("{")
		s.edits = append(s.edits, edit{start: at, end: at, text: flowText(members, ", ")})
		return
	}

	first := existing[0].key
	at := s.offset(first)
	separator := ", "
	if first.Line > parent.value.Line {
		separator = "," + s.newline + s.text[s.lineStarts[first.Line-1]:at]
	}
	s.edits = append(s.edits, edit{start: at, end: at, text: flowText(members, separator) + separator})
}

// flowText is both JSON and YAML.
func flowText(members []member, separator string) string {
	var parts []string
	for _, m := range members {
		value := strconv.Quote(m.value)
		if m.members != nil {
			value = "{" + flowText(m.members, ", ") + "}"
		}
		parts = append(parts, strconv.Quote(m.key)+": "+value)
	}
	return strings.Join(parts, separator)
}
