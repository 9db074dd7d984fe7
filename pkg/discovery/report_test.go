package discovery

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes/typed/core/v1/fake"
	clienttesting "k8s.io/client-go/testing"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
)

func readyPod(report string) *corev1.Pod {
	return &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Annotations: map[string]string{names.AnnotationReport: report}},
		Status:     corev1.PodStatus{Conditions: []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}},
	}
}

func TestReportsOnlyOnChange(t *testing.T) {
	api := &fake.FakeCoreV1{Fake: &clienttesting.Fake{}}
	var failure error
	api.AddReactor("patch", "pods", func(clienttesting.Action) (bool, runtime.Object, error) { return true, &corev1.Pod{}, failure })
	r := reporter{pods: api.Pods("hsm"), podName: "discovery"}
	sends := func(report Report) int {
		api.ClearActions()
		assert.Equal(t, failure, r.send(t.Context(), report))
		return len(api.Actions())
	}

	require.Equal(t, 1, sends(Report{}), "finding nothing is news too")
	patch, _ := api.Actions()[0].(clienttesting.PatchAction)
	assert.Equal(t, "discovery", patch.GetName())
	assert.JSONEq(t, `{"metadata": {"annotations": {"hsm.j5t.io/device-report": "{\"devices\":[]}"}}}`, string(patch.GetPatch()))
	assert.Zero(t, sends(Report{Devices: []v1alpha1.USBDevice{}}))

	found := Report{Devices: []v1alpha1.USBDevice{usbDevice("20a0:4230", "A", "1-1", "001/002")}}
	failure = errors.New("unavailable")
	assert.Equal(t, 1, sends(found))
	failure = nil
	assert.Equal(t, 1, sends(found), "a report that failed is sent again")
	assert.Zero(t, sends(found))
	found.Error = "no kubelet"
	assert.Equal(t, 1, sends(found))
}

// No report is not the same as a report of no devices.
func TestReadReport(t *testing.T) {
	const empty = `{"devices": []}`
	unready, leaving := readyPod(empty), readyPod(empty)
	unready.Status.Conditions[0].Status = corev1.ConditionFalse
	leaving.DeletionTimestamp = &metav1.Time{}
	for name, pod := range map[string]*corev1.Pod{
		"no report": readyPod(""), "no list": readyPod("{}"), "cut short": readyPod(`{"devices": [`), "not ready": unready, "leaving": leaving,
	} {
		_, ok := ReadReport(pod)
		assert.False(t, ok, name)
	}
	report, ok := ReadReport(readyPod(empty))
	assert.True(t, ok)
	assert.Empty(t, report.Devices)
}
