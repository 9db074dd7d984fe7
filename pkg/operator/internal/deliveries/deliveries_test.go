package deliveries

import (
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/delivered"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/operatortest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

var (
	storeID = store.ID{1}
	older   = entry.Version{Epoch: 2}
	newer   = entry.Version{Epoch: 3}
)

func grantingDevice(name string, paths ...string) *v1alpha1.HSMDevice {
	device := operatortest.Device(operatortest.Namespace, name)
	device.Spec.Access = []v1alpha1.AccessRule{{Namespaces: []string{"shop"}, Paths: paths}}
	return device
}

func deliveredSecret(path string, version entry.Version) *v1alpha1.HSMSecret {
	return &v1alpha1.HSMSecret{
		ObjectMeta: metav1.ObjectMeta{Namespace: "shop", Name: "db"},
		Spec:       v1alpha1.HSMSecretSpec{Path: path},
		Status:     v1alpha1.HSMSecretStatus{Path: path, StoreID: storeID.String(), Version: version.String()},
	}
}

// start returns the record of the device pico, beside which there is another device.
func start(t *testing.T) (*operatortest.Env, delivered.Source) {
	env := operatortest.New(t,
		operatortest.TenantNamespace("shop"), grantingDevice("pico", "shop/*"), grantingDevice("other", "other/*"))
	lister := NewLister(Dependencies{
		HSMSecrets: env.Informers.HSM.HSMSecrets(),
		Devices:    env.Informers.HSM.HSMDevices(),
		Namespaces: env.Informers.Namespaces,
		Settings:   env.Settings,
	})
	env.StartInformers(lister.Informers()...)
	return env, lister.Source(cache.NewObjectName(operatortest.Namespace, "pico"))
}

func TestWhatCountsAsADeviceDelivery(t *testing.T) {
	tests := map[string]struct {
		arrange func(*v1alpha1.HSMSecret)
		want    delivered.Record
	}{
		"the main entry": {
			arrange: func(*v1alpha1.HSMSecret) {},
			want:    delivered.Record{storeID: {"shop/db": older}},
		},
		"the plain layout": {
			arrange: func(hs *v1alpha1.HSMSecret) { hs.Status.StoreID = "" },
			want:    delivered.Record{store.ID{}: {"shop/db": older}},
		},
		"only the sources on this device": {
			arrange: func(hs *v1alpha1.HSMSecret) {
				hs.Spec.Sources = []v1alpha1.Source{{Name: "a", Path: "shop/ca"}, {Name: "b", Path: "other/ca"}}
				hs.Status.Sources = []v1alpha1.Delivery{
					{Path: "shop/ca", StoreID: storeID.String(), Version: newer.String()},
					{Path: "other/ca", StoreID: store.ID{2}.String(), Version: newer.String()},
				}
			},
			want: delivered.Record{storeID: {"shop/db": older, "shop/ca": newer}},
		},
		"only sealed values": {
			arrange: func(hs *v1alpha1.HSMSecret) {
				hs.Spec = v1alpha1.HSMSecretSpec{Sealed: &v1alpha1.Sealed{KeyPath: "shop/sealing"}}
				hs.Status = v1alpha1.HSMSecretStatus{StoreID: storeID.String()}
			},
			want: delivered.Record{storeID: {"@key/shop/sealing@": entry.Version{}}},
		},
		"nothing was delivered yet": {
			arrange: func(hs *v1alpha1.HSMSecret) { hs.Status = v1alpha1.HSMSecretStatus{} },
			want:    delivered.Record{},
		},
		"a namespace without a grant": {
			arrange: func(hs *v1alpha1.HSMSecret) { hs.Namespace = "stranger" },
			want:    delivered.Record{},
		},
		"a path that the spec no longer names": {
			arrange: func(hs *v1alpha1.HSMSecret) { hs.Spec.Path = "shop/new" },
			want:    delivered.Record{},
		},
		"a malformed store id": {
			arrange: func(hs *v1alpha1.HSMSecret) { hs.Status.StoreID = "edited" },
			want:    delivered.Record{},
		},
	}
	for name, test := range tests {
		operatortest.RunCase(t, name, func(t *testing.T) {
			env, record := start(t)
			hs := deliveredSecret("shop/db", older)
			test.arrange(hs)

			env.Put(hs)
			env.Settle()

			assert.Equal(t, test.want, record())
		})
	}
}

func TestTheRecordFollowsChanges(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		env, record := start(t)
		assert.Empty(t, record())

		for _, version := range []entry.Version{older, newer} {
			env.Put(deliveredSecret("shop/db", version))
			env.Settle()
			assert.Equal(t, delivered.Record{storeID: {"shop/db": version}}, record())
		}

		env.Put(grantingDevice("pico", "something/else"))
		env.Settle()
		assert.Empty(t, record())
	})
}
