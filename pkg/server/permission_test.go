package server

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/access"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
)

var shopNamespace = &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: "shop"}}

// newDevice returns a device in the namespace "hsm".
func newDevice(name string, rules ...v1alpha1.AccessRule) *v1alpha1.HSMDevice {
	return &v1alpha1.HSMDevice{
		ObjectMeta: metav1.ObjectMeta{Namespace: "hsm", Name: name},
		Spec:       v1alpha1.HSMDeviceSpec{Access: rules},
	}
}

func TestDecide(t *testing.T) {
	// The device "shared" lets shop write its own paths and read one more. The device "private" grants nothing.
	shared := newDevice("shared",
		v1alpha1.AccessRule{Namespaces: []string{"shop"}, Paths: []string{"shop/*"}, Write: true},
		v1alpha1.AccessRule{Namespaces: []string{"shop"}, Paths: []string{"registry"}},
	)
	private := newDevice("private")
	both := []*v1alpha1.HSMDevice{private, shared}
	onlyPrivate := []*v1alpha1.HSMDevice{private}

	inShop := func(candidates []*v1alpha1.HSMDevice, verbs []string, paths ...string) accessRequest {
		return accessRequest{userName: "ann", namespace: shopNamespace, verbs: verbs, paths: paths, candidates: candidates}
	}
	tenantRole := rbacResult{inRequestNamespace: true}
	deviceRole := rbacResult{inDeviceNamespace: map[string]bool{"hsm": true}}

	tests := map[string]struct {
		request     accessRequest
		rbac        rbacResult
		want        permission
		wantErr     error
		wantMessage string
	}{
		"a tenant reads a granted path": {
			request: inShop(both, getVerbs, "registry"),
			rbac:    tenantRole,
			want:    permission{device: shared, tenant: shopNamespace},
		},
		"a tenant lists on the device that grants it something": {
			request: inShop(both, listVerbs),
			rbac:    tenantRole,
			want:    permission{device: shared, tenant: shopNamespace},
		},
		"a tenant needs a write grant for every path": {
			request:     inShop(both, updateVerbs, "shop/db", "registry"),
			rbac:        tenantRole,
			wantErr:     access.ErrDenied,
			wantMessage: "path registry is not granted",
		},
		"a tenant can't list on a device that grants it nothing": {
			request:     inShop(onlyPrivate, listVerbs),
			rbac:        tenantRole,
			wantErr:     access.ErrDenied,
			wantMessage: "every path is not granted to namespace shop",
		},
		"a grant is not enough without a role": {
			request:     inShop(both, getVerbs, "shop/db"),
			wantErr:     errForbidden,
			wantMessage: "ann needs a Role in namespace shop",
		},
		"admin needs a role in the device's namespace": {
			request:     inShop(both, adminVerbs),
			wantErr:     errForbidden,
			wantMessage: "ann needs a Role in the HSMDevice's namespace",
		},
		"a role in the device's namespace needs no grant": {
			request: inShop(onlyPrivate, updateVerbs, "any/path"),
			rbac:    deviceRole,
			want:    permission{device: private},
		},
		"the device that grants the path is preferred": {
			request: inShop(both, getVerbs, "shop/db"),
			rbac:    deviceRole,
			want:    permission{device: shared},
		},
		"two devices that fit equally are ambiguous": {
			request:     accessRequest{verbs: getVerbs, paths: []string{"shop/db"}, candidates: both},
			rbac:        deviceRole,
			wantErr:     access.ErrAmbiguous,
			wantMessage: "choose one with --device",
		},
		"without a device the store is unavailable": {
			request:     inShop(nil, getVerbs, "shop/db"),
			rbac:        tenantRole,
			wantErr:     mirror.ErrUnavailable,
			wantMessage: noDeviceMessage,
		},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			got, err := test.request.decide(test.rbac)

			require.ErrorIs(t, err, test.wantErr)
			if test.wantErr != nil {
				assert.ErrorContains(t, err, test.wantMessage)
			}
			assert.Equal(t, test.want, got)
		})
	}
}

func TestATenantSeesOnlyGrantedPaths(t *testing.T) {
	device := newDevice("shared", v1alpha1.AccessRule{Namespaces: []string{"shop"}, Paths: []string{"shop/*"}})

	tenant := permission{device: device, tenant: shopNamespace}
	assert.True(t, tenant.covers("shop/db"))
	assert.False(t, tenant.covers("bank/db"))

	unrestricted := permission{device: device}
	assert.True(t, unrestricted.covers("bank/db"))
}
