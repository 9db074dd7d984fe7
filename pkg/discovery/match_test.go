package discovery

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
)

func usbDevice(id, serial, port, node string) v1alpha1.USBDevice {
	vendor, product, _ := strings.Cut(id, ":")
	return v1alpha1.USBDevice{VendorID: vendor, ProductID: product, SerialNumber: serial, Port: port, DevicePath: "/dev/bus/usb/" + node}
}

func hsmDevice(t *testing.T, kind v1alpha1.DeviceType, discovery string) *v1alpha1.HSMDevice {
	t.Helper()
	device := &v1alpha1.HSMDevice{ObjectMeta: metav1.ObjectMeta{Namespace: "hsm", Name: "main"}, Spec: v1alpha1.HSMDeviceSpec{DeviceType: kind}}
	require.NoError(t, json.Unmarshal([]byte(discovery), &device.Spec.Discovery))
	return device
}

// matcherFor builds a device's matcher as its pod would: from the flags that Args returns.
func matcherFor(t *testing.T, device *v1alpha1.HSMDevice, flags ...string) *matcher {
	t.Helper()
	args, err := Args(device)
	require.NoError(t, err)
	d := &discoverer{}
	require.NoError(t, d.command().ParseFlags(append(args, flags...)))
	return &d.matcher
}

func TestMatch(t *testing.T) {
	all := []v1alpha1.USBDevice{
		usbDevice("20a0:4230", "DENK01", "1-1", "001/002"),
		usbDevice("20a0:4230", "DENK:02", "1-2", "001/003"),
		usbDevice("2e8a:10fd", "", "1-3", "001/004"),
		usbDevice("1050:0030", "7", "2-1", "002/002"),
		usbDevice("046d:c31c", "", "2-2", "002/003"),
	}
	dev := filepath.Join(t.TempDir(), "dev")
	for _, d := range all {
		node := dev + strings.TrimPrefix(d.DevicePath, "/dev")
		require.NoError(t, os.MkdirAll(filepath.Dir(node), 0o700))
		require.NoError(t, os.WriteFile(node, nil, 0o600))
	}
	for link, target := range map[string]string{"hsm0": "bus/usb/001/003", "hsm1": "hsm0", "hsm-stale": "bus/usb/001/099", "../linked": "dev"} {
		require.NoError(t, os.Symlink(target, filepath.Join(dev, link)))
	}

	for name, c := range map[string]struct {
		kind             v1alpha1.DeviceType
		discovery, ports string
	}{
		"one selector":        {v1alpha1.PicoHSM, `{"usb": {"vendorId": "20a0", "productId": "4230"}}`, "1-1 1-2"},
		"a list":              {v1alpha1.Generic, `{"usb": [{"vendorId": "2e8a", "productId": "10fd"}, {"vendorId": "1050", "productId": "0030"}]}`, "1-3 2-1"},
		"letter case":         {v1alpha1.Generic, `{"usb": {"vendorId": "0X2E8A", "productId": "10Fd"}}`, "1-3"},
		"no leading zeros":    {v1alpha1.Generic, `{"usb": {"vendorId": "1050", "productId": "30"}}`, "2-1"},
		"ids don't mix":       {v1alpha1.Generic, `{"usb": [{"vendorId": "20a0", "productId": "10fd"}, {"vendorId": "2e8a", "productId": "4230"}]}`, ""},
		"a serial":            {v1alpha1.Generic, `{"usb": {"vendorId": "20a0", "productId": "4230", "serialNumber": "denk:02"}}`, "1-2"},
		"a part of a serial":  {v1alpha1.Generic, `{"usb": {"vendorId": "20a0", "productId": "4230", "serialNumber": "DENK"}}`, ""},
		"Pico by default":     {v1alpha1.PicoHSM, `{}`, "1-1 1-2 1-3"},
		"Nitrokey by default": {v1alpha1.SmartCardHSM, `{}`, "1-1 1-2"},
		"YubiHSM by default":  {v1alpha1.YubiHSM, `{"usb": []}`, "2-1"},
		"autoDiscovery adds":  {v1alpha1.YubiHSM, `{"autoDiscovery": true, "usb": {"vendorId": "2e8a", "productId": "10fd"}}`, "1-3 2-1"},
		"a node":              {v1alpha1.PicoHSM, `{"devicePath": {"path": "/dev/bus/usb/002/002"}}`, "2-1"},
		"a glob":              {v1alpha1.PicoHSM, `{"devicePath": {"path": "/dev/bus/usb/*/002"}}`, "1-1 2-1"},
		"links":               {v1alpha1.PicoHSM, `{"devicePath": {"path": "/dev/hsm*"}}`, "1-2"},
		"a node and a selector": {
			v1alpha1.PicoHSM, `{"devicePath": {"path": "/dev/hsm0"}, "usb": {"vendorId": "20a0", "productId": "4230"}}`, "1-1 1-2",
		},
	} {
		t.Run(name, func(t *testing.T) {
			for _, root := range []string{dev, dev + "/", filepath.Join(dev, "../linked")} {
				var ports []string
				for _, d := range matcherFor(t, hsmDevice(t, c.kind, c.discovery), "--dev-root="+root).match(all) {
					ports = append(ports, d.Port)
				}
				assert.Equal(t, c.ports, strings.Join(ports, " "), root)
			}
		})
	}
}

