package server

import (
	"fmt"

	"k8s.io/apiserver/pkg/authorization/authorizer"
	"k8s.io/component-base/metrics/legacyregistry"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
)

// getMetrics serves the Prometheus metrics. Like the API server's own, they need get on the non-resource URL /metrics.
func getMetrics(c *call) error {
	allowed, err := c.reviewAccess(authorizer.AttributesRecord{Verb: wire.VerbGet, Path: c.request.URL.Path})
	if err != nil {
		return err
	}
	if !allowed {
		return fmt.Errorf("%w: %s needs a ClusterRoleBinding to hsm-secrets-metrics-reader", errForbidden, c.user.GetName())
	}

	legacyregistry.Handler().ServeHTTP(c.response, c.request)
	return nil
}
