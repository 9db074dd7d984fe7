package integration

import (
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"io"
	"net/http"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
)

// api calls the API of one operator pod, past any port-forward.
type api struct {
	client      *http.Client
	base, token string
}

func (e *env) api(certificates ...tls.Certificate) (api, error) {
	endpoint := e.operator().Status.API
	pod, err := e.Kube.CoreV1().Pods(endpoint.Namespace).Get(e.ctx, endpoint.Pod, metav1.GetOptions{})
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM([]byte(endpoint.CABundle))
	config := &tls.Config{MinVersion: tls.VersionTLS12, RootCAs: roots, ServerName: endpoint.ServerName, Certificates: certificates}
	return api{
		client: &http.Client{Timeout: patience, Transport: &http.Transport{TLSClientConfig: config, MaxIdleConnsPerHost: 16}},
		base:   fmt.Sprintf("https://%s:%d/api/v1/", pod.Status.PodIP, endpoint.Port),
	}, err
}

func (e *env) adminAPI() (api, error) {
	admin, err := tls.LoadX509KeyPair(e.Path("pki/admin.crt"), e.Path("pki/admin.key"))
	require.NoError(e, err)
	return e.api(admin)
}

func (a api) call(method, route, body string) (status int, answer string, err error) {
	request, err := http.NewRequest(method, a.base+route, strings.NewReader(body)) //nolint:noctx // The client has a timeout.
	if err != nil {
		return 0, "", err
	}
	if a.token != "" {
		request.Header.Set("Authorization", "Bearer "+a.token)
	}
	response, err := a.client.Do(request)
	if err != nil {
		return 0, "", err
	}
	defer response.Body.Close()
	raw, err := io.ReadAll(response.Body)
	return response.StatusCode, string(raw), err
}

// account returns the token of a new service account with these verbs on hsmentries in its namespace.
func (e *env) account(namespace, name string, verbs string) string {
	e.Helper()
	require.NoError(e, e.tryApply(namespace, fmt.Sprintf(`
{apiVersion: v1, kind: ServiceAccount, metadata: {name: %[1]s}}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: %[1]s}, rules: [{apiGroups: [hsm.j5t.io], resources: [hsmentries], verbs: [%[2]s]}]}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: %[1]s}, subjects: [{kind: ServiceAccount, name: %[1]s}],
 roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: %[1]s}}`, name, verbs)))
	return strings.TrimSpace(e.kubectl("-n", namespace, "create", "token", name))
}

func TestANamespaceGetsOnlyItsPaths(t *testing.T) {
	t.Parallel()
	d := newEnv(t).startDevice(1)
	d.patch(`{"access":[{"namespaceSelector":{"matchLabels":{"team":"` + d.name + `"}},"paths":["{namespace}/*"]}]}`)
	d.put(d.name+"/db", "mine")
	d.want("first")
	d.want("db", func(s *v1alpha1.HSMSecretSpec) { s.Path = d.name + "/db" })
	d.awaitReason("db", "AccessDenied", `paths: ["`+d.name+`/db"]`)

	d.kubectl("label", "namespace", d.name, "team="+d.name)
	d.awaitValue("db", "mine")
	d.awaitReason("first", "AccessDenied")
	d.awaitNoSecret("first")

	d.patch(`{"access":null}`)
	d.awaitReason("db", "AccessDenied")
	d.put(d.name+"/db", "newer")
	time.Sleep(quiet)
	assert.Equal(t, "mine", string(d.secret("db").Data["k"]))
}

