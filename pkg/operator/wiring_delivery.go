package operator

import (
	"time"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/cainjection"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/clustersecrets"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/secretsync"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/servingcerts"
)

// deliveryControllers are the controllers that deliver Secrets and certificates to tenants, and what the metrics
// need of them.
type deliveryControllers struct {
	controllers []cluster.Controller
	// servingExpiry returns when the first Service's certificate ends, and caExpiry when the last CA does.
	servingExpiry, caExpiry func() time.Time
}

// newDeliveryControllers builds the SecretSync, ClusterSecret, ServingCA, ServingCert and CAInjection controllers.
func newDeliveryControllers(w *wiring, pools poolControllers) (deliveryControllers, error) {
	secretSync, err := secretsync.New(w.legacy, pools.registry, pools.hashKey)
	if err != nil {
		return deliveryControllers{}, err
	}
	clusterSecrets, err := clustersecrets.New(w.legacy)
	if err != nil {
		return deliveryControllers{}, err
	}
	authority := servingcerts.NewAuthority(w.legacy, pools.registry)
	issuer := servingcerts.NewIssuer(w.legacy, authority)
	injector := cainjection.New(w.legacy, authority)
	return deliveryControllers{
		controllers:   append(secretSync, clusterSecrets, authority.Controller, issuer.Controller, injector),
		servingExpiry: issuer.Expiry,
		caExpiry:      authority.Expiry,
	}, nil
}
