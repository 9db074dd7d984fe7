package operatorstatus

import (
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	appslisters "k8s.io/client-go/listers/apps/v1"
	corelisters "k8s.io/client-go/listers/core/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/version"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/podtemplate"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/queuekeys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/settings"
)

// rolloutChecker finds out from the caches whether the agents and discovery run this version of the operator.
type rolloutChecker struct {
	deployments appslisters.DeploymentLister
	daemonSets  appslisters.DaemonSetLister
	pods        corelisters.PodLister
	settings    *settings.Settings
}

// pendingWorkloads names the workloads that have yet to replace their pods, in order. During an upgrade an agent's
// new pod must also have started.
func (r rolloutChecker) pendingWorkloads(upgrading bool) []string {
	// Listing a cache doesn't fail.
	deployments, _ := r.deployments.List(labels.Everything())
	daemonSets, _ := r.daemonSets.List(labels.Everything())

	var pending []string
	for _, deployment := range deployments {
		done := deploymentRolledOut(deployment) && (!upgrading || r.hasRunningPod(deployment))
		if r.isOurs(deployment) && !done {
			pending = append(pending, "Deployment "+queuekeys.Of(deployment))
		}
	}
	for _, daemonSet := range daemonSets {
		if r.isOurs(daemonSet) && !daemonSetRolledOut(daemonSet) {
			pending = append(pending, "DaemonSet "+queuekeys.Of(daemonSet))
		}
	}
	slices.Sort(pending)
	return pending
}

// isOurs leaves out a workload that a tenant has given our labels.
func (r rolloutChecker) isOurs(workload metav1.Object) bool {
	return r.settings.AllowsDevicesIn(workload.GetNamespace()) && metav1.GetControllerOf(workload) != nil
}

// hasRunningPod looks for a pod of this version. It need not be ready, since an agent without its token never is.
func (r rolloutChecker) hasRunningPod(agent *appsv1.Deployment) bool {
	pods, _ := r.pods.Pods(agent.Namespace).List(labels.SelectorFromSet(labels.Set{names.LabelAgent: agent.Name}))
	return slices.ContainsFunc(pods, func(pod *corev1.Pod) bool {
		return hasOurVersion(pod.ObjectMeta) && pod.Status.Phase == corev1.PodRunning
	})
}

// hasOurVersion reports whether this version of the operator wrote a pod or a pod template. Without that check, a
// workload that we have yet to update would count as rolled out.
func hasOurVersion(pod metav1.ObjectMeta) bool {
	return pod.Annotations[podtemplate.AnnotationOperatorVersion] == version.Version
}

func deploymentRolledOut(deployment *appsv1.Deployment) bool {
	return hasOurVersion(deployment.Spec.Template.ObjectMeta) &&
		deployment.Status.ObservedGeneration >= deployment.Generation &&
		deployment.Status.UpdatedReplicas >= max(deployment.Status.Replicas, 1)
}

func daemonSetRolledOut(daemonSet *appsv1.DaemonSet) bool {
	return hasOurVersion(daemonSet.Spec.Template.ObjectMeta) &&
		daemonSet.Status.ObservedGeneration >= daemonSet.Generation &&
		daemonSet.Status.UpdatedNumberScheduled >= daemonSet.Status.DesiredNumberScheduled
}
