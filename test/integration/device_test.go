package integration

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/checkout"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/localcluster"
)

// device is a test's HSMDevice. Its tokens are on the first nodes, in order.
type device struct {
	*env
	tokens []*hsmtest.Token
	strict bool
}

// newDevice makes a device's PIN Secret and strict tokens. They are plugged in by start.
func (e *env) newDevice(tokens int) *device {
	d := &device{env: e, strict: true}
	for range tokens {
		d.addToken().Init(e, hsmtest.Label)
	}
	return d
}

// startDevice returns a device whose tokens are members, and which holds the entry "first".
func (e *env) startDevice(tokens int) *device {
	e.Helper()
	d := e.newDevice(tokens)
	d.start()
	d.found()
	return d
}

// startPlainDevice is startDevice for one SoftHSM that doesn't act as a card. The test's namespace may write to it.
func (e *env) startPlainDevice() *device {
	e.Helper()
	d := &device{env: e}
	d.addToken().Init(e, hsmtest.Label)
	d.start(func(spec *v1alpha1.HSMDeviceSpec) { spec.Access[0].Write = true })
	d.found()
	return d
}

func (d *device) found() {
	d.Helper()
	d.awaitStates(slices.Repeat([]string{"Ready"}, len(d.tokens))...)
	d.put("first", "1")
	d.awaitMembers(slices.Repeat([]string{"Ready"}, len(d.tokens))...)
	d.awaitRecordedKeys()
}

// awaitRecordedKeys waits until the pool knows each card by the key that the first write has made, which an agent reads
// at its next probe. A card that went before that would come back as another one, with a PIN that is not proven.
func (d *device) awaitRecordedKeys() {
	d.Helper()
	d.awaitPool(func(t *assert.CollectT, status v1alpha1.HSMPoolStatus) {
		for _, record := range status.PINs {
			isCard := func(token v1alpha1.PoolDevice) bool { return token.Name == record.Agent && token.Profile == "PicoHSM" }
			if slices.ContainsFunc(status.Devices, isCard) {
				assert.NotEqual(t, agent.NoPublicKey, record.PublicKey)
			}
		}
	})
}

// addToken adds a blank token for the next node.
func (d *device) addToken() *hsmtest.Token {
	token := hsmtest.BlankIn(d, d.HostPath(localcluster.Nodes[len(d.tokens)], d.name))
	if d.strict {
		token.Strict(d)
	}
	d.tokens = append(d.tokens, token)
	return token
}

func (d *device) start(edits ...func(*v1alpha1.HSMDeviceSpec)) {
	d.Helper()
	object := &v1alpha1.HSMDevice{ObjectMeta: metav1.ObjectMeta{Name: d.name}, Spec: v1alpha1.HSMDeviceSpec{
		DeviceType: v1alpha1.SoftHSM,
		Discovery:  v1alpha1.Discovery{Static: &v1alpha1.StaticDiscovery{Nodes: localcluster.Nodes[:len(d.tokens)]}},
		PKCS11:     v1alpha1.PKCS11{LibraryPath: d.tokens[0].Module, PINSecret: &v1alpha1.PINSecret{Name: d.name + "-pin"}},
		Access:     []v1alpha1.AccessRule{{Namespaces: []string{d.name}, Paths: []string{"*"}}},
		Agent: v1alpha1.Agent{
			Env:          []corev1.EnvVar{{Name: "SOFTHSM2_CONF", Value: "/token/softhsm2.conf"}, {Name: "STRICT_TOKEN_STATE", Value: "/token/card"}},
			Volumes:      []corev1.Volume{{Name: "token", VolumeSource: corev1.VolumeSource{HostPath: &corev1.HostPathVolumeSource{Path: "/" + d.name}}}},
			VolumeMounts: []corev1.VolumeMount{{Name: "token", MountPath: "/token"}},
		},
	}}
	for _, edit := range edits {
		edit(&object.Spec)
	}
	_, err := d.Kube.CoreV1().Secrets(operatorNamespace).Get(d.ctx, d.name+"-pin", metav1.GetOptions{})
	if err != nil && object.Spec.PKCS11.PINSource == "" {
		d.setPIN(hsmtest.PIN + "\n")
	}
	_, err = d.hsm.HSMDevices(operatorNamespace).Create(d.ctx, object, metav1.CreateOptions{})
	require.NoError(d, err)
	d.Cleanup(func() { _ = d.hsm.HSMDevices(operatorNamespace).Delete(d.ctx, d.name, metav1.DeleteOptions{}) }) // The test may have done so.
}

func (d *device) patch(spec string) {
	d.Helper()
	_, err := d.hsm.HSMDevices(operatorNamespace).Patch(d.ctx, d.name, types.MergePatchType, []byte(`{"spec":`+spec+`}`), metav1.PatchOptions{})
	require.NoError(d, err)
}

// plugOnly runs agents for these tokens alone, so that the others can be used elsewhere.
func (d *device) plugOnly(tokens ...int) {
	d.Helper()
	var nodes []string
	for _, i := range tokens {
		nodes = append(nodes, localcluster.Nodes[i])
	}
	list, err := json.Marshal(nodes)
	require.NoError(d, err)
	d.patch(`{"discovery":{"static":{"nodes":` + string(list) + `}}}`)
	d.eventually(func(t *assert.CollectT) {
		var running []string
		for _, pod := range d.pods("agent") {
			running = append(running, pod.Spec.NodeName)
		}
		assert.Equal(t, nodes, running)
	})
}

