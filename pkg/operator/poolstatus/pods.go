package poolstatus

import (
	"fmt"
	"regexp"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
)

// Each attempt has another pod's name, which would make the status change for nothing.
var refusalPrefix = regexp.MustCompile(`^.*pods "[^"]*" is forbidden: `)

func refusal(namespace, message string) string {
	if strings.Contains(message, "violates PodSecurity") {
		return fmt.Sprintf("pods are refused by the namespace's Pod Security level; "+
			"run `kubectl label namespace %s pod-security.kubernetes.io/enforce=privileged --overwrite`", namespace)
	}
	return "pods are refused: " + refusalPrefix.ReplaceAllString(message, "")
}

// agentTroubles says, by agent, what keeps it from running.
func (c *controller) agentTroubles(device *v1alpha1.HSMDevice, tokens []v1alpha1.PoolDevice) map[string]string {
	troubles := map[string]string{}
	for _, token := range tokens {
		if pod := c.AgentPod(device, token.Name); pod != nil {
			troubles[token.Name] = containerTrouble(pod)
			for _, condition := range pod.Status.Conditions {
				if condition.Reason == corev1.PodReasonUnschedulable {
					troubles[token.Name] = fmt.Sprintf("its pod can't be scheduled on node %s; see `kubectl -n %s describe pod %s`", token.NodeName, pod.Namespace, pod.Name)
				}
			}
		} else if deployment, err := c.Workloads.Deployments().Lister().Deployments(device.Namespace).Get(token.Name); err == nil {
			for _, condition := range deployment.Status.Conditions {
				if condition.Type == appsv1.DeploymentReplicaFailure && condition.Status == corev1.ConditionTrue {
					troubles[token.Name] = "its " + refusal(device.Namespace, condition.Message)
				}
			}
		}
	}
	return troubles
}

func containerTrouble(pod *corev1.Pod) string {
	for _, container := range pod.Status.ContainerStatuses {
		waiting, ended := container.State.Waiting, container.State.Terminated
		if ended == nil && waiting != nil {
			ended = container.LastTerminationState.Terminated
		}
		switch {
		case ended != nil && ended.ExitCode != 0:
			output := strings.TrimSpace(ended.Message)
			return fmt.Sprintf("its container exited with code %d: %s", ended.ExitCode, output[strings.LastIndexByte(output, '\n')+1:])
		case waiting != nil && strings.Contains(waiting.Reason, "Image"):
			return fmt.Sprintf("its image %s can't be pulled", container.Image)
		case waiting != nil && strings.HasSuffix(waiting.Reason, "Error"):
			return "its container can't start: " + waiting.Message
		}
	}
	return ""
}
