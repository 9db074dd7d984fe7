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

// Report is what a discovery pod sees. It holds no time, so that it changes only when the devices do.
type Report struct {
	Devices []v1alpha1.USBDevice `json:"devices"`
	Error   string               `json:"error,omitempty"`
}

// ReadReport returns the report of a pod that is ready and has made one.
func ReadReport(pod *corev1.Pod) (Report, bool) {
	ready := slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool {
		return c.Type == corev1.PodReady && c.Status == corev1.ConditionTrue
	})
	var report Report
	err := json.Unmarshal([]byte(pod.Annotations[names.AnnotationReport]), &report)
	return report, ready && pod.DeletionTimestamp == nil && err == nil && report.Devices != nil
}

type reporter struct {
	pods corev1client.PodInterface
	pod  string
	sent string
}

func (r *reporter) send(ctx context.Context, report Report) error {
	if report.Devices == nil {
		report.Devices = []v1alpha1.USBDevice{}
	}
	encoded, err := json.Marshal(report)
	if err != nil || string(encoded) == r.sent {
		return err
	}
	patch, err := json.Marshal(metav1.PartialObjectMetadata{ObjectMeta: metav1.ObjectMeta{Annotations: map[string]string{names.AnnotationReport: string(encoded)}}})
	if err == nil {
		_, err = r.pods.Patch(ctx, r.pod, types.MergePatchType, patch, metav1.PatchOptions{})
	}
	if err == nil {
		r.sent = string(encoded)
	}
	return err
}
