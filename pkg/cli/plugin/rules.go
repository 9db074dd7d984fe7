package plugin

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/access"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

// maxPathsPerRule is the limit in the HSMDevice's schema.
const maxPathsPerRule = 256

// accessRules is an HSMDevice's spec.access.
//
// An edit keeps each rule at its index and appends new ones, so that rulesPatch can tell which rules have changed.
// It removes a rule by leaving it without paths.
type accessRules = []v1alpha1.AccessRule

// grant lets one namespace, or those that a selector matches, read, or read and write, the paths that match one
// pattern. It is what the commands grant and revoke add to the rules and take out of them.
type grant struct {
	// Either namespace or selector is set.
	namespace string
	selector  *metav1.LabelSelector
	pattern   string
	write     bool
}

func (g grant) validate() error {
	if g.selector == nil && len(validation.IsDNS1123Label(g.namespace)) > 0 {
		return fmt.Errorf("%q is not a namespace's name; the namespace comes first, and then the pattern", g.namespace)
	}
	if entry.ValidatePath(g.examplePath(g.pattern)) != nil {
		return fmt.Errorf("%q is not a pattern such as shop/db, shop/* or {namespace}/*; "+
			"* and {namespace} are whole segments, and * comes last", g.pattern)
	}
	return nil
}

// subject names the grant's namespaces in messages.
func (g grant) subject() string {
	if g.selector == nil {
		return g.namespace
	}
	return "each namespace with " + metav1.FormatLabelSelector(g.selector)
}

// at returns the same grant at another level.
func (g grant) at(write bool) grant {
	g.write = write
	return g
}

// verb names the grant's level in messages.
func (g grant) verb() string {
	if g.write {
		return "write"
	}
	return "read"
}

// addTo returns rules that contain the grant. It changes no rule that applies to another namespace, and it never takes
// a right away. It modifies its argument.
func (g grant) addTo(rules accessRules) accessRules {
	if slices.ContainsFunc(rules, g.isIn) {
		return rules
	}

	// If the pattern is listed at all, it is for reading only, and the grant to write replaces that.
	// A rule with a quota stays, since the quota would otherwise be lost.
	for i, rule := range rules {
		if g.isSoleSubjectOf(rule) && rule.Quota == nil {
			rules[i].Paths = slices.DeleteFunc(rule.Paths, g.hasPattern)
		}
	}

	for i, rule := range rules {
		if g.isSoleSubjectOf(rule) && rule.Write == g.write && len(rule.Paths) < maxPathsPerRule {
			rules[i].Paths = append(rules[i].Paths, g.pattern)
			return rules
		}
	}
	return append(rules, g.newRule([]string{g.pattern}, g.write))
}

// addWithQuota is addTo that also edits the quota of the grant's rule. A pattern that is new gets a rule of its own,
// so that the quota of other patterns stays as it is.
func (g grant) addWithQuota(rules accessRules, edit func(*v1alpha1.Quota) *v1alpha1.Quota) accessRules {
	own := slices.IndexFunc(rules, func(rule v1alpha1.AccessRule) bool { return g.isIn(rule) && g.isSoleSubjectOf(rule) })
	if own < 0 {
		own = len(rules)
		rules = append(rules, g.newRule([]string{g.pattern}, g.write))
	}
	rules[own].Quota = edit(rules[own].Quota)
	return rules
}

// removeFrom returns rules that don't contain the grant. Removing a grant to write leaves one to read.
// It modifies its argument.
func (g grant) removeFrom(rules accessRules) accessRules {
	if !slices.ContainsFunc(rules, g.isIn) {
		return rules
	}

	var splitOff accessRules
	for i, rule := range rules {
		if !g.isIn(rule) {
			continue
		}
		otherPaths := slices.DeleteFunc(slices.Clone(rule.Paths), g.hasPattern)
		if g.isSoleSubjectOf(rule) {
			rules[i].Paths = otherPaths
			continue
		}

		// Other namespaces need this rule as it is. So ours leaves it, and keeps the other paths in a rule of its own.
		rules[i].Namespaces = slices.DeleteFunc(rule.Namespaces, func(name string) bool { return name == g.namespace })
		if g.selector != nil {
			rules[i].NamespaceSelector = nil
		}
		own := g.newRule(otherPaths, rule.Write)
		own.Quota = rule.Quota
		splitOff = append(splitOff, own)
	}
	rules = append(rules, splitOff...)

	if g.write {
		return g.at(false).addTo(rules)
	}
	return rules
}

