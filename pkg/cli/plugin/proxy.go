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

// forwardedHeaders leaves out the page's secret, other local sites' cookies, and any choice of whom to act as.
var forwardedHeaders = []string{"Accept", "Content-Type", "If-Match", "If-None-Match", "If-Modified-Since"}

// newProxy serves the page to anyone on this machine, and the API to whoever has secret.
func newProxy(host, secret string, api *upstream) http.Handler {
	page, calls := api.proxy(func(c *client) *http.Client { return c.anonymous }), api.proxy(func(c *client) *http.Client { return c.http })
	mux := http.NewServeMux()
	mux.Handle("GET /{$}", http.RedirectHandler("/web/", http.StatusFound))
	mux.Handle("GET /web/", page)
	mux.HandleFunc("/api/v1/", func(w http.ResponseWriter, r *http.Request) {
		if subtle.ConstantTimeCompare([]byte(r.Header.Get("Authorization")), []byte("Bearer "+secret)) != 1 {
			refuse(w, http.StatusUnauthorized, "unauthenticated", "not signed in; open the whole address that `kubectl hsm ui` printed")
			return
		}
		calls.ServeHTTP(w, r)
	})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// Another site can make its own name resolve to this machine.
		if strings.Replace(r.Host, "localhost", "127.0.0.1", 1) != host {
			refuse(w, http.StatusForbidden, "forbidden", "this is served only as http://"+host)
			return
		}
		mux.ServeHTTP(w, r)
	})
}

func refuse(w http.ResponseWriter, status int, code, message string) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(wire.Failure{Error: wire.Error{Code: code, Message: message}}) // The caller has gone.
}

// upstream is a connection to the API that is made again when it breaks, as it does when the leader changes.
type upstream struct {
	connect func() (*client, error)
	mutex   sync.Mutex
	client  *client
}

func (u *upstream) current() (c *client, err error) {
	u.mutex.Lock()
	defer u.mutex.Unlock()
	if u.client == nil {
		u.client, err = u.connect()
	}
	return u.client, err
}

func (u *upstream) drop(broken *client) {
	u.mutex.Lock()
	defer u.mutex.Unlock()
	if u.client == broken {
		u.client = nil
		broken.Close()
	}
}

func (u *upstream) proxy(as func(*client) *http.Client) http.Handler {
	send := func(r *http.Request) (*http.Response, error) {
		c, err := u.current()
		if err != nil {
			return nil, err
		}
		r = r.Clone(r.Context())
		(&httputil.ProxyRequest{In: r, Out: r}).SetURL(c.base)
		response, err := as(c).Transport.RoundTrip(r)
		if err != nil {
			if r.Context().Err() == nil {
				u.drop(c)
			}
			return nil, noAnswer(r.Method, err)
		}
		return response, nil
	}
	return &httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) {
			r.Out.Header = http.Header{}
			for _, name := range forwardedHeaders {
				if values := r.In.Header[name]; values != nil {
					r.Out.Header[name] = values
				}
			}
		},
		Transport: roundTripper(func(r *http.Request) (*http.Response, error) {
			response, err := send(r)
			if err != nil && r.Method == http.MethodGet && r.Context().Err() == nil {
				return send(r)
			}
			return response, err
		}),
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, err error) {
			refuse(w, http.StatusServiceUnavailable, "unavailable", err.Error())
		},
	}
}

type roundTripper func(*http.Request) (*http.Response, error)

func (fn roundTripper) RoundTrip(r *http.Request) (*http.Response, error) {
	return fn(r)
}
