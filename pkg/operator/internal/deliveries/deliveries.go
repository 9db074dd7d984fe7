// Package deliveries works out, from the HSMSecrets' status, what the cluster has taken from each HSMDevice.
package deliveries

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/openshift/library-go/pkg/controller/factory"
	"k8s.io/apimachinery/pkg/labels"
	coreinformers "k8s.io/client-go/informers/core/v1"
	corelisters "k8s.io/client-go/listers/core/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/access"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	hsminformers "github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/generated/informers/externalversions/hsm/v1alpha1"
	hsmlisters "github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/generated/listers/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/delivered"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/keys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/caches"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/devices"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/settings"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/render"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// Dependencies are what a Lister reads.
type Dependencies struct {
	HSMSecrets hsminformers.HSMSecretInformer
	Devices    hsminformers.HSMDeviceInformer
	Namespaces coreinformers.NamespaceInformer
	Settings   *settings.Settings
}

// Lister gives each HSMDevice's record. It goes through all HSMSecrets only when it is asked after a change.
type Lister struct {
	hsmSecrets hsmlisters.HSMSecretLister
	devices    *devices.Lister
	namespaces corelisters.NamespaceLister
	informers  []factory.Informer

	upToDate atomic.Bool

	// mu guards records.
	mu      sync.Mutex
	records map[cache.ObjectName]delivered.Record
}

// NewLister returns a lister. The controller that uses it must give the factory its Informers.
func NewLister(deps Dependencies) *Lister {
	l := &Lister{
		hsmSecrets: deps.HSMSecrets.Lister(),
		devices:    devices.NewLister(deps.Devices.Lister(), deps.Settings),
		namespaces: deps.Namespaces.Lister(),
		informers: []factory.Informer{
			deps.HSMSecrets.Informer(), deps.Devices.Informer(), deps.Namespaces.Informer(), deps.Settings.Informer(),
		},
	}
	for _, informer := range l.informers {
		// This fails only once the informer has stopped, and then nothing changes any more.
		_, _ = informer.AddEventHandler(cache.ResourceEventHandlerFuncs{
			AddFunc:    func(any) { l.upToDate.Store(false) },
			UpdateFunc: l.onUpdate,
			DeleteFunc: func(any) { l.upToDate.Store(false) },
		})
	}
	return l
}

// Informers returns those whose caches must be filled before a record is asked for.
func (l *Lister) Informers() []factory.Informer {
	return l.informers
}

// onUpdate ignores an HSMSecret's new condition. When a token goes away, every one of them gets one.
func (l *Lister) onUpdate(oldObject, newObject any) {
	if before, ok := oldObject.(*v1alpha1.HSMSecret); ok {
		after := newObject.(*v1alpha1.HSMSecret)
		if before.Generation == after.Generation && slices.Equal(inStatus(before), inStatus(after)) {
			return
		}
	}
	l.upToDate.Store(false)
}

// Source returns the source of one device's record.
func (l *Lister) Source(device cache.ObjectName) delivered.Source {
	return func() delivered.Record {
		l.mu.Lock()
		defer l.mu.Unlock()
		// The flag is set first, so that a change during the listing clears it again.
		if !l.upToDate.Swap(true) {
			l.records = l.listRecords()
		}
		return l.records[device]
	}
}

func (l *Lister) listRecords() map[cache.ObjectName]delivered.Record {
	allowed := l.devices.Allowed()
	records := map[cache.ObjectName]delivered.Record{}
	for _, device := range allowed {
		records[cache.MetaObjectToName(device)] = delivered.Record{}
	}

	hsmSecrets, _ := l.hsmSecrets.List(labels.Everything()) // Listing a cache doesn't fail.
	for _, hs := range hsmSecrets {
		namespace := caches.Namespace(l.namespaces, hs.Namespace)
		deliveries := inStatus(hs)

		// The status doesn't name the device, so this is the one that the path would be read from now.
		recordFor := func(source v1alpha1.Source) delivered.Record {
			request := access.Request{Namespace: namespace, Path: source.Path}
			device, err := access.Choose(access.Named(allowed, source.DeviceRef), request)
			if err != nil {
				return delivered.Record{}
			}
			return records[cache.MetaObjectToName(device)]
		}
		for _, source := range render.Reads(hs) {
			addPath(recordFor(source), deliveries, source.Path)
		}

		// Sealed values have no version, and only show which store the cluster uses.
		hasOnlySealed := render.Path(hs) == "" && hs.Status.Path == "" && hs.Status.StoreID != ""
		if storeID, err := store.ParseID(hs.Status.StoreID); err == nil && hasOnlySealed {
			key := render.SealingKey(hs)
			recordFor(key).Add(storeID, keys.EntryPrefix(key.Path), entry.Version{})
		}
	}
	return records
}

func inStatus(hs *v1alpha1.HSMSecret) []v1alpha1.Delivery {
	main := v1alpha1.Delivery{Path: hs.Status.Path, StoreID: hs.Status.StoreID, Version: hs.Status.Version}
	return append([]v1alpha1.Delivery{main}, hs.Status.Sources...)
}

// addPath records the deliveries of one path. It leaves out any that is malformed.
func addPath(record delivered.Record, deliveries []v1alpha1.Delivery, path string) {
	for _, delivery := range deliveries {
		version, err := entry.ParseVersion(delivery.Version)
		if err != nil || delivery.Path != path {
			continue
		}
		// What came from the plain layout has no store id.
		if delivery.StoreID == "" {
			record.Add(store.ID{}, path, version)
		} else if storeID, err := store.ParseID(delivery.StoreID); err == nil {
			record.Add(storeID, path, version)
		}
	}
}
