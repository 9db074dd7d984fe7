package discovery

import (
	"context"
	"encoding/json"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
)

// Report is what a discovery pod has found, and is kept as JSON in an annotation of that pod. It has no timestamp, so
// the pod is written only when the devices or the error change.
type Report struct {
	// Devices are the tokens on the pod's node. An empty list means that the pod has looked and found none.
	Devices []v1alpha1.USBDevice `json:"devices"`
	// Error says why USB could not be scanned, or why a token could not be offered to the kubelet.
	Error string `json:"error,omitempty"`
}

// ReadReport returns a discovery pod's report, and whether it can be trusted. It can't if the pod has yet to make
// one, is not ready, or is being deleted.
func ReadReport(pod *corev1.Pod) (Report, bool) {
	var report Report
	err := json.Unmarshal([]byte(pod.Annotations[names.AnnotationReport]), &report)
	if err != nil || report.Devices == nil {
		return report, false
	}
	return report, isReady(pod) && pod.DeletionTimestamp == nil
}

func isReady(pod *corev1.Pod) bool {
	return slices.ContainsFunc(pod.Status.Conditions, func(condition corev1.PodCondition) bool {
		return condition.Type == corev1.PodReady && condition.Status == corev1.ConditionTrue
	})
}

// reporter writes reports to the annotation of this program's own pod.
type reporter struct {
	pods    corev1client.PodInterface
	podName string
	// lastSent is the JSON of the last report that the API server accepted.
	lastSent string
}

// send writes a report, unless it equals the last one.
func (r *reporter) send(ctx context.Context, report Report) error {
	// ReadReport takes a null list to mean that there is no report.
	if report.Devices == nil {
		report.Devices = []v1alpha1.USBDevice{}
	}
	encoded, err := json.Marshal(report)
	if err != nil {
		return err
	}
	if string(encoded) == r.lastSent {
		return nil
	}

	if err := r.annotatePod(ctx, string(encoded)); err != nil {
		return err
	}
	r.lastSent = string(encoded)
	return nil
}

func (r *reporter) annotatePod(ctx context.Context, report string) error {
	annotations := map[string]string{names.AnnotationReport: report}
	patch, err := json.Marshal(metav1.PartialObjectMetadata{ObjectMeta: metav1.ObjectMeta{Annotations: annotations}})
	if err != nil {
		return err
	}
	_, err = r.pods.Patch(ctx, r.podName, types.MergePatchType, patch, metav1.PatchOptions{})
	return err
}
