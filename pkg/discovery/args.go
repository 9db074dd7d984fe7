package discovery

import (
	"errors"
	"fmt"
	"path"
	"strconv"
	"strings"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
)

// knownIDs lists, as vendor:product, the USB ids that the tokens of each device type are known to have.
var knownIDs = map[v1alpha1.DeviceType][]string{
	// Older Pico firmware has the second id, or was built with the Nitrokey's.
	v1alpha1.PicoHSM:      {"2e8a:10fd", "feff:fcfd", "20a0:4230"},
	v1alpha1.SmartCardHSM: {"20a0:4230", "04e6:5816", "04e6:5817"},
	v1alpha1.YubiHSM:      {"1050:0030"},
	v1alpha1.Generic:      {"2e8a:10fd", "feff:fcfd", "20a0:4230", "04e6:5816", "04e6:5817"},
}

// Args returns the flags that make the discovery command look for a device's tokens. It fails for the mistakes in
// spec.discovery that the CRD's schema can't catch.
func Args(device *v1alpha1.HSMDevice) ([]string, error) {
	selectors, err := usbSelectors(device)
	if err != nil {
		return nil, err
	}

	args := []string{"--device=" + device.Namespace + "/" + device.Name}
	for _, selector := range selectors {
		args = append(args, "--usb="+selector)
	}

	if devicePath := device.Spec.Discovery.DevicePath; devicePath != nil {
		// Unlike filepath.Match, path.Match checks the whole pattern even after a mismatch.
		if _, err := path.Match(devicePath.Path, ""); err != nil {
			return nil, fmt.Errorf("spec.discovery.devicePath.path: %w", err)
		}
		args = append(args, "--device-path="+devicePath.Path)
	}
	return args, nil
}

// usbSelectors returns the values of a device's --usb flags.
func usbSelectors(device *v1alpha1.HSMDevice) ([]string, error) {
	spec := device.Spec.Discovery
	if spec.USB.Invalid != "" {
		return nil, errors.New(`spec.discovery.usb must be a selector such as {vendorId: "20a0", productId: "4230"} ` +
			`with an optional serialNumber, or a list of them`)
	}

	var selectors []string
	for _, selector := range spec.USB.Selectors {
		text, err := formatSelector(selector)
		if err != nil {
			return nil, fmt.Errorf("spec.discovery.usb: %w", err)
		}
		selectors = append(selectors, text)
	}

	selectsNothing := len(selectors) == 0 && spec.DevicePath == nil
	if spec.AutoDiscovery || selectsNothing {
		selectors = append(selectors, knownIDs[device.Spec.DeviceType]...)
	}
	return selectors, nil
}

// formatSelector writes a selector as vendor:product[:serial].
func formatSelector(selector v1alpha1.USBSelector) (string, error) {
	// The ids are checked before they are joined, since what follows a colon in one would be read as the next field.
	for _, id := range []string{selector.VendorID, selector.ProductID} {
		if _, err := normalizeID(id); err != nil {
			return "", err
		}
	}

	text := selector.VendorID + ":" + selector.ProductID + ":" + selector.SerialNumber
	return strings.TrimSuffix(text, ":"), nil
}

// parseSelector reads vendor:product[:serial]. The serial may contain colons.
func parseSelector(text string) (v1alpha1.USBSelector, error) {
	vendor, rest, _ := strings.Cut(text, ":")
	product, serial, _ := strings.Cut(rest, ":")

	vendorID, err := normalizeID(vendor)
	if err != nil {
		return v1alpha1.USBSelector{}, err
	}
	productID, err := normalizeID(product)
	if err != nil {
		return v1alpha1.USBSelector{}, err
	}
	return v1alpha1.USBSelector{VendorID: vendorID, ProductID: productID, SerialNumber: serial}, nil
}

// normalizeID returns a vendor or product id as four lower-case hex digits, which is how scan reports it.
func normalizeID(id string) (string, error) {
	digits := strings.TrimPrefix(strings.ToLower(id), "0x")
	number, err := strconv.ParseUint(digits, 16, 16)
	if err != nil {
		return "", fmt.Errorf("%q is not a USB id of four hex digits", id)
	}
	return fmt.Sprintf("%04x", number), nil
}
