// Package quota holds each namespace to the quotas of an HSMDevice's access rules, whichever way it writes.
//
// The bytes in use are worked out from the store. The writes of the last hour are counted in the leader's memory,
// since storing them would itself wear the token, so a new leader starts that count again.
package quota

import (
	"errors"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/access"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/keys"
)

// bytesPerEntry is about what a token needs for an entry beside its path, keys, values and metadata.
const bytesPerEntry = 60

// ErrExceeded marks a write that a quota refuses.
var ErrExceeded = errors.New("over quota")

// limit is the quota of one rule, for one namespace.
type limit struct {
	// patterns are the rule's paths, as the namespace would write them.
	patterns []string
	// bytes and writesPerHour are nil where the quota sets none.
	bytes, writesPerHour *int64
	// covers reports whether a path counts against the quota.
	covers func(path string) bool
}

// name tells a namespace's limits apart, and stays the same when the rules are reordered.
func (l limit) name() string {
	return strings.Join(l.patterns, ", ")
}

// limitsOf returns the quotas of the rules that select a namespace. A device's own namespace has none.
func limitsOf(device *v1alpha1.HSMDevice, namespace *corev1.Namespace) []limit {
	if namespace == nil || namespace.Name == device.Namespace {
		return nil
	}

	var limits []limit
	for _, rule := range device.Spec.Access {
		if rule.Quota != nil && access.Admits(deviceWith(rule), namespace) {
			limits = append(limits, newLimit(rule, namespace))
		}
	}
	return limits
}

func newLimit(rule v1alpha1.AccessRule, namespace *corev1.Namespace) limit {
	// Naming the namespace saves evaluating the rule's selector for each path.
	pathsOnly := deviceWith(v1alpha1.AccessRule{Namespaces: []string{namespace.Name}, Paths: rule.Paths})
	l := limit{
		writesPerHour: rule.Quota.WritesPerHour,
		covers: func(path string) bool {
			if version, isKey := keys.ParseEntryPath(path); isKey {
				// The other types are an admin's, even where a namespace may use them.
				if version.Type != keys.Age {
					return false
				}
				path = version.Path
			}
			return access.Allows(pathsOnly, access.Request{Namespace: namespace, Path: path})
		},
	}
	if rule.Quota.Bytes != nil {
		l.bytes = new(rule.Quota.Bytes.Value())
	}
	for _, pattern := range rule.Paths {
		l.patterns = append(l.patterns, strings.ReplaceAll(pattern, "{namespace}", namespace.Name))
	}
	return l
}

func deviceWith(rule v1alpha1.AccessRule) *v1alpha1.HSMDevice {
	return &v1alpha1.HSMDevice{Spec: v1alpha1.HSMDeviceSpec{Access: []v1alpha1.AccessRule{rule}}}
}

// Size is what an entry counts against a quota. A deleted one counts nothing, and neither does its history.
func Size(e *entry.Entry) int64 {
	if !e.Live() {
		return 0
	}
	metadata := e.Metadata
	size := bytesPerEntry + len(e.Path) + e.Size()
	size += len(metadata.Description) + len(metadata.Format) + len(metadata.DataType)
	size += len(metadata.CreatedAt) + len(metadata.Source)
	for name, value := range metadata.Labels {
		size += len(name) + len(value)
	}
	return int64(size)
}

// tombstoneSize is what a deleted entry counts while its room can't be freed.
func tombstoneSize(path string) int64 {
	return int64(bytesPerEntry + len(path))
}
