package server

import (
	"fmt"

	"k8s.io/apiserver/pkg/authentication/serviceaccount"
	"k8s.io/apiserver/pkg/authorization/authorizer"
	"k8s.io/component-base/metrics/legacyregistry"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
)

// getMetrics serves the Prometheus metrics.
func getMetrics(c *call) error {
	allowed, err := c.mayReadMetrics()
	if err != nil {
		return err
	}
	if !allowed {
		return fmt.Errorf("%w: %s needs a ClusterRoleBinding to hsm-secrets-metrics-reader", errForbidden, c.user.GetName())
	}

	legacyregistry.Handler().ServeHTTP(c.response, c.request)
	return nil
}

// mayReadMetrics asks for get on the non-resource URL /metrics, as the API server does for its own. The operator's
// account for Prometheus needs no role, since that one would also open the API server's metrics to its token.
func (c *call) mayReadMetrics() (bool, error) {
	if operator := c.server.config.Directory.Operator(); operator != nil && operator.Status.API != nil {
		if serviceaccount.MatchesUsername(operator.Status.API.Namespace, names.MetricsScraper, c.user.GetName()) {
			return true, nil
		}
	}
	return c.reviewAccess(authorizer.AttributesRecord{Verb: wire.VerbGet, Path: c.request.URL.Path})
}
