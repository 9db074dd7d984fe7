// Package podtemplate fills in what the pods of the agents, of discovery and of the CSI provider have in common.
package podtemplate

import (
	"cmp"
	"fmt"
	"os"
	"strings"

	"github.com/openshift/library-go/pkg/operator/loglevel"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corelisters "k8s.io/client-go/listers/core/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/version"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/caches"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/settings"
)

const (
	// AnnotationOperatorVersion says which version of the operator has written a pod template.
	AnnotationOperatorVersion = "hsm.j5t.io/operator-version"

	// annotationPodSecurity copies the namespace's Pod Security level to a workload. When the level changes, so does
	// the workload, and its controller tries to create pods again at once and not after a long backoff.
	annotationPodSecurity = "hsm.j5t.io/pod-security"
	labelPodSecurity      = "pod-security.kubernetes.io/enforce"
)

// Filler completes pod templates from the operator's own pod and its settings.
type Filler struct {
	operatorPod *corev1.Pod
	settings    *settings.Settings
	namespaces  corelisters.NamespaceLister
}

// NewFiller returns a filler. A controller that uses it must watch Namespaces.
func NewFiller(operatorPod *corev1.Pod, settings *settings.Settings, namespaces corelisters.NamespaceLister) *Filler {
	return &Filler{operatorPod: operatorPod, settings: settings, namespaces: namespaces}
}

// Fill completes the pod template of one of a device's workloads, and gives its first container the arguments.
func (f *Filler) Fill(
	workload *metav1.ObjectMeta,
	template *corev1.PodTemplateSpec,
	device *v1alpha1.HSMDevice,
	args []string,
) {
	template.Spec.NodeSelector = device.Spec.NodeSelector
	template.Spec.Tolerations = append(template.Spec.Tolerations, device.Spec.Tolerations...)
	f.FillCommon(workload, template, args)
}

// FillCommon is Fill for a workload that belongs to no device.
func (f *Filler) FillCommon(workload *metav1.ObjectMeta, template *corev1.PodTemplateSpec, args []string) {
	namespace := caches.Namespace(f.namespaces, workload.Namespace)
	metav1.SetMetaDataAnnotation(workload, annotationPodSecurity, namespace.Labels[labelPodSecurity])

	template.Labels = workload.Labels
	metav1.SetMetaDataAnnotation(&template.ObjectMeta, AnnotationOperatorVersion, version.Version)
	template.Spec.ImagePullSecrets = pullSecrets(f.operatorPod, workload.Namespace)

	f.fillContainer(&template.Spec.Containers[0], args)
}

// pullSecrets returns the operator's own pull secrets, for a pod in a namespace. OpenShift gives a pod that names none
// the secret of its ServiceAccount for the internal registry. The operator's exists only in the operator's namespace,
// and naming it elsewhere would keep the pod from getting its own.
func pullSecrets(operatorPod *corev1.Pod, namespace string) []corev1.LocalObjectReference {
	var secrets []corev1.LocalObjectReference
	for _, secret := range operatorPod.Spec.ImagePullSecrets {
		isInjected := strings.HasPrefix(secret.Name, operatorPod.Spec.ServiceAccountName+"-dockercfg-")
		if !isInjected || namespace == operatorPod.Namespace {
			secrets = append(secrets, secret)
		}
	}
	return secrets
}

// fillContainer takes the image from RELATED_IMAGE_<CONTAINER> if that is set, and else uses the operator's own.
func (f *Filler) fillContainer(container *corev1.Container, args []string) {
	own := f.operatorPod.Spec.Containers[0]
	container.Image = cmp.Or(os.Getenv("RELATED_IMAGE_"+strings.ToUpper(container.Name)), own.Image)
	container.ImagePullPolicy = own.ImagePullPolicy

	for _, arg := range args {
		// Without the escape, the kubelet would expand $(NAME).
		container.Args = append(container.Args, strings.ReplaceAll(arg, "$", "$$"))
	}
	if operator := f.settings.Operator(); operator != nil {
		verbosity := loglevel.LogLevelToVerbosity(operator.Spec.LogLevel)
		container.Args = append(container.Args, fmt.Sprintf("--v=%d", verbosity))
	}
}
