package devicediscovery

import (
	"context"
	"path"
	"slices"
	"strings"

	"github.com/openshift/library-go/pkg/operator/resource/resourceapply"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/bindata"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/discovery"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/apiresult"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/apply"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/devices"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/scc"
)

// defaultKubeletDirectory is the one that the DaemonSet in bindata mounts from.
const defaultKubeletDirectory = "/var/lib/kubelet"

// applyDaemonSet applies the discovery DaemonSet, its ServiceAccount and that account's rights. They share one name.
func (c *controller) applyDaemonSet(ctx context.Context, device *v1alpha1.HSMDevice) error {
	meta := devices.ChildMeta(device, names.ComponentDiscovery, names.Discovery(device.Name))

	account := &corev1.ServiceAccount{ObjectMeta: meta}
	if _, _, err := resourceapply.ApplyServiceAccount(ctx, c.kube.CoreV1(), c.recorder, account); err != nil {
		return err
	}
	if err := c.allowReports(ctx, device, meta); err != nil {
		return err
	}
	if err := c.sccs.Grant(ctx, meta, scc.Discovery); err != nil {
		return err
	}

	args, err := discovery.Args(device)
	if err != nil {
		return err
	}
	required := bindata.Read[appsv1.DaemonSet]("discovery/daemonset.yaml")
	required.ObjectMeta = meta
	required.Spec.Selector = &metav1.LabelSelector{MatchLabels: meta.Labels}
	template := &required.Spec.Template
	template.Spec.ServiceAccountName = account.Name
	fitToNodes(&template.Spec, c.settings.DiscoveryPods())
	c.podTemplates.Fill(&required.ObjectMeta, template, device, args)
	return c.workloads.DaemonSet(ctx, required)
}

// fitToNodes applies the HSMOperator's spec.discovery to a pod. The paths inside the container stay the same.
func fitToNodes(pod *corev1.PodSpec, config v1alpha1.DiscoveryPods) {
	if config.SELinuxType != "" {
		pod.Containers[0].SecurityContext.SELinuxOptions.Type = config.SELinuxType
	}
	if config.KubeletDirectory == "" {
		return
	}
	for _, volume := range pod.Volumes {
		if subdirectory, isKubelets := strings.CutPrefix(volume.HostPath.Path, defaultKubeletDirectory); isKubelets {
			volume.HostPath.Path = path.Join(config.KubeletDirectory, subdirectory)
		}
	}
}

// allowReports lets the discovery pods patch themselves and no other pod. They report tokens in an annotation.
func (c *controller) allowReports(ctx context.Context, device *v1alpha1.HSMDevice, meta metav1.ObjectMeta) error {
	var podNames []string
	for _, pod := range devices.Pods(c.pods, device, names.ComponentDiscovery) {
		podNames = append(podNames, pod.Name)
	}
	slices.Sort(podNames)
	return apply.RoleAndBinding(ctx, c.kube.RbacV1(), c.recorder, apply.Grant{
		Meta:    meta,
		Rules:   apply.RulesLimitedTo("discovery/role.yaml", podNames...),
		Subject: apply.ServiceAccountSubject(meta.Namespace, meta.Name),
	})
}

// removeDaemonSet revokes discovery's SCC, and deletes the DaemonSet if it is the device's own.
func (c *controller) removeDaemonSet(ctx context.Context, device *v1alpha1.HSMDevice) error {
	name := names.Discovery(device.Name)
	if err := c.sccs.Revoke(ctx, device, name); err != nil {
		return err
	}
	existing, err := c.daemonSets.DaemonSets(device.Namespace).Get(name)
	if err != nil {
		return apiresult.IgnoreNotFound(err)
	}
	if !metav1.IsControlledBy(existing, device) {
		return nil
	}
	err = c.kube.AppsV1().DaemonSets(device.Namespace).Delete(ctx, name, metav1.DeleteOptions{})
	return apiresult.IgnoreNotFound(err)
}
