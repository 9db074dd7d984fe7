package poolstatus

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/devices"
)

// forbiddenPrefix matches the part of a refusal that names the pod. Each attempt has another name, which would change
// the status for nothing.
var forbiddenPrefix = regexp.MustCompile(`^.*pods "[^"]*" is forbidden: `)

// daemonSetFaults says why a device's discovery pods are not running where they should.
func (c *controller) daemonSetFaults(device *v1alpha1.HSMDevice, pods []*corev1.Pod) faults {
	var found faults
	daemonSet, err := c.daemonSets.DaemonSets(device.Namespace).Get(names.Discovery(device.Name))
	if err != nil {
		// It is about to be created.
		return found
	}

	statusIsCurrent := daemonSet.Status.ObservedGeneration == daemonSet.Generation
	wantedPods := int(daemonSet.Status.DesiredNumberScheduled)
	if statusIsCurrent && wantedPods == 0 {
		found.add(reasonNoNodes, "no node matches the HSMDevice's nodeSelector and tolerations; "+
			"label the node that has the token, or correct them")
	}
	if !statusIsCurrent || len(pods) < wantedPods {
		if event := c.latestFailedCreate(daemonSet); event != nil {
			found.add(reasonPodsRefused, "discovery "+explainRefusal(device.Namespace, event.Message))
		}
	}

	// Pods tend to fail alike, so the first stands for all.
	slices.SortFunc(pods, func(a, b *corev1.Pod) int { return strings.Compare(a.Name, b.Name) })
	for _, pod := range pods {
		if fault := containerFault(pod); fault != "" {
			found.add(reasonDiscoveryFailed, fmt.Sprintf("discovery on %s: %s", pod.Spec.NodeName, fault))
			break
		}
	}
	return found
}

// latestFailedCreate returns the last event in which a DaemonSet could not create a pod, or nil.
func (c *controller) latestFailedCreate(daemonSet *appsv1.DaemonSet) *corev1.Event {
	events, _ := c.failedCreateEvents.Events(daemonSet.Namespace).List(labels.Everything()) // A cache doesn't fail.
	var latest *corev1.Event
	for _, event := range events {
		if event.InvolvedObject.UID != daemonSet.UID {
			continue
		}
		if latest == nil || latest.LastTimestamp.Before(&event.LastTimestamp) {
			latest = event
		}
	}
	return latest
}

// agentFaults says what keeps each token's agent from running, by the agent's name. It is empty where nothing does.
func (c *controller) agentFaults(device *v1alpha1.HSMDevice, tokens []v1alpha1.PoolDevice) map[string]string {
	found := map[string]string{}
	for _, token := range tokens {
		if pod := devices.AgentPod(c.pods, device, token.Name); pod != nil {
			found[token.Name] = agentPodFault(pod, token.NodeName)
			continue
		}
		if deployment, err := c.deployments.Deployments(device.Namespace).Get(token.Name); err == nil {
			found[token.Name] = deploymentFault(deployment)
		}
	}
	return found
}

func agentPodFault(pod *corev1.Pod, node string) string {
	for _, condition := range pod.Status.Conditions {
		if condition.Reason == corev1.PodReasonUnschedulable {
			return fmt.Sprintf("its pod can't be scheduled on node %s; see `kubectl -n %s describe pod %s`",
				node, pod.Namespace, pod.Name)
		}
	}
	return containerFault(pod)
}

func deploymentFault(deployment *appsv1.Deployment) string {
	for _, condition := range deployment.Status.Conditions {
		if condition.Type == appsv1.DeploymentReplicaFailure && condition.Status == corev1.ConditionTrue {
			return "its " + explainRefusal(deployment.Namespace, condition.Message)
		}
	}
	return ""
}

// explainRefusal rewords the message with which a workload's controller reports that it can't create a pod.
// Kubernetes gives that only as text.
func explainRefusal(namespace, message string) string {
	if strings.Contains(message, "violates PodSecurity") {
		return fmt.Sprintf("pods are refused by the namespace's Pod Security level; "+
			"run `kubectl label namespace %s pod-security.kubernetes.io/enforce=privileged --overwrite`", namespace)
	}
	return "pods are refused: " + forbiddenPrefix.ReplaceAllString(message, "")
}

// containerFault describes a container that has crashed or can't start. It is empty if there is none.
func containerFault(pod *corev1.Pod) string {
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
