package render

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"text/template"
	"text/template/parse"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

// templateName is the name that every template is parsed under. The patterns in templateerrors.go rely on it.
const templateName = "t"

// renderTemplates renders spec.template.data, key by key. Its error names the template and the line, and never
// contains a value.
func renderTemplates(sources map[string]string, dot object) (map[string][]byte, error) {
	size := 0
	for _, source := range sources {
		size += len(source)
	}
	if size > maxTemplateBytes {
		return nil, fmt.Errorf("the templates have %d bytes, and the limit is %d; move fixed text into the ConfigMap",
			size, maxTemplateBytes)
	}

	shared := newBudget()
	rendered := map[string][]byte{}
	for _, key := range slices.Sorted(maps.Keys(sources)) {
		if err := entry.ValidateKey(key); err != nil {
			return nil, fmt.Errorf("spec.template.data: %w", err)
		}
		output, err := renderTemplate(sources[key], dot, shared)
		if err != nil {
			return nil, fmt.Errorf("template %s, %w", key, err)
		}
		rendered[key] = output
	}
	return rendered, nil
}

func renderTemplate(source string, dot object, limits *budget) ([]byte, error) {
	compiled, err := compile(source, limits)
	if err != nil {
		return nil, err
	}
	writer := &limitedWriter{output: []byte{}, budget: limits}
	if err := compiled.Execute(writer, dot); err != nil {
		return nil, redactExecutionError(err)
	}
	return writer.output, nil
}

// compile parses a template, and instruments it so that executing it charges the budget.
func compile(source string, limits *budget) (*template.Template, error) {
	if nestingDepth(source) > maxNesting {
		return nil, fmt.Errorf("as a whole: it nests over %d blocks", maxNesting)
	}

	// Calling the parser directly keeps out the built-in functions that aren't named here.
	functions := limits.functions()
	trees, err := parse.Parse(templateName, source, "", "", functions, allowedBuiltins)
	if err != nil {
		return nil, describeParseError(err)
	}
	tree := trees[templateName]
	if len(trees) != 1 || tree == nil {
		return nil, errDefinesTemplates
	}

	if err := instrument(tree); err != nil {
		return nil, err
	}
	functions[loopFunction] = limits.chargeLoop
	functions[optionalIndexFunction] = limits.optionalIndex
	functions[printFunction] = limits.checkPrintable
	return template.New(templateName).Option("missingkey=error").Funcs(functions).AddParseTree(templateName, tree)
}

var errDefinesTemplates = errors.New("as a whole: define and block are not allowed")

// blockKeyword matches an action that opens or closes a block.
var blockKeyword = regexp.MustCompile(`\{\{-?\s*(if|with|range|end)\b`)

// nestingDepth returns how deeply a template's blocks nest. It reads the source text, since it protects the parser.
func nestingDepth(source string) int {
	var depth, deepest int
	for _, match := range blockKeyword.FindAllStringSubmatch(source, -1) {
		if match[1] == "end" {
			depth--
		} else {
			depth++
		}
		deepest = max(deepest, depth)
	}
	return deepest
}
