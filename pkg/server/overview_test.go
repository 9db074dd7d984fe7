package server

import (
	"testing"

	"github.com/stretchr/testify/assert"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
)

func TestDescribeTokens(t *testing.T) {
	member := v1alpha1.PoolMember{ID: "aa", Agent: "agent-1", State: "Locked"}
	tests := map[string]struct {
		plugged v1alpha1.PoolDevice
		want    []wire.Token
	}{
		"a member is listed once, with its agent's message": {
			plugged: v1alpha1.PoolDevice{Name: "agent-1", State: "Locked", Message: "wrong PIN"},
			want:    []wire.Token{{ID: "aa", State: "Locked", Message: "wrong PIN"}},
		},
		"another token in the member's place is listed separately": {
			plugged: v1alpha1.PoolDevice{Name: "agent-1", TokenID: "bb", State: "OtherStore"},
			want:    []wire.Token{{ID: "aa", State: "Locked"}, {ID: "bb", State: "OtherStore"}},
		},
		"a token without a state is starting": {
			plugged: v1alpha1.PoolDevice{Name: "agent-2"},
			want:    []wire.Token{{ID: "aa", State: "Locked"}, {State: "Starting"}},
		},
	}
	for name, test := range tests {
		status := v1alpha1.HSMPoolStatus{Members: []v1alpha1.PoolMember{member}, Devices: []v1alpha1.PoolDevice{test.plugged}}
		assert.Equal(t, test.want, describeTokens(status), name)
	}
}

func TestATenantLearnsTheTokensHealthAndNotTheirPlace(t *testing.T) {
	device := newDevice("shared")
	pool := &v1alpha1.HSMPool{Status: v1alpha1.HSMPoolStatus{
		Entries:    7,
		Conditions: []metav1.Condition{{Type: "Ready", Status: "False", Message: "see node-1"}},
		Devices:    []v1alpha1.PoolDevice{{NodeName: "node-1", State: "Absent", Message: "see node-1"}},
	}}

	forAdmin := describeDevice(permission{device: device}, pool)
	assert.Equal(t, new(int64(7)), forAdmin.Entries)
	assert.Equal(t, "see node-1", forAdmin.Message)
	assert.Equal(t, []wire.Token{{NodeName: "node-1", State: "Absent", Message: "see node-1"}}, forAdmin.Tokens)

	forTenant := describeDevice(permission{device: device, tenant: shopNamespace}, pool)
	assert.Nil(t, forTenant.Entries)
	assert.Empty(t, forTenant.Message)
	assert.Equal(t, []wire.Token{{State: "Absent"}}, forTenant.Tokens)
}
