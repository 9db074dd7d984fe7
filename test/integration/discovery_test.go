package integration

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/discovery"
)

// startUSBDevice runs discovery on one node, for an id that no real device has.
func (e *env) startUSBDevice(node string) *device {
	d := &device{env: e}
	require.NoError(e, e.tryApply(operatorNamespace, fmt.Sprintf(`
apiVersion: hsm.j5t.io/v1alpha1
kind: HSMDevice
metadata: {name: %s}
spec:
  deviceType: PicoHSM
  discovery: {usb: {vendorId: "FFFE", productId: "00aB"}}
  nodeSelector: {kubernetes.io/hostname: %s}
  tolerations: [{key: edge, operator: Exists}]
  maxDevices: 2
  pkcs11: {slotId: 0, pinSecret: {name: pin, key: pin, namespace: elsewhere}}
  mirroring: {policy: ReadOnly, syncInterval: 60, targetNodes: [a], primaryNode: a, autoFailover: true}`, e.name, node)))
	e.Cleanup(func() { _ = e.hsm.HSMDevices(operatorNamespace).Delete(e.ctx, e.name, metav1.DeleteOptions{}) }) // The test may have done so.
	return d
}

// report stands in for a plugged token, once discovery has made its own first report. make e2e has real USB.
func (d *device) report(devices ...v1alpha1.USBDevice) {
	d.Helper()
	report, err := json.Marshal(discovery.Report{Devices: append([]v1alpha1.USBDevice{}, devices...)})
	require.NoError(d, err)
	d.eventually(func(t *assert.CollectT) {
		pods := d.pods("discovery")
		require.Len(t, pods, 1)
		require.NotEmpty(t, pods[0].Annotations["hsm.j5t.io/device-report"])
		pods[0].Annotations["hsm.j5t.io/device-report"] = string(report)
		_, err := d.Kube.CoreV1().Pods(operatorNamespace).Update(d.ctx, &pods[0], metav1.UpdateOptions{})
		assert.NoError(t, err)
	})
}

func usbToken(serial string, port, address int) v1alpha1.USBDevice {
	return v1alpha1.USBDevice{
		VendorID: "fffe", ProductID: "00ab", SerialNumber: serial, Port: fmt.Sprint("1-", port),
		DevicePath: fmt.Sprintf("/dev/bus/usb/001/%03d", address), Resource: fmt.Sprint("hsm.j5t.io/token-", len(serial)),
	}
}

func (d *device) awaitDeployments(count int) (found []appsv1.Deployment) {
	d.Helper()
	d.eventually(func(t *assert.CollectT) {
		list, err := d.Kube.AppsV1().Deployments(operatorNamespace).List(d.ctx, metav1.ListOptions{LabelSelector: "hsm.j5t.io/device=" + d.name})
		require.NoError(t, err)
		found = list.Items
		assert.Len(t, found, count)
	})
	return found
}

func (d *device) awaitDaemonSet(check func(*assert.CollectT, *appsv1.DaemonSet)) {
	d.Helper()
	d.eventually(func(t *assert.CollectT) {
		daemons, err := d.Kube.AppsV1().DaemonSets(operatorNamespace).Get(d.ctx, d.name+"-discovery", metav1.GetOptions{})
		require.NoError(t, err)
		check(t, daemons)
	})
}

