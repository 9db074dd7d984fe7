package agents

import (
	"cmp"
	"fmt"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/bindata"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/devices"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/owners"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/scc"
)

// annotationDevicePath makes a replug replace the agent's pod. Restarting its container is not enough, since the
// kubelet gives a restarted container the device node that it had before.
const annotationDevicePath = "hsm.j5t.io/device-path"

func serviceAccountName(device *v1alpha1.HSMDevice) string {
	return device.Name + "-agent"
}

// requiredSCC allows a hostPath only to the agents of a device that asks for one.
func requiredSCC(device *v1alpha1.HSMDevice) scc.Name {
	for _, volume := range device.Spec.Agent.Volumes {
		if volume.HostPath != nil {
			return scc.AgentHostPath
		}
	}
	return scc.Agent
}

// requiredDeployment returns the Deployment of one token's agent.
func (c *controller) requiredDeployment(
	device *v1alpha1.HSMDevice,
	pool *v1alpha1.HSMPool,
	token v1alpha1.PoolDevice,
) *appsv1.Deployment {
	deployment := bindata.Read[appsv1.Deployment]("agent/deployment.yaml")
	deployment.ObjectMeta = devices.ChildMeta(device, names.ComponentAgent, token.Name)
	deployment.Labels[names.LabelAgent] = token.Name
	deployment.OwnerReferences = owners.ControlledBy(pool, "HSMPool")
	deployment.Spec.Selector = &metav1.LabelSelector{MatchLabels: deployment.Labels}

	template := &deployment.Spec.Template
	c.podTemplates.Fill(&deployment.ObjectMeta, template, device, agentArgs(device, token))
	template.Spec.ServiceAccountName = serviceAccountName(device)
	template.Spec.Volumes[0].Secret.SecretName = names.AgentTLS(device.Name)
	template.Spec.Affinity = nodeAffinity(token.NodeName)

	applyOverrides(&template.Spec, device.Spec.Agent.DeepCopy())
	if token.USB != nil {
		requestUSBDevice(template, token.USB)
	}
	return deployment
}

// nodeAffinity pins a pod to a node. Unlike nodeName, it lets the scheduler wait until the node offers the token.
func nodeAffinity(nodeName string) *corev1.Affinity {
	onNode := corev1.NodeSelectorTerm{MatchFields: []corev1.NodeSelectorRequirement{{
		Key:      metav1.ObjectNameField,
		Operator: corev1.NodeSelectorOpIn,
		Values:   []string{nodeName},
	}}}
	return &corev1.Affinity{NodeAffinity: &corev1.NodeAffinity{
		RequiredDuringSchedulingIgnoredDuringExecution: &corev1.NodeSelector{
			NodeSelectorTerms: []corev1.NodeSelectorTerm{onNode},
		},
	}}
}

// applyOverrides adds an HSMDevice's spec.agent to a pod. The pod keeps parts of overrides, so pass a copy.
func applyOverrides(pod *corev1.PodSpec, overrides *v1alpha1.Agent) {
	pod.Volumes = append(pod.Volumes, overrides.Volumes...)

	container := &pod.Containers[0]
	container.Image = cmp.Or(overrides.Image, container.Image)
	container.Env = overrides.Env
	container.VolumeMounts = append(container.VolumeMounts, overrides.VolumeMounts...)
	if overrides.Resources != nil {
		container.Resources = *overrides.Resources
	}
}

// requestUSBDevice asks for the token's own device-plugin resource.
func requestUSBDevice(template *corev1.PodTemplateSpec, usb *v1alpha1.USBDevice) {
	resources := &template.Spec.Containers[0].Resources
	if resources.Limits == nil {
		resources.Limits = corev1.ResourceList{}
	}
	resources.Limits[corev1.ResourceName(usb.Resource)] = resource.MustParse("1")
	metav1.SetMetaDataAnnotation(&template.ObjectMeta, annotationDevicePath, usb.DevicePath)
}

// agentArgs returns the flags that tell an agent which token to open, and how.
func agentArgs(device *v1alpha1.HSMDevice, token v1alpha1.PoolDevice) []string {
	pkcs11 := device.Spec.PKCS11
	args := []string{"--module=" + devices.Module(device)}
	args = appendIfSet(args, "--token-label=%s", pkcs11.TokenLabel)
	args = appendIfSet(args, "--token-serial=%s", pkcs11.TokenSerial)
	args = appendIfSet(args, "--encryption=%s", pkcs11.Encryption)
	args = appendIfSet(args, "--max-objects=%d", pkcs11.Limits.MaxObjects)
	args = appendIfSet(args, "--max-object-size=%d", pkcs11.Limits.MaxObjectSize)
	args = appendIfSet(args, "--max-bytes=%d", pkcs11.Limits.MaxBytes)
	args = appendIfSet(args, "--call-timeout=%ds", pkcs11.CallTimeoutSeconds)
	args = appendIfSet(args, "--lock-after=%ds", pkcs11.LockAfterSeconds)
	switch pkcs11.PINSource {
	case v1alpha1.PINSourceFile:
		args = append(args, "--pin-file="+pkcs11.PINFile)
	case v1alpha1.PINSourceManual:
		args = append(args, "--hand-over-pin")
	}
	if pkcs11.SlotID != nil {
		args = append(args, fmt.Sprintf("--slot-id=%d", *pkcs11.SlotID))
	}

	// A YubiHSM is not a smart card, so it is not reached through pcscd.
	if token.USB != nil && device.Spec.DeviceType != v1alpha1.YubiHSM {
		args = append(args, "--pcscd", fmt.Sprintf("--usb-id=%s:%s", token.USB.VendorID, token.USB.ProductID))
	}
	return args
}

// appendIfSet adds a flag unless its value is the zero one.
func appendIfSet[T comparable](args []string, format string, value T) []string {
	var unset T
	if value == unset {
		return args
	}
	return append(args, fmt.Sprintf(format, value))
}
