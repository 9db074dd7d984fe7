package operator

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	corelisters "k8s.io/client-go/listers/core/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	hsmlisters "github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/generated/listers/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/caches"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/devices"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/settings"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/server"
)

// cachedDirectory answers the API's questions about the cluster from the informers' caches.
type cachedDirectory struct {
	settings   *settings.Settings
	devices    *devices.Lister
	pools      hsmlisters.HSMPoolLister
	namespaces corelisters.NamespaceLister
	hsmSecrets hsmlisters.HSMSecretLister

	// accessCachesSynced covers the caches from which the API decides who may use a path.
	accessCachesSynced []cache.InformerSynced
}

var _ server.Directory = (*cachedDirectory)(nil)

func newCachedDirectory(informers *caches.Informers, settings *settings.Settings) *cachedDirectory {
	return &cachedDirectory{
		settings:   settings,
		devices:    devices.NewLister(informers.HSM.HSMDevices().Lister(), settings),
		pools:      informers.HSM.HSMPools().Lister(),
		namespaces: informers.Namespaces.Lister(),
		hsmSecrets: informers.HSM.HSMSecrets().Lister(),
		accessCachesSynced: []cache.InformerSynced{
			settings.Informer().HasSynced,
			informers.HSM.HSMDevices().Informer().HasSynced,
			informers.Namespaces.Informer().HasSynced,
		},
	}
}

func (d *cachedDirectory) Operator() *v1alpha1.HSMOperator {
	return d.settings.Operator()
}

func (d *cachedDirectory) Devices() []*v1alpha1.HSMDevice {
	return d.devices.Allowed()
}

func (d *cachedDirectory) Pool(device *v1alpha1.HSMDevice) *v1alpha1.HSMPool {
	return devices.Pool(d.pools, device)
}

func (d *cachedDirectory) Namespace(name string) *corev1.Namespace {
	return caches.Namespace(d.namespaces, name)
}

func (d *cachedDirectory) HSMSecrets() []*v1alpha1.HSMSecret {
	all, _ := d.hsmSecrets.List(labels.Everything()) // Listing a cache doesn't fail.
	return all
}
