package devices

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/discovery"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/owners"
)

const defaultGracePeriodSeconds = 300

// defaultModules need no directory, since the image puts them where the dynamic linker finds them.
var defaultModules = map[v1alpha1.DeviceType]string{
	v1alpha1.PicoHSM:      "opensc-pkcs11.so",
	v1alpha1.SmartCardHSM: "opensc-pkcs11.so",
	v1alpha1.Generic:      "opensc-pkcs11.so",
	v1alpha1.YubiHSM:      "yubihsm_pkcs11.so",
	v1alpha1.SoftHSM:      "libsofthsm2.so",
}

// Module returns the PKCS#11 module that a device's agents load.
func Module(device *v1alpha1.HSMDevice) string {
	return cmp.Or(device.Spec.PKCS11.LibraryPath, defaultModules[device.Spec.DeviceType])
}

// GracePeriod returns how long a token stays in its pool after its node's discovery pod has stopped reporting.
func GracePeriod(device *v1alpha1.HSMDevice) time.Duration {
	return time.Duration(cmp.Or(device.Spec.Discovery.GracePeriodSeconds, defaultGracePeriodSeconds)) * time.Second
}

// StaticTokens returns one token for each node that the device lists in discovery.static.
func StaticTokens(device *v1alpha1.HSMDevice) []v1alpha1.PoolDevice {
	if device.Spec.Discovery.Static == nil {
		return nil
	}
	var tokens []v1alpha1.PoolDevice
	for _, node := range slices.Sorted(slices.Values(device.Spec.Discovery.Static.Nodes)) {
		tokens = append(tokens, v1alpha1.PoolDevice{Name: names.Agent(device.Name, node, node), NodeName: node})
	}
	return tokens
}

// Validate finds the mistakes that a device's schema lets through, and that keep us from making its pods.
func Validate(device *v1alpha1.HSMDevice) error {
	if invalid := device.Spec.Agent.Invalid; invalid != "" {
		return fmt.Errorf("spec.agent: %s", invalid)
	}
	if pkcs11 := device.Spec.PKCS11; pkcs11.PINSource == v1alpha1.PINSourceFile && pkcs11.PINFile == "" {
		return errors.New("spec.pkcs11.pinSource is File; give the path in the agent's pod as spec.pkcs11.pinFile")
	}
	if device.Spec.Discovery.Static == nil {
		_, err := discovery.Args(device)
		return err
	}
	if usb := device.Spec.Discovery.USB; len(usb.Selectors) > 0 || usb.Invalid != "" {
		return errors.New("spec.discovery has both static and usb; keep one")
	}
	return nil
}

// ChildMeta returns the metadata of an object that belongs to a device, and is deleted with it.
func ChildMeta(device *v1alpha1.HSMDevice, component, name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{
		Namespace:       device.Namespace,
		Name:            name,
		Labels:          names.Labels(component, device.Name),
		OwnerReferences: owners.ControlledBy(device, "HSMDevice"),
	}
}
