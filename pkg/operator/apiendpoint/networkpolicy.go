package apiendpoint

import (
	"context"

	"github.com/openshift/library-go/pkg/operator/resource/resourceapply"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/bindata"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/devices"
)

// applyAPINetworkPolicy admits traffic to the operator's pods, on the ports that are open.
func (c *Controller) applyAPINetworkPolicy(ctx context.Context, meta metav1.ObjectMeta, allowHTTP bool) error {
	policy := bindata.Read[networkingv1.NetworkPolicy]("api/networkpolicy.yaml")
	policy.ObjectMeta = meta
	ingress := &policy.Spec.Ingress[0]
	for _, port := range c.openPorts(allowHTTP) {
		ingress.Ports = append(ingress.Ports, networkingv1.NetworkPolicyPort{
			Protocol: new(corev1.ProtocolTCP),
			Port:     new(intstr.FromInt(port)),
		})
	}
	return c.applyNetworkPolicy(ctx, policy)
}

// openPorts returns numbers, since OVN-Kubernetes takes a port's name in a NetworkPolicy to mean all ports.
func (c *Controller) openPorts(allowHTTP bool) []int {
	ports := []int{int(c.config.Port)}
	for _, port := range c.operatorPod.Spec.Containers[0].Ports {
		if port.Name == "metrics" {
			ports = append(ports, int(port.ContainerPort))
		}
	}
	if allowHTTP {
		ports = append(ports, c.config.PlainAddress.Port)
	}
	return ports
}

// syncAgentNetworkPolicy lets only the operator call a device's agents.
func (c *Controller) syncAgentNetworkPolicy(ctx context.Context, deviceName cache.ObjectName) error {
	device := c.devices.Get(deviceName)
	if device == nil || !c.settings.AllowsDevicesIn(device.Namespace) {
		return nil
	}

	policy := bindata.Read[networkingv1.NetworkPolicy]("agent/networkpolicy.yaml")
	policy.ObjectMeta = devices.ChildMeta(device, names.ComponentAgent, device.Name+"-agent")
	policy.Spec.PodSelector.MatchLabels = policy.Labels
	operatorPeer := &policy.Spec.Ingress[0].From[0]
	operatorPeer.NamespaceSelector.MatchLabels = map[string]string{corev1.LabelMetadataName: c.operatorPod.Namespace}
	return c.applyNetworkPolicy(ctx, policy)
}

func (c *Controller) applyNetworkPolicy(ctx context.Context, policy *networkingv1.NetworkPolicy) error {
	// A ResourceCache is not safe for several workers, so each call gets an empty one.
	emptyCache := resourceapply.NewResourceCache()
	_, _, err := resourceapply.ApplyNetworkPolicy(ctx, c.kube.NetworkingV1(), c.recorder, policy, emptyCache)
	return err
}
