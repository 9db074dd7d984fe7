package integration

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/server"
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

// send takes headers as names and values in turn.
func (a api) send(method, route, body string, headers ...string) (*http.Response, string, error) {
	request, err := http.NewRequest(method, a.base+route, strings.NewReader(body)) //nolint:noctx // The client has a timeout.
	if err != nil {
		return nil, "", err
	}
	if a.token != "" {
		request.Header.Set("Authorization", "Bearer "+a.token)
	}
	for pair := range slices.Chunk(headers, 2) {
		request.Header.Set(pair[0], pair[1])
	}
	response, err := a.client.Do(request)
	if err != nil {
		return nil, "", err
	}
	defer response.Body.Close()
	raw, err := io.ReadAll(response.Body)
	return response, string(raw), err
}

func (a api) call(method, route, body string) (status int, answer string, err error) {
	response, answer, err := a.send(method, route, body) //nolint:bodyclose // send does.
	if err != nil {
		return 0, "", err
	}
	return response.StatusCode, answer, nil
}

// account returns the token of a new service account with these verbs on hsmentries in its namespace.
func (e *env) account(namespace, name string, verbs string) string {
	e.Helper()
	require.NoError(e, e.tryApply(namespace, fmt.Sprintf(
		`{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: %s}, rules: [{apiGroups: [hsm.j5t.io], resources: [hsmentries], verbs: [%s]}]}`, name, verbs)))
	return e.bind(namespace, name, "Role", name)
}

// bind returns the token of a new service account that has a role in its namespace.
func (e *env) bind(namespace, name, kind, role string) string {
	e.Helper()
	require.NoError(e, e.tryApply(namespace, fmt.Sprintf(`
{apiVersion: v1, kind: ServiceAccount, metadata: {name: %[1]s}}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: %[1]s}, subjects: [{kind: ServiceAccount, name: %[1]s}],
 roleRef: {apiGroup: rbac.authorization.k8s.io, kind: %[2]s, name: %[3]s}}`, name, kind, role)))
	return strings.TrimSpace(e.kubectl("-n", namespace, "create", "token", name))
}

// restClient calls one device's API, and holds every answer to the OpenAPI document that the server publishes.
type restClient struct {
	*device
	api
	document *openapi3.T
	mux      *http.ServeMux
}

type reply struct {
	status     int
	body, etag string
}

// rest returns a client that is the device's admin.
func (d *device) rest() restClient {
	d.Helper()
	client, err := d.api()
	require.NoError(d, err)
	_, raw, err := client.call(http.MethodGet, "openapi.json", "")
	require.NoError(d, err)
	document, err := openapi3.NewLoader().LoadFromData([]byte(raw))
	require.NoError(d, err)
	require.NoError(d, document.Validate(d.ctx))
	// Clients are to allow for new fields. Here one would be a field that the document has missed.
	for _, schema := range document.Components.Schemas {
		if len(schema.Value.Properties) > 0 {
			schema.Value.AdditionalProperties.Has = new(false)
		}
	}
	r := restClient{device: d, api: client, document: document, mux: http.NewServeMux()}
	for _, pattern := range server.Routes() {
		r.mux.Handle(pattern, http.NotFoundHandler())
	}
	return r.as(d.bind(operatorNamespace, d.name+"-admin", "ClusterRole", "hsm-admin"))
}

func (r restClient) as(token string) restClient {
	r.token = token
	return r
}

func (r restClient) operation(pattern string) *openapi3.Operation {
	method, path, _ := strings.Cut(strings.ReplaceAll(pattern, "...}", "}"), " /api/v1")
	if item := r.document.Paths.Value(path); item != nil {
		return item.GetOperation(method)
	}
	return nil
}

func (r restClient) ask(method, route, body string, headers ...string) reply {
	r.Helper()
	if !strings.Contains(route, "?") {
		route += "?"
	}
	response, answer, err := r.send(method, route+"&device="+r.name, body, headers...) //nolint:bodyclose // send does.
	require.NoError(r, err)
	if _, pattern := r.mux.Handler(response.Request); pattern != "" && !strings.Contains(route, "/../") {
		assert.NoError(r, openapi3filter.ValidateResponse(r.ctx, &openapi3filter.ResponseValidationInput{
			RequestValidationInput: &openapi3filter.RequestValidationInput{
				Request: response.Request, Route: &routers.Route{Spec: r.document, Operation: r.operation(pattern)},
			},
			Status: response.StatusCode, Header: response.Header, Body: io.NopCloser(strings.NewReader(answer)),
		}), "%s %s", method, route)
	}
	return reply{status: response.StatusCode, body: answer, etag: response.Header.Get("ETag")}
}

// expect is ask for an answer with that status, and with those words in it.
func (r restClient) expect(status int, words, method, route, body string, headers ...string) reply {
	r.Helper()
	got := r.ask(method, route, body, headers...)
	assert.Equal(r, status, got.status, "%s %s: %s", method, route, got.body)
	assert.Contains(r, got.body, words, "%s %s", method, route)
	return got
}

func decoded[T any](t testing.TB, r reply) (value T) {
	t.Helper()
	require.NoError(t, json.Unmarshal([]byte(r.body), &value), r.body)
	return value
}
