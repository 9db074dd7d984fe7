package plugin

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/access"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
)

var (
	sampleNamespaces = []string{"a", "b", "c"}
	samplePatterns   = []string{"*", "a/*", "{namespace}/*", "a/db", "a/db/*", "registry"}
	samplePaths      = []string{"a/db", "a/db/old", "a/y", "b/y", "c/y", "registry", "other"}
)

// An edit changes the access that it names and no other, and any rule that outlasts a revocation is reported.
func TestEditsOfRandomRules(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		before := randomDevice(random)
		subject := grant{
			namespace: sampleNamespaces[random.IntN(len(sampleNamespaces))],
			pattern:   samplePatterns[random.IntN(len(samplePatterns))],
			write:     random.IntN(2) == 0,
		}
		scenario := fmt.Sprintf("%+v on %+v", subject, before.Spec.Access)

		granted := editedDevice(t, before, subject.addTo, scenario)
		revoked := editedDevice(t, before, subject.removeFrom, scenario)
		require.False(t, slices.ContainsFunc(revoked.Spec.Access, subject.isIn), scenario)

		onlyTheGrant := deviceWithRule(subject.addTo(nil)[0])
		overlapIsReported := slices.ContainsFunc(revoked.Spec.Access, func(rule v1alpha1.AccessRule) bool {
			return len(subject.overlappingPatterns(rule)) > 0
		})
		for _, request := range sampleRequests() {
			allowedBefore := access.Allows(before, request)
			allowedAfterRevoking := access.Allows(revoked, request)
			// Revoking read also takes write away, and revoking write leaves read.
			read := access.Request{Namespace: request.Namespace, Path: request.Path}
			meantToBeRevoked := access.Allows(onlyTheGrant, read) && (request.Write || !subject.write)

			var fault string
			switch {
			case access.Allows(granted, request) != (allowedBefore || access.Allows(onlyTheGrant, request)):
				fault = "granting adds more or less than the grant"
			case allowedAfterRevoking && !allowedBefore:
				fault = "revoking adds access"
			case allowedBefore && !allowedAfterRevoking && !meantToBeRevoked:
				fault = "revoking takes other access away"
			case allowedAfterRevoking && meantToBeRevoked && !overlapIsReported:
				fault = "access outlasts revoking without a warning"
			default:
				continue
			}
			t.Fatalf("%s: %s, for %s, %s, write %t", scenario, fault, request.Namespace.Name, request.Path, request.Write)
		}
	}
}

func randomDevice(random *rand.Rand) *v1alpha1.HSMDevice {
	someOf := func(all []string) []string {
		return slices.DeleteFunc(slices.Clone(all), func(string) bool { return random.IntN(2) == 0 })
	}

	device := &v1alpha1.HSMDevice{}
	for range random.IntN(4) {
		rule := v1alpha1.AccessRule{
			Namespaces: someOf(sampleNamespaces),
			Paths:      append(someOf(samplePatterns), "other"),
			Write:      random.IntN(2) == 0,
		}
		if random.IntN(4) == 0 {
			rule.NamespaceSelector = &metav1.LabelSelector{MatchLabels: map[string]string{"name": "b"}}
		}
		device.Spec.Access = append(device.Spec.Access, rule)
	}
	return device
}

// sampleRequests reads and writes each sample path from each sample namespace.
func sampleRequests() []access.Request {
	var requests []access.Request
	for _, name := range sampleNamespaces {
		namespace := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{"name": name}}}
		for _, path := range samplePaths {
			requests = append(requests,
				access.Request{Namespace: namespace, Path: path},
				access.Request{Namespace: namespace, Path: path, Write: true})
		}
	}
	return requests
}

// editedDevice returns a copy of device after edit, and checks that making the same edit again changes nothing.
func editedDevice(
	t *testing.T,
	device *v1alpha1.HSMDevice,
	edit func(accessRules) accessRules,
	scenario string,
) *v1alpha1.HSMDevice {
	t.Helper()
	edited := device.DeepCopy()
	isRemoved := func(rule v1alpha1.AccessRule) bool { return len(rule.Paths) == 0 }
	edited.Spec.Access = slices.DeleteFunc(edit(edited.Spec.Access), isRemoved)

	require.Nil(t, rulesPatch(edited, edit(edited.DeepCopy().Spec.Access)), scenario)
	return edited
}

func TestRulesPatch(t *testing.T) {
	const versionTest = `{"op": "test", "path": "/metadata/resourceVersion", "value": "7"}`
	shopDB := grant{namespace: "shop", pattern: "db"}
	tests := map[string]struct {
		rules accessRules
		edit  func(accessRules) accessRules
		want  string
	}{
		"the first rule creates the list": {
			edit: shopDB.addTo,
			want: `{"op": "add", "path": "/spec/access", "value": []},
				{"op": "add", "path": "/spec/access/-", "value": {"namespaces": ["shop"], "paths": ["db"]}}`,
		},
		"rules are removed from the end": {
			rules: accessRules{
				{Namespaces: []string{"shop"}, Paths: []string{"db"}},
				{Namespaces: []string{"bank"}, Paths: []string{"db"}},
				{Namespaces: []string{"shop"}, Paths: []string{"db"}, Write: true},
			},
			edit: shopDB.removeFrom,
			want: `{"op": "remove", "path": "/spec/access/2"}, {"op": "remove", "path": "/spec/access/0"}`,
		},
		"a shared rule is split": {
			rules: accessRules{{Namespaces: []string{"bank", "shop"}, Paths: []string{"db", "tls"}}},
			edit:  shopDB.removeFrom,
			want: `{"op": "replace", "path": "/spec/access/0", "value": {"namespaces": ["bank"], "paths": ["db", "tls"]}},
				{"op": "add", "path": "/spec/access/-", "value": {"namespaces": ["shop"], "paths": ["tls"]}}`,
		},
	}
	for name, test := range tests {
		device := &v1alpha1.HSMDevice{
			ObjectMeta: metav1.ObjectMeta{ResourceVersion: "7"},
			Spec:       v1alpha1.HSMDeviceSpec{Access: test.rules},
		}
		patch := rulesPatch(device, test.edit(device.DeepCopy().Spec.Access))
		assert.JSONEq(t, "["+versionTest+", "+test.want+"]", string(patch), name)
	}
}