func TestTheDaemonSetAndPoolFollowTheirDevice(t *testing.T) {
	t.Parallel()
	d := newEnv(t).startUSBDevice("node-1")
	asShipped := func(t *assert.CollectT, daemons *appsv1.DaemonSet) {
		assert.Equal(t, map[string]string{
			"app.kubernetes.io/name": "hsm-secrets-operator", "app.kubernetes.io/component": "discovery", "hsm.j5t.io/device": d.name,
		}, daemons.Labels)
		assert.Equal(t, "HSMDevice", metav1.GetControllerOf(daemons).Kind)
		assert.Equal(t, "50%", daemons.Spec.UpdateStrategy.RollingUpdate.MaxUnavailable.String())
		pod := daemons.Spec.Template.Spec
		assert.Contains(t, pod.Tolerations, corev1.Toleration{Key: "edge", Operator: corev1.TolerationOpExists})
		assert.Equal(t, "node-1", pod.NodeSelector[corev1.LabelHostname])
		require.Len(t, pod.Containers, 1)
		assert.Regexp(t, `/hsm-secrets-operator:\d`, pod.Containers[0].Image)
		assert.Contains(t, pod.Containers[0].Args, "--usb=FFFE:00aB")
		writable := map[string]bool{}
		for _, mount := range pod.Containers[0].VolumeMounts {
			writable[mount.Name] = !mount.ReadOnly
		}
		assert.Equal(t, map[string]bool{"dev": false, "sys": false, "run-udev": false, "device-plugins": true, "plugins-registry": false}, writable)
	}
	for _, harm := range []string{
		"get hsmdevices", "set image daemonset/%s-discovery discovery=other", "delete daemonset %s-discovery",
		`patch hsmpool %s-pool --type=merge -p {"spec":{"gracePeriod":"1s"},"metadata":{"labels":null}}`, "delete hsmpool %s-pool",
	} {
		d.kubectl(strings.Fields("-n " + operatorNamespace + " " + strings.ReplaceAll(harm, "%s", d.name))...)
		d.awaitDaemonSet(asShipped)
		d.eventually(func(t *assert.CollectT) {
			pool, err := d.hsm.HSMPools(operatorNamespace).Get(d.ctx, d.name+"-pool", metav1.GetOptions{})
			require.NoError(t, err)
			assert.Equal(t, "5m0s", pool.Spec.GracePeriod)
			assert.Equal(t, d.name, pool.Labels["hsm.j5t.io/device"])
		})
	}

	d.patch(`{"discovery":{"usb":[{"vendorId":"fffe","productId":"0001","serialNumber":"S"},{"vendorId":"fffe","productId":"0002"}]}}`)
	d.awaitDaemonSet(func(t *assert.CollectT, daemons *appsv1.DaemonSet) {
		assert.Subset(t, daemons.Spec.Template.Spec.Containers[0].Args, []string{"--usb=fffe:0001:S", "--usb=fffe:0002"})
	})
	d.report()
	account := "--as=system:serviceaccount:" + operatorNamespace + ":" + d.name + "-discovery"
	_, err := d.Run(d.ctx, "", "kubectl", "-n", operatorNamespace, "auth", "can-i", "patch", "pod/"+d.leader(), account)
	require.Error(t, err, "discovery may patch only its own pods")

	d.kubectl("-n", operatorNamespace, "delete", "hsmdevice", d.name)
	d.eventually(func(t *assert.CollectT) {
		assert.Empty(t, d.kubectl("-n", operatorNamespace, "get", "hsmpools,daemonsets,pods,roles,serviceaccounts", "-o", "name", "-l", "hsm.j5t.io/device="+d.name))
	})
}

func TestEachUSBTokenGetsOneAgent(t *testing.T) {
	t.Parallel()
	d := newEnv(t).startUSBDevice("node-2")
	odd, none := strings.Repeat("Ünïcode/ serial ", 8), ""
	d.report(usbToken(odd, 1, 2))
	agent := d.awaitDeployments(1)[0]
	assert.Equal(t, "HSMPool", metav1.GetControllerOf(&agent).Kind)
	pod := agent.Spec.Template.Spec
	container := pod.Containers[0]
	assert.False(t, *pod.AutomountServiceAccountToken)
	assert.Equal(t, &corev1.SecurityContext{
		AllowPrivilegeEscalation: new(false), ReadOnlyRootFilesystem: new(true), Capabilities: &corev1.Capabilities{Drop: []corev1.Capability{"ALL"}},
	}, container.SecurityContext)
	assert.Contains(t, container.Resources.Limits, corev1.ResourceName(usbToken(odd, 1, 2).Resource))
	assert.Subset(t, container.Args, []string{"--module=opensc-pkcs11.so", "--pcscd", "--usb-id=fffe:00ab"})
	assert.Equal(t, []string{"node-2"}, pod.Affinity.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution.NodeSelectorTerms[0].MatchFields[0].Values)

	// A replug keeps the Deployment and replaces its pod.
	d.report(usbToken(odd, 4, 9))
	d.eventually(func(t *assert.CollectT) {
		replugged := d.awaitDeployments(1)[0]
		assert.Equal(t, agent.UID, replugged.UID)
		assert.NotEqual(t, agent.Spec.Template.Annotations, replugged.Spec.Template.Annotations)
	})
	tokens := []v1alpha1.USBDevice{usbToken(none, 1, 10), usbToken("A", 2, 11), usbToken(odd, 4, 9)}
	d.report(tokens...)
	d.awaitCondition("DeviceAggregation", "TooManyDevices", "3 tokens match")
	d.awaitDeployments(2)
	d.kubectl("-n", operatorNamespace, "get", "deployment", agent.Name)
	d.patch(`{"maxDevices":3}`)
	d.awaitDeployments(3)

	rival := newEnv(t).startUSBDevice("node-2")
	rival.report(tokens[1])
	rival.awaitCondition("Ready", "TokenTaken", "belongs to HSMDevice "+operatorNamespace+"/"+d.name)
	rival.awaitDeployments(0)

	// Its tokens outlast a lost discovery pod for the grace period, and are then free.
	d.patch(`{"nodeSelector":{"kubernetes.io/hostname":"no-such-node"}}`)
	d.awaitPool(func(t *assert.CollectT, status v1alpha1.HSMPoolStatus) {
		require.Len(t, status.Devices, 3)
		assert.NotNil(t, status.Devices[0].UnreportedSince)
	})
	d.awaitDeployments(3)
	d.patch(`{"discovery":{"gracePeriodSeconds":2}}`)
	d.awaitDeployments(0)
	rival.awaitDeployments(1)
}
