package operatorstatus

import (
	"testing"
	"testing/synctest"

	configv1 "github.com/openshift/api/config/v1"
	"github.com/openshift/library-go/pkg/config/clusteroperator/v1helpers"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/version"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/apiresult"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/operatortest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/owners"
)

func (f *fixture) enableClusterOperators() {
	f.Fail("list", "clusteroperators", nil)
}

// clusterOperator returns nil if there is none.
func (f *fixture) clusterOperator(t *testing.T) *configv1.ClusterOperator {
	client := f.config.ConfigV1().ClusterOperators()
	clusterOperator, err := apiresult.NilIfNotFound(client.Get(t.Context(), clusterOperatorName, metav1.GetOptions{}))
	require.NoError(t, err)
	return clusterOperator
}

func TestTheClusterOperatorIsPublishedOnceItsAPIExists(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t)
		f.other.SetUnavailable("not yet")
		f.run()
		require.Nil(t, f.clusterOperator(t))

		f.enableClusterOperators()
		f.Advance(resyncInterval)

		published := f.clusterOperator(t)
		require.NotNil(t, published)
		assert.Equal(t, []configv1.OperandVersion{{Name: "operator", Version: version.Version}}, published.Status.Versions)
		available := v1helpers.FindStatusCondition(published.Status.Conditions, configv1.OperatorAvailable)
		assert.Equal(t, configv1.ConditionFalse, available.Status)
		assert.Equal(t, "OtherAvailable: not yet", available.Message, "the HSMOperator's own summary is left out")
		f.AssertNoWritesAtRest()
	})
}

func TestClusterOperatorChanges(t *testing.T) {
	tests := []struct {
		name   string
		change func(t *testing.T, f *fixture)
		// wantNamespace is one of the related objects. If it is empty, there should be no ClusterOperator.
		wantNamespace string
	}{
		{
			name: "it is turned off",
			change: func(_ *testing.T, f *fixture) {
				operator := f.operator()
				operator.Spec.ClusterOperator = new(false)
				f.Put(operator)
			},
		},
		{
			name:   "the operator is being uninstalled",
			change: func(_ *testing.T, f *fixture) { f.Remove(operatortest.InstallationRole()) },
		},
		{
			name: "it loses its owner",
			change: func(t *testing.T, f *fixture) {
				orphan := f.clusterOperator(t)
				orphan.OwnerReferences = nil
				_, err := f.config.ConfigV1().ClusterOperators().Update(t.Context(), orphan, metav1.UpdateOptions{})
				require.NoError(t, err)
			},
			wantNamespace: namespace,
		},
		{
			name: "devices are allowed in another namespace",
			change: func(_ *testing.T, f *fixture) {
				operator := f.operator()
				operator.Spec.DeviceNamespaces = []string{"tokens"}
				f.Put(operator)
			},
			wantNamespace: "tokens",
		},
	}
	for _, test := range tests {
		operatortest.RunCase(t, test.name, func(t *testing.T) {
			f := newFixture(t)
			f.enableClusterOperators()
			f.run()
			require.NotNil(t, f.clusterOperator(t))

			test.change(t, f)
			f.Advance(resyncInterval)

			published := f.clusterOperator(t)
			if test.wantNamespace == "" {
				assert.Nil(t, published)
			} else {
				require.NotNil(t, published)
				require.Len(t, published.OwnerReferences, 1)
				assert.Equal(t, owners.ClusterRoleName, published.OwnerReferences[0].Name)
				assert.Contains(t, published.Status.RelatedObjects,
					configv1.ObjectReference{Resource: "namespaces", Name: test.wantNamespace})
			}
			f.Advance(degradedInertia + resyncInterval)
			f.AssertNoWritesAtRest()
		})
	}
}