func TestTheAPIAsksKubernetes(t *testing.T) {
	t.Parallel()
	d := newEnv(t).startDevice(1)
	other := d.namespace(d.name + "-other")
	d.patch(fmt.Sprintf(`{"access":[{"namespaces":[%q,%q],"paths":["{namespace}/*"],"write":true},{"namespaces":[%[1]q],"paths":["first"]}]}`, d.name, other))
	mine := d.name + "/db"
	d.put(mine, "mine")
	d.put("hidden", "secret")

	const all = "get,list,create,update,delete,admin"
	callers := []string{
		"", "not-a-token", d.account(d.name, "bare", "watch"), d.account(d.name, "reader", "get,list"), d.account(d.name, "creator", "create"),
		d.account(d.name, "writer", all), d.account(other, "neighbour", all), d.account(operatorNamespace, d.name+"-admin", all),
	}
	set := func(path string) string { return `{"changes":[{"path":"` + path + `","set":{"k":"MQ=="}}]}` }
	client, err := d.api()
	require.NoError(t, err)
	for _, c := range []struct {
		method, route, body string
		// want is for: nobody, a bad token, no rights, a reader, a creator, a writer, another namespace's writer, an admin.
		want [8]int
	}{
		{"GET", "entries/" + mine, "", [8]int{401, 401, 403, 200, 403, 200, 403, 200}},
		{"GET", "entries/" + d.name + "/absent", "", [8]int{401, 401, 403, 404, 403, 404, 403, 404}},
		{"GET", "entries/hidden", "", [8]int{401, 401, 403, 403, 403, 403, 403, 200}},
		{"GET", "entries/health", "", [8]int{401, 401, 403, 403, 403, 403, 403, 404}},
		{"GET", "entries/" + d.name + "/../hidden", "", [8]int{401, 401, 403, 403, 403, 403, 403, 200}},
		{"GET", "entries/" + d.name + "%2F..%2Fhidden", "", [8]int{401, 401, 400, 400, 400, 400, 400, 400}},
		{"GET", "entries", "", [8]int{401, 401, 403, 200, 403, 200, 403, 200}},
		{"GET", "export", "", [8]int{401, 401, 403, 200, 403, 200, 403, 200}},
		{"GET", "conflicts", "", [8]int{401, 401, 403, 200, 403, 200, 403, 200}},
		{"POST", "changes", set(mine), [8]int{401, 401, 403, 403, 403, 200, 403, 200}},
		{"POST", "changes", set(d.name + "/new"), [8]int{401, 401, 403, 403, 200, 200, 403, 200}},
		{"POST", "changes", set("first"), [8]int{401, 401, 403, 403, 403, 403, 403, 200}},
		{"POST", "conflicts/resolve", `{"path":"first"}`, [8]int{401, 401, 403, 403, 403, 403, 403, 404}},
		{"GET", "backup", "", [8]int{401, 401, 403, 403, 403, 403, 403, 200}},
		{"POST", "backup", "{}", [8]int{401, 401, 403, 403, 403, 403, 403, 400}},
		{"POST", "migrate", "{}", [8]int{401, 401, 403, 403, 403, 403, 403, 200}},
		{"POST", "mirror/sync", "{}", [8]int{401, 401, 403, 403, 403, 403, 403, 200}},
		{"POST", "members/remove", "{}", [8]int{401, 401, 403, 403, 403, 403, 403, 404}},
		{"POST", "members/adopt", "{}", [8]int{401, 401, 403, 403, 403, 403, 403, 404}},
		{"POST", "members/retry-pin", "{}", [8]int{401, 401, 403, 403, 403, 403, 403, 404}},
		{"POST", "pin/rotate", "{}", [8]int{401, 401, 403, 403, 403, 403, 403, 409}},
		{"GET", "no-such-route", "", [8]int{401, 401, 400, 400, 400, 400, 400, 400}},
	} {
		for i, token := range callers {
			client.token = token
			status, answer, err := client.call(c.method, c.route+"?device="+d.name+"&namespace="+d.name, c.body)
			require.NoError(t, err)
			assert.Equal(t, c.want[i], status, "caller %d: %s %s: %s", i, c.method, c.route, answer)
			if status == http.StatusOK && i < len(callers)-1 {
				assert.NotContains(t, answer, "hidden", "caller %d: %s", i, c.route)
			}
		}
	}

	kubeconfig := filepath.Join(t.TempDir(), "kubeconfig")
	require.NoError(t, d.WriteKubeconfig(kubeconfig, &clientcmdapi.AuthInfo{Token: callers[3]}))
	assert.Equal(t, "first\n"+mine+"\n"+d.name+"/new\n", d.do("--kubeconfig", kubeconfig, "-n", d.name, "list"))
	d.refused("resources: [hsmentries], verbs: [delete]", "--kubeconfig", kubeconfig, "-n", d.name, "delete", mine, "--force")
	d.refused("is not granted", "--as", "system:serviceaccount:"+d.name+":reader", "-n", d.name, "get", "hidden")

	d.refused("limit of 1048576 bytes", "create", "big", "--from-file", "k="+d.file(strings.Repeat("x", 1<<20+1)))
	d.refused("the token is full", "create", "big", "--from-file", "k="+d.file(strings.Repeat("x", 1<<20)))
}

func TestOnlyTheOperatorMayCallAnAgent(t *testing.T) {
	t.Parallel()
	d := newEnv(t).startDevice(1)
	secret, err := d.Kube.CoreV1().Secrets(operatorNamespace).Get(d.ctx, d.name+"-agent-tls", metav1.GetOptions{})
	require.NoError(t, err)
	own, err := tls.X509KeyPair(secret.Data["tls.crt"], secret.Data["tls.key"])
	require.NoError(t, err)
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(secret.Data["ca.crt"])

	for refusal, edit := range map[string]func(*tls.Config){
		"bad certificate":      func(c *tls.Config) { c.Certificates = []tls.Certificate{own} },
		"certificate required": func(*tls.Config) {},
		"protocol version":     func(c *tls.Config) { c.MaxVersion = tls.VersionTLS12 },
	} {
		config := &tls.Config{MinVersion: tls.VersionTLS12, RootCAs: roots, ServerName: own.Leaf.DNSNames[0], NextProtos: []string{"h2"}}
		edit(config)
		conn, err := (&tls.Dialer{Config: config}).DialContext(d.ctx, "tcp", d.pods("agent")[0].Status.PodIP+":9090")
		if err == nil {
			_, err = conn.Read(make([]byte, 1))
			_ = conn.Close()
		}
		assert.ErrorContains(t, err, refusal)
	}
}
