package server

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apiserver/pkg/authentication/authenticator"
	"k8s.io/apiserver/pkg/authentication/user"
	"k8s.io/apiserver/pkg/authorization/authorizer"
	"k8s.io/utils/clock"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/audit"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/audit/audittest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/quota"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/replica"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/replica/replicatest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// Each of the fixture's users has every verb in the namespace of the same name.
const (
	adminUser  = "hsm"
	tenantUser = "shop"
)

// fixture is a server with one device, whose tokens are in memory. The tenant may write the paths under shop/.
type fixture struct {
	t      *testing.T
	server *Server
	pool   *mirror.Pool
	agents []*replicatest.Agent
	// agentCalls counts the calls to the agents.
	agentCalls atomic.Int64
	auditLog   audittest.Buffer
}

func newFixture(t *testing.T, tokens int) *fixture {
	f := &fixture{t: t, pool: mirror.New(&replicatest.Ledger{}, store.Membership{}, nil)}
	network := replicatest.NetworkFunc(func(ctx context.Context, _ replicatest.Method) error {
		f.agentCalls.Add(1)
		return ctx.Err()
	})
	replicas := map[string]replica.Replica{}
	for i := range tokens {
		name := fmt.Sprint("agent-on-node-", i)
		f.agents = append(f.agents, replicatest.NewAgent(name))
		replicas[name] = f.agents[i].LinkOver(network)
	}
	f.pool.SetReplicas(replicas)

	f.server = &Server{
		config: Config{
			Directory: oneDevice{},
			Stores:    onePool{pool: f.pool},
			Audit:     audit.NewLog(&f.auditLog),
			Quotas:    quota.NewLedger(clock.RealClock{}),
		},
		limiter:       newCallerLimiter(),
		authenticator: authenticator.RequestFunc(authenticateByHeader),
		authorizer:    authorizer.AuthorizerFunc(authorizeOwnNamespace),
	}
	f.server.handler = f.server.newRouter()
	return f
}

func authenticateByHeader(request *http.Request) (*authenticator.Response, bool, error) {
	return &authenticator.Response{User: &user.DefaultInfo{Name: request.Header.Get("User")}}, true, nil
}

func authorizeOwnNamespace(_ context.Context, asked authorizer.Attributes) (authorizer.Decision, string, error) {
	if asked.GetUser().GetName() == asked.GetNamespace() {
		return authorizer.DecisionAllow, "", nil
	}
	return authorizer.DecisionDeny, "", nil
}

type oneDevice struct{}

func (oneDevice) Operator() *v1alpha1.HSMOperator            { return nil }
func (oneDevice) Pool(*v1alpha1.HSMDevice) *v1alpha1.HSMPool { return nil }
func (oneDevice) HSMSecrets() []*v1alpha1.HSMSecret          { return nil }

func (oneDevice) Namespace(name string) *corev1.Namespace {
	return &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}}
}

func (oneDevice) Devices() []*v1alpha1.HSMDevice {
	rule := v1alpha1.AccessRule{Namespaces: []string{tenantUser}, Paths: []string{"shop/*"}, Write: true}
	return []*v1alpha1.HSMDevice{{
		ObjectMeta: metav1.ObjectMeta{Namespace: adminUser, Name: "device"},
		Spec:       v1alpha1.HSMDeviceSpec{Access: []v1alpha1.AccessRule{rule}},
	}}
}

// onePool has only the methods that the routes for entries need.
type onePool struct {
	Stores
	pool *mirror.Pool
}

func (p onePool) Pool(context.Context, *v1alpha1.HSMDevice) (*mirror.Pool, error) { return p.pool, nil }
func (onePool) HashKey(context.Context) ([]byte, error)                           { return []byte("key"), nil }

// put stores a value of that size at each path.
func (f *fixture) put(size int, paths ...string) {
	f.t.Helper()
	var changes []entry.Change
	for _, path := range paths {
		changes = append(changes, entry.Change{Path: path, Set: map[string][]byte{"key": make([]byte, size)}})
	}
	_, err := f.pool.Apply(f.t.Context(), changes)
	require.NoError(f.t, err)
}

// request takes a route such as "GET /export". It acts in the user's own namespace.
func (f *fixture) request(userName, route string, body io.Reader) *http.Request {
	method, target, _ := strings.Cut(route, " ")
	request := httptest.NewRequestWithContext(f.t.Context(), method, wire.APIPrefix+target, body)
	request.URL.RawQuery += "&namespace=" + userName
	request.Header.Set("User", userName)
	return request
}

func (f *fixture) call(userName, route, body string) *httptest.ResponseRecorder {
	response := httptest.NewRecorder()
	f.server.handler.ServeHTTP(response, f.request(userName, route, strings.NewReader(body)))
	return response
}

// hookedResponse runs a function before each write, as a stand-in for a client that is slow.
type hookedResponse struct {
	http.ResponseWriter
	beforeWrite func()
}

func (r hookedResponse) Write(part []byte) (int, error) {
	r.beforeWrite()
	return r.ResponseWriter.Write(part)
}
