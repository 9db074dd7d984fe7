package agents

import (
	"cmp"
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/bindata"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
)

func accountName(device *v1alpha1.HSMDevice) string {
	return device.Name + "-agent"
}

// scc allows a hostPath only to the agents of a device that asks for one.
func scc(device *v1alpha1.HSMDevice) cluster.SCC {
	if slices.ContainsFunc(device.Spec.Agent.Volumes, func(v corev1.Volume) bool { return v.HostPath != nil }) {
		return cluster.SCCAgentHostPath
	}
	return cluster.SCCAgent
}

func (c *controller) deployment(device *v1alpha1.HSMDevice, pool *v1alpha1.HSMPool, token v1alpha1.PoolDevice) *appsv1.Deployment {
	d := bindata.Read[appsv1.Deployment]("agent/deployment.yaml")
	d.ObjectMeta = cluster.Meta(device, names.ComponentAgent, token.Name)
	d.Labels[names.LabelAgent], d.OwnerReferences = token.Name, cluster.OwnedBy(pool, "HSMPool")
	d.Spec.Selector = &metav1.LabelSelector{MatchLabels: d.Labels}
	template := &d.Spec.Template
	c.FillPod(&d.ObjectMeta, template, device, args(device, token))

	spec, extra := &template.Spec, device.Spec.Agent.DeepCopy()
	spec.ServiceAccountName, spec.Volumes[0].Secret.SecretName = accountName(device), names.AgentTLS(device.Name)
	spec.Volumes = append(spec.Volumes, extra.Volumes...)
	// Unlike nodeName, this lets the scheduler wait for the token to be offered.
	spec.Affinity = &corev1.Affinity{NodeAffinity: &corev1.NodeAffinity{RequiredDuringSchedulingIgnoredDuringExecution: &corev1.NodeSelector{
		NodeSelectorTerms: []corev1.NodeSelectorTerm{{MatchFields: []corev1.NodeSelectorRequirement{
			{Key: metav1.ObjectNameField, Operator: corev1.NodeSelectorOpIn, Values: []string{token.NodeName}},
		}}},
	}}}

	container := &spec.Containers[0]
	container.Image, container.Env = cmp.Or(extra.Image, container.Image), extra.Env
	container.VolumeMounts = append(container.VolumeMounts, extra.VolumeMounts...)
	container.Resources = *cmp.Or(extra.Resources, &container.Resources)
	if token.USB != nil {
		if container.Resources.Limits == nil {
			container.Resources.Limits = corev1.ResourceList{}
		}
		container.Resources.Limits[corev1.ResourceName(token.USB.Resource)] = resource.MustParse("1")
		// The kubelet gives a restarted container the device node that it had before, so a replug needs a new pod.
		metav1.SetMetaDataAnnotation(&template.ObjectMeta, "hsm.j5t.io/device-path", token.USB.DevicePath)
	}
	return d
}

func args(device *v1alpha1.HSMDevice, token v1alpha1.PoolDevice) []string {
	p := device.Spec.PKCS11
	args := []string{"--module=" + cluster.Module(device)}
	args = appendIfSet(args, "--token-label=%s", p.TokenLabel)
	args = appendIfSet(args, "--token-serial=%s", p.TokenSerial)
	args = appendIfSet(args, "--encryption=%s", p.Encryption)
	args = appendIfSet(args, "--max-objects=%d", p.Limits.MaxObjects)
	args = appendIfSet(args, "--max-object-size=%d", p.Limits.MaxObjectSize)
	args = appendIfSet(args, "--max-bytes=%d", p.Limits.MaxBytes)
	args = appendIfSet(args, "--call-timeout=%ds", p.CallTimeoutSeconds)
	if p.SlotID != nil {
		args = append(args, fmt.Sprintf("--slot-id=%d", *p.SlotID))
	}
	if token.USB != nil && device.Spec.DeviceType != v1alpha1.YubiHSM {
		args = append(args, "--pcscd", fmt.Sprintf("--usb-id=%s:%s", token.USB.VendorID, token.USB.ProductID))
	}
	return args
}

func appendIfSet[T comparable](args []string, format string, value T) []string {
	var unset T
	if value == unset {
		return args
	}
	return append(args, fmt.Sprintf(format, value))
}
