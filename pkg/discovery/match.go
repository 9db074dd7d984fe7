package discovery

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
)

// matcher picks one HSMDevice's tokens from a node's USB devices. A device must match a selector or the glob.
type matcher struct {
	// hsmDevice names the HSMDevice, as namespace/name.
	hsmDevice string
	selectors []v1alpha1.USBSelector
	// pathGlob matches device nodes under /dev, or links to them. It may be empty.
	pathGlob string
	// devRoot is where the node's /dev is mounted.
	devRoot string
}

// addSelector takes the value of one --usb flag.
func (m *matcher) addSelector(text string) error {
	selector, err := parseSelector(text)
	if err != nil {
		return err
	}
	m.selectors = append(m.selectors, selector)
	return nil
}

// match returns the devices that are the HSMDevice's tokens, each with its resource name filled in.
func (m *matcher) match(devices []v1alpha1.USBDevice) []v1alpha1.USBDevice {
	globbedPaths := m.globDevicePaths()

	var tokens []v1alpha1.USBDevice
	for _, device := range devices {
		if m.matchesSelector(device) || slices.Contains(globbedPaths, device.DevicePath) {
			tokens = append(tokens, device)
		}
	}

	for i, token := range tokens {
		tokens[i].Resource = m.resourceName(token, tokens)
	}
	return tokens
}

func (m *matcher) matchesSelector(device v1alpha1.USBDevice) bool {
	return slices.ContainsFunc(m.selectors, func(selector v1alpha1.USBSelector) bool {
		if selector.VendorID != device.VendorID || selector.ProductID != device.ProductID {
			return false
		}
		return selector.SerialNumber == "" || strings.EqualFold(selector.SerialNumber, device.SerialNumber)
	})
}

// resourceName returns the extended resource that an agent's pod requests in order to get this token. It comes from
// the serial, so that it stays the same when the token moves to another port. A token whose serial is missing or
// shared is identified by its port.
func (m *matcher) resourceName(token v1alpha1.USBDevice, tokens []v1alpha1.USBDevice) string {
	identity := token.SerialNumber
	if !hasUniqueSerial(token, tokens) {
		identity += "@" + token.Port
	}
	return v1alpha1.GroupName + "/token-" + names.Hash(m.hsmDevice, token.VendorID, token.ProductID, identity)
}

func hasUniqueSerial(token v1alpha1.USBDevice, tokens []v1alpha1.USBDevice) bool {
	if token.SerialNumber == "" {
		return false
	}
	return !slices.ContainsFunc(tokens, func(other v1alpha1.USBDevice) bool {
		return other.Port != token.Port && other.SerialNumber == token.SerialNumber
	})
}

// globDevicePaths returns the device nodes that the glob matches or links to, as paths under the node's /dev.
func (m *matcher) globDevicePaths() []string {
	if m.pathGlob == "" {
		return nil
	}
	// The root is cut from the front of each resolved path below, so it must be resolved too.
	root, err := filepath.EvalSymlinks(m.devRoot)
	if err != nil {
		return nil
	}

	// Glob fails only for a malformed pattern, which Args has refused.
	matches, _ := filepath.Glob(filepath.Join(root, strings.TrimPrefix(m.pathGlob, "/dev")))

	var paths []string
	for _, match := range matches {
		target, err := filepath.EvalSymlinks(match)
		if err != nil {
			// A link can outlive the device that it points to.
			continue
		}
		paths = append(paths, "/dev"+strings.TrimPrefix(target, root))
	}
	return paths
}
