package integration

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/util/cert"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/localcluster"
)

const injectCA = `annotations: {hsm.j5t.io/inject-ca-bundle: "true"}`

// makeCA turns serving certificates on, with the device's tokens.
func (d *device) makeCA(settings string) {
	d.Helper()
	d.patchOperator(fmt.Sprintf(`{"certificates":{"deviceRef":{"name":%q}%s}}`, d.name, settings))
}

func (e *env) service(name, secret, spec string) {
	e.Helper()
	require.NoError(e, e.tryApply(e.name, fmt.Sprintf(
		`{apiVersion: v1, kind: Service, metadata: {name: %s, annotations: {hsm.j5t.io/serving-cert-secret-name: %q}}, spec: {ports: [{port: 443}], %s}}`, name, secret, spec)))
}

// injected returns the bundle in the ConfigMap "trust".
func (e *env) injected(t require.TestingT) (pem string, cas []*x509.Certificate) {
	configMap, err := e.Kube.CoreV1().ConfigMaps(e.name).Get(e.ctx, "trust", metav1.GetOptions{})
	require.NoError(t, err)
	cas, err = cert.ParseCertsPEM([]byte(configMap.Data["ca.crt"]))
	require.NoError(t, err)
	return configMap.Data["ca.crt"], cas
}

func (e *env) awaitCAs(count int) (pem string) {
	e.Helper()
	e.eventually(func(t *assert.CollectT) {
		var cas []*x509.Certificate
		pem, cas = e.injected(t)
		assert.Len(t, cas, count)
	})
	return pem
}

// awaitLeaf waits for a Secret to hold a valid certificate that is not the old one, and nothing else.
func (e *env) awaitLeaf(name string, old *x509.Certificate) (leaf *x509.Certificate) {
	e.Helper()
	e.eventually(func(t *assert.CollectT) {
		secret, err := e.Kube.CoreV1().Secrets(e.name).Get(e.ctx, name, metav1.GetOptions{})
		require.NoError(t, err)
		pair, err := tls.X509KeyPair(secret.Data["tls.crt"], secret.Data["tls.key"])
		require.NoError(t, err)
		bundle, _ := e.injected(t)
		roots, err := cert.NewPoolFromBytes([]byte(bundle))
		require.NoError(t, err)
		_, err = pair.Leaf.Verify(x509.VerifyOptions{Roots: roots})
		require.NoError(t, err)
		leaf = pair.Leaf
		assert.False(t, leaf.Equal(old))
		assert.Len(t, secret.Data, 2)
		assert.Equal(t, leaf.NotAfter.Format(time.RFC3339), secret.Annotations["hsm.j5t.io/expiry"])
	})
	return leaf
}

func (e *env) awaitServiceEvent(name, reason string) {
	e.Helper()
	e.eventually(func(t *assert.CollectT) {
		assert.NotEmpty(t, e.kubectl("-n", e.name, "get", "events", "-o", "name", "--field-selector", "involvedObject.kind=Service,involvedObject.name="+name+",reason="+reason))
	})
}

func (e *env) program(env []string, name string, args ...string) string {
	e.Helper()
	cmd := exec.CommandContext(e.ctx, name, args...)
	cmd.Env = env
	output, err := cmd.CombinedOutput()
	require.NoError(e, err, string(output))
	return string(output)
}

// The acts share a cluster, and each leaves what the next one needs.
func TestServingCertificates(t *testing.T) {
	d := startCluster(t, localcluster.Options{}).newDevice(2)
	d.start()
	d.awaitStates("Ready", "Ready")
	d.service("web", "web-tls", "")
	require.NoError(t, d.tryApply(d.name, `{apiVersion: v1, kind: ConfigMap, metadata: {name: trust, `+injectCA+`}, data: {theirs: kept}}`))
	d.makeCA("")
	d.awaitOperatorCondition("ServingCertDegraded", "RightsMissing", "create clusterrolebinding")
	d.awaitOperatorCondition("CAInjectionDegraded", "RightsMissing")
	d.awaitNoSecret("web-tls")
	_, err := d.Run(d.ctx, "", "helm", "upgrade", operatorNamespace, "manifests/helm", "-n", operatorNamespace, "--set=certificates.grant=true")
	require.NoError(t, err)

	certificatesAreIssuedAndHealed(d)
	everyKindGetsTheBundle(d)
	certificatesWaitForAToken(d)
	aWebhookOutlivesItsCertificates(d)
	theCAMovesWithItsToken(d)
}

