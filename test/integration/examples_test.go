package integration

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	lua "github.com/yuin/gopher-lua"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/util/cert"
	"sigs.k8s.io/yaml"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/checkout"
)

// declare applies an HSMSecret whose spec is given in YAML.
func (e *env) declare(name, spec string) {
	e.Helper()
	require.NoError(e, e.tryApply(e.name, fmt.Sprintf("{apiVersion: hsm.j5t.io/v1alpha1, kind: HSMSecret, metadata: {name: %s}, spec: {%s}}", name, spec)))
}

// argoHealth runs the shipped health check on an object, in the interpreter that Argo CD uses.
func (e *env) argoHealth(objectJSON string) string {
	e.Helper()
	raw, err := os.ReadFile(checkout.Path("manifests/examples/argocd/health.yaml"))
	require.NoError(e, err)
	var patch corev1.ConfigMap
	var checks map[string]map[string]string
	var object any
	require.NoError(e, errors.Join(yaml.Unmarshal(raw, &patch), yaml.Unmarshal([]byte(patch.Data["resource.customizations"]), &checks), json.Unmarshal([]byte(objectJSON), &object)))
	state := lua.NewState()
	defer state.Close()
	var convert func(any) lua.LValue
	convert = func(value any) lua.LValue {
		table := state.NewTable()
		switch value := value.(type) {
		case map[string]any:
			for key, member := range value {
				table.RawSetString(key, convert(member))
			}
		case []any:
			for _, item := range value {
				table.Append(convert(item))
			}
		default:
			return lua.LString(fmt.Sprint(value))
		}
		return table
	}
	state.SetGlobal("obj", convert(object))
	require.NoError(e, state.DoString(checks["hsm.j5t.io/*"]["health.lua"]))
	return state.GetField(state.Get(-1), "status").String()
}

