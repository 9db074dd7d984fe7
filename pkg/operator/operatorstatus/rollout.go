package operatorstatus

import (
	"fmt"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/version"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
)

const maxWorkloadsShown = 3

// rollout says which workloads have yet to replace their pods, or is empty.
func (c *controller) rollout(upgrading bool) string {
	var waiting []string
	deployments, _ := c.Workloads.Deployments().Lister().List(labels.Everything())
	for _, d := range deployments {
		pods, _ := c.Pods.Lister().Pods(d.Namespace).List(labels.SelectorFromSet(labels.Set{names.LabelAgent: d.Name}))
		if c.ours(d) && (!agentReplaced(d) || upgrading && !slices.ContainsFunc(pods, started)) {
			waiting = append(waiting, "Deployment "+cluster.Own(d)[0])
		}
	}
	daemonSets, _ := c.Workloads.DaemonSets().Lister().List(labels.Everything())
	for _, d := range daemonSets {
		if c.ours(d) && !discoveryReplaced(d) {
			waiting = append(waiting, "DaemonSet "+cluster.Own(d)[0])
		}
	}
	if len(waiting) == 0 {
		return ""
	}
	slices.Sort(waiting)
	if more := len(waiting) - maxWorkloadsShown; more > 0 {
		waiting = append(waiting[:maxWorkloadsShown], fmt.Sprintf("%d more", more))
	}
	return fmt.Sprintf("waiting for pods of version %s from %s; if this lasts, see `kubectl get hsmdevices -A -o wide`", version.Version, strings.Join(waiting, ", "))
}

// ours leaves out what a tenant has given our labels.
func (c *controller) ours(workload metav1.Object) bool {
	return c.Honours(workload.GetNamespace()) && metav1.GetControllerOf(workload) != nil
}

// current tells a workload that has finished our rollout from one that has finished the last operator's, and that we have yet to update.
func current(pod *metav1.ObjectMeta) bool {
	return pod.Annotations[cluster.AnnotationOperatorVersion] == version.Version
}

// started asks for no readiness, since an agent without its token has none.
func started(pod *corev1.Pod) bool {
	return current(&pod.ObjectMeta) && pod.Status.Phase == corev1.PodRunning
}

func agentReplaced(d *appsv1.Deployment) bool {
	return current(&d.Spec.Template.ObjectMeta) && d.Status.ObservedGeneration >= d.Generation && d.Status.UpdatedReplicas >= max(d.Status.Replicas, 1)
}

func discoveryReplaced(d *appsv1.DaemonSet) bool {
	return current(&d.Spec.Template.ObjectMeta) && d.Status.ObservedGeneration >= d.Generation && d.Status.UpdatedNumberScheduled >= d.Status.DesiredNumberScheduled
}
