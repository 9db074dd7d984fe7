// Package podfaults says in an admin's words why one of our pods doesn't run.
package podfaults

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	corelisters "k8s.io/client-go/listers/core/v1"
)

// forbiddenPrefix matches the part of a refusal that names the pod. Each attempt has another name, which would change
// the status for nothing.
var forbiddenPrefix = regexp.MustCompile(`^.*pods "[^"]*" is forbidden: `)

// OfDaemonSet says why a DaemonSet last failed to create a pod. It is empty if no event tells of that.
func OfDaemonSet(failedCreates corelisters.EventLister, daemonSet *appsv1.DaemonSet) string {
	events, _ := failedCreates.Events(daemonSet.Namespace).List(labels.Everything()) // A cache doesn't fail.
	var latest *corev1.Event
	for _, event := range events {
		if event.InvolvedObject.UID != daemonSet.UID {
			continue
		}
		if latest == nil || latest.LastTimestamp.Before(&event.LastTimestamp) {
			latest = event
		}
	}
	if latest == nil {
		return ""
	}
	return ExplainRefusal(daemonSet.Namespace, latest.Message)
}

// ExplainRefusal rewords the message with which a workload's controller reports that it can't create a pod.
// Kubernetes gives that only as text.
func ExplainRefusal(namespace, message string) string {
	if strings.Contains(message, "violates PodSecurity") {
		return fmt.Sprintf("pods are refused by the namespace's Pod Security level; "+
			"run `kubectl label namespace %s pod-security.kubernetes.io/enforce=privileged --overwrite`", namespace)
	}
	return "pods are refused: " + forbiddenPrefix.ReplaceAllString(message, "")
}

// OfFirstPod returns the node and the fault of the first pod, by name, that has one. Both are empty if none has.
// The pods of a DaemonSet tend to fail alike, so the first stands for all.
func OfFirstPod(pods []*corev1.Pod) (node, fault string) {
	byName := func(a, b *corev1.Pod) int { return strings.Compare(a.Name, b.Name) }
	for _, pod := range slices.SortedFunc(slices.Values(pods), byName) {
		if fault := OfContainers(pod); fault != "" {
			return pod.Spec.NodeName, fault
		}
	}
	return "", ""
}

// OfContainers describes a container that has crashed or can't start. It is empty if there is none.
func OfContainers(pod *corev1.Pod) string {
	for _, container := range pod.Status.ContainerStatuses {
		waiting := container.State.Waiting
		terminated := container.State.Terminated
		if terminated == nil && waiting != nil {
			// The kubelet may be backing off after a crash.
			terminated = container.LastTerminationState.Terminated
		}

		switch {
		case terminated != nil && terminated.ExitCode != 0:
			return fmt.Sprintf("its container exited with code %d: %s", terminated.ExitCode, lastLine(terminated.Message))
		case waiting != nil && strings.Contains(waiting.Reason, "Image"):
			return fmt.Sprintf("its image %s can't be pulled", container.Image)
		case waiting != nil && strings.HasSuffix(waiting.Reason, "Error"):
			return "its container can't start: " + waiting.Message
		}
	}
	return ""
}

func lastLine(output string) string {
	lines := strings.Split(strings.TrimSpace(output), "\n")
	return lines[len(lines)-1]
}
