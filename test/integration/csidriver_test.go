package integration

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/checkout"
)

// shortTempDir is for sockets, whose paths must be shorter than a test's own directory may be.
func (e *env) shortTempDir() string {
	dir, err := os.MkdirTemp("", "hsm")
	require.NoError(e, err)
	e.Cleanup(func() { _ = os.RemoveAll(dir) })
	return dir
}

// background starts a program that ends with the test, or when stop is called. Its output goes to a file.
func (e *env) background(cmd *exec.Cmd, log string) (stop func()) {
	file, err := os.OpenFile(log, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	require.NoError(e, err)
	defer file.Close()
	cmd.Stdout, cmd.Stderr = file, file
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	require.NoError(e, cmd.Start())

	stop = func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	}
	e.Cleanup(stop)
	return stop
}

// csiDriver is the real Secrets Store CSI Driver on one node. The test takes the kubelet's part.
type csiDriver struct {
	*env
	node, dir string
	pid       int
}

// startCSIDriver turns the provider on, and runs the driver in a mount namespace of its own.
func (e *env) startCSIDriver(node string) *csiDriver {
	deploy := checkout.Path("_output/tools/csi-deploy")
	e.kubectl("apply", "-f", deploy+"/secrets-store.csi.x-k8s.io_secretproviderclasses.yaml",
		"-f", deploy+"/secrets-store.csi.x-k8s.io_secretproviderclasspodstatuses.yaml")
	e.kubectl("wait", "--for=condition=Established", "crd", "--all")
	e.patchOperator(`{"csi": {"enabled": true}}`)

	c := &csiDriver{env: e, node: node, dir: e.shortTempDir()}
	providers := filepath.Join(c.dir, "providers")
	require.NoError(e, os.Symlink(e.HostPath(node, "/var/run/secrets-store-csi-providers"), providers))
	unshare, err := exec.LookPath("unshare")
	require.NoError(e, err)

	cmd := e.Command(context.Background(), unshare, "--map-root-user", "--mount", "secrets-store-csi-driver",
		"--endpoint=unix://"+c.dir+"/csi.sock", "--nodeid="+node, "--metrics-addr=0",
		"--provider-volume="+providers, "--additional-provider-volume-paths="+providers,
		"--enable-secret-rotation", "--rotation-poll-interval=1ms")
	e.background(cmd, e.Path("logs", "csi-driver-"+node+".log"))
	c.pid = cmd.Process.Pid
	return c
}

// newPod makes a pod on the driver's node, and a SecretProviderClass for an HSMSecret. All have one name.
func (c *csiDriver) newPod(namespace, name, hsmSecret string) *corev1.Pod {
	c.Helper()
	c.eventually(func(t *assert.CollectT) {
		// This fails until the namespace has its service account.
		assert.NoError(t, c.tryApply(namespace, fmt.Sprintf(`apiVersion: secrets-store.csi.x-k8s.io/v1
kind: SecretProviderClass
metadata: {name: %s}
spec: {provider: hsm, parameters: {hsmSecret: %q}}
---
apiVersion: v1
kind: Pod
metadata: {name: %[1]s}
spec:
  nodeName: %[3]s
  containers: [{name: app, image: app}]
  volumes: [{name: v, csi: {driver: secrets-store.csi.k8s.io, readOnly: true, volumeAttributes: {secretProviderClass: %[1]s}}}]
`, name, hsmSecret, c.node)))
	})
	pod, err := c.Kube.CoreV1().Pods(namespace).Get(c.ctx, name, metav1.GetOptions{})
	require.NoError(c, err)
	return pod
}

// publish mounts a pod's volume, or has it rotated. Its error is what the kubelet would show as the pod's event.
func (c *csiDriver) publish(pod *corev1.Pod, attributes ...string) error {
	const prefix = "csi.storage.k8s.io/pod."
	args := []string{
		c.dir + "/csi.sock", filepath.Join(c.dir, string(pod.UID)), "secretProviderClass=" + pod.Name,
		prefix + "namespace=" + pod.Namespace, prefix + "name=" + pod.Name, prefix + "uid=" + string(pod.UID),
	}
	_, err := c.Run(c.ctx, "", "csi-publish", append(args, attributes...)...)
	return err
}

// files returns what a pod sees in its volume.
func (c *csiDriver) files(pod *corev1.Pod) map[string]string {
	dir := filepath.Join(fmt.Sprintf("/proc/%d/root", c.pid), c.dir, string(pod.UID))
	entries, _ := os.ReadDir(dir) // It has none before the first mount.
	files := map[string]string{}
	for _, file := range entries {
		if !strings.HasPrefix(file.Name(), "..") {
			content, err := os.ReadFile(filepath.Join(dir, file.Name()))
			require.NoError(c, err)
			files[file.Name()] = string(content)
		}
	}
	return files
}

func (c *csiDriver) awaitFiles(pod *corev1.Pod, want map[string]string) {
	c.Helper()
	c.eventually(func(t *assert.CollectT) {
		require.NoError(t, c.publish(pod))
		assert.Equal(t, want, c.files(pod))
	})
}

// awaitRefusal is for a pod that has yet to start.
func (c *csiDriver) awaitRefusal(pod *corev1.Pod, words string, attributes ...string) {
	c.Helper()
	c.eventually(func(t *assert.CollectT) { assert.ErrorContains(t, c.publish(pod, attributes...), words) })
	assert.Empty(c, c.files(pod))
}