func certificatesAreIssuedAndHealed(d *device) {
	bundle, leaf := d.awaitCAs(2), d.awaitLeaf("web-tls", nil)
	assert.Equal(d, []string{"web.shop.svc", "web.shop.svc.cluster.local"}, leaf.DNSNames)
	assert.Equal(d, x509.ECDSAWithSHA256, leaf.SignatureAlgorithm)
	assert.Equal(d, corev1.SecretTypeTLS, d.secret("web-tls").Type)
	assert.Contains(d, d.program(nil, "openssl", "verify", "-x509_strict", "-purpose", "sslserver", "-verify_hostname", "web.shop.svc",
		"-CAfile", d.file(bundle), d.file(string(d.secret("web-tls").Data["tls.crt"]))), ": OK")
	d.service("db", "db-tls", "clusterIP: None")
	assert.Equal(d, []string{"db.shop.svc", "db.shop.svc.cluster.local", "*.db.shop.svc", "*.db.shop.svc.cluster.local"}, d.awaitLeaf("db-tls", nil).DNSNames)

	assert.Empty(d, d.do("list"))
	assert.JSONEq(d, `{"secrets": {}}`, d.do("export", "--plaintext"))
	d.refused("invalid path", "get", "@ca/0")
	assert.Zero(d, d.awaitPool(func(*assert.CollectT, v1alpha1.HSMPoolStatus) {}).Entries)

	patch := func(data map[string][]byte) {
		raw, err := json.Marshal(corev1.Secret{Data: data})
		require.NoError(d, err)
		d.kubectl("-n", d.name, "patch", "secret", "web-tls", "-p", string(raw))
	}
	stranger, strangerKey, err := cert.GenerateSelfSignedCertKey("web.shop.svc", nil, []string{"web.shop.svc.cluster.local"})
	require.NoError(d, err)
	for _, harm := range []map[string][]byte{
		{"tls.crt": []byte("damaged")}, d.secret("db-tls").Data, {"tls.crt": stranger, "tls.key": strangerKey}, {"tls.key": strangerKey},
	} {
		patch(harm)
		d.eventually(func(t *assert.CollectT) { assert.NotSubset(t, d.secret("web-tls").Data, harm) })
		leaf = d.awaitLeaf("web-tls", leaf)
	}
	patch(map[string][]byte{"extra": {1}})
	d.kubectl("-n", d.name, "annotate", "secret", "web-tls", "hsm.j5t.io/expiry=2000-01-01T00:00:00Z", "--overwrite")
	assert.True(d, leaf.Equal(d.awaitLeaf("web-tls", nil)), "a good certificate was replaced")
	d.kubectl("-n", d.name, "delete", "secret", "web-tls")
	leaf = d.awaitLeaf("web-tls", leaf)

	d.kubectl("-n", d.name, "delete", "service", "web")
	d.service("web", "web-tls", "")
	d.awaitLeaf("web-tls", leaf)
	assert.Equal(d, d.kubectl("-n", d.name, "get", "service", "web", "-o", "jsonpath={.metadata.uid}"), string(metav1.GetControllerOf(d.secret("web-tls")).UID))

	d.kubectl("-n", d.name, "create", "secret", "tls", "theirs", "--cert", d.file(string(stranger)), "--key", d.file(string(strangerKey)))
	d.service("thief", "theirs", "")
	d.service("rival", "web-tls", "")
	d.service("typo", "Web TLS", "")
	d.awaitServiceEvent("thief", "SecretNotOurs")
	d.awaitServiceEvent("rival", "SecretNotOurs")
	d.awaitServiceEvent("typo", "InvalidSecretName")
	assert.Equal(d, stranger, d.secret("theirs").Data["tls.crt"])
	d.kubectl("-n", d.name, "delete", "service", "rival", "typo", "db")
	d.awaitNoSecret("db-tls")
	d.kubectl("-n", d.name, "delete", "secret", "theirs")
	d.awaitLeaf("theirs", nil)

	d.makeCA(`,"namespaceSelector":{"matchLabels":{"served":"yes"}}`)
	d.awaitServiceEvent("web", "NamespaceNotServed")
	d.service("late", "late-tls", "")
	d.awaitServiceEvent("late", "NamespaceNotServed")
	d.awaitNoSecret("late-tls")
	d.kubectl("label", "namespace", d.name, "served=yes")
	d.awaitLeaf("late-tls", nil)
	d.kubectl("-n", d.name, "delete", "service", "late", "thief")
}

