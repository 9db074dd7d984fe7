package cluster

import (
	"cmp"
	"fmt"
	"os"
	"strings"

	"github.com/openshift/library-go/pkg/operator/loglevel"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/version"
)

const podSecurityLabel = "pod-security.kubernetes.io/enforce"

// AnnotationOperatorVersion says which version of the operator has described a pod.
const AnnotationOperatorVersion = "hsm.j5t.io/operator-version"

// PodsOf returns a device's pods of one component.
func (c *Cluster) PodsOf(device *v1alpha1.HSMDevice, component string) []*corev1.Pod {
	pods, _ := c.Pods.Lister().Pods(device.Namespace).List(labels.SelectorFromSet(names.Labels(component, device.Name)))
	return pods
}

// AgentPod returns the pod that is, or is to become, the agent of that name. It is nil if there is none.
func (c *Cluster) AgentPod(device *v1alpha1.HSMDevice, agent string) *corev1.Pod {
	var newest *corev1.Pod
	for _, pod := range c.PodsOf(device, names.ComponentAgent) {
		ended := pod.DeletionTimestamp != nil || pod.Status.Phase == corev1.PodFailed || pod.Status.Phase == corev1.PodSucceeded
		if pod.Labels[names.LabelAgent] == agent && !ended && (newest == nil || newest.CreationTimestamp.Before(&pod.CreationTimestamp)) {
			newest = pod
		}
	}
	return newest
}

// FillPod completes the pod template of a workload that meta describes. The image is the configured one, else our own.
func (c *Cluster) FillPod(meta *metav1.ObjectMeta, template *corev1.PodTemplateSpec, device *v1alpha1.HSMDevice, args []string) {
	// A change here makes the workload's controller try again at once, in place of after a long backoff.
	metav1.SetMetaDataAnnotation(meta, "hsm.j5t.io/pod-security", c.Namespace(meta.Namespace).Labels[podSecurityLabel])
	template.Labels = meta.Labels
	metav1.SetMetaDataAnnotation(&template.ObjectMeta, AnnotationOperatorVersion, version.Version)
	spec, own := &template.Spec, c.Self.Spec.Containers[0]
	spec.NodeSelector, spec.ImagePullSecrets = device.Spec.NodeSelector, c.Self.Spec.ImagePullSecrets
	spec.Tolerations = append(spec.Tolerations, device.Spec.Tolerations...)

	container := &spec.Containers[0]
	container.Image = cmp.Or(os.Getenv("RELATED_IMAGE_"+strings.ToUpper(container.Name)), own.Image)
	container.ImagePullPolicy = own.ImagePullPolicy
	if operator := c.Operator(); operator != nil {
		args = append(args, fmt.Sprintf("--v=%d", loglevel.LogLevelToVerbosity(operator.Spec.LogLevel)))
	}
	for _, arg := range args {
		// The kubelet would expand $(NAME).
		container.Args = append(container.Args, strings.ReplaceAll(arg, "$", "$$"))
	}
}

// DevicesIn is a key function for a namespace, giving the devices in it.
func (c *Cluster) DevicesIn(namespace metav1.Object) (keys []string) {
	devices, _ := c.Custom.HSMDevices().Lister().HSMDevices(namespace.GetName()).List(labels.Everything())
	for _, device := range devices {
		keys = append(keys, Own(device)...)
	}
	return keys
}
