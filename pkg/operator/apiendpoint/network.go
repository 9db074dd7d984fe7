package apiendpoint

import (
	"context"
	"errors"
	"fmt"

	"github.com/openshift/library-go/pkg/operator/resource/resourceapply"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/bindata"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
)

const (
	labelLeader = "hsm.j5t.io/leader"
	// The plugin of the plain layout's operator forwards to the first pod that has this label.
	labelOldPlugin = "control-plane"
)

// route leads the Service to this pod, on the ports that are open.
func (c *Controller) route(ctx context.Context, meta metav1.ObjectMeta, allowHTTP bool) error {
	service, policy := bindata.Read[corev1.Service]("api/service.yaml"), bindata.Read[networkingv1.NetworkPolicy]("api/networkpolicy.yaml")
	service.ObjectMeta, policy.ObjectMeta = meta, meta
	if allowHTTP {
		port := intstr.FromInt(c.config.PlainAddress.Port)
		service.Spec.Ports = append(service.Spec.Ports, corev1.ServicePort{Name: "http", Protocol: corev1.ProtocolTCP, Port: 8090, TargetPort: port})
		policy.Spec.Ingress[0].Ports = append(policy.Spec.Ingress[0].Ports, networkingv1.NetworkPolicyPort{Protocol: new(corev1.ProtocolTCP), Port: &port})
	}
	return errors.Join(c.labelLeader(ctx), c.cluster.ApplyService(ctx, service), c.applyPolicy(ctx, policy))
}

// labelLeader takes the labels from a leader that has died or hangs, and so can't do that itself.
func (c *Controller) labelLeader(ctx context.Context) error {
	self := c.cluster.Self
	patch := func(pod, leader, oldPlugin string) error {
		_, err := c.cluster.Kube.CoreV1().Pods(self.Namespace).Patch(ctx, pod, types.MergePatchType,
			fmt.Appendf(nil, `{"metadata": {"labels": {%q: %s, %q: %s}}}`, labelLeader, leader, labelOldPlugin, oldPlugin), metav1.PatchOptions{})
		return cluster.IgnoreNotFound(err)
	}
	pods, err := c.leaders.List(labels.Everything())
	labelled := false
	for _, pod := range pods {
		if pod.Name != self.Name {
			err = errors.Join(err, patch(pod.Name, "null", "null"))
		} else {
			labelled = pod.Labels[labelLeader] == "true" && pod.Labels[labelOldPlugin] != ""
		}
	}
	if labelled {
		return err
	}
	return errors.Join(err, patch(self.Name, `"true"`, `"controller-manager"`))
}

func (c *Controller) guardAgents(ctx context.Context, key cache.ObjectName) error {
	device := c.cluster.Device(key)
	if device == nil || !c.cluster.Honours(device.Namespace) {
		return nil
	}
	policy := bindata.Read[networkingv1.NetworkPolicy]("agent/networkpolicy.yaml")
	policy.ObjectMeta = cluster.Meta(device, names.ComponentAgent, device.Name+"-agent")
	policy.Spec.PodSelector.MatchLabels = policy.Labels
	policy.Spec.Ingress[0].From[0].NamespaceSelector.MatchLabels = map[string]string{corev1.LabelMetadataName: c.cluster.Self.Namespace}
	return c.applyPolicy(ctx, policy)
}

func (c *Controller) applyPolicy(ctx context.Context, policy *networkingv1.NetworkPolicy) error {
	_, _, err := resourceapply.ApplyNetworkPolicy(ctx, c.cluster.Kube.NetworkingV1(), c.cluster.Recorder, policy, resourceapply.NewResourceCache())
	return err
}
