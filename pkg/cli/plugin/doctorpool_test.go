package plugin

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
)

func TestOneTokensTroubleBreaksOnlyAPoolThatNeedsIt(t *testing.T) {
	for _, c := range []struct {
		states []string
		ready  metav1.ConditionStatus
		reason string
		want   []string
	}{
		{[]string{"Ready", "Ready"}, "True", "AsExpected", nil},
		{[]string{"Ready", "Locked", "Ready"}, "True", "Partial", []string{"PIN warning", "quorum warning"}},
		{[]string{"Ready", "Locked"}, "False", "NoQuorum", []string{"PIN broken"}},
		{[]string{"Locked", "Absent"}, "False", "TokenLocked", []string{"token broken"}},
		{[]string{"Retired", "Locked"}, "False", "TokenRetired", []string{"PIN broken"}},
		{[]string{"Ready"}, "False", "NoQuorum", []string{"quorum broken"}},
		{nil, "False", "NoToken", []string{"discovery broken"}},
		{nil, "False", "InvalidSpec", []string{"HSMDevice broken"}},
	} {
		pool := v1alpha1.HSMPoolStatus{Conditions: []metav1.Condition{{Type: "Ready", Status: c.ready, Reason: c.reason}}}
		for _, state := range c.states {
			pool.Devices = append(pool.Devices, v1alpha1.PoolDevice{State: state})
		}
		d := diagnosis{Healthy: true}
		d.checkPool(&v1alpha1.HSMDevice{}, pool)
		var got []string
		for _, f := range slices.DeleteFunc(d.Findings, func(f finding) bool { return f.State == stateOK }) {
			got = append(got, f.Link+" "+f.State)
		}
		assert.Equal(t, c.want, got, "%v", c.states)
		assert.Equal(t, c.ready == "True", d.Healthy, "%v", c.states)
	}
}
