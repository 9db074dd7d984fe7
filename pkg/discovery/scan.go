package discovery

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/google/gousb"
	"k8s.io/klog/v2"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
)

// scan lists the USB devices without opening any. Strings come from sysfs, since asking a device would need access to it.
func scan(sysRoot string) (devices []v1alpha1.USBDevice, err error) {
	defer func() {
		// gousb panics where libusb can't start, as on a node with no USB.
		if cause := recover(); cause != nil {
			err = fmt.Errorf("libusb can't start: %v", cause)
		}
	}()
	// A container gets no hotplug events, so only a new context sees a change.
	usb := gousb.NewContext()
	defer func() { _ = usb.Close() }() // It fails only while a device is open.
	if _, err := usb.OpenDevices(func(d *gousb.DeviceDesc) bool {
		if d.Class != gousb.ClassHub {
			devices = append(devices, describe(d, sysRoot))
		}
		return false
	}); err != nil {
		// Another device's bad descriptor must not hide a token.
		klog.V(2).InfoS("Skipped a USB device", "cause", err)
	}
	slices.SortFunc(devices, func(a, b v1alpha1.USBDevice) int { return cmp.Compare(a.Port, b.Port) })
	return devices, nil
}

func describe(d *gousb.DeviceDesc, sysRoot string) v1alpha1.USBDevice {
	ports := make([]string, len(d.Path))
	for i, port := range d.Path {
		ports[i] = strconv.Itoa(port)
	}
	port := fmt.Sprintf("%d-%s", d.Bus, strings.Join(ports, "."))
	attribute := func(name string) string {
		value, _ := os.ReadFile(filepath.Join(sysRoot, "bus/usb/devices", port, name)) // A device need not have it.
		return strings.ToValidUTF8(strings.TrimSpace(string(value)), "?")
	}
	return v1alpha1.USBDevice{
		VendorID: d.Vendor.String(), ProductID: d.Product.String(),
		SerialNumber: attribute("serial"), Manufacturer: attribute("manufacturer"), Product: attribute("product"),
		Port: port, DevicePath: fmt.Sprintf("/dev/bus/usb/%03d/%03d", d.Bus, d.Address),
	}
}
