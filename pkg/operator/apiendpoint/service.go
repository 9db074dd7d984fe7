package apiendpoint

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/openshift/library-go/pkg/operator/resource/resourcemerge"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/bindata"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/apiresult"
)

const (
	// labelLeader marks the pod that the Service selects.
	labelLeader = "hsm.j5t.io/leader"
	// labelLegacyPlugin is for the kubectl plugin of the operator that this one replaces. That plugin forwards to the
	// first pod that has the label.
	labelLegacyPlugin = "control-plane"

	// plainServicePort is the Service's port for plain HTTP.
	plainServicePort = 8090
)

// applyService keeps the Service's selector and ports. Its type and node ports are the admin's to choose.
// library-go's ApplyService would reset those, and doesn't notice an edited port.
func (c *Controller) applyService(ctx context.Context, meta metav1.ObjectMeta, allowHTTP bool) error {
	required := c.requiredService(meta, allowHTTP)
	services := c.kube.CoreV1().Services(required.Namespace)
	existing, err := services.Get(ctx, required.Name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		_, err = services.Create(ctx, required, metav1.CreateOptions{})
		return err
	}
	if err != nil {
		return err
	}

	merged := existing.DeepCopy()
	resourcemerge.EnsureObjectMeta(new(bool), &merged.ObjectMeta, required.ObjectMeta)
	merged.Spec.Selector = required.Spec.Selector
	merged.Spec.Ports = required.Spec.Ports
	for i, port := range merged.Spec.Ports {
		merged.Spec.Ports[i].NodePort = nodePort(existing, port.Name)
	}
	if equality.Semantic.DeepEqual(merged, existing) {
		return nil
	}
	_, err = services.Update(ctx, merged, metav1.UpdateOptions{})
	return err
}

func (c *Controller) requiredService(meta metav1.ObjectMeta, allowHTTP bool) *corev1.Service {
	service := bindata.Read[corev1.Service]("api/service.yaml")
	service.ObjectMeta = meta
	if allowHTTP {
		service.Spec.Ports = append(service.Spec.Ports, corev1.ServicePort{
			Name:       "http",
			Protocol:   corev1.ProtocolTCP,
			Port:       plainServicePort,
			TargetPort: intstr.FromInt(c.config.PlainAddress.Port),
		})
	}
	return service
}

// nodePort returns the node port of a Service's named port, or 0 if there is none.
func nodePort(service *corev1.Service, portName string) int32 {
	for _, port := range service.Spec.Ports {
		if port.Name == portName {
			return port.NodePort
		}
	}
	return 0
}

// moveLeaderLabels puts the leader's labels on this pod. It also takes them from any other, since a leader that has
// died or hangs can't do that itself.
func (c *Controller) moveLeaderLabels(ctx context.Context) error {
	pods, err := c.leaderPods.List(labels.Everything())
	if err != nil {
		return err
	}

	var errs []error
	selfIsLabelled := false
	for _, pod := range pods {
		if pod.Name == c.operatorPod.Name {
			selfIsLabelled = pod.Labels[labelLeader] == "true" && pod.Labels[labelLegacyPlugin] != ""
			continue
		}
		errs = append(errs, c.patchLabels(ctx, pod.Name, labelChanges{labelLeader: nil, labelLegacyPlugin: nil}))
	}
	if !selfIsLabelled {
		leaderLabels := labelChanges{labelLeader: new("true"), labelLegacyPlugin: new("controller-manager")}
		errs = append(errs, c.patchLabels(ctx, c.operatorPod.Name, leaderLabels))
	}
	return errors.Join(errs...)
}

// labelChanges is the labels of a merge patch. A nil value removes the label.
type labelChanges map[string]*string

func (c *Controller) patchLabels(ctx context.Context, podName string, changes labelChanges) error {
	var patch struct {
		Metadata struct {
			Labels labelChanges `json:"labels"`
		} `json:"metadata"`
	}
	patch.Metadata.Labels = changes
	body, err := json.Marshal(patch)
	if err != nil {
		return err
	}

	pods := c.kube.CoreV1().Pods(c.operatorPod.Namespace)
	_, err = pods.Patch(ctx, podName, types.MergePatchType, body, metav1.PatchOptions{})
	return apiresult.IgnoreNotFound(err)
}
