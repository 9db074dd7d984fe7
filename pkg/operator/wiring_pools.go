package operator

import (
	"context"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pools"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/mirroring"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/poolstatus"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/server"
)

// poolControllers are the controllers that deal with the tokens, and what the rest of the operator needs of them.
type poolControllers struct {
	controllers []cluster.Controller
	// registry holds each device's live pool.
	registry *pools.Registry
	// stores is the API's way to the tokens.
	stores server.Stores
	// hashKey returns the cluster's key for hashes that may be shown.
	hashKey func(context.Context) ([]byte, error)
}

// newPoolControllers builds the Mirror and PoolStatus controllers.
func newPoolControllers(w *wiring) poolControllers {
	registry := pools.NewRegistry()
	mirror := mirroring.New(w.legacy, w.credentials, registry)
	return poolControllers{
		controllers: []cluster.Controller{mirror.Controller, poolstatus.New(w.legacy, registry)},
		registry:    registry,
		stores:      mirror,
		hashKey:     mirror.HashKey,
	}
}
