package server

import (
	"fmt"
	"net/http"
	"path"
	"strings"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
)

const apiPrefix = "/api/v1"

type route struct {
	method, path string
	handle       func(*call) error
	// open routes ask for no credentials.
	open bool
	// quiet routes are polled and tell nothing of entries, so a success leaves no audit line.
	quiet bool
	// parameters are those that a write takes beside namespace and device.
	parameters []string
	// maxBody is smallBody unless it is set.
	maxBody int64
	// legacy is set on the routes that keep the shapes of the plain layout's operator.
	legacy *legacyCodes
}

func routes() []route {
	return append([]route{
		{method: "GET", path: "/openapi.json", handle: openAPI, open: true, quiet: true},
		{method: "GET", path: "/overview", handle: answer(overview)},
		{method: "GET", path: "/uses", handle: answer(uses)},
		{method: "GET", path: "/entries", handle: answer(list)},
		{method: "GET", path: "/entries/{path...}", handle: answer(get)},
		{method: "PUT", path: "/entries/{path...}", handle: answerBody(replace), maxBody: entryBody},
		{method: "PATCH", path: "/entries/{path...}", handle: answerBody(merge), maxBody: entryBody},
		{method: "DELETE", path: "/entries/{path...}", handle: answer(remove)},
		{method: "GET", path: "/value", handle: getValue},
		{method: "PUT", path: "/value", handle: answer(putValue), maxBody: entry.MaxSize, parameters: []string{"path", "key"}},
		{method: "POST", path: "/changes", handle: answerBody(applyAll), maxBody: wire.MaxBodySize},
		{method: "POST", path: "/rotate", handle: answerBody(rotate)},
		{method: "GET", path: "/export", handle: answer(export)},
		{method: "GET", path: "/conflicts", handle: answer(conflicts)},
		{method: "POST", path: "/conflicts/resolve", handle: answerBody(resolve)},
		{method: "GET", path: "/backup", handle: answer(backup)},
		{method: "POST", path: "/backup", handle: answerBody(recordBackup)},
		{method: "POST", path: "/migrate", handle: answer(migrate)},
		{method: "POST", path: "/mirror/sync", handle: answer(repair)},
		{method: "POST", path: "/members/remove", handle: answerBody(removeMember)},
		{method: "POST", path: "/members/adopt", handle: answerBody(adoptMember)},
		{method: "POST", path: "/members/retry-pin", handle: answerBody(retryPIN)},
		{method: "POST", path: "/pin/rotate", handle: answerBody(rotatePIN)},
	}, legacyRoutes()...)
}

func (r route) pattern() string {
	return r.method + " " + apiPrefix + r.path
}

// Routes lists the API's routes as patterns of http.ServeMux.
func Routes() (patterns []string) {
	for _, r := range routes() {
		patterns = append(patterns, r.pattern())
	}
	return patterns
}

func (s *Server) router() http.Handler {
	mux := http.NewServeMux()
	for _, r := range routes() {
		mux.Handle(r.pattern(), s.serve(r))
	}
	mux.Handle("GET /{$}", http.RedirectHandler("web/", http.StatusFound))
	mux.Handle("GET /metrics", s.serve(route{handle: metrics, quiet: true}))
	mux.Handle("GET /web/", webPage())
	// Clients take a 404 to mean that an entry was deleted, so a wrong address must not give one.
	unknown := s.serve(route{handle: func(*call) error {
		return fmt.Errorf("%w route or method; %s/openapi.json lists them, and under /hsm/secrets a slash in a path is written %%2F", entry.ErrInvalid, apiPrefix)
	}})
	mux.Handle("/", unknown)
	unclean := s.serve(route{handle: func(*call) error {
		return fmt.Errorf(`%w address: it has an empty, "." or ".." segment`, entry.ErrInvalid)
	}})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		// The mux would redirect a/../b, and so a delete, to b.
		if address := r.URL.EscapedPath(); address != "/" && path.Clean(address) != strings.TrimSuffix(address, "/") {
			unclean(w, r)
			return
		}
		mux.ServeHTTP(w, r)
	})
}

func answer[Answer any](fn func(*call) (Answer, error)) func(*call) error {
	return func(c *call) error {
		a, err := fn(c)
		if err == nil {
			respond(c, a)
		}
		return err
	}
}

func answerBody[Request, Answer any](fn func(*call, Request) (Answer, error)) func(*call) error {
	return answer(func(c *call) (a Answer, err error) {
		request, err := decode[Request](c)
		if err != nil {
			return a, err
		}
		return fn(c, request)
	})
}
