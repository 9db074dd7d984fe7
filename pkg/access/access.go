// Package access decides who may use which path, for HSMSecrets and API callers alike.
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

var (
	// ErrDenied doesn't reveal whether the path exists.
	ErrDenied = errors.New("not granted")
	// ErrNoDevice means that there is none to ask.
	ErrNoDevice = errors.New("no HSMDevice")
	// ErrAmbiguous means that the caller has to name a device.
	ErrAmbiguous = errors.New("several HSMDevices match")
)

// Request is one namespace's wish to use a path.
type Request struct {
	Namespace *corev1.Namespace
	Path      string
	Write     bool
}

// Allows reports whether device grants r.
func Allows(device *v1alpha1.HSMDevice, r Request) bool {
	return r.Namespace.Name == device.Namespace || slices.ContainsFunc(device.Spec.Access, func(rule v1alpha1.AccessRule) bool {
		return (rule.Write || !r.Write) && selects(rule, r.Namespace) &&
			slices.ContainsFunc(rule.Paths, func(pattern string) bool { return matches(pattern, r.Namespace.Name, r.Path) })
	})
}

// Admits reports whether device grants the namespace any path at all.
func Admits(device *v1alpha1.HSMDevice, namespace *corev1.Namespace) bool {
	return namespace.Name == device.Namespace ||
		slices.ContainsFunc(device.Spec.Access, func(rule v1alpha1.AccessRule) bool { return selects(rule, namespace) })
}

// ParseReference reads [namespace/]name. It is nil for an empty text.
func ParseReference(text string) *v1alpha1.DeviceReference {
	if namespace, name, qualified := strings.Cut(text, "/"); qualified {
		return &v1alpha1.DeviceReference{Namespace: namespace, Name: name}
	} else if text == "" {
		return nil
	}
	return &v1alpha1.DeviceReference{Name: text}
}

// Named returns the devices that ref names, which for a nil ref is all.
func Named(devices []*v1alpha1.HSMDevice, ref *v1alpha1.DeviceReference) []*v1alpha1.HSMDevice {
	return slices.DeleteFunc(slices.Clone(devices), func(d *v1alpha1.HSMDevice) bool {
		return ref != nil && (ref.Name != d.Name || ref.Namespace != "" && ref.Namespace != d.Namespace)
	})
}

// Choose returns the one device that grants r.
func Choose(devices []*v1alpha1.HSMDevice, r Request) (*v1alpha1.HSMDevice, error) {
	granting := slices.DeleteFunc(slices.Clone(devices), func(d *v1alpha1.HSMDevice) bool { return !Allows(d, r) })
	if len(granting) == 0 {
		return nil, Denial(r)
	}
	return Only(granting)
}

// Only returns the device in a list that is not empty, unless there are several.
func Only(devices []*v1alpha1.HSMDevice) (*v1alpha1.HSMDevice, error) {
	if len(devices) == 1 {
		return devices[0], nil
	}
	names := make([]string, len(devices))
	for i, d := range devices {
		names[i] = d.Namespace + "/" + d.Name
	}
	slices.Sort(names)
	return nil, fmt.Errorf("%w: %s", ErrAmbiguous, strings.Join(names, ", "))
}

// Denial names the rule that would grant r.
func Denial(r Request) error {
	return fmt.Errorf("path %s is %w to namespace %s; an admin can add this to the HSMDevice's spec.access: {namespaces: [%q], paths: [%q], write: %t}",
		r.Path, ErrDenied, r.Namespace.Name, r.Namespace.Name, r.Path, r.Write)
}

// Validate finds the mistakes in a device's rules that its schema lets through. Such a rule selects nothing.
func Validate(rules []v1alpha1.AccessRule) error {
	for i, rule := range rules {
		if _, err := metav1.LabelSelectorAsSelector(rule.NamespaceSelector); err != nil {
			return fmt.Errorf("spec.access[%d].namespaceSelector: %w", i, err)
		}
	}
	return nil
}

func selects(rule v1alpha1.AccessRule, namespace *corev1.Namespace) bool {
	if slices.Contains(rule.Namespaces, namespace.Name) {
		return true
	}
	selector, err := metav1.LabelSelectorAsSelector(rule.NamespaceSelector)
	// Kubernetes gives every namespace a label, so one with none is one that we haven't seen yet.
	return err == nil && len(namespace.Labels) > 0 && selector.Matches(labels.Set(namespace.Labels))
}

// matches compares whole segments. A last * stands for one or more.
func matches(pattern, namespace, path string) bool {
	wanted, segments := strings.Split(pattern, "/"), strings.Split(path, "/")
	for i, want := range wanted {
		if want == "{namespace}" {
			want = namespace
		}
		switch {
		case i == len(segments):
			return false
		case want == "*" && i == len(wanted)-1:
			return true
		case want != segments[i]:
			return false
		}
	}
	return len(wanted) == len(segments)
}
