package render

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"text/template"
	"text/template/parse"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

// These limits bound a rendering by its work and not by a clock, so it ends by itself and gives the same result anywhere.
const (
	maxTemplateBytes = 64 << 10
	// maxSteps counts the nodes that are evaluated.
	maxSteps = 200_000
	// maxWork counts the bytes that functions read and make.
	maxWork = 32 << 20
	// maxNesting keeps the parser's stack small.
	maxNesting   = 100
	maxVariables = 100
)

// safeError holds no value, and so may be shown. Any other error of a template may quote one.
type safeError string

func (e safeError) Error() string {
	return string(e)
}

const errTooMuchOutput safeError = "the templates make over 1 MiB, which is a Secret's limit"

// budget is what is left for all of one Secret's templates.
type budget struct {
	steps, work, output int
}

func (b *budget) spend(work int) error {
	if b.work -= work; b.work < 0 {
		return safeError(fmt.Sprintf("the templates' functions handle over %d MiB", maxWork>>20))
	}
	return nil
}

// loop pays for all of a range's rounds before the first.
func (b *budget) loop(steps int, over value) (value, error) {
	rounds := 0
	switch v := over.(type) {
	case int:
		rounds = max(v, 0)
	case object:
		rounds = len(v)
	default:
		return nil, safeError("range takes a number, or an entry's or ConfigMap's keys")
	}
	if b.steps -= min(rounds, maxSteps+1) * steps; b.steps < 0 {
		return nil, safeError(fmt.Sprintf("the loops take over %d steps", maxSteps))
	}
	return over, nil
}

type output struct {
	bytes  []byte
	budget *budget
}

func (o *output) Write(p []byte) (int, error) {
	if o.budget.output -= len(p); o.budget.output < 0 {
		return 0, errTooMuchOutput
	}
	o.bytes = append(o.bytes, p...)
	return len(p), nil
}

// renderTemplates returns an error that names the template and line, and has no value in it.
func renderTemplates(sources map[string]string, root object) (map[string][]byte, error) {
	size := 0
	for _, source := range sources {
		size += len(source)
	}
	if size > maxTemplateBytes {
		return nil, fmt.Errorf("the templates have %d bytes, and the limit is %d; move fixed text into the ConfigMap", size, maxTemplateBytes)
	}
	b, rendered := &budget{steps: maxSteps, work: maxWork, output: entry.MaxSize}, map[string][]byte{}
	for _, key := range slices.Sorted(maps.Keys(sources)) {
		if err := entry.ValidateKey(key); err != nil {
			return nil, fmt.Errorf("spec.template.data: %w", err)
		}
		t, err := compile(sources[key], b)
		out := &output{bytes: []byte{}, budget: b}
		if err == nil {
			err = explain(t.Execute(out, root))
		}
		if err != nil {
			return nil, fmt.Errorf("template %s, %w", key, err)
		}
		rendered[key] = out.bytes
	}
	return rendered, nil
}

const templateName = "t"

var (
	parseFailure     = regexp.MustCompile(`(?s)^template: t:(\d+): (.{0,200})`)
	executionFailure = regexp.MustCompile(`(?s)^template: t:(\d+):\d+: executing "t" at <(.*?)>: (.*)`)
	knownStart       = regexp.MustCompile(`^(\$\w|\$?\.(data|config|sources)\b)`)
	wrongArguments   = regexp.MustCompile(`^wrong number of args for \w+: want (at least )?\d+ got \d+$`)
)

func compile(source string, b *budget) (*template.Template, error) {
	if depth(source) > maxNesting {
		return nil, fmt.Errorf("as a whole: it nests over %d blocks", maxNesting)
	}
	// Parsing by hand keeps out the built-in functions that aren't named here.
	functions := b.functions()
	trees, err := parse.Parse(templateName, source, "", "", functions, keptBuiltins)
	if match := parseFailure.FindStringSubmatch(fmt.Sprint(err)); match != nil {
		if strings.Contains(match[2], "U+002D") {
			match[2] += `; write index .data "a-b" for a key with a dash`
		}
		return nil, fmt.Errorf("line %s: %s", match[1], match[2])
	}
	tree := trees[templateName]
	if err != nil || len(trees) != 1 || tree == nil {
		return nil, errors.New("as a whole: define and block are not allowed")
	}
	if _, err := (&rewriter{tree: tree}).list(tree.Root); err != nil {
		return nil, err
	}
	functions[loopFunction], functions[optionalFunction], functions[showFunction] = b.loop, b.optional, b.show
	return template.New(templateName).Option("missingkey=error").Funcs(functions).AddParseTree(templateName, tree)
}

var blockEdge = regexp.MustCompile(`\{\{-?\s*(if|with|range|end)\b`)

func depth(source string) (deepest int) {
	open := 0
	for _, edge := range blockEdge.FindAllStringSubmatch(source, -1) {
		if open++; edge[1] == "end" {
			open -= 2
		}
		deepest = max(deepest, open)
	}
	return deepest
}

// explain keeps of an execution's error what comes from the template's own text.
func explain(err error) error {
	if err == nil {
		return nil
	}
	match := executionFailure.FindStringSubmatch(err.Error())
	cause := safeError("this has the wrong type for what is done with it")
	switch safe := errors.As(err, &cause); {
	case match == nil:
		return fmt.Errorf("as a whole: %w", cause)
	case safe:
	case strings.HasPrefix(match[3], "map has no entry for key"):
		if cause = errMissingKey; !knownStart.MatchString(match[2]) {
			cause = "the key is missing; at the top there are only .data, .config and .sources"
		}
	case wrongArguments.MatchString(match[3]):
		cause = safeError(match[3])
	}
	return fmt.Errorf("line %s, at %.80s: %w", match[1], ownCalls.Replace(match[2]), cause)
}
