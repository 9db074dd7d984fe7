package access

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
)

var shop = &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: "shop", Labels: map[string]string{"team": "sales"}}}

func device(namespace, name string, rules ...v1alpha1.AccessRule) *v1alpha1.HSMDevice {
	return &v1alpha1.HSMDevice{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name}, Spec: v1alpha1.HSMDeviceSpec{Access: rules}}
}

func grant(namespace string, write bool, paths ...string) v1alpha1.AccessRule {
	return v1alpha1.AccessRule{Namespaces: []string{namespace}, Paths: paths, Write: write}
}

func TestPatternsMatchWholeSegments(t *testing.T) {
	for pattern, c := range map[string]struct{ granted, refused []string }{
		"*":                {granted: []string{"a", "a/b/c"}},
		"registry":         {[]string{"registry"}, []string{"registry/a", "registry2", "Registry", "a/registry"}},
		"shop/*":           {[]string{"shop/db", "shop/a/b"}, []string{"shop", "shop2/db", "shop-db", "a/shop/db"}},
		"{namespace}":      {[]string{"shop"}, []string{"shop/db", "bank", "{namespace}"}},
		"{namespace}/*":    {[]string{"shop/db"}, []string{"shop", "bank/db", "shopping/db", "{namespace}/db"}},
		"apps/{namespace}": {[]string{"apps/shop"}, []string{"apps", "apps/bank", "apps/shop/db"}},
		// The schema refuses these; they must not grant more if one gets through.
		"sh*":           {refused: []string{"shop"}},
		"*/db":          {refused: []string{"shop/db", "shop/other"}},
		"{namespace}-x": {refused: []string{"shop-x"}},
		"":              {refused: []string{"shop"}},
	} {
		d := device("hsm", "pico", grant("shop", false, pattern))
		for _, path := range c.granted {
			assert.True(t, Allows(d, Request{Namespace: shop, Path: path}), "%q grants %s", pattern, path)
		}
		for _, path := range c.refused {
			assert.False(t, Allows(d, Request{Namespace: shop, Path: path}), "%q refuses %s", pattern, path)
		}
	}
}

func TestWhoIsGranted(t *testing.T) {
	selecting := func(selector *metav1.LabelSelector) *v1alpha1.HSMDevice {
		return device("hsm", "pico", v1alpha1.AccessRule{NamespaceSelector: selector, Paths: []string{"*"}})
	}
	for name, c := range map[string]struct {
		device                       *v1alpha1.HSMDevice
		admitted, read, write, wrong bool
	}{
		"the device's own namespace": {device: device("shop", "pico"), admitted: true, read: true, write: true},
		"no rules":                   {device: device("hsm", "pico")},
		"another namespace":          {device: device("hsm", "pico", grant("bank", true, "*"))},
		"a star is no namespace":     {device: device("hsm", "pico", grant("*", true, "*"))},
		"a reader":                   {device: device("hsm", "pico", grant("shop", false, "db")), admitted: true, read: true},
		"a writer":                   {device: device("hsm", "pico", grant("shop", true, "db")), admitted: true, read: true, write: true},
		"no paths":                   {device: device("hsm", "pico", grant("shop", true)), admitted: true},
		"rules don't combine": {
			device:   device("hsm", "pico", grant("shop", false, "db"), grant("shop", true, "other"), grant("bank", true, "db")),
			admitted: true, read: true,
		},
		"a matching label":  {device: selecting(&metav1.LabelSelector{MatchLabels: map[string]string{"team": "sales"}}), admitted: true, read: true},
		"another label":     {device: selecting(&metav1.LabelSelector{MatchLabels: map[string]string{"team": "ops"}})},
		"an empty selector": {device: selecting(&metav1.LabelSelector{}), admitted: true, read: true},
		"no selector":       {device: selecting(nil)},
		"a broken selector": {
			device: selecting(&metav1.LabelSelector{MatchExpressions: []metav1.LabelSelectorRequirement{{Key: "team", Operator: "Like"}}}),
			wrong:  true,
		},
	} {
		t.Run(name, func(t *testing.T) {
			assert.Equal(t, c.admitted, Admits(c.device, shop))
			assert.Equal(t, c.read, Allows(c.device, Request{Namespace: shop, Path: "db"}))
			assert.Equal(t, c.write, Allows(c.device, Request{Namespace: shop, Path: "db", Write: true}))
			if err := Validate(c.device.Spec.Access); c.wrong {
				require.ErrorContains(t, err, "spec.access[0].namespaceSelector")
			} else {
				require.NoError(t, err)
			}
		})
	}
}

func TestChoose(t *testing.T) {
	pico, twin := device("hsm", "pico", grant("shop", false, "db", "both")), device("lab", "pico", grant("shop", false, "both"))
	hidden := device("hsm", "hidden")
	all := []*v1alpha1.HSMDevice{twin, hidden, pico}

	chosen, err := Choose(all, Request{Namespace: shop, Path: "db"})
	require.NoError(t, err)
	assert.Same(t, pico, chosen)

	_, err = Choose(all, Request{Namespace: shop, Path: "both"})
	require.ErrorIs(t, err, ErrAmbiguous)
	require.EqualError(t, err, "several HSMDevices match: hsm/pico, lab/pico")

	_, err = Choose(all, Request{Namespace: shop, Path: "db", Write: true})
	require.ErrorIs(t, err, ErrDenied)
	require.ErrorContains(t, err, `{namespaces: ["shop"], paths: ["db"], write: true}`)
	_, none := Choose(nil, Request{Namespace: shop, Path: "db", Write: true})
	assert.Equal(t, err, none, "a refusal doesn't reveal which devices exist")

	assert.Equal(t, all, Named(all, nil))
	assert.Equal(t, []*v1alpha1.HSMDevice{twin, pico}, Named(all, &v1alpha1.DeviceReference{Name: "pico"}))
	assert.Equal(t, []*v1alpha1.HSMDevice{pico}, Named(all, &v1alpha1.DeviceReference{Namespace: "hsm", Name: "pico"}))
	assert.Empty(t, Named(all, &v1alpha1.DeviceReference{Namespace: "lab", Name: "hidden"}))
	assert.Equal(t, []*v1alpha1.HSMDevice{twin, hidden, pico}, all, "the list belongs to an informer's cache")
}
