package discovery

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
)

const (
	classPerInterface = "00"
	classHub          = "09"
)

// mockDevice describes a device on bus 1 to umockdev. It has no recording, so opening it would fail.
func mockDevice(sysPath string, address int, class, id string, attributes ...string) string {
	return fmt.Sprintf(`P: /devices/pci0000:00/0000:00:14.0/%[1]s
N: bus/usb/001/%03[2]d
E: SUBSYSTEM=usb
E: DEVTYPE=usb_device
E: DEVNAME=/dev/bus/usb/001/%03[2]d
A: busnum=1\n
A: devnum=%[2]d\n
A: speed=12\n
A: bConfigurationValue=1\n
H: descriptors=12010002%[3]s000040%[4]s01010000000109021200010100803209040000000B000000
%[5]s
`, sysPath, address, class, strings.ToUpper(id[2:4]+id[:2]+id[7:]+id[5:7]), strings.Join(append(attributes, ""), "\n"))
}

var mockBus = mockDevice("usb1/1-2/1-2.4", 9, classPerInterface, "2e8a:10fd") +
	mockDevice("usb1/1-2", 8, classHub, "05e3:0608") +
	mockDevice("usb1/1-1", 7, classPerInterface, "20a0:4230", `A: serial=DENK0100001    \n`, `A: manufacturer=Nitrokey\n`, `A: product=Nitrokey HSM\n`) +
	mockDevice("usb1/1-3", 10, classPerInterface, "046d:c31c", `H: product=4BFF0A`) +
	mockDevice("usb1", 1, classHub, "1d6b:0002")

// withUSB runs the calling test again under umockdev, which has to be loaded before libusb.
// It returns the mock's sysfs in that run, and "" in the first.
func withUSB(t *testing.T, devices string) string {
	t.Helper()
	if dir := os.Getenv("UMOCKDEV_DIR"); dir != "" {
		return filepath.Join(dir, "sys")
	}
	description := filepath.Join(t.TempDir(), "usb.umockdev")
	require.NoError(t, os.WriteFile(description, []byte(devices), 0o600))
	output, err := exec.CommandContext(t.Context(), "umockdev-run", "--device", description, "--",
		os.Args[0], "-test.v", "-test.timeout=2m", "-test.run=^"+t.Name()+"$").CombinedOutput()
	require.NoError(t, err, "%s", output)
	require.Contains(t, string(output), "--- PASS: "+t.Name())
	return ""
}

func TestScanListsAllButHubs(t *testing.T) {
	sys := withUSB(t, mockBus)
	if sys == "" {
		return
	}
	nitrokey, keyboard := usbDevice("20a0:4230", "DENK0100001", "1-1", "001/007"), usbDevice("046d:c31c", "", "1-3", "001/010")
	nitrokey.Manufacturer, nitrokey.Product, keyboard.Product = "Nitrokey", "Nitrokey HSM", "K?"
	pico := usbDevice("2e8a:10fd", "", "1-2.4", "001/009")
	devices, err := scan(sys)
	require.NoError(t, err)
	assert.Equal(t, []v1alpha1.USBDevice{nitrokey, pico, keyboard}, devices)

	require.NoError(t, os.Remove(filepath.Join(sys, "bus/usb/devices/1-1")))
	devices, err = scan(sys)
	require.NoError(t, err)
	assert.Equal(t, []v1alpha1.USBDevice{pico, keyboard}, devices, "an unplug is seen with no hotplug event")
}

func TestTheCommandOffersAndReportsWhatIsOnUSB(t *testing.T) {
	sys := withUSB(t, mockBus)
	if sys == "" {
		return
	}
	reports := make(chan string, 100)
	api := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		assert.Equal(t, "PATCH /api/v1/namespaces/hsm/pods/discovery", r.Method+" "+r.URL.Path)
		var pod corev1.Pod
		assert.NoError(t, json.NewDecoder(r.Body).Decode(&pod))
		w.Header().Set("Content-Type", "application/json")
		assert.NoError(t, json.NewEncoder(w).Encode(pod))
		reports <- pod.Annotations[names.AnnotationReport]
	}))
	defer api.Close()
	kubeconfig := filepath.Join(t.TempDir(), "kubeconfig")
	require.NoError(t, clientcmd.WriteToFile(clientcmdapi.Config{
		Clusters: map[string]*clientcmdapi.Cluster{"test": {Server: api.URL}},
		Contexts: map[string]*clientcmdapi.Context{"test": {Cluster: "test"}}, CurrentContext: "test",
	}, kubeconfig))
	t.Setenv("POD_NAMESPACE", "hsm")
	t.Setenv("POD_NAME", "discovery")

	k, cmd := newKubelet(t), NewCommand()
	args, err := Args(hsmDevice(t, v1alpha1.PicoHSM, `{}`))
	require.NoError(t, err)
	cmd.SetArgs(append(args, "--sys-root="+sys, "--plugin-dir="+k.dir, "--kubeconfig="+kubeconfig, "--interval=10ms"))
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	ended := make(chan error, 1)
	go func() { ended <- cmd.ExecuteContext(ctx) }()

	report, ok := ReadReport(readyPod(<-reports))
	require.True(t, ok)
	assert.Empty(t, report.Error)
	require.Len(t, report.Devices, 2)
	k.assertAllocates(report.Devices[0])
	k.assertAllocates(report.Devices[1])

	require.NoError(t, os.Remove(filepath.Join(sys, "bus/usb/devices/1-1")))
	unplugged, _ := ReadReport(readyPod(<-reports))
	assert.Equal(t, Report{Devices: report.Devices[1:]}, unplugged)

	stop()
	require.NoError(t, <-ended)
	assert.Empty(t, k.sockets("hsm-*"))
}
