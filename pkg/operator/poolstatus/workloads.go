package poolstatus

import (
	"fmt"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/devices"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/podfaults"
)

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
		if refusal := podfaults.OfDaemonSet(c.failedCreateEvents, daemonSet); refusal != "" {
			found.add(reasonPodsRefused, "discovery "+refusal)
		}
	}

	if node, fault := podfaults.OfFirstPod(pods); fault != "" {
		found.add(reasonDiscoveryFailed, fmt.Sprintf("discovery on %s: %s", node, fault))
	}
	return found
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
	return podfaults.OfContainers(pod)
}

func deploymentFault(deployment *appsv1.Deployment) string {
	for _, condition := range deployment.Status.Conditions {
		if condition.Type == appsv1.DeploymentReplicaFailure && condition.Status == corev1.ConditionTrue {
			return "its " + podfaults.ExplainRefusal(deployment.Namespace, condition.Message)
		}
	}
	return ""
}
