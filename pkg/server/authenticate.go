package server

import (
	"context"
	"fmt"
	"net/http"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apiserver/pkg/authentication/authenticatorfactory"
	"k8s.io/apiserver/pkg/authorization/authorizerfactory"
	"k8s.io/apiserver/pkg/endpoints/filters/impersonation"
	"k8s.io/apiserver/pkg/endpoints/request"
	"k8s.io/apiserver/pkg/server/dynamiccertificates"
	"k8s.io/apiserver/pkg/server/options"
	"k8s.io/client-go/kubernetes/scheme"
)

// allowedFor is how long a revoked token or role may go on working. A refusal isn't remembered, so a new grant works at once.
const allowedFor = 5 * time.Second

// guard lets through only callers whom Kubernetes knows, by bearer token or client certificate.
func (s *server) guard(ctx context.Context, next http.Handler) (http.Handler, error) {
	clientCA, err := dynamiccertificates.NewDynamicCAFromConfigMapController("client-ca", metav1.NamespaceSystem,
		"extension-apiserver-authentication", "client-ca-file", s.Kube)
	if err != nil {
		return nil, err
	}
	go clientCA.Run(ctx, 1)
	// A cluster need not have a client CA, but one that does shouldn't see its first callers refused.
	for deadline := time.Now().Add(time.Second); len(clientCA.CurrentCABundleContent()) == 0 && time.Now().Before(deadline); {
		time.Sleep(10 * time.Millisecond)
	}
	authenticator, _, err := authenticatorfactory.DelegatingAuthenticatorConfig{
		TokenAccessReviewClient: s.Kube.AuthenticationV1(), TokenAccessReviewTimeout: 10 * time.Second, CacheTTL: allowedFor,
		WebhookRetryBackoff: options.DefaultAuthWebhookRetryBackoff(), ClientCertificateCAContentProvider: clientCA,
	}.New()
	if err != nil {
		return nil, err
	}
	s.authorizer, err = authorizerfactory.DelegatingAuthorizerConfig{
		SubjectAccessReviewClient: s.Kube.AuthorizationV1(), AllowCacheTTL: allowedFor, WebhookRetryBackoff: options.DefaultAuthWebhookRetryBackoff(),
	}.New()
	if err != nil {
		return nil, err
	}

	// Without this, `kubectl hsm --as` would act with the caller's own rights.
	next = impersonation.WithImpersonation(next, s.authorizer, scheme.Codecs)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		response, known, _ := authenticator.AuthenticateRequest(r) // The cause may quote the token.
		if !known {
			w.Header().Set("WWW-Authenticate", "Bearer")
			fail(w, fmt.Errorf("%w; send a Kubernetes bearer token, or a client certificate of the cluster", errUnauthenticated))
			return
		}
		next.ServeHTTP(w, r.WithContext(request.WithUser(r.Context(), response.User)))
	}), nil
}
