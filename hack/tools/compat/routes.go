package main

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/oasdiff/oasdiff/checker"
	"github.com/oasdiff/oasdiff/diff"
	"github.com/oasdiff/oasdiff/load"
)

// acceptedRouteChanges refuse requests that the last release took in. Each needs its reason, and a line in the upgrade notes.
var acceptedRouteChanges = []string{
	// A request with more entries held up every other writer for minutes, and took gigabytes of memory.
	"POST /changes: the `changes` request property's maxItems was set to `128000`",
}

// compareRoutes checks that the HTTPS API still takes each request that the release took, and answers with the same
// fields. oasdiff judges the OpenAPI documents, to which the integration tests hold the server.
func compareRoutes(release, tree string) (findings, error) {
	oldAPI, err := loadOpenAPI(release)
	if err != nil {
		return nil, err
	}
	newAPI, err := loadOpenAPI(tree)
	if err != nil {
		return nil, err
	}
	differences, sources, err := diff.GetWithOperationsSourcesMap(diff.NewConfig(), oldAPI, newAPI)
	if err != nil {
		return nil, fmt.Errorf("comparing the OpenAPI documents: %w", err)
	}

	var found findings
	config := checker.NewConfig(checker.GetAllChecks(), checker.WithSeverityLevels(routeRuleLevels()))
	localizer := checker.NewDefaultLocalizer()
	for _, change := range checker.CheckBackwardCompatibility(config, differences, sources) {
		route, text := change.GetOperation()+" "+change.GetPath(), change.GetUncolorizedText(localizer)
		if !slices.Contains(acceptedRouteChanges, route+": "+text) {
			found.add(route, "%s", text)
		}
	}

	// oasdiff doesn't look at the prefix that all routes share.
	for _, prefix := range missingFrom(routePrefixes(newAPI), routePrefixes(oldAPI)) {
		found.add(prefix, "the prefix is no longer served")
	}
	return found, nil
}

func loadOpenAPI(dir string) (*load.SpecInfo, error) {
	file := filepath.Join(dir, "pkg/server/openapi.yaml")
	api, err := load.NewSpecInfo(openapi3.NewLoader(), load.NewSource(file), load.WithFlattenParams())
	if err != nil {
		return nil, fmt.Errorf("reading %s: %w", file, err)
	}
	return api, nil
}

func routePrefixes(api *load.SpecInfo) []string {
	var prefixes []string
	for _, server := range api.Spec.Servers {
		prefixes = append(prefixes, server.URL)
	}
	return prefixes
}

// routeRuleLevels lists the changes that oasdiff lets pass and we don't.
func routeRuleLevels() map[string]checker.Level {
	levels := map[string]checker.Level{
		checker.ResponseOptionalPropertyRemovedId:     checker.ERR,
		checker.ResponseNonSuccessStatusRemovedId:     checker.ERR,
		checker.RequestParameterDefaultValueChangedId: checker.ERR,
		checker.RequestPropertyDefaultValueChangedId:  checker.ERR,
	}
	// oasdiff allows the removal of what was marked as deprecated. Our promise has no such exception.
	for _, rule := range checker.GetAllRules() {
		if slices.Contains(rule.Guards, checker.GuardSanctioned) {
			levels[rule.Id] = checker.ERR
		}
	}
	return levels
}
