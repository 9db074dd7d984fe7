package operator

import (
	"context"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/backups"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/agentlinks"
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
	locker server.Locker
	// hashKey returns the cluster's key for hashes that may be shown.
	hashKey func(context.Context) ([]byte, error)
}

// newPoolControllers builds the Mirror and PoolStatus controllers.
func newPoolControllers(w *wiring) poolControllers {
	registry := pools.NewRegistry()
	mirror := mirroring.New(mirroring.Dependencies{
		Secrets:     w.kube.CoreV1(),
		Metadata:    w.metadata,
		HSM:         w.hsm,
		Devices:     w.informers.HSM.HSMDevices(),
		Pools:       w.informers.HSM.HSMPools(),
		Pods:        w.informers.DevicePods,
		HSMSecrets:  w.informers.HSM.HSMSecrets(),
		Namespaces:  w.informers.Namespaces,
		Credentials: w.credentials,
		Dial:        agentlinks.TLSDialer(w.credentials.Client),
		Registry:    registry,
		Lease:       w.lease,
		Settings:    w.settings,
		Health:      w.health,
		Recorder:    w.recorder,
		Clock:       w.clock,
	})
	poolStatus := poolstatus.New(poolstatus.Dependencies{
		HSM:                w.hsm,
		Devices:            w.informers.HSM.HSMDevices(),
		Pools:              w.informers.HSM.HSMPools(),
		Pods:               w.informers.DevicePods,
		DaemonSets:         w.informers.DiscoveryDaemonSets,
		Deployments:        w.informers.AgentDeployments,
		FailedCreateEvents: w.informers.FailedCreateEvents,
		Registry:           registry,
		Settings:           w.settings,
		Health:             w.health,
		Recorder:           w.recorder,
		Clock:              w.clock,
	})
	return poolControllers{
		controllers: []cluster.Controller{mirror.Controller, poolStatus},
		registry:    registry,
		stores:      mirror,
		locker:      mirror,
		hashKey:     mirror.HashKey,
	}
}

func newBackupController(w *wiring, pools poolControllers) cluster.Controller {
	return backups.New(backups.Dependencies{
		Secrets:      w.kube.CoreV1(),
		HSM:          w.hsm,
		Devices:      w.informers.HSM.HSMDevices(),
		Pools:        w.informers.HSM.HSMPools(),
		Registry:     pools.registry,
		Connect:      backups.ConnectS3,
		RecordBackup: pools.stores.RecordBackup,
		Audit:        w.audit,
		Settings:     w.settings,
		Health:       w.health,
		Recorder:     w.recorder,
		Clock:        w.clock,
	})
}
