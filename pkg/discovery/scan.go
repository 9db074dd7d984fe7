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

// scan lists the node's USB devices, apart from hubs, in the order of their ports. It opens none of them.
func scan(sysRoot string) (devices []v1alpha1.USBDevice, err error) {
	defer func() {
		// gousb panics where libusb can't start, as on a node with no USB.
		if cause := recover(); cause != nil {
			err = fmt.Errorf("libusb can't start: %v", cause)
		}
	}()

	// A container gets no hotplug events, so each scan needs a new libusb context in order to see a change.
	usb := gousb.NewContext()
	// Close fails only while a device is open.
	defer func() { _ = usb.Close() }()

	// OpenDevices shows the callback each device, and opens only those for which it returns true.
	_, err = usb.OpenDevices(func(descriptor *gousb.DeviceDesc) bool {
		if descriptor.Class != gousb.ClassHub {
			devices = append(devices, describeDevice(descriptor, sysRoot))
		}
		return false
	})
	if err != nil {
		// Another device's bad descriptor must not hide a token, so the scan still counts.
		klog.V(2).InfoS("Skipped a USB device", "cause", err)
	}

	slices.SortFunc(devices, func(a, b v1alpha1.USBDevice) int { return cmp.Compare(a.Port, b.Port) })
	return devices, nil
}

// describeDevice returns what a device shows on USB. Its strings come from sysfs, since reading them from the device
// would need the right to open it.
func describeDevice(descriptor *gousb.DeviceDesc, sysRoot string) v1alpha1.USBDevice {
	port := portName(descriptor)
	sysfsDir := filepath.Join(sysRoot, "bus/usb/devices", port)
	return v1alpha1.USBDevice{
		VendorID:     descriptor.Vendor.String(),
		ProductID:    descriptor.Product.String(),
		SerialNumber: readAttribute(sysfsDir, "serial"),
		Manufacturer: readAttribute(sysfsDir, "manufacturer"),
		Product:      readAttribute(sysfsDir, "product"),
		Port:         port,
		DevicePath:   fmt.Sprintf("/dev/bus/usb/%03d/%03d", descriptor.Bus, descriptor.Address),
	}
}

// portName returns a device's name in sysfs: its bus and the chain of ports that leads to it, such as 1-2.4.
func portName(descriptor *gousb.DeviceDesc) string {
	ports := make([]string, len(descriptor.Path))
	for i, port := range descriptor.Path {
		ports[i] = strconv.Itoa(port)
	}
	return fmt.Sprintf("%d-%s", descriptor.Bus, strings.Join(ports, "."))
}

// readAttribute returns one of a device's sysfs attributes as valid UTF-8, or "" if the device doesn't have it.
func readAttribute(sysfsDir, name string) string {
	value, _ := os.ReadFile(filepath.Join(sysfsDir, name))
	return strings.ToValidUTF8(strings.TrimSpace(string(value)), "?")
}
