// Package mounts decides which HSMSecret a CSI provider may have.
//
// A provider runs on every node, so whoever has one node has one. It is believed in nothing but its node's name, which
// Kubernetes has signed. Everything else is read from the API server: the pod, its volume and its SecretProviderClass.
package mounts

import (
	"context"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/access"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/apiresult"
)

const (
	driverName = "secrets-store.csi.k8s.io"
	// classAttribute is the volume attribute that names a SecretProviderClass.
	classAttribute = "secretProviderClass"
	// hsmSecretParameter is the parameter of a SecretProviderClass that names an HSMSecret.
	hsmSecretParameter = "hsmSecret"
)

var classResource = schema.GroupVersionResource{Group: "secrets-store.csi.x-k8s.io", Version: "v1", Resource: "secretproviderclasses"}

// Resolver serves the providers' requests.
type Resolver struct {
	Pods    corev1client.PodsGetter
	Dynamic dynamic.Interface
	// Files makes an HSMSecret's files.
	Files func(context.Context, cache.ObjectName) (wire.Mount, error)
}

// Mount returns the content of a volume, if its pod runs on that node. The HSMSecret is always of the pod's namespace.
func (r Resolver) Mount(ctx context.Context, node string, request wire.MountRequest) (wire.Mount, error) {
	pod, err := apiresult.NilIfNotFound(r.Pods.Pods(request.Namespace).Get(ctx, request.Pod, metav1.GetOptions{}))
	if err != nil {
		return wire.Mount{}, fmt.Errorf("%w: reading the pod: %w", mirror.ErrUnavailable, err)
	}
	// One answer for all cases, so that a node learns nothing of the pods on other nodes.
	if !mounts(pod, node, request) {
		return wire.Mount{}, fmt.Errorf("%w: node %s runs no pod %s/%s with that UID and a volume of SecretProviderClass %s",
			access.ErrDenied, node, request.Namespace, request.Pod, request.Class)
	}

	classes := r.Dynamic.Resource(classResource).Namespace(pod.Namespace)
	class, err := apiresult.NilIfNotFound(classes.Get(ctx, request.Class, metav1.GetOptions{}))
	if err != nil {
		return wire.Mount{}, fmt.Errorf("%w: reading the SecretProviderClass: %w", mirror.ErrUnavailable, err)
	}
	if class == nil {
		return wire.Mount{}, fmt.Errorf("SecretProviderClass %s: %w; create it", request.Class, entry.ErrNotFound)
	}
	name, err := hsmSecretOf(class)
	if err != nil {
		return wire.Mount{}, err
	}
	return r.Files(ctx, cache.NewObjectName(pod.Namespace, name))
}

// mounts reports whether a pod, which may be nil, is the one that a provider on that node may ask for.
func mounts(pod *corev1.Pod, node string, request wire.MountRequest) bool {
	if pod == nil || string(pod.UID) != request.PodUID || pod.Spec.NodeName != node {
		return false
	}
	// A node can make a mirror pod by itself, in any namespace.
	_, isMirror := pod.Annotations[corev1.MirrorPodAnnotationKey]
	if isMirror || pod.Status.Phase == corev1.PodSucceeded || pod.Status.Phase == corev1.PodFailed {
		return false
	}
	return slices.ContainsFunc(pod.Spec.Volumes, func(volume corev1.Volume) bool {
		return volume.CSI != nil && volume.CSI.Driver == driverName && volume.CSI.VolumeAttributes[classAttribute] == request.Class
	})
}

func hsmSecretOf(class *unstructured.Unstructured) (string, error) {
	// A field of another type counts as missing.
	provider, _, _ := unstructured.NestedString(class.Object, "spec", "provider")
	name, _, _ := unstructured.NestedString(class.Object, "spec", "parameters", hsmSecretParameter)
	if provider != names.CSIProviderID || name == "" {
		return "", fmt.Errorf("%w SecretProviderClass %s: it needs provider: %s, and an HSMSecret's name as parameters.%s",
			entry.ErrInvalid, class.GetName(), names.CSIProviderID, hsmSecretParameter)
	}
	return name, nil
}
