package server

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apiserver/pkg/authentication/serviceaccount"
	"k8s.io/apiserver/pkg/authentication/user"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/access"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
)

// call is the state of one request to the API. Its fields are filled in as the request is processed.
type call struct {
	server   *Server
	route    route
	request  *http.Request
	response http.ResponseWriter

	// caller is who authenticated. Rate limits apply to the caller.
	caller user.Info
	// user is whose rights are checked. It differs from caller only under impersonation.
	user user.Info
	// namespace is the one that the request acts in. It is nil if there is none.
	namespace *corev1.Namespace
	// candidates are the HSMDevices that the request may be meant for.
	candidates []*v1alpha1.HSMDevice
	// device is the candidate that authorize chose.
	device *v1alpha1.HSMDevice
	// pool is the device's store. It is set by openPool.
	pool *mirror.Pool
	// tenant is set by authorize if the user is limited to a namespace's paths, and so may not see the HSMPool.
	tenant *corev1.Namespace
	// memory is what the request has of its caller's budget. It is nil on a public route.
	memory *reservation

	// responseBegun is set once a part of a streamed answer has been written. The status can't change after that.
	responseBegun bool
	// status is the response's HTTP status. A handler may change it before the response is written.
	status int
	audit  auditNotes
}

// handlerFor returns the HTTP handler of a route. It sets the request's deadline, turns an error into a response, and
// writes the audit log.
func (s *Server) handlerFor(route route) http.HandlerFunc {
	crossOrigin := http.NewCrossOriginProtection()
	return func(w http.ResponseWriter, request *http.Request) {
		ctx, cancel := context.WithTimeout(request.Context(), route.timeout(request.Method))
		defer cancel()

		c := &call{server: s, route: route, request: request.WithContext(ctx), response: w, status: http.StatusOK}
		defer c.writeAuditLog()

		// A browser sends its client certificate with a request from any site, so credentials alone don't prove intent.
		if err := crossOrigin.Check(request); err != nil {
			c.writeError(fmt.Errorf("%w: the request comes from another site's page", errForbidden))
			return
		}
		err := c.run()
		switch {
		case err == nil:
		case c.responseBegun:
			c.abortResponse(err)
		default:
			c.writeError(err)
		}
	}
}

// run takes the request through the checks that all routes share, and then calls the route's handler.
func (c *call) run() error {
	if c.route.public {
		return c.route.handle(c)
	}
	if err := c.authenticate(); err != nil {
		return err
	}

	memory, err := c.enforceLimits()
	if err != nil {
		return err
	}
	c.memory = memory
	defer memory.release()

	if err := c.impersonate(); err != nil {
		return err
	}
	if err := c.validateQuery(); err != nil {
		return err
	}
	if err := c.resolveScope(); err != nil {
		return err
	}
	return c.route.handle(c)
}

// ctx returns the request's context.
func (c *call) ctx() context.Context {
	return c.request.Context()
}

// directory returns the operator's caches.
func (c *call) directory() Directory {
	return c.server.config.Directory
}

// stores returns the back end that reaches the tokens.
func (c *call) stores() Stores {
	return c.server.config.Stores
}

// query returns a query parameter, or "" if it is not given.
func (c *call) query(name string) string {
	return c.request.URL.Query().Get(name)
}

// entryPath returns the entry's path from a route that has {path} in its pattern.
func (c *call) entryPath() string {
	return c.request.PathValue("path")
}

// validateQuery rejects a query that can't be parsed, and a write with a parameter that its route doesn't know.
func (c *call) validateQuery() error {
	// URL.Query silently drops a parameter that it can't parse, which would widen the request or redirect it.
	query, err := url.ParseQuery(c.request.URL.RawQuery)
	if err != nil {
		return fmt.Errorf("%w query: join its parameters with &, and escape their values", entry.ErrInvalid)
	}

	isAPIRoute := c.route.path != ""
	if c.request.Method == http.MethodGet || !isAPIRoute {
		return nil
	}
	// A write that ignored a parameter such as key or dryRun would change more than the caller meant.
	known := append([]string{"namespace", "device"}, c.route.writeParameters...)
	for name := range query {
		if !slices.Contains(known, name) {
			return fmt.Errorf("%w query: this route takes only %s; nothing was changed",
				entry.ErrInvalid, strings.Join(known, ", "))
		}
	}
	return nil
}

// resolveScope sets the namespace that the request acts in, and the devices that it may be meant for.
// A service account acts in its own namespace unless the query names another.
func (c *call) resolveScope() error {
	ownNamespace, _, _ := serviceaccount.SplitUsername(c.user.GetName()) // It is empty for any other kind of user.
	namespace := cmp.Or(c.query("namespace"), ownNamespace)
	if namespace != "" {
		if len(validation.IsDNS1123Label(namespace)) > 0 {
			return fmt.Errorf("%w namespace %q", entry.ErrInvalid, namespace)
		}
		c.namespace = c.directory().Namespace(namespace)
	}

	c.candidates = access.Named(c.directory().Devices(), access.ParseReference(c.query("device")))
	return nil
}
