package devices

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	corelisters "k8s.io/client-go/listers/core/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
)

// Pods returns a device's pods of one component, such as names.ComponentAgent.
func Pods(lister corelisters.PodLister, device *v1alpha1.HSMDevice, component string) []*corev1.Pod {
	selector := labels.SelectorFromSet(names.Labels(component, device.Name))
	pods, _ := lister.Pods(device.Namespace).List(selector) // Listing a cache doesn't fail.
	return pods
}

// AgentPod returns the pod that is, or is about to become, the agent of that name: the newest one that has not
// ended. It returns nil if there is none.
func AgentPod(lister corelisters.PodLister, device *v1alpha1.HSMDevice, agent string) *corev1.Pod {
	var newest *corev1.Pod
	for _, pod := range Pods(lister, device, names.ComponentAgent) {
		if pod.Labels[names.LabelAgent] != agent || hasEnded(pod) {
			continue
		}
		if newest == nil || newest.CreationTimestamp.Before(&pod.CreationTimestamp) {
			newest = pod
		}
	}
	return newest
}

func hasEnded(pod *corev1.Pod) bool {
	phase := pod.Status.Phase
	return pod.DeletionTimestamp != nil || phase == corev1.PodFailed || phase == corev1.PodSucceeded
}