func (d *device) pods(component string) []corev1.Pod {
	pods, err := d.Kube.CoreV1().Pods("").List(d.ctx, metav1.ListOptions{LabelSelector: "hsm.j5t.io/device=" + d.name + ",app.kubernetes.io/component=" + component})
	require.NoError(d, err)
	slices.SortFunc(pods.Items, func(a, b corev1.Pod) int { return strings.Compare(a.Spec.NodeName, b.Spec.NodeName) })
	return pods.Items
}

func (d *device) awaitPods(component string, count int) {
	d.Helper()
	d.eventually(func(t *assert.CollectT) { assert.Len(t, d.pods(component), count) })
}

func (d *device) killAgent(i int) {
	d.Helper()
	d.eventually(func(t *assert.CollectT) {
		assert.NoError(t, d.Signal(operatorNamespace, d.pods("agent")[i].Name, syscall.SIGKILL))
	})
}

func (d *device) setPIN(pin string) {
	d.Helper()
	secrets := d.Kube.CoreV1().Secrets(operatorNamespace)
	secret := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: d.name + "-pin"}, Data: map[string][]byte{"pin": []byte(pin)}}
	if _, err := secrets.Update(d.ctx, secret, metav1.UpdateOptions{}); err != nil {
		_, err = secrets.Create(d.ctx, secret, metav1.CreateOptions{})
		require.NoError(d, err)
	}
}

// try runs kubectl hsm as the cluster's admin.
func (d *device) try(stdin string, args ...string) (string, error) {
	return d.Run(d.ctx, stdin, "kubectl", append([]string{"hsm", "--device", d.name}, args...)...)
}

func (d *device) do(args ...string) string {
	d.Helper()
	output, err := d.try("", args...)
	require.NoError(d, err)
	return output
}

func (d *device) refused(words string, args ...string) {
	d.Helper()
	_, err := d.try("", args...)
	require.ErrorContains(d, err, words)
}

func (d *device) put(path, value string) {
	d.Helper()
	d.do("create", path, "--from-literal", "k="+value)
}

func (d *device) value(path string) string {
	d.Helper()
	return d.do("get", path, "--key", "k")
}

// awaitStored is value for an agent that may have yet to be unlocked.
func (d *device) awaitStored(path, value string) {
	d.Helper()
	d.eventually(func(t *assert.CollectT) {
		stored, err := d.try("", "get", path, "--key", "k")
		assert.NoError(t, err)
		assert.Equal(t, value, stored)
	})
}

// bare runs the token command on a token that no agent has.
func (d *device) bare(token *hsmtest.Token, pin string, args ...string) string {
	d.Helper()
	cmd := exec.CommandContext(d.ctx, checkout.Path("bin/hsm-secrets-operator"),
		append([]string{"token", "--module", token.Module, "--pin-file", d.file(pin)}, args...)...)
	var stderr strings.Builder
	cmd.Env, cmd.Stderr = token.Environ(), &stderr
	output, err := cmd.Output()
	require.NoError(d, err, stderr.String())
	return string(output)
}

func (e *env) file(content string) string {
	name := filepath.Join(e.TempDir(), "file")
	require.NoError(e, os.WriteFile(name, []byte(content), 0o600))
	return name
}

func (d *device) awaitPool(check func(t *assert.CollectT, status v1alpha1.HSMPoolStatus)) (status v1alpha1.HSMPoolStatus) {
	d.Helper()
	d.eventually(func(t *assert.CollectT) {
		pool, err := d.hsm.HSMPools(operatorNamespace).Get(d.ctx, d.name+"-pool", metav1.GetOptions{})
		require.NoError(t, err)
		status = pool.Status
		check(t, status)
	})
	return status
}

func (d *device) awaitCondition(kind, reason string, words ...string) {
	d.Helper()
	d.awaitPool(func(t *assert.CollectT, status v1alpha1.HSMPoolStatus) {
		assertCondition(t, status.Conditions, kind, reason, words...)
	})
}

// awaitStates waits for the agents to show these states, in the order of their nodes.
func (d *device) awaitStates(states ...string) []v1alpha1.PoolDevice {
	d.Helper()
	return d.awaitPool(func(t *assert.CollectT, status v1alpha1.HSMPoolStatus) {
		var got []string
		for _, token := range status.Devices {
			got = append(got, token.State)
		}
		assert.Equal(t, states, got, "%+v", status.Devices)
	}).Devices
}

// awaitMembers waits for the members to have these states, in any order.
func (d *device) awaitMembers(states ...string) []v1alpha1.PoolMember {
	d.Helper()
	return d.awaitPool(func(t *assert.CollectT, status v1alpha1.HSMPoolStatus) {
		var got []string
		for _, member := range status.Members {
			got = append(got, member.State)
		}
		assert.ElementsMatch(t, states, got, "%+v", status.Devices)
	}).Members
}

// exports stops the agents, and returns what each token holds.
func (d *device) exports() (all []string) {
	d.Helper()
	require.NoError(d, d.hsm.HSMDevices(operatorNamespace).Delete(d.ctx, d.name, metav1.DeleteOptions{}))
	d.awaitPods("agent", 0)
	for _, token := range d.tokens {
		all = append(all, d.bare(token, hsmtest.PIN, "export", "--plaintext"))
	}
	return all
}
