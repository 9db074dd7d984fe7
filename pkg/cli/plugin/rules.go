package plugin

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/access"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

// maxRulePaths is the schema's limit.
const maxRulePaths = 256

// rules keep their places when they are edited. One that is left without paths is to be removed.
type rules = []v1alpha1.AccessRule

// right is one namespace's use of one pattern.
type right struct {
	namespace, pattern string
	write              bool
}

func (r right) validate() error {
	if len(validation.IsDNS1123Label(r.namespace)) > 0 {
		return fmt.Errorf("%q is not a namespace's name; the namespace comes first, and then the pattern", r.namespace)
	}
	if entry.ValidatePath(r.sample(r.pattern)) != nil {
		return fmt.Errorf("%q is not a pattern such as shop/db, shop/* or {namespace}/*; * and {namespace} are whole segments, and * comes last", r.pattern)
	}
	return nil
}

func (r right) verb() string {
	if r.write {
		return "write"
	}
	return "read"
}

// segments spells out {namespace}.
func (r right) segments(pattern string) []string {
	segments := strings.Split(pattern, "/")
	for i, segment := range segments {
		if segment == "{namespace}" {
			segments[i] = r.namespace
		}
	}
	return segments
}

// sample returns a path that pattern matches.
func (r right) sample(pattern string) string {
	segments := r.segments(pattern)
	if last := &segments[len(segments)-1]; *last == "*" {
		*last = "x"
	}
	return strings.Join(segments, "/")
}

func (r right) is(pattern string) bool {
	return slices.Equal(r.segments(pattern), r.segments(r.pattern))
}

func (r right) named(rule v1alpha1.AccessRule) bool {
	return slices.Contains(rule.Namespaces, r.namespace)
}

// givenBy reports whether rule names both the namespace and the pattern, and allows enough.
func (r right) givenBy(rule v1alpha1.AccessRule) bool {
	return r.named(rule) && slices.ContainsFunc(rule.Paths, r.is) && (rule.Write || !r.write)
}

// owns reports whether rule concerns no other namespace.
func (r right) owns(rule v1alpha1.AccessRule) bool {
	return r.named(rule) && len(rule.Namespaces) == 1 && rule.NamespaceSelector == nil
}

// grant never takes a right away.
func (r right) grant(all rules) rules {
	if slices.ContainsFunc(all, r.givenBy) {
		return all
	}
	for i, rule := range all {
		if r.owns(rule) {
			// The right to write takes the place of the right to read.
			all[i].Paths = slices.DeleteFunc(rule.Paths, r.is)
		}
	}
	i := slices.IndexFunc(all, func(rule v1alpha1.AccessRule) bool {
		return r.owns(rule) && rule.Write == r.write && len(rule.Paths) < maxRulePaths
	})
	if i < 0 {
		return append(all, v1alpha1.AccessRule{Namespaces: []string{r.namespace}, Paths: []string{r.pattern}, Write: r.write})
	}
	all[i].Paths = append(all[i].Paths, r.pattern)
	return all
}

// revoke takes the namespace out of a rule that it shares, and gives it the other paths in a rule of its own.
func (r right) revoke(all rules) rules {
	held := slices.ContainsFunc(all, r.givenBy)
	for i, rule := range slices.Clone(all) {
		if !r.givenBy(rule) {
			continue
		}
		others := slices.DeleteFunc(slices.Clone(rule.Paths), r.is)
		if r.owns(rule) {
			all[i].Paths = others
			continue
		}
		all[i].Namespaces = slices.DeleteFunc(rule.Namespaces, func(name string) bool { return name == r.namespace })
		all = append(all, v1alpha1.AccessRule{Namespaces: []string{r.namespace}, Paths: others, Write: rule.Write})
	}
	if held && r.write {
		r.write = false
		return r.grant(all)
	}
	return all
}

// overlap returns those of a rule's patterns that would give the namespace some of r, whomever the rule is for.
func (r right) overlap(rule v1alpha1.AccessRule) []string {
	matches := func(pattern, path string) bool {
		device := &v1alpha1.HSMDevice{Spec: v1alpha1.HSMDeviceSpec{Access: rules{{Namespaces: []string{r.namespace}, Paths: []string{pattern}}}}}
		return access.Allows(device, access.Request{Namespace: &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: r.namespace}}, Path: path})
	}
	return slices.DeleteFunc(slices.Clone(rule.Paths), func(pattern string) bool {
		return r.write && !rule.Write || !matches(pattern, r.sample(r.pattern)) && !matches(r.pattern, r.sample(pattern))
	})
}

// rulesPatch returns a JSON patch that holds only for this version of device, and touches only the rules that differ.
// It is nil if none does.
func rulesPatch(device *v1alpha1.HSMDevice, edited rules) []byte {
	var ops []string
	before := device.Spec.Access
	for i, rule := range slices.Backward(edited[:len(before)]) {
		if len(rule.Paths) == 0 {
			ops = append(ops, fmt.Sprintf(`{"op": "remove", "path": "/spec/access/%d"}`, i))
		} else if !reflect.DeepEqual(rule, before[i]) {
			ops = append(ops, fmt.Sprintf(`{"op": "replace", "path": "/spec/access/%d", "value": %s}`, i, encodeRule(rule)))
		}
	}
	for _, rule := range edited[len(before):] {
		if len(rule.Paths) > 0 {
			ops = append(ops, fmt.Sprintf(`{"op": "add", "path": "/spec/access/-", "value": %s}`, encodeRule(rule)))
		}
	}
	if len(ops) == 0 {
		return nil
	}
	if len(before) == 0 {
		ops = slices.Insert(ops, 0, `{"op": "add", "path": "/spec/access", "value": []}`)
	}
	return fmt.Appendf(nil, `[{"op": "test", "path": "/metadata/resourceVersion", "value": %q}, %s]`, device.ResourceVersion, strings.Join(ops, ", "))
}

func encodeRule(rule v1alpha1.AccessRule) []byte {
	encoded, _ := json.Marshal(rule) // Its types all encode.
	return encoded
}
