// Package access decides which namespace may use which path, for HSMSecrets and API callers alike.
package access

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
)

// These are the special segments of a rule's path pattern.
const (
	// namespaceSegment stands for the name of the namespace that asks.
	namespaceSegment = "{namespace}"
	// wildcardSegment, at the end of a pattern, stands for one or more segments.
	wildcardSegment = "*"
)

// ErrDenied means that no rule grants the path to the namespace. It doesn't reveal whether the path exists.
var ErrDenied = errors.New("not granted")

// Request asks whether a namespace may read a path, or write it if Write is set.
type Request struct {
	Namespace *corev1.Namespace
	Path      string
	Write     bool
}

// Allows reports whether the device grants the request. The device's own namespace may use every path.
func Allows(device *v1alpha1.HSMDevice, request Request) bool {
	if request.Namespace.Name == device.Namespace {
		return true
	}
	return slices.ContainsFunc(device.Spec.Access, func(rule v1alpha1.AccessRule) bool {
		return ruleAllows(rule, request)
	})
}

// Admits reports whether the device grants the namespace any path at all.
func Admits(device *v1alpha1.HSMDevice, namespace *corev1.Namespace) bool {
	if namespace.Name == device.Namespace {
		return true
	}
	return slices.ContainsFunc(device.Spec.Access, func(rule v1alpha1.AccessRule) bool {
		return ruleSelects(rule, namespace)
	})
}

// Denial returns the error for a request that is refused. It wraps ErrDenied, and shows the rule that would grant it.
func Denial(request Request) error {
	namespace := request.Namespace.Name
	rule := fmt.Sprintf("{namespaces: [%q], paths: [%q], write: %t}", namespace, request.Path, request.Write)
	return fmt.Errorf("path %s is %w to namespace %s; an admin can add this to the HSMDevice's spec.access: %s",
		request.Path, ErrDenied, namespace, rule)
}

// Validate reports the first invalid namespace selector in a device's rules, since the CRD's schema can't check those.
// An invalid selector matches no namespace.
func Validate(rules []v1alpha1.AccessRule) error {
	for i, rule := range rules {
		if _, err := metav1.LabelSelectorAsSelector(rule.NamespaceSelector); err != nil {
			return fmt.Errorf("spec.access[%d].namespaceSelector: %w", i, err)
		}
	}
	return nil
}

// ruleAllows reports whether one rule, on its own, grants the request.
func ruleAllows(rule v1alpha1.AccessRule, request Request) bool {
	if request.Write && !rule.Write {
		return false
	}
	if !ruleSelects(rule, request.Namespace) {
		return false
	}
	return slices.ContainsFunc(rule.Paths, func(pattern string) bool {
		return patternMatches(pattern, request.Namespace.Name, request.Path)
	})
}

// ruleSelects reports whether a rule applies to the namespace, by its name or by its labels.
func ruleSelects(rule v1alpha1.AccessRule, namespace *corev1.Namespace) bool {
	if slices.Contains(rule.Namespaces, namespace.Name) {
		return true
	}

	// Kubernetes gives every namespace a label. One with no labels is therefore a placeholder for a namespace that is
	// not in the cache yet, and a selector such as NotIn must not match it.
	if len(namespace.Labels) == 0 {
		return false
	}
	selector, err := metav1.LabelSelectorAsSelector(rule.NamespaceSelector)
	if err != nil {
		return false
	}
	return selector.Matches(labels.Set(namespace.Labels))
}

// patternMatches reports whether a path fits a rule's pattern. It compares whole segments, so "shop/*" matches
// "shop/db" and neither "shop" nor "shopping/db".
func patternMatches(pattern, namespace, path string) bool {
	patternSegments := strings.Split(pattern, "/")
	pathSegments := strings.Split(path, "/")
	if len(pathSegments) < len(patternSegments) {
		return false
	}

	for i, wanted := range patternSegments {
		if wanted == namespaceSegment {
			wanted = namespace
		}
		isLast := i == len(patternSegments)-1
		if isLast && wanted == wildcardSegment {
			return true
		}
		if wanted != pathSegments[i] {
			return false
		}
	}
	return len(pathSegments) == len(patternSegments)
}
