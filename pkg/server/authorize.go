package server

import (
	"k8s.io/apiserver/pkg/authorization/authorizer"
	"k8s.io/apiserver/pkg/authorization/authorizerfactory"
	"k8s.io/apiserver/pkg/server/options"
	"k8s.io/client-go/kubernetes"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/tenant"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
)

// The sets of RBAC verbs that routes require. The user needs every verb in a set.
var (
	getVerbs    = []string{wire.VerbGet}
	listVerbs   = []string{wire.VerbList}
	exportVerbs = []string{wire.VerbList, wire.VerbGet}
	createVerbs = []string{wire.VerbCreate}
	updateVerbs = []string{wire.VerbUpdate}
	adminVerbs  = []string{wire.VerbAdmin}
)

// newAuthorizer returns an authorizer that asks Kubernetes with SubjectAccessReviews.
func newAuthorizer(kube kubernetes.Interface) (authorizer.Authorizer, error) {
	return authorizerfactory.DelegatingAuthorizerConfig{
		SubjectAccessReviewClient: kube.AuthorizationV1(),
		AllowCacheTTL:             reviewCacheTTL,
		WebhookRetryBackoff:       options.DefaultAuthWebhookRetryBackoff(),
	}.New()
}

// openPool authorizes the request, and returns the store of the device that it is allowed on.
func (c *call) openPool(verbs []string, paths ...string) (*mirror.Pool, permission, error) {
	permitted, err := c.authorize(verbs, paths...)
	if err != nil {
		return nil, permission{}, err
	}
	c.pool, err = c.stores().Pool(c.ctx(), permitted.device)
	return c.pool, permitted, err
}

// authorize finds the one device on which the user has all of verbs for all of paths, and sets c.device to it.
// The paths must be valid, since they go into the audit log.
//
// It never looks at a token, so a refusal reveals nothing about what is stored.
func (c *call) authorize(verbs []string, paths ...string) (permission, error) {
	c.auditedPaths = paths

	request := accessRequest{
		userName:   c.user.GetName(),
		namespace:  c.namespace,
		verbs:      verbs,
		paths:      paths,
		candidates: c.candidates,
	}
	rbac, err := c.reviewRBAC(request)
	if err != nil {
		return permission{}, err
	}
	permitted, err := request.decide(rbac)
	if err != nil {
		return permission{}, err
	}

	c.device = permitted.device
	c.forTenant = permitted.tenant != nil
	return permitted, nil
}

// reviewRBAC asks Kubernetes whether the user has the request's verbs, in each namespace that bears on the decision.
func (c *call) reviewRBAC(request accessRequest) (rbacResult, error) {
	result := rbacResult{inDeviceNamespace: map[string]bool{}}

	if request.isOpenToTenants() {
		allowed, err := c.hasEntryVerbs(request.namespace.Name, request.verbs)
		if err != nil {
			return rbacResult{}, err
		}
		result.inRequestNamespace = allowed
	}

	for _, device := range request.candidates {
		if _, reviewed := result.inDeviceNamespace[device.Namespace]; reviewed {
			continue
		}
		allowed, err := c.hasEntryVerbs(device.Namespace, request.verbs)
		if err != nil {
			return rbacResult{}, err
		}
		result.inDeviceNamespace[device.Namespace] = allowed
	}
	return result, nil
}

// hasEntryVerbs reports whether the user has all of verbs on hsmentries in a namespace.
func (c *call) hasEntryVerbs(namespace string, verbs []string) (bool, error) {
	for _, verb := range verbs {
		allowed, err := c.hasVerb(namespace, wire.EntriesResource, verb)
		if err != nil || !allowed {
			return false, err
		}
	}
	return true, nil
}

// hasVerb reports whether the user has a verb on a resource of the operator's API group.
func (c *call) hasVerb(namespace, resource, verb string) (bool, error) {
	return c.reviewAccess(authorizer.AttributesRecord{
		ResourceRequest: true,
		APIGroup:        v1alpha1.GroupName,
		Resource:        resource,
		Namespace:       namespace,
		Verb:            verb,
	})
}

// reviewAccess asks Kubernetes whether the user may do what attributes describe.
func (c *call) reviewAccess(attributes authorizer.AttributesRecord) (bool, error) {
	attributes.User = c.user
	decision, _, err := c.server.authorizer.Authorize(c.ctx(), attributes)
	if err != nil {
		return false, tenant.Errorf("%w: Kubernetes could not be asked about your rights: %w", mirror.ErrUnavailable, err)
	}
	return decision == authorizer.DecisionAllow, nil
}