// newRule returns a rule for the grant's namespace alone.
func (g grant) newRule(patterns []string, write bool) v1alpha1.AccessRule {
	if g.selector != nil {
		return v1alpha1.AccessRule{NamespaceSelector: g.selector, Paths: patterns, Write: write}
	}
	return v1alpha1.AccessRule{Namespaces: []string{g.namespace}, Paths: patterns, Write: write}
}

// isIn reports whether a rule lists both the grant's namespace and its pattern, and allows at least as much.
func (g grant) isIn(rule v1alpha1.AccessRule) bool {
	return g.isSubjectOf(rule) && slices.ContainsFunc(rule.Paths, g.hasPattern) && g.levelAllowedBy(rule)
}

// isSubjectOf reports whether a rule lists the grant's namespace by name, or has its very selector.
func (g grant) isSubjectOf(rule v1alpha1.AccessRule) bool {
	if g.selector != nil {
		return rule.NamespaceSelector != nil &&
			metav1.FormatLabelSelector(rule.NamespaceSelector) == metav1.FormatLabelSelector(g.selector)
	}
	return slices.Contains(rule.Namespaces, g.namespace)
}

// isSoleSubjectOf reports whether a rule applies to the grant's namespace and to no other.
func (g grant) isSoleSubjectOf(rule v1alpha1.AccessRule) bool {
	if g.selector != nil {
		return g.isSubjectOf(rule) && len(rule.Namespaces) == 0
	}
	return g.isSubjectOf(rule) && len(rule.Namespaces) == 1 && rule.NamespaceSelector == nil
}

// levelAllowedBy is false if the grant is to write, and the rule allows only reading.
func (g grant) levelAllowedBy(rule v1alpha1.AccessRule) bool {
	return rule.Write || !g.write
}

// hasPattern reports whether pattern is the grant's own. For the namespace shop, shop/* and {namespace}/* are the same.
func (g grant) hasPattern(pattern string) bool {
	return slices.Equal(g.expand(pattern), g.expand(g.pattern))
}

// overlappingPatterns returns those of a rule's patterns that allow some of what the grant does.
// It doesn't check that the rule applies to the grant's namespace.
func (g grant) overlappingPatterns(rule v1alpha1.AccessRule) []string {
	if !g.levelAllowedBy(rule) {
		return nil
	}

	var overlapping []string
	for _, pattern := range rule.Paths {
		// A * can only come last, so two patterns overlap only if one of them covers the other.
		if g.matches(pattern, g.examplePath(g.pattern)) || g.matches(g.pattern, g.examplePath(pattern)) {
			overlapping = append(overlapping, pattern)
		}
	}
	return overlapping
}

// matches reports whether pattern matches path for the grant's namespace, by the same code as in the operator.
func (g grant) matches(pattern, path string) bool {
	namespace := g.exampleNamespace()
	device := deviceWithRule(v1alpha1.AccessRule{Namespaces: []string{namespace}, Paths: []string{pattern}})
	return access.Allows(device, access.Request{Namespace: unlabelledNamespace(namespace), Path: path})
}

// exampleNamespace is what {namespace} stands for. For a selector, that is a name which no real namespace can have.
func (g grant) exampleNamespace() string {
	return cmp.Or(g.namespace, "ANY_NAMESPACE")
}

// expand splits a pattern into its segments, and puts the grant's namespace in the place of {namespace}.
func (g grant) expand(pattern string) []string {
	segments := strings.Split(pattern, "/")
	for i, segment := range segments {
		if segment == "{namespace}" {
			segments[i] = g.exampleNamespace()
		}
	}
	return segments
}

// examplePath returns one path that pattern matches.
func (g grant) examplePath(pattern string) string {
	segments := g.expand(pattern)
	last := len(segments) - 1
	if segments[last] == "*" {
		segments[last] = "x"
	}
	return strings.Join(segments, "/")
}

// deviceWithRule lets the access package, which judges whole devices, be asked about a single rule.
func deviceWithRule(rule v1alpha1.AccessRule) *v1alpha1.HSMDevice {
	return &v1alpha1.HSMDevice{Spec: v1alpha1.HSMDeviceSpec{Access: accessRules{rule}}}
}
