package plugin

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/access"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
)

// An edit changes what it names and nothing else, a second one changes nothing, and whatever outlasts a revocation is reported.
func TestEditsOfRules(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	namespaces, patterns := []string{"a", "b", "c"}, []string{"*", "a/*", "{namespace}/*", "a/db", "a/db/*", "registry"}
	some := func(all []string) []string {
		return slices.DeleteFunc(slices.Clone(all), func(string) bool { return random.IntN(2) == 0 })
	}
	for range 2000 {
		before := &v1alpha1.HSMDevice{}
		for range random.IntN(4) {
			rule := v1alpha1.AccessRule{Namespaces: some(namespaces), Paths: append(some(patterns), "other"), Write: random.IntN(2) == 0}
			if random.IntN(4) == 0 {
				rule.NamespaceSelector = &metav1.LabelSelector{MatchLabels: map[string]string{"name": "b"}}
			}
			before.Spec.Access = append(before.Spec.Access, rule)
		}
		r := right{namespace: namespaces[random.IntN(3)], pattern: patterns[random.IntN(len(patterns))], write: random.IntN(2) == 0}
		apply := func(edit func(rules) rules) *v1alpha1.HSMDevice {
			after := before.DeepCopy()
			after.Spec.Access = slices.DeleteFunc(edit(after.Spec.Access), func(rule v1alpha1.AccessRule) bool { return len(rule.Paths) == 0 })
			require.Nil(t, rulesPatch(after, edit(after.DeepCopy().Spec.Access)), "%+v on %+v", r, before.Spec.Access)
			return after
		}
		granted, revoked := apply(r.grant), apply(r.revoke)
		require.False(t, slices.ContainsFunc(revoked.Spec.Access, r.givenBy))
		alone := &v1alpha1.HSMDevice{Spec: v1alpha1.HSMDeviceSpec{Access: r.grant(nil)}}

		for _, name := range namespaces {
			namespace := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{"name": name}}}
			for _, path := range []string{"a/db", "a/db/old", "a/y", "b/y", "c/y", "registry", "other"} {
				for _, write := range []bool{false, true} {
					request := access.Request{Namespace: namespace, Path: path, Write: write}
					had, has := access.Allows(before, request), access.Allows(revoked, request)
					named := access.Allows(alone, access.Request{Namespace: namespace, Path: path}) && (write || !r.write)
					reported := slices.ContainsFunc(revoked.Spec.Access, func(rule v1alpha1.AccessRule) bool { return len(r.overlap(rule)) > 0 })
					if access.Allows(granted, request) != (had || access.Allows(alone, request)) || has != had && (has || !named) || named && has && !reported {
						t.Fatalf("%+v on %+v is wrong for %s, %s, write %t", r, before.Spec.Access, name, path, write)
					}
				}
			}
		}
	}
}
