// compat reports what a tree breaks for users of the last release. It compares exported Go names, CRDs, the routes of
// the HTTPS API, the commands and flags of both programs, and the chart's values. Additions pass.
//
// Usage: compat RELEASE_DIR TREE_DIR
package main

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"sigs.k8s.io/yaml"
)

// check compares one kind of thing between the directories of the release and of the tree.
type check struct {
	title   string
	compare func(release, tree string) (findings, error)
	// advice tells the developer what to do about the check's findings.
	advice string
}

var checks = []check{
	{
		title:   "Exported Go names",
		compare: compareGo,
		advice:  "Put the name back with its released type, as a deprecated wrapper if need be. Add a new name beside it.",
	},
	{
		title:   "CRDs",
		compare: compareCRDs,
		advice: "Undo the change in pkg/apis and run make generate. Add an optional field, or check the new rule in " +
			"the controller and report it as a condition.",
	},
	{
		title:   "Routes",
		compare: compareRoutes,
		advice:  "Undo the change in pkg/server and its openapi.yaml. Add a new route or an optional field instead.",
	},
	{
		title:   "Commands and flags",
		compare: compareCommands,
		advice:  "Put the command or flag back as it was released. It may be hidden, or be an alias of a new one.",
	},
	{
		title:   "Chart values",
		compare: compareChart,
		advice:  "Undo the change in manifests/helm. Add a new value whose default keeps the released behaviour.",
	},
}

// findings are the breaking changes that a check has found, one line each.
type findings []string

// add records what happened to the thing at a location.
func (f *findings) add(location, format string, args ...any) {
	*f = append(*f, location+": "+fmt.Sprintf(format, args...))
}

func main() {
	if len(os.Args) != 3 {
		fmt.Fprintln(os.Stderr, "usage: compat RELEASE_DIR TREE_DIR")
		os.Exit(2)
	}
	if err := run(os.Args[1], os.Args[2]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// run makes every check, so that one run shows all that is wrong.
func run(release, tree string) error {
	var failures []error
	for _, check := range checks {
		found, err := check.compare(release, tree)
		if err != nil {
			failures = append(failures, fmt.Errorf("%s could not be compared: %w", check.title, err))
		}
		if len(found) > 0 {
			failures = append(failures, check.failure(found))
		}
	}
	return errors.Join(failures...)
}

// failure lists the findings in order, followed by the advice.
func (c check) failure(found findings) error {
	slices.Sort(found)
	message := c.title + " are not compatible with the last release:\n"
	for _, finding := range slices.Compact(found) {
		message += "  " + finding + "\n"
	}
	return errors.New(message + c.advice + "\n")
}

// readYAML decodes a YAML or JSON file.
func readYAML[T any](path string) (T, error) {
	var value T
	content, err := os.ReadFile(path)
	if err != nil {
		return value, err
	}
	if err := yaml.Unmarshal(content, &value); err != nil {
		return value, fmt.Errorf("reading %s: %w", path, err)
	}
	return value, nil
}