func everyKindGetsTheBundle(d *device) {
	const hook = `admissionReviewVersions: [v1], sideEffects: None, clientConfig: {service: {namespace: shop, name: web}}`
	const hooks = `metadata: {name: shop, ` + injectCA + `}, webhooks: [{name: a.example.com, ` + hook + `}, {name: b.example.com, ` + hook + `}]}`
	require.NoError(d, d.tryApply(d.name, `
{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, `+hooks+`
---
{apiVersion: admissionregistration.k8s.io/v1, kind: MutatingWebhookConfiguration, `+hooks+`
---
{apiVersion: apiregistration.k8s.io/v1, kind: APIService, metadata: {name: v1.example.org, `+injectCA+`},
 spec: {group: example.org, version: v1, groupPriorityMinimum: 1, versionPriority: 1, service: {namespace: shop, name: absent}}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: empty, `+injectCA+`}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: unasked}}`))
	bundle := d.awaitCAs(2)
	encoded := base64.StdEncoding.EncodeToString([]byte(bundle))
	await := func() {
		d.eventually(func(t *assert.CollectT) {
			assert.Equal(t, 5, strings.Count(d.kubectl("get", "validatingwebhookconfiguration/shop", "mutatingwebhookconfiguration/shop", "apiservice/v1.example.org", "-o", "json"), encoded))
			assert.Equal(t, bundle+"kept"+bundle, d.kubectl("-n", d.name, "get", "configmap", "empty", "trust", "unasked", "-o", `jsonpath={range .items[*]}{.data.theirs}{.data.ca\.crt}{end}`))
		})
	}
	await()
	d.kubectl("patch", "mutatingwebhookconfiguration/shop", "--type=json", "-p", `[{"op": "remove", "path": "/webhooks/1/clientConfig/caBundle"}]`)
	d.kubectl("-n", d.name, "patch", "configmap/trust", "-p", `{"data": {"ca.crt": "edited"}}`)
	d.kubectl("-n", operatorNamespace, "delete", "configmap/hsm-secrets-serving-ca")
	await()
	d.kubectl("delete", "apiservice/v1.example.org")
	for _, name := range []string{"ServingCA", "ServingCert", "CAInjection"} {
		d.awaitOperatorCondition(name+"Degraded", "AsExpected")
		d.awaitOperatorCondition(name+"Available", "AsExpected")
	}
	d.awaitRest()
	for _, event := range d.audit() {
		if event.ObjectRef.Resource == "configmaps" && event.Verb == "get" {
			assert.NotEqual(d, "unasked", event.ObjectRef.Name)
		}
	}
	assert.Contains(d, d.metrics(), `hsm_secrets_certificate_expiry_timestamp_seconds{kind="serving"} `+strconv.FormatFloat(float64(d.awaitLeaf("web-tls", nil).NotAfter.Unix()), 'g', -1, 64))
}

func certificatesWaitForAToken(d *device) {
	bundle, leaf := d.awaitCAs(2), d.awaitLeaf("web-tls", nil)
	d.tokens[0].Card.Unplug()
	d.tokens[1].Card.Unplug()
	d.awaitOperatorCondition("ServingCADegraded", "NoSigner")
	d.restartOperator()
	d.service("new", "new-tls", "")
	d.awaitServiceEvent("new", "WaitingForToken")
	assert.True(d, leaf.Equal(d.awaitLeaf("web-tls", nil)))
	assert.Equal(d, bundle, d.awaitCAs(2))

	// Either one signs alone.
	d.tokens[0].Card.Plug()
	first := d.awaitLeaf("new-tls", nil)
	d.tokens[0].Card.Unplug()
	d.awaitMembers("Absent", "Absent")
	d.tokens[1].Card.Plug()
	d.kubectl("-n", d.name, "delete", "secret", "new-tls")
	assert.NotEqual(d, first.Issuer, d.awaitLeaf("new-tls", first).Issuer)
	d.tokens[0].Card.Plug()
	d.awaitMembers("Ready", "Ready")
	d.kubectl("-n", d.name, "delete", "service", "new", "web")
}

