package server

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apiserver/pkg/authorization/authorizer"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/access"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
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

const noDevice = "no HSMDevice matches; see `kubectl get hsmdevices --all-namespaces`"

func (c *call) can(namespace, resource, verb string) (bool, error) {
	return c.allowed(authorizer.AttributesRecord{Verb: verb, Namespace: namespace, APIGroup: v1alpha1.GroupName, Resource: resource, ResourceRequest: true})
}

func (c *call) allowed(attributes authorizer.AttributesRecord) (bool, error) {
	attributes.User = c.user
	decision, _, err := c.authorizer.Authorize(c.Context(), attributes)
	if err != nil {
		return false, fmt.Errorf("%w: Kubernetes could not be asked about your rights: %w", mirror.ErrUnavailable, err)
	}
	return decision == authorizer.DecisionAllow, nil
}

// may reports whether the caller has all of verbs on the entries in a namespace.
func (c *call) may(namespace string, verbs []string) (bool, error) {
	for _, verb := range verbs {
		if allowed, err := c.can(namespace, resource, verb); !allowed {
			return false, err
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
	owns := map[string]bool{}
	for _, device := range c.devices {
		owner, asked := owns[device.Namespace]
		if !asked {
			var err error
			if owner, err = c.may(device.Namespace, verbs); err != nil {
				return grant{}, err
			}
			owns[device.Namespace] = owner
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
		return grant{}, fmt.Errorf("%w; choose one with --device, or the parameter device", err)
	}
	if c.device = device; slices.Contains(owned, device) {
		return grant{device: device}, nil
	}
	return grant{device: device, tenant: c.namespace}, nil
}

func (c *call) refusal(verbs []string, asTenant bool, denial error) error {
	if len(c.devices) == 0 {
		// Not 404, which would say that an entry doesn't exist.
		return fmt.Errorf("%w: %s", mirror.ErrUnavailable, noDevice)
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
	c.pool, err = c.config.Stores.Pool(c.Context(), g.device)
	return c.pool, g, err
}
