// Package devices finds HSMDevices and what belongs to them in the caches, and interprets their specs.
package devices

import (
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	hsmlisters "github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/generated/listers/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/queuekeys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/settings"
)

// Lister reads HSMDevices from the cache. A controller that uses it must give the factory the HSMDevices' informer.
type Lister struct {
	devices  hsmlisters.HSMDeviceLister
	settings *settings.Settings
}

// NewLister returns a lister that takes the allowed namespaces from settings.
func NewLister(devices hsmlisters.HSMDeviceLister, settings *settings.Settings) *Lister {
	return &Lister{devices: devices, settings: settings}
}

// Get returns an HSMDevice, whether or not its namespace is allowed. It returns nil if there is none or it is being
// deleted.
func (l *Lister) Get(name cache.ObjectName) *v1alpha1.HSMDevice {
	device, err := l.devices.HSMDevices(name.Namespace).Get(name.Name)
	if err != nil || device.DeletionTimestamp != nil {
		return nil
	}
	return device
}

// Allowed returns the HSMDevices that are in an allowed namespace and are not being deleted.
func (l *Lister) Allowed() []*v1alpha1.HSMDevice {
	return slices.DeleteFunc(l.list(metav1.NamespaceAll), func(device *v1alpha1.HSMDevice) bool {
		return !l.settings.AllowsDevicesIn(device.Namespace) || device.DeletionTimestamp != nil
	})
}

// Keys returns the queue key of every HSMDevice, allowed or not.
func (l *Lister) Keys() []string {
	return l.keys(metav1.NamespaceAll)
}

// KeysInNamespace is a key function for a Namespace, which gives the keys of the HSMDevices in it.
func (l *Lister) KeysInNamespace(namespace runtime.Object) []string {
	return l.keys(namespace.(metav1.Object).GetName())
}

func (l *Lister) keys(namespace string) []string {
	var keys []string
	for _, device := range l.list(namespace) {
		keys = append(keys, queuekeys.Of(device))
	}
	return keys
}

func (l *Lister) list(namespace string) []*v1alpha1.HSMDevice {
	devices, _ := l.devices.HSMDevices(namespace).List(labels.Everything()) // Listing a cache doesn't fail.
	return devices
}

// Pool returns a device's HSMPool, or nil until it has one that it controls.
func Pool(pools hsmlisters.HSMPoolLister, device *v1alpha1.HSMDevice) *v1alpha1.HSMPool {
	pool, err := pools.HSMPools(device.Namespace).Get(names.Pool(device.Name))
	if err != nil || !metav1.IsControlledBy(pool, device) {
		return nil
	}
	return pool
}
