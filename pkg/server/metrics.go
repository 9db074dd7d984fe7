package server

import (
	"cmp"
	"fmt"

	"k8s.io/apiserver/pkg/authorization/authorizer"
	"k8s.io/component-base/metrics/legacyregistry"
)

// metrics asks for the same right as the API server's own.
func metrics(c *call) error {
	if allowed, err := c.allowed(authorizer.AttributesRecord{Verb: verbGet, Path: c.URL.Path}); !allowed {
		return cmp.Or(err, fmt.Errorf("%w: %s needs a ClusterRoleBinding to hsm-secrets-metrics-reader", errForbidden, c.user.GetName()))
	}
	legacyregistry.Handler().ServeHTTP(c.w, c.Request)
	return nil
}
