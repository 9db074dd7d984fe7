package plugin

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
)

// problemsOf returns the link and the state of each finding that is not ok.
func problemsOf(d *diagnosis) []string {
	var problems []string
	for _, finding := range d.Findings {
		if finding.State != stateOK {
			problems = append(problems, string(finding.Link)+" "+string(finding.State))
		}
	}
	return problems
}

func TestAStuckTokenBreaksOnlyAPoolThatNeedsIt(t *testing.T) {
	tests := []struct {
		tokenStates []string
		ready       metav1.ConditionStatus
		reason      string
		want        []string
	}{
		{[]string{"Ready", "Ready"}, "True", "AsExpected", nil},
		{[]string{"Ready", "Locked", "Ready"}, "True", "Partial", []string{"PIN warning", "quorum warning"}},
		{[]string{"Ready", "Failed", "Ready"}, "True", "Partial", []string{"agent warning", "quorum warning"}},
		{[]string{"Ready", "Locked"}, "False", "NoQuorum", []string{"PIN broken"}},
		{[]string{"Locked", "Absent"}, "False", "TokenLocked", []string{"token broken"}},
		{[]string{"Blank", ""}, "False", "NoQuorum", []string{"agent broken"}},
		{[]string{"Retired", "Locked"}, "False", "TokenRetired", []string{"PIN broken"}},
		{[]string{"Ready"}, "False", "NoQuorum", []string{"quorum broken"}},
		{nil, "False", "NoToken", []string{"discovery broken"}},
		{nil, "False", "InvalidSpec", []string{"HSMDevice broken"}},
	}
	for _, test := range tests {
		pool := v1alpha1.HSMPoolStatus{
			Conditions: []metav1.Condition{{Type: "Ready", Status: test.ready, Reason: test.reason}},
		}
		for _, state := range test.tokenStates {
			pool.Devices = append(pool.Devices, v1alpha1.PoolDevice{State: state})
		}

		d := newDiagnosis()
		d.checkPool(&v1alpha1.HSMDevice{}, pool)

		assert.Equal(t, test.want, problemsOf(d), "%v", test.tokenStates)
		assert.Equal(t, test.ready == "True", d.Healthy, "%v", test.tokenStates)
	}
}

func TestAPoolsOtherConditionsAreOnlyWarnings(t *testing.T) {
	pool := v1alpha1.HSMPoolStatus{
		Devices: []v1alpha1.PoolDevice{{State: "Ready"}},
		Conditions: []metav1.Condition{
			{Type: "Ready", Status: "True"},
			{Type: "DeviceAggregation", Status: "False"},
			{Type: "NearlyFull", Status: "True"},
			{Type: "Conflicts", Status: "False"},
		},
	}

	d := newDiagnosis()
	d.checkPool(&v1alpha1.HSMDevice{}, pool)

	assert.Equal(t, []string{"discovery warning", "store warning"}, problemsOf(d))
	assert.True(t, d.Healthy)
}

func TestBrokenLinkOfAnHSMSecret(t *testing.T) {
	wantByReason := map[string]link{
		"NoDevice":         linkGrant,
		"AccessDenied":     linkGrant,
		"AmbiguousDevice":  linkGrant,
		"EntryDeleted":     linkEntry,
		"EntryNotFound":    linkEntry,
		"EntryAmbiguous":   linkEntry,
		"TokenUnavailable": linkEntry,
		"TokenBehind":      linkEntry,
		"AnyOtherReason":   linkSecret,
	}
	for reason, want := range wantByReason {
		got, detail := brokenLinkOf(&metav1.Condition{Status: "False", Reason: reason, Message: "the operator's words"})
		assert.Equal(t, want, got, reason)
		assert.Contains(t, detail, "the operator's words", reason)
	}

	got, _ := brokenLinkOf(&metav1.Condition{Status: "True", Reason: "Synced"})
	assert.Empty(t, got)
}

func TestTheUsersRightsDoNotBreakAnHSMSecret(t *testing.T) {
	tests := []struct {
		hsmSecretName string
		status        int
		want          string
	}{
		{"", http.StatusForbidden, "rights broken"},
		{"db", http.StatusForbidden, "rights warning"},
		{"db", http.StatusServiceUnavailable, "token broken"},
	}
	for _, test := range tests {
		d := &doctor{diagnosis: newDiagnosis(), hsmSecretName: test.hsmSecretName}
		d.addRefusal(&apiError{status: test.status})
		assert.Equal(t, []string{test.want}, problemsOf(d.diagnosis))
	}
}
