package server

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apiserver/pkg/authentication/user"
	"k8s.io/apiserver/pkg/authorization/authorizer"
	"k8s.io/apiserver/pkg/endpoints/request"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/access"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
)

// The verbs on the virtual resource hsmentries.
const (
	resource = "hsmentries"

	verbGet    = "get"
	verbList   = "list"
	verbCreate = "create"
	verbUpdate = "update"
	verbDelete = "delete"
	// verbAdmin counts only in the device's own namespace.
	verbAdmin = "admin"
)

// call is one authenticated request.
type call struct {
	*server
	*http.Request
	user user.Info
	// namespace is the one that the request names, if any.
	namespace *corev1.Namespace
	devices   []*v1alpha1.HSMDevice
	// audited is what the audit line says that the call was about.
	audited []string
}

func (s *server) newCall(r *http.Request) (*call, error) {
	c := &call{server: s, Request: r}
	c.user, _ = request.UserFrom(r.Context())
	if name := r.URL.Query().Get("namespace"); name != "" {
		if len(validation.IsDNS1123Label(name)) > 0 {
			return c, fmt.Errorf("%w namespace %q", entry.ErrInvalid, name)
		}
		c.namespace = s.Directory.Namespace(name)
	}
	var ref *v1alpha1.DeviceReference
	if device := r.URL.Query().Get("device"); device != "" {
		ref = &v1alpha1.DeviceReference{Name: device}
		if namespace, name, qualified := strings.Cut(device, "/"); qualified {
			ref.Namespace, ref.Name = namespace, name
		}
	}
	c.devices = access.Named(s.Directory.Devices(), ref)
	return c, nil
}

// may reports whether the caller has all of verbs in a namespace.
func (c *call) may(namespace string, verbs []string) (bool, error) {
	for _, verb := range verbs {
		decision, _, err := c.authorizer.Authorize(c.Context(), authorizer.AttributesRecord{
			User: c.user, Verb: verb, Namespace: namespace, APIGroup: v1alpha1.GroupName, Resource: resource, ResourceRequest: true,
		})
		if err != nil {
			return false, fmt.Errorf("%w: Kubernetes could not be asked about your rights: %w", mirror.ErrUnavailable, err)
		}
		if decision != authorizer.DecisionAllow {
			return false, nil
		}
	}
	return true, nil
}

// grant is a device that the caller may use.
type grant struct {
	device *v1alpha1.HSMDevice
	// tenant is the namespace to whose paths the caller is limited, or nil for every path.
	tenant *corev1.Namespace
}

func (g grant) shows(path string) bool {
	return g.tenant == nil || access.Allows(g.device, access.Request{Namespace: g.tenant, Path: path})
}

// authorize finds the one device on which the caller has verbs for all of paths. It never looks at a token,
// so a refusal reveals nothing of what is stored.
func (c *call) authorize(verbs []string, paths ...string) (grant, error) {
	c.audited = paths
	write := verbs[0] != verbGet && verbs[0] != verbList
	var asTenant bool
	if c.namespace != nil && verbs[0] != verbAdmin {
		var err error
		if asTenant, err = c.may(c.namespace.Name, verbs); err != nil {
			return grant{}, err
		}
	}

	// A device that grants the paths to the named namespace is preferred, as it would be for an HSMSecret there.
	var granting, owned []*v1alpha1.HSMDevice
	var denial error
	for _, device := range c.devices {
		owner, err := c.may(device.Namespace, verbs)
		if err != nil {
			return grant{}, err
		}
		if owner {
			owned = append(owned, device)
		}
		if c.namespace == nil || !owner && !asTenant {
			continue
		}
		request := access.Request{Namespace: c.namespace, Write: write}
		if slices.ContainsFunc(paths, func(path string) bool { request.Path = path; return !access.Allows(device, request) }) {
			denial = access.Denial(request)
		} else if access.Admits(device, c.namespace) {
			granting = append(granting, device)
		}
	}
	if len(granting) == 0 {
		granting = owned
	}
	if len(granting) == 0 {
		return grant{}, c.refusal(verbs, asTenant, denial)
	}
	device, err := access.Only(granting)
	if err != nil {
		return grant{}, fmt.Errorf("%w; choose one with --device", err)
	}
	if slices.Contains(owned, device) {
		return grant{device: device}, nil
	}
	return grant{device: device, tenant: c.namespace}, nil
}

func (c *call) refusal(verbs []string, asTenant bool, denial error) error {
	if len(c.devices) == 0 {
		// Not 404, which would say that an entry doesn't exist.
		return fmt.Errorf("%w: no HSMDevice matches; see `kubectl get hsmdevices --all-namespaces`", mirror.ErrUnavailable)
	}
	if asTenant {
		return cmp.Or(denial, fmt.Errorf("every path is %w to namespace %s; an admin can add a rule to the HSMDevice's spec.access", access.ErrDenied, c.namespace.Name))
	}
	where := "the HSMDevice's namespace"
	if c.namespace != nil && verbs[0] != verbAdmin {
		where = "namespace " + c.namespace.Name
	}
	return fmt.Errorf(`%w: %s needs a Role in %s with the rule {apiGroups: [%s], resources: [%s], verbs: [%s]}`,
		errForbidden, c.user.GetName(), where, v1alpha1.GroupName, resource, strings.Join(verbs, ", "))
}

// open is authorize, and then the device's pool.
func (c *call) open(verbs []string, paths ...string) (*mirror.Pool, grant, error) {
	g, err := c.authorize(verbs, paths...)
	if err != nil {
		return nil, g, err
	}
	pool, err := c.Stores.Pool(c.Context(), g.device)
	return pool, g, err
}
