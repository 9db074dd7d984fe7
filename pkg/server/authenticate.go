package server

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	utilerrors "k8s.io/apimachinery/pkg/util/errors"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/apiserver/pkg/authentication/authenticator"
	"k8s.io/apiserver/pkg/authentication/authenticatorfactory"
	"k8s.io/apiserver/pkg/endpoints/filters/impersonation"
	"k8s.io/apiserver/pkg/endpoints/request"
	"k8s.io/apiserver/pkg/server/dynamiccertificates"
	"k8s.io/apiserver/pkg/server/options"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
)

const (
	// reviewCacheTTL is how long a token review or a positive access review is cached, and so how long a revoked token or
	// role goes on working. A denied access review is not cached, so that a new role works at once.
	reviewCacheTTL = 5 * time.Second

	tokenReviewTimeout = 10 * time.Second

	// clientCATimeout is how long start-up waits for the cluster's client CA.
	clientCATimeout      = time.Second
	clientCAPollInterval = 10 * time.Millisecond
)

// newAuthenticator returns an authenticator that sends bearer tokens to Kubernetes for review, and verifies client
// certificates against the cluster's client CA. It watches that CA until ctx ends.
func newAuthenticator(ctx context.Context, kube kubernetes.Interface) (authenticator.Request, error) {
	clientCA, err := dynamiccertificates.NewDynamicCAFromConfigMapController(
		"client-ca", metav1.NamespaceSystem, "extension-apiserver-authentication", "client-ca-file", kube)
	if err != nil {
		return nil, err
	}
	go clientCA.Run(ctx, 1)

	// Wait briefly, so that the first callers with certificates aren't refused. A timeout is no error, since a cluster
	// need not have a client CA.
	_ = wait.PollUntilContextTimeout(ctx, clientCAPollInterval, clientCATimeout, true,
		func(context.Context) (bool, error) { return len(clientCA.CurrentCABundleContent()) > 0, nil })

	delegating, _, err := authenticatorfactory.DelegatingAuthenticatorConfig{
		TokenAccessReviewClient:            kube.AuthenticationV1(),
		TokenAccessReviewTimeout:           tokenReviewTimeout,
		CacheTTL:                           reviewCacheTTL,
		WebhookRetryBackoff:                options.DefaultAuthWebhookRetryBackoff(),
		ClientCertificateCAContentProvider: clientCA,
	}.New()
	return delegating, err
}

// authenticate sets c.caller and c.user from the request's credentials.
// It never passes on the authenticator's error, which may quote the token.
func (c *call) authenticate() error {
	// The authenticator may remove this header from the request.
	header := c.request.Header.Get("Authorization")

	response, authenticated, authErr := c.server.authenticator.AuthenticateRequest(c.request)
	if authenticated {
		c.caller = response.User
		c.user = response.User
		return nil
	}
	if tokenReviewFailed(authErr) {
		return fmt.Errorf("%w: Kubernetes could not be asked who you are; try again", mirror.ErrUnavailable)
	}

	err := fmt.Errorf("%w; send a Kubernetes bearer token that is still valid, or a client certificate of the cluster",
		errUnauthenticated)
	switch {
	case header == "":
		return withLegacyCode(err, "MISSING_AUTH_HEADER")
	case !strings.HasPrefix(strings.ToLower(header), "bearer "):
		return withLegacyCode(err, "INVALID_AUTH_FORMAT")
	}
	return withLegacyCode(err, "INVALID_TOKEN")
}

// tokenReviewFailed reports whether the authenticator's error means that Kubernetes gave no verdict on the token,
// as opposed to rejecting it.
func tokenReviewFailed(authErr error) bool {
	if authErr == nil {
		return false
	}
	// The error is a nest of Aggregates, which errors.As does not look into.
	causes := utilerrors.Flatten(utilerrors.NewAggregate([]error{authErr})).Errors()
	for _, cause := range causes {
		if errors.As(cause, new(net.Error)) || errors.As(cause, new(*apierrors.StatusError)) {
			return true
		}
	}
	return false
}

// impersonate sets c.user from the Impersonate-* headers, if there are any and the caller may use them.
// Without this, `kubectl hsm --as` would act with the caller's own rights.
func (c *call) impersonate() error {
	// The API server's own filter does the checks. It calls the next handler only if they pass.
	allowed := false
	next := http.HandlerFunc(func(_ http.ResponseWriter, impersonated *http.Request) {
		allowed = true
		c.user, _ = request.UserFrom(impersonated.Context())
	})
	filter := impersonation.WithImpersonation(next, c.server.authorizer, scheme.Codecs)
	filter.ServeHTTP(discardResponse{}, c.request.WithContext(request.WithUser(c.ctx(), c.caller)))

	if !allowed {
		return fmt.Errorf("%w: %s may not impersonate that user", errForbidden, c.caller.GetName())
	}
	return nil
}

// discardResponse drops the impersonation filter's error response, which doesn't have the shape of this API's errors.
type discardResponse struct{}

func (discardResponse) Header() http.Header            { return http.Header{} }
func (discardResponse) Write(body []byte) (int, error) { return len(body), nil }
func (discardResponse) WriteHeader(int)                {}
