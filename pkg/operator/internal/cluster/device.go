package cluster

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/discovery"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
)

// The image puts these where the dynamic linker finds them.
var defaultModules = map[v1alpha1.DeviceType]string{
	v1alpha1.PicoHSM:      "opensc-pkcs11.so",
	v1alpha1.SmartCardHSM: "opensc-pkcs11.so",
	v1alpha1.Generic:      "opensc-pkcs11.so",
	v1alpha1.YubiHSM:      "yubihsm_pkcs11.so",
	v1alpha1.SoftHSM:      "libsofthsm2.so",
}

// Module returns the PKCS#11 module of a device's agents.
func Module(device *v1alpha1.HSMDevice) string {
	return cmp.Or(device.Spec.PKCS11.LibraryPath, defaultModules[device.Spec.DeviceType])
}

// GracePeriod returns how long a device's tokens outlast their discovery pod.
func GracePeriod(device *v1alpha1.HSMDevice) time.Duration {
	return time.Duration(cmp.Or(device.Spec.Discovery.GracePeriodSeconds, 300)) * time.Second
}

// Validate finds the mistakes that a device's schema lets through, and that keep us from making its pods.
func Validate(device *v1alpha1.HSMDevice) error {
	d := device.Spec.Discovery
	switch {
	case device.Spec.Agent.Invalid != "":
		return fmt.Errorf("spec.agent: %s", device.Spec.Agent.Invalid)
	case d.Static != nil && (len(d.USB.Selectors) > 0 || d.USB.Invalid != ""):
		return errors.New("spec.discovery has both static and usb; keep one")
	case d.Static != nil:
		return nil
	}
	_, err := discovery.Args(device)
	return err
}

// DeviceOfPool is a key function that goes by a pool's name, which can't be edited away as its labels can.
func DeviceOfPool(pool metav1.Object) []string {
	device, ok := strings.CutSuffix(pool.GetName(), names.Pool(""))
	if !ok {
		return nil
	}
	return []string{cache.NewObjectName(pool.GetNamespace(), device).String()}
}