// The API server itself calls the webhook, on a new connection each time.
func aWebhookOutlivesItsCertificates(d *device) {
	var mu sync.Mutex
	var served []*x509.Certificate
	hook := httptest.NewUnstartedServer(http.HandlerFunc(convertWidgets))
	hook.Config.SetKeepAlivesEnabled(false)
	hook.TLS = &tls.Config{MinVersion: tls.VersionTLS12, GetCertificate: func(*tls.ClientHelloInfo) (*tls.Certificate, error) {
		secret, err := d.Kube.CoreV1().Secrets(d.name).Get(d.ctx, "hook-tls", metav1.GetOptions{})
		if err != nil {
			return nil, err
		}
		pair, err := tls.X509KeyPair(secret.Data["tls.crt"], secret.Data["tls.key"])
		mu.Lock()
		defer mu.Unlock()
		served = append(served, pair.Leaf)
		return &pair, err
	}}
	hook.StartTLS()
	defer hook.Close()

	// The members' CAs were made for long lives, so a new device shows a renewal sooner.
	young := newEnvOn(d.TB, d.Cluster, "young").startDevice(1)
	young.makeCA(`,"lifetimeSeconds":15`)
	d.awaitCAs(1)
	d.service("hook", "hook-tls", "type: ExternalName, externalName: localhost")
	d.awaitLeaf("hook-tls", nil)
	const version = `served: true, schema: {openAPIV3Schema: {type: object}}`
	require.NoError(d, d.tryApply("", fmt.Sprintf(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: widgets.example.com, %s}, spec: {
  group: example.com, scope: Cluster, names: {kind: Widget, plural: widgets}, versions: [{name: v1, storage: true, %s}, {name: v2, storage: false, %[2]s}],
  conversion: {strategy: Webhook, webhook: {conversionReviewVersions: [v1], clientConfig: {service: {namespace: shop, name: hook, port: %d}}}}}}`,
		injectCA, version, hook.Listener.Addr().(*net.TCPAddr).Port)))
	d.eventually(func(t *assert.CollectT) {
		assert.NoError(t, d.tryApply("", `{apiVersion: example.com/v1, kind: Widget, metadata: {name: a}}`))
	})
	widgets := dynamic.NewForConfigOrDie(d.Config).Resource(schema.GroupVersionResource{Group: "example.com", Version: "v2", Resource: "widgets"})
	call := func() error {
		_, err := widgets.Get(d.ctx, "a", metav1.GetOptions{})
		return err
	}
	d.eventually(func(t *assert.CollectT) { assert.NoError(t, call()) })
	leaves, issuers := sets.New[string](), sets.New[string]()
	for deadline := time.Now().Add(2 * patience); issuers.Len() < 2 || leaves.Len() < 3; time.Sleep(100 * time.Millisecond) {
		require.NoError(d, call())
		require.True(d, time.Now().Before(deadline), "the CA was never renewed")
		mu.Lock()
		leaves.Insert(served[len(served)-1].SerialNumber.String())
		issuers.Insert(served[len(served)-1].Issuer.CommonName)
		mu.Unlock()
	}
	d.kubectl("delete", "crd", "widgets.example.com")
	d.makeCA(`,"lifetimeSeconds":15`)
	d.awaitCAs(2)
}

func convertWidgets(w http.ResponseWriter, r *http.Request) {
	var review apiextensionsv1.ConversionReview
	if json.NewDecoder(r.Body).Decode(&review) != nil {
		return
	}
	review.Response = &apiextensionsv1.ConversionResponse{UID: review.Request.UID, Result: metav1.Status{Status: metav1.StatusSuccess}}
	for _, object := range review.Request.Objects {
		object.Raw = regexp.MustCompile(`"apiVersion":"example.com/v\d"`).ReplaceAll(object.Raw, []byte(`"apiVersion":"`+review.Request.DesiredAPIVersion+`"`))
		review.Response.ConvertedObjects = append(review.Response.ConvertedObjects, object)
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(review) // The call fails.
}

func theCAMovesWithItsToken(d *device) {
	// Removing the member that has signed reissues first, and drops its CA afterwards.
	d.service("web", "web-tls", "")
	leaf := d.awaitLeaf("web-tls", nil)
	members := d.awaitMembers("Ready", "Ready")
	signer := slices.IndexFunc(members, func(m v1alpha1.PoolMember) bool { return strings.Contains(leaf.Issuer.CommonName, m.ID[:8]) })
	staying := members[1-signer]
	d.do("members", "remove", members[signer].ID)
	bundle := d.awaitCAs(1)
	pair, err := tls.X509KeyPair(d.secret("web-tls").Data["tls.crt"], d.secret("web-tls").Data["tls.key"])
	require.NoError(d, err)
	assert.Contains(d, pair.Leaf.Issuer.CommonName, staying.ID[:8])
	d.awaitRemoved()

	token := d.tokens[slices.Index(localcluster.Nodes, staying.NodeName)]
	keys := d.program(token.Environ(), "pkcs11-tool", "--module", token.Module, "--login", "--pin", hsmtest.PIN, "--list-objects", "--type", "privkey")
	assert.Regexp(d, `Private Key Object; EC\s+label:\s+\.hsms-s-\S+\s+(ID:.*\s+)?Usage:.*sign.*\s+Access:\s+sensitive, always sensitive, never extractable, local`, keys)

	d.Stop()
	moved := &device{env: startCluster(d.TB, localcluster.Options{HelmArgs: []string{"--set=certificates.grant=true"}}), strict: true}
	copyDir(d.TB, token.Tokens(), moved.addToken().Tokens())
	moved.start()
	moved.makeCA("")
	moved.service("web", "web-tls", "")
	require.NoError(d, moved.tryApply(d.name, `{apiVersion: v1, kind: ConfigMap, metadata: {name: trust, `+injectCA+`}}`))
	moved.awaitLeaf("web-tls", nil)
	assert.Equal(d, bundle, moved.awaitCAs(1))
}

func (d *device) awaitRemoved() {
	d.Helper()
	require.NoError(d, d.hsm.HSMDevices(operatorNamespace).Delete(d.ctx, d.name, metav1.DeleteOptions{}))
	d.awaitPods("agent", 0)
}
