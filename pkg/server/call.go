package server

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apiserver/pkg/authentication/serviceaccount"
	"k8s.io/apiserver/pkg/authentication/user"
	"k8s.io/klog/v2"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/access"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
)

const pathsPerAuditLine = 100

// call is one request.
type call struct {
	*Server
	*http.Request
	route route
	w     http.ResponseWriter
	// caller has signed in, and user is whom they act as.
	caller, user user.Info
	// namespace is the one that the request acts in, if any.
	namespace *corev1.Namespace
	devices   []*v1alpha1.HSMDevice
	// device is set once the caller is authorized, and pool once it is opened.
	device *v1alpha1.HSMDevice
	pool   *mirror.Pool

	status  int
	audited []string
}

func (s *Server) serve(r route) http.HandlerFunc {
	// A browser sends a client certificate along with any site's request.
	origins := http.NewCrossOriginProtection()
	return func(w http.ResponseWriter, request *http.Request) {
		ctx, cancel := context.WithTimeout(request.Context(), timeLimit(request))
		defer cancel()
		c := &call{Server: s, Request: request.WithContext(ctx), route: r, w: w, status: http.StatusOK}
		defer c.audit()
		if origins.Check(request) != nil {
			c.fail(fmt.Errorf("%w: the request comes from another site's page", errForbidden))
		} else if err := c.run(); err != nil {
			c.fail(err)
		}
	}
}

func (c *call) run() error {
	if c.route.open {
		return c.route.handle(c)
	}
	if err := c.authenticate(); err != nil {
		return err
	}
	done, err := c.admit()
	if err != nil {
		return err
	}
	defer done()
	if err := c.impersonate(); err != nil {
		return err
	}
	if err := c.readScope(); err != nil {
		return err
	}
	return c.route.handle(c)
}

func (c *call) query(name string) string {
	return c.URL.Query().Get(name)
}

func (c *call) readScope() error {
	// url.Query drops a parameter that it can't parse, which would widen or redirect the request.
	query, err := url.ParseQuery(c.URL.RawQuery)
	if err != nil {
		return fmt.Errorf("%w query: join its parameters with &, and escape their values", entry.ErrInvalid)
	}
	// A write that ignored key or dryRun would do more than was meant.
	if known := append([]string{"namespace", "device"}, c.route.parameters...); c.Method != http.MethodGet && c.route.path != "" && !sets.New(known...).IsSuperset(sets.KeySet(query)) {
		return fmt.Errorf("%w query: this route takes only %s; nothing was changed", entry.ErrInvalid, strings.Join(known, ", "))
	}
	own, _, _ := serviceaccount.SplitUsername(c.user.GetName()) // It is empty for a person.
	if name := cmp.Or(c.query("namespace"), own); name != "" {
		if len(validation.IsDNS1123Label(name)) > 0 {
			return fmt.Errorf("%w namespace %q", entry.ErrInvalid, name)
		}
		c.namespace = c.config.Directory.Namespace(name)
	}
	c.devices = access.Named(c.config.Directory.Devices(), access.ParseReference(c.query("device")))
	return nil
}

// audit names only paths that have proved valid, since a wrong one may be a value in the wrong place.
func (c *call) audit() {
	if c.route.quiet && c.status == http.StatusOK {
		return
	}
	var caller, actor, namespace, device string
	if c.caller != nil {
		caller, actor = c.caller.GetName(), c.user.GetName()
	}
	if c.namespace != nil {
		namespace = c.namespace.Name
	}
	if c.device != nil {
		device = c.device.Namespace + "/" + c.device.Name
	}
	for paths := c.audited; ; {
		n := min(len(paths), pathsPerAuditLine)
		klog.InfoS("Audit", "user", actor, "caller", caller, "from", c.RemoteAddr, "route", c.Pattern,
			"namespace", namespace, "device", device, "paths", paths[:n], "status", c.status)
		if paths = paths[n:]; len(paths) == 0 {
			return
		}
	}
}
