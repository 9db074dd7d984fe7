package server

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"slices"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	utilerrors "k8s.io/apimachinery/pkg/util/errors"
	"k8s.io/apiserver/pkg/authentication/authenticatorfactory"
	"k8s.io/apiserver/pkg/authorization/authorizerfactory"
	"k8s.io/apiserver/pkg/endpoints/filters/impersonation"
	"k8s.io/apiserver/pkg/endpoints/request"
	"k8s.io/apiserver/pkg/server/dynamiccertificates"
	"k8s.io/apiserver/pkg/server/options"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
)

// allowedFor is how long a revoked token or role may go on working. A refusal isn't remembered, so a new grant works at once.
const allowedFor = 5 * time.Second

// delegate has Kubernetes judge bearer tokens, client certificates and rights.
func (s *Server) delegate(ctx context.Context) error {
	clientCA, err := dynamiccertificates.NewDynamicCAFromConfigMapController("client-ca", metav1.NamespaceSystem,
		"extension-apiserver-authentication", "client-ca-file", s.config.Kube)
	if err != nil {
		return err
	}
	go clientCA.Run(ctx, 1)
	// A cluster need not have a client CA, but one that does shouldn't see its first callers refused.
	for deadline := time.Now().Add(time.Second); len(clientCA.CurrentCABundleContent()) == 0 && time.Now().Before(deadline); {
		time.Sleep(10 * time.Millisecond)
	}
	s.authenticator, _, err = authenticatorfactory.DelegatingAuthenticatorConfig{
		TokenAccessReviewClient: s.config.Kube.AuthenticationV1(), TokenAccessReviewTimeout: 10 * time.Second, CacheTTL: allowedFor,
		WebhookRetryBackoff: options.DefaultAuthWebhookRetryBackoff(), ClientCertificateCAContentProvider: clientCA,
	}.New()
	if err != nil {
		return err
	}
	s.authorizer, err = authorizerfactory.DelegatingAuthorizerConfig{
		SubjectAccessReviewClient: s.config.Kube.AuthorizationV1(), AllowCacheTTL: allowedFor, WebhookRetryBackoff: options.DefaultAuthWebhookRetryBackoff(),
	}.New()
	return err
}

func (c *call) authenticate() error {
	header := c.Header.Get("Authorization")
	response, known, cause := c.authenticator.AuthenticateRequest(c.Request) // The cause may quote the token.
	if known {
		c.caller, c.user = response.User, response.User
		return nil
	}
	if unanswered(cause) {
		return fmt.Errorf("%w: Kubernetes could not be asked who you are; try again", mirror.ErrUnavailable)
	}
	err := fmt.Errorf("%w; send a Kubernetes bearer token that is still valid, or a client certificate of the cluster", errUnauthenticated)
	switch {
	case header == "":
		return coded{err, "MISSING_AUTH_HEADER"}
	case !strings.HasPrefix(strings.ToLower(header), "bearer "):
		return coded{err, "INVALID_AUTH_FORMAT"}
	}
	return coded{err, "INVALID_TOKEN"}
}

// unanswered tells a review that failed from a token that was refused.
func unanswered(cause error) bool {
	return cause != nil && slices.ContainsFunc(utilerrors.Flatten(utilerrors.NewAggregate([]error{cause})).Errors(), func(err error) bool {
		return errors.As(err, new(net.Error)) || errors.As(err, new(*apierrors.StatusError))
	})
}

// impersonate honours the API server's headers. Without it, `kubectl hsm --as` would act with the caller's own rights.
func (c *call) impersonate() error {
	err := fmt.Errorf("%w: %s may not impersonate that user", errForbidden, c.caller.GetName())
	impersonation.WithImpersonation(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		c.user, _ = request.UserFrom(r.Context())
		err = nil
	}), c.authorizer, scheme.Codecs).ServeHTTP(unheard{}, c.WithContext(request.WithUser(c.Context(), c.caller)))
	return err
}

// unheard drops a filter's refusal, which isn't in the shape of ours.
type unheard struct{}

func (unheard) Header() http.Header         { return http.Header{} }
func (unheard) Write(b []byte) (int, error) { return len(b), nil }
func (unheard) WriteHeader(int)             {}
