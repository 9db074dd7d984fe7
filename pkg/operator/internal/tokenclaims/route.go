package tokenclaims

import (
	"encoding/json"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/devices"
)

// route is how an HSMDevice's spec leads an agent to its token. Each field is a hash.
type route struct {
	// module is equal for two agents whose PKCS#11 modules are sure to show the same tokens. It is empty for an agent
	// that may have tokens of its own.
	module string
	// selector is equal for two agents that choose among those tokens in the same way.
	selector string
	// spec changes whenever the agent may get another token. Unlike module, it is never empty.
	spec string
}

func routeOf(device *v1alpha1.HSMDevice, token v1alpha1.PoolDevice) route {
	pkcs11, pod := device.Spec.PKCS11, device.Spec.Agent
	// These types always encode.
	config, _ := json.Marshal(v1alpha1.Agent{Image: pod.Image, Env: pod.Env, Volumes: pod.Volumes, VolumeMounts: pod.VolumeMounts})
	selector, _ := json.Marshal(v1alpha1.PKCS11{TokenLabel: pkcs11.TokenLabel, TokenSerial: pkcs11.TokenSerial, SlotID: pkcs11.SlotID})

	r := route{selector: names.Hash(string(selector))}
	r.spec = names.Hash(devices.Module(device), string(config), r.selector)
	if token.USB != nil || usesStateOfItsPod(pod) {
		return r
	}

	var namespace string
	if usesItsNamespace(pod) {
		namespace = device.Namespace
	}
	r.module = names.Hash(token.NodeName, namespace, devices.Module(device), string(config))
	return r
}

// usesStateOfItsPod reports whether two pods with this spec may see different things, as they do in an emptyDir.
func usesStateOfItsPod(pod v1alpha1.Agent) bool {
	isPodsOwn := func(v corev1.Volume) bool {
		return !isOutsideNamespaces(v) && v.ConfigMap == nil && v.Secret == nil && v.PersistentVolumeClaim == nil
	}
	describesPod := func(env corev1.EnvVar) bool { return env.ValueFrom != nil && env.ValueFrom.FieldRef != nil }
	return slices.ContainsFunc(pod.Volumes, isPodsOwn) || slices.ContainsFunc(pod.Env, describesPod)
}

// usesItsNamespace reports whether the spec names an object, such as a ConfigMap, that differs by namespace.
func usesItsNamespace(pod v1alpha1.Agent) bool {
	return slices.ContainsFunc(pod.Volumes, func(v corev1.Volume) bool { return !isOutsideNamespaces(v) }) ||
		slices.ContainsFunc(pod.Env, func(env corev1.EnvVar) bool { return env.ValueFrom != nil })
}

func isOutsideNamespaces(volume corev1.Volume) bool {
	return volume.HostPath != nil || volume.NFS != nil
}
