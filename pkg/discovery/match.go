// Package discovery finds tokens on a node's USB, reports them, and offers each to the kubelet. It is the only user of gousb.
package discovery

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
)

var knownIDs = map[v1alpha1.DeviceType][]string{
	// Older Pico firmware has the second id, or was built with the Nitrokey's.
	v1alpha1.PicoHSM:      {"2e8a:10fd", "feff:fcfd", "20a0:4230"},
	v1alpha1.SmartCardHSM: {"20a0:4230", "04e6:5816", "04e6:5817"},
	v1alpha1.YubiHSM:      {"1050:0030"},
	v1alpha1.Generic:      {"2e8a:10fd", "feff:fcfd", "20a0:4230", "04e6:5816", "04e6:5817"},
}

// Args returns the flags that make the discovery command look for a device's tokens.
func Args(device *v1alpha1.HSMDevice) ([]string, error) {
	d := device.Spec.Discovery
	if d.USB.Invalid != "" {
		return nil, errors.New(`spec.discovery.usb must be a selector such as {vendorId: "20a0", productId: "4230"} with an optional serialNumber, or a list of them`)
	}
	var selectors []string
	for _, s := range d.USB.Selectors {
		// Once they are joined, a colon in an id would pass the rest off as a serial.
		for _, id := range []string{s.VendorID, s.ProductID} {
			if _, err := parseID(id); err != nil {
				return nil, fmt.Errorf("spec.discovery.usb: %w", err)
			}
		}
		selectors = append(selectors, strings.TrimSuffix(s.VendorID+":"+s.ProductID+":"+s.SerialNumber, ":"))
	}
	if d.AutoDiscovery || len(selectors) == 0 && d.DevicePath == nil {
		selectors = append(selectors, knownIDs[device.Spec.DeviceType]...)
	}
	args := []string{"--device=" + device.Namespace + "/" + device.Name}
	for _, s := range selectors {
		args = append(args, "--usb="+s)
	}
	if d.DevicePath != nil {
		// Unlike filepath.Match, this checks the pattern past the first mismatch.
		if _, err := path.Match(d.DevicePath.Path, ""); err != nil {
			return nil, fmt.Errorf("spec.discovery.devicePath.path: %w", err)
		}
		args = append(args, "--device-path="+d.DevicePath.Path)
	}
	return args, nil
}

// parseID writes a vendor or product id as a scan does.
func parseID(id string) (string, error) {
	number, err := strconv.ParseUint(strings.TrimPrefix(strings.ToLower(id), "0x"), 16, 16)
	if err != nil {
		return "", fmt.Errorf("%q is not a USB id of four hex digits", id)
	}
	return fmt.Sprintf("%04x", number), nil
}

// parseSelector reads vendor:product[:serial].
func parseSelector(s string) (v1alpha1.USBSelector, error) {
	fields := append(strings.SplitN(s, ":", 3), "", "")
	vendor, vendorErr := parseID(fields[0])
	product, productErr := parseID(fields[1])
	if err := cmp.Or(vendorErr, productErr); err != nil {
		return v1alpha1.USBSelector{}, err
	}
	return v1alpha1.USBSelector{VendorID: vendor, ProductID: product, SerialNumber: fields[2]}, nil
}

// matcher picks one HSMDevice's tokens.
type matcher struct {
	device    string
	selectors []v1alpha1.USBSelector
	// glob is a path under /dev, which we see at devRoot.
	glob, devRoot string
}

// match returns the devices that are wanted, each with its resource name.
func (m matcher) match(all []v1alpha1.USBDevice) []v1alpha1.USBDevice {
	paths := m.devicePaths()
	matched := slices.DeleteFunc(slices.Clone(all), func(d v1alpha1.USBDevice) bool {
		return !slices.Contains(paths, d.DevicePath) && !slices.ContainsFunc(m.selectors, func(s v1alpha1.USBSelector) bool {
			return s.VendorID == d.VendorID && s.ProductID == d.ProductID && (s.SerialNumber == "" || strings.EqualFold(s.SerialNumber, d.SerialNumber))
		})
	})
	for i, d := range matched {
		// A serial follows a token from port to port. Without one of its own, the port is all that there is.
		identity := d.SerialNumber
		if identity == "" || slices.ContainsFunc(matched, func(other v1alpha1.USBDevice) bool { return other.Port != d.Port && other.SerialNumber == identity }) {
			identity += "@" + d.Port
		}
		matched[i].Resource = v1alpha1.GroupName + "/token-" + names.Hash(m.device, d.VendorID, d.ProductID, identity)
	}
	return matched
}

func (m matcher) devicePaths() []string {
	// Targets come with every link resolved, so the root must too.
	root, err := filepath.EvalSymlinks(m.devRoot)
	if m.glob == "" || err != nil {
		return nil
	}
	found, _ := filepath.Glob(filepath.Join(root, strings.TrimPrefix(m.glob, "/dev"))) // The operator has checked the pattern.
	var paths []string
	for _, name := range found {
		if target, err := filepath.EvalSymlinks(name); err == nil {
			paths = append(paths, "/dev"+strings.TrimPrefix(target, root))
		}
	}
	return paths
}
