package owners_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	rbacv1 "k8s.io/api/rbac/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/operatortest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/owners"
)

func TestClusterOwnerLabelsItsRoleForOLM(t *testing.T) {
	ownedBy := func(csv string) map[string]string {
		return map[string]string{
			"olm.owner":           csv,
			"olm.owner.kind":      "ClusterServiceVersion",
			"olm.owner.namespace": operatortest.Namespace,
		}
	}

	tests := []struct {
		name       string
		csv        string
		labels     map[string]string
		wantLabels map[string]string
		wantWrites int
	}{
		{name: "installed by Helm"},
		{name: "installed by OLM", csv: "v1", wantLabels: ownedBy("v1"), wantWrites: 1},
		{name: "the next version's name stays", csv: "v1", labels: ownedBy("v2"), wantLabels: ownedBy("v2")},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			t.Setenv("OPERATOR_CONDITION_NAME", test.csv)
			installed := operatortest.InstallationRole()
			installed.Labels = test.labels
			env := operatortest.New(t, installed)

			owner, err := env.Installation.ClusterOwner(t.Context())

			require.NoError(t, err)
			role := operatortest.Get[rbacv1.ClusterRole](env, "", owners.ClusterRoleName)
			assert.Equal(t, role.UID, owner[0].UID)
			assert.Equal(t, test.wantLabels, role.Labels)
			assert.Len(t, env.TakeWrites(), test.wantWrites)
		})
	}
}