func TestArgsRefusesWhatTheSchemaLetsThrough(t *testing.T) {
	for discovery, want := range map[string]string{
		`{"usb": "20a0:4230"}`:                                    "must be a selector",
		`{"usb": {"vendorId": 1050, "productId": "0030"}}`:        "must be a selector",
		`{"usb": {"vendorId": "20a0"}}`:                           `"" is not a USB id`,
		`{"usb": {"vendorId": "20g0", "productId": "4230"}}`:      `"20g0" is not a USB id`,
		`{"usb": {"vendorId": "20a0", "productId": "42300"}}`:     `"42300" is not a USB id`,
		`{"usb": {"vendorId": "20a0:4230", "productId": "4230"}}`: `"20a0:4230" is not a USB id`,
		`{"devicePath": {"path": "/dev/hsm["}}`:                   "devicePath.path: syntax error",
		`{"devicePath": {"path": "/dev/bus/*/[0-"}}`:              "devicePath.path: syntax error",
	} {
		_, err := Args(hsmDevice(t, v1alpha1.PicoHSM, discovery))
		assert.ErrorContains(t, err, want, discovery)
	}
}

func TestEachTokenHasAResourceOfItsOwn(t *testing.T) {
	const id = "20a0:4230"
	m := matcherFor(t, hsmDevice(t, v1alpha1.PicoHSM, `{}`))
	resource := func(d v1alpha1.USBDevice) string { return m.match([]v1alpha1.USBDevice{d})[0].Resource }

	seen := map[string]bool{}
	for _, d := range m.match([]v1alpha1.USBDevice{
		usbDevice(id, "A", "1-1", "001/002"),
		usbDevice(id, "twin", "1-2", "001/003"), usbDevice(id, "twin", "1-3", "001/004"),
		usbDevice(id, "", "1-4", "001/005"), usbDevice(id, "", "1-4.1", "001/006"),
		usbDevice(id, "any / 秘密", "1-5", "001/007"),
	}) {
		assert.Empty(t, validation.IsQualifiedName(d.Resource))
		seen[d.Resource] = true
	}
	assert.Len(t, seen, 6)
	assert.True(t, seen[resource(usbDevice(id, "A", "2-7", "002/009"))], "a serial follows its token to another port")
	assert.True(t, seen[resource(usbDevice(id, "", "1-4", "001/009"))], "a token without one is known by its port")

	m.hsmDevice = "hsm/other"
	assert.False(t, seen[resource(usbDevice(id, "A", "1-1", "001/002"))], "two plugins can't share a socket")
}

func FuzzParseSelector(f *testing.F) {
	for _, s := range []string{"", "20a0", "20A0:4230", "0x1050:30:a:b", "+1:-1", "1_0:fffff"} {
		f.Add(s)
	}
	f.Fuzz(func(t *testing.T, s string) {
		selector, err := parseSelector(s)
		if err != nil {
			assert.Zero(t, selector)
			return
		}
		id := selector.VendorID + ":" + selector.ProductID
		assert.Regexp(t, `^[0-9a-f]{4}:[0-9a-f]{4}$`, id)
		again, err := parseSelector(id + ":" + selector.SerialNumber)
		require.NoError(t, err)
		assert.Equal(t, selector, again)
	})
}
