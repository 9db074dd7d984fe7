package server

import (
	"errors"

	"k8s.io/apiserver/pkg/authorization/authorizer"
	"k8s.io/apiserver/pkg/authorization/authorizerfactory"
	"k8s.io/apiserver/pkg/server/options"
	"k8s.io/client-go/kubernetes"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/tenant"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
)

// maxNamedPaths is how many paths one request may have, for a user whose Role names them in resourceNames.
const maxNamedPaths = 100

// The sets of RBAC verbs that routes require. The user needs every verb in a set.
var (
	getVerbs    = []string{wire.VerbGet}
	listVerbs   = []string{wire.VerbList}
	exportVerbs = []string{wire.VerbList, wire.VerbGet}
	createVerbs = []string{wire.VerbCreate}
	updateVerbs = []string{wire.VerbUpdate}
	adminVerbs  = []string{wire.VerbAdmin}
	backupVerbs = []string{wire.VerbBackup}
	useVerbs    = []string{wire.VerbUse}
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
func (c *call) openPool(verbs []string, paths ...string) (*mirror.Pool, error) {
	permitted, err := c.authorize(verbs, paths...)
	if err != nil {
		return nil, err
	}
	c.pool, err = c.stores().Pool(c.ctx(), permitted.device)
	return c.pool, err
}

// openPoolForListing is openPool for a request that selects entries by the parameter prefix.
func (c *call) openPoolForListing(verbs []string) (*mirror.Pool, permission, error) {
	permitted, err := c.authorizeListing(verbs)
	if err != nil {
		return nil, permission{}, err
	}
	c.pool, err = c.stores().Pool(c.ctx(), permitted.device)
	return c.pool, permitted, err
}

// authorizeListing is authorize for a request that selects entries by the parameter prefix.
// As in Kubernetes, a Role with resourceNames can list only by giving one of those names, which then selects that alone.
func (c *call) authorizeListing(verbs []string) (permission, error) {
	permitted, err := c.authorize(verbs)
	prefix := c.query("prefix")
	if !errors.Is(err, errForbidden) || entry.ValidatePath(prefix) != nil {
		return permitted, err
	}

	permitted, namedErr := c.authorize(verbs, prefix)
	c.audit.paths = nil
	if isPermissionError(namedErr) {
		return permission{}, err
	}
	return permitted, namedErr
}

// authorize finds the one device on which the user has all of verbs for all of paths, and sets c.device to it.
// The paths must be valid, since they go into the audit log.
//
// It never looks at a token, so a refusal reveals nothing about what is stored.
func (c *call) authorize(verbs []string, paths ...string) (permission, error) {
	c.audit.paths = paths

	request := accessRequest{
		userName:   c.user.GetName(),
		namespace:  c.namespace,
		verbs:      verbs,
		paths:      paths,
		candidates: c.candidates,
	}
	permitted, err := c.reviewAndDecide(request, nil)

	// Asking about each path costs a review for each, so it is done only for a user who has no wider Role.
	if isPermissionError(err) && len(paths) > 0 && len(paths) <= maxNamedPaths {
		permitted, err = c.reviewAndDecide(request, paths)
		permitted.named = paths
	}
	if err != nil {
		return permission{}, err
	}

	c.device = permitted.device
	c.tenant = permitted.tenant
	return permitted, nil
}

// authorizeAny is authorize for a request that each of several sets of verbs allows.
// If none does, it returns the refusal of the first, unless a later one shows that only a grant is missing.
func (c *call) authorizeAny(alternatives [][]string, paths ...string) (permission, error) {
	var refusal error
	for _, verbs := range alternatives {
		permitted, err := c.authorize(verbs, paths...)
		if !isPermissionError(err) {
			return permitted, err
		}
		if refusal == nil || errors.Is(refusal, errForbidden) && !errors.Is(err, errForbidden) {
			refusal = err
		}
	}
	return permission{}, refusal
}

// reviewAndDecide asks Kubernetes whether the user has the request's verbs, in each namespace that bears on the
// decision. With names, it asks about each of them, so that a Role's resourceNames count.
func (c *call) reviewAndDecide(request accessRequest, names []string) (permission, error) {
	rbac := rbacResult{inDeviceNamespace: map[string]bool{}}

	if request.isOpenToTenants() {
		allowed, err := c.hasEntryVerbs(request.namespace.Name, request.verbs, names)
		if err != nil {
			return permission{}, err
		}
		rbac.inRequestNamespace = allowed
	}

	for _, device := range request.candidates {
		if _, reviewed := rbac.inDeviceNamespace[device.Namespace]; reviewed {
			continue
		}
		allowed, err := c.hasEntryVerbs(device.Namespace, request.verbs, names)
		if err != nil {
			return permission{}, err
		}
		rbac.inDeviceNamespace[device.Namespace] = allowed
	}
	return request.decide(rbac)
}

// hasEntryVerbs reports whether the user has all of verbs in a namespace: on each of names, or else on all hsmentries.
func (c *call) hasEntryVerbs(namespace string, verbs, names []string) (bool, error) {
	if len(names) == 0 {
		names = []string{""}
	}
	for _, name := range names {
		for _, verb := range verbs {
			attributes := resourceAttributes(namespace, wire.EntriesResource, verb)
			attributes.Name = name
			if allowed, err := c.reviewAccess(attributes); err != nil || !allowed {
				return false, err
			}
		}
	}
	return true, nil
}

// hasVerb reports whether the user has a verb on a resource of the operator's API group.
func (c *call) hasVerb(namespace, resource, verb string) (bool, error) {
	return c.reviewAccess(resourceAttributes(namespace, resource, verb))
}

func resourceAttributes(namespace, resource, verb string) authorizer.AttributesRecord {
	return authorizer.AttributesRecord{
		ResourceRequest: true,
		APIGroup:        v1alpha1.GroupName,
		Resource:        resource,
		Namespace:       namespace,
		Verb:            verb,
	}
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
