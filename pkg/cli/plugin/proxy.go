package plugin

import (
	"crypto/subtle"
	"encoding/json"
	"net/http"
	"net/http/httputil"
	"strings"
	"sync"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
)

// forwardedHeaders are the only headers of the browser's request that reach the operator. That keeps out the session
// token, the cookies of other local sites, and the headers that ask to impersonate someone.
var forwardedHeaders = []string{"Accept", "Content-Type", "If-Match", "If-None-Match", "If-Modified-Since"}

// newUIHandler returns the local server of `kubectl hsm ui`, which listens on host.
//
// Anyone on this machine may fetch the web page's files. A call to the API needs sessionToken, and is then sent on with
// the kubeconfig's credentials.
func newUIHandler(host, sessionToken string, operator *upstream) http.Handler {
	pageProxy := newReverseProxy(operator.transport(func(c *apiClient) *http.Client { return c.anonymous }))
	apiProxy := newReverseProxy(operator.transport(func(c *apiClient) *http.Client { return c.authenticated }))

	mux := http.NewServeMux()
	mux.Handle("GET /{$}", http.RedirectHandler("/web/", http.StatusFound))
	mux.Handle("GET /web/", pageProxy)
	mux.Handle(wire.APIPrefix+"/", requireSessionToken(sessionToken, apiProxy))
	return requireHost(host, mux)
}

func requireSessionToken(sessionToken string, next http.Handler) http.HandlerFunc {
	want := []byte("Bearer " + sessionToken)
	return func(w http.ResponseWriter, request *http.Request) {
		got := []byte(request.Header.Get("Authorization"))
		if subtle.ConstantTimeCompare(got, want) != 1 {
			writeFailure(w, http.StatusUnauthorized, wire.CodeUnauthenticated,
				"not signed in; open the whole address that `kubectl hsm ui` printed")
			return
		}
		next.ServeHTTP(w, request)
	}
}

// requireHost guards against DNS rebinding, in which another site makes its own name resolve to this machine.
func requireHost(host string, next http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, request *http.Request) {
		requestedHost := strings.Replace(request.Host, "localhost", loopbackIP, 1)
		if requestedHost != host {
			writeFailure(w, http.StatusForbidden, wire.CodeForbidden, "this is served only as http://"+host)
			return
		}
		next.ServeHTTP(w, request)
	}
}

// newReverseProxy returns a proxy that leaves the choice of the destination to its transport.
func newReverseProxy(transport http.RoundTripper) http.Handler {
	return &httputil.ReverseProxy{
		Transport: transport,
		Rewrite: func(request *httputil.ProxyRequest) {
			request.Out.Header = http.Header{}
			for _, name := range forwardedHeaders {
				if values := request.In.Header[name]; values != nil {
					request.Out.Header[name] = values
				}
			}
		},
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, err error) {
			writeFailure(w, http.StatusServiceUnavailable, wire.CodeUnavailable, err.Error())
		},
	}
}

// writeFailure responds with an error in the operator's format, so that the web page can show it.
func writeFailure(w http.ResponseWriter, status int, code, message string) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)

	failure := wire.Failure{Error: wire.Error{Code: code, Message: message}}
	_ = json.NewEncoder(w).Encode(failure) // It fails only if the browser has gone.
}

// upstream is the proxy's connection to the operator. It connects again after a failure, as when the leader changes.
type upstream struct {
	connect func() (*apiClient, error)

	mutex sync.Mutex
	// client is nil while there is no connection.
	client *apiClient
}

// ensureConnected returns the current connection, and makes one if there is none.
func (u *upstream) ensureConnected() (*apiClient, error) {
	u.mutex.Lock()
	defer u.mutex.Unlock()

	if u.client == nil {
		client, err := u.connect()
		if err != nil {
			return nil, err
		}
		u.client = client
	}
	return u.client, nil
}

// disconnect closes a connection that has failed, unless another request has already done so.
func (u *upstream) disconnect(failed *apiClient) {
	u.mutex.Lock()
	defer u.mutex.Unlock()

	if u.client == failed {
		u.client = nil
		failed.Close()
	}
}

// transport sends requests to the operator, with the HTTP client that chooseClient takes from the current connection.
// A GET that fails is tried once more, on a new connection. Any other request may have been applied, and is not.
func (u *upstream) transport(chooseClient func(*apiClient) *http.Client) roundTripperFunc {
	return func(request *http.Request) (*http.Response, error) {
		response, err := u.send(request, chooseClient)
		if err != nil && request.Method == http.MethodGet && request.Context().Err() == nil {
			return u.send(request, chooseClient)
		}
		return response, err
	}
}

func (u *upstream) send(request *http.Request, chooseClient func(*apiClient) *http.Client) (*http.Response, error) {
	client, err := u.ensureConnected()
	if err != nil {
		return nil, err
	}

	rerouted := &httputil.ProxyRequest{In: request, Out: request.Clone(request.Context())}
	rerouted.SetURL(client.address.baseURL)
	response, err := chooseClient(client).Transport.RoundTrip(rerouted.Out)
	if err != nil {
		// If the browser gave up on the request, nothing is wrong with the connection.
		if request.Context().Err() == nil {
			u.disconnect(client)
		}
		return nil, noResponseError(request.Method, err)
	}
	return response, nil
}