func TestTheExamplesWork(t *testing.T) {
	t.Parallel()
	d := newEnvOn(t, shared, "shop").startDevice(1)
	chain, key, err := cert.GenerateSelfSignedCertKey("shop.example.com", nil, nil)
	require.NoError(t, err)
	d.do("create", "shop/cloud", "--from-literal", `apiKey=a"b\c`)
	d.do("create", "shop/db", "--from-literal", "user=app", "--from-literal", "password=p@ss word")
	d.do("create", "shop/db-server", "--from-literal", "host=db.example.com")
	d.do("create", "shop/tls", "--from-file", "tls.crt="+d.file(string(chain)), "--from-file", "tls.key="+d.file(string(key)))
	d.do("create", "shop/registry", "--from-literal", "user=ci", "--from-literal", "password=1\n")
	d.do("create", "registry", "--from-literal", "username=ci")
	d.do("grant", "shop", "{namespace}/*", "--write")
	d.kubectl("label", "namespace", "shop", "example.com/registry=yes")

	examples, err := filepath.Glob(checkout.Path("manifests/examples/*.yaml"))
	require.NoError(t, err)
	for _, example := range examples {
		// Another device would grant the same paths.
		if !strings.Contains(d.kubectl("apply", "--dry-run=server", "-f", example), "hsmdevice") {
			d.kubectl("apply", "-f", example)
		}
	}
	t.Cleanup(func() { d.kubectl("delete", "clusterhsmsecret", "registry") })
	d.kubectl("wait", "--for=condition=Ready", "clusterhsmsecret/registry", "--timeout=90s")
	d.kubectl("-n", "shop", "wait", "--for=condition=Ready", "hsmsecrets", "--all", "--timeout=90s")

	toml := func(region, endpoint string) map[string][]byte {
		return map[string][]byte{"driver.toml": fmt.Appendf(nil, "[cloud]\napi_key = \"a\\\"b\\\\c\"\nregion = %q\nendpoint = %q\n", region, endpoint)}
	}
	d.awaitData("storage-driver", toml("eu-de", "https://eu-de.cloud.example.com"))
	d.awaitData("db-url", map[string][]byte{"url": []byte("postgres://app:p%40ss%20word@db.example.com/shop")})
	d.awaitData("db-env", map[string][]byte{"DB_PASSWORD": []byte("p@ss word")})
	assert.Equal(t, "shop", d.secret("db-env").Labels["app.kubernetes.io/part-of"])
	assert.JSONEq(t, `{"auths": {"registry.example.com": {"auth": "Y2k6MQ=="}}}`, string(d.secret("pull").Data[".dockerconfigjson"]))
	assert.Equal(t, d.do("get", "shop/session", "--key", "id_ed25519.pub"), string(d.secret("session").Data["id_ed25519.pub"]))
	assert.Equal(t, corev1.SecretTypeBasicAuth, d.secret("registry").Type)
	assert.WithinDuration(t, time.Now().AddDate(1, 0, 0), d.awaitReason("web-tls", "InSync").Status.CertificateExpiry.Time, 48*time.Hour)

	d.kubectl("-n", "shop", "patch", "configmap", "cloud", "-p", `{"data":{"endpoint":"https://own"}}`)
	d.awaitData("storage-driver", toml("eu-de", "https://own"))
	d.do("create", "shop/db-server", "--from-literal", "host=new")
	d.awaitData("db-url", map[string][]byte{"url": []byte("postgres://app:p%40ss%20word@new/shop")})
	d.kubectl("-n", "shop", "patch", "configmap", "cloud", "-p", `{"data":{"region":null}}`)
	d.awaitReason("storage-driver", "TemplateFailed", "driver.toml, line 3", ".config.region")
	d.kubectl("-n", "shop", "delete", "configmap", "cloud")
	d.awaitReason("storage-driver", "ConfigMapNotFound")
	d.awaitData("storage-driver", toml("eu-de", "https://own"))

	assert.Equal(t, "Degraded", d.argoHealth(d.kubectl("-n", "shop", "get", "hsmsecret/storage-driver", "-o", "json")))
	assert.Equal(t, "Healthy", d.argoHealth(d.kubectl("-n", "shop", "get", "hsmsecret/pull", "-o", "json")))
	assert.Equal(t, "Healthy", d.argoHealth(d.kubectl("get", "clusterhsmsecret/registry", "-o", "json")))
	assert.Equal(t, "Progressing", d.argoHealth(`{"metadata": {"generation": 2}, "status": {"observedGeneration": 1, "conditions": [{"type": "Ready", "status": "True"}]}}`))
	for _, event := range d.audit() {
		if ref := event.ObjectRef; ref.Resource == "configmaps" && (event.Verb == "list" || event.Verb == "watch") {
			assert.Regexp(t, `labelSelector=|fieldSelector=metadata.name`, event.RequestURI)
		} else if ref.Resource == "hsmsecrets" && ref.Namespace == "shop" && ref.Name != "registry" && event.Verb != "get" && event.Verb != "list" {
			assert.Equal(t, "status", ref.Subresource, "the operator wrote to a spec: %s", event.RequestURI)
		}
	}
}

func TestThePredecessorsManifestsApplyUnchanged(t *testing.T) {
	t.Parallel()
	d := newEnv(t).startDevice(1)
	d.declare("first", `parentRef: {name: controller-manager, namespace: other, group: apps, kind: Deployment}, secretName: first, secretType: Opaque, autoSync: true, syncInterval: 300`)
	d.awaitValue("first", "1")
	for _, usb := range []string{`{vendorId: "20a0", productId: "4230", serialNumber: A}`, `[{vendorId: "20A0", productId: "4230"}]`} {
		_, err := d.Run(d.ctx, `{apiVersion: hsm.j5t.io/v1alpha1, kind: HSMDevice, metadata: {name: old}, spec: {deviceType: PicoHSM, maxDevices: 2,
  discovery: {usb: `+usb+`, autoDiscovery: false, devicePath: {path: "/dev/sc-hsm*", permissions: "0666"}}, nodeSelector: {a: b},
  pkcs11: {libraryPath: /usr/lib/opensc-pkcs11.so, slotId: 0, tokenLabel: PicoHSM, autoProvision: false, pinSecret: {name: pin, key: pin, namespace: other}},
  mirroring: {policy: ReadOnly, syncInterval: 300, targetNodes: [a], primaryNode: a, autoFailover: true}}}`, "kubectl", "apply", "--dry-run=server", "-f", "-")
		require.NoError(t, err)
	}
}
