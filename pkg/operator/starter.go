package operator

import (
	"context"
	"fmt"
	"net"
	"os"
	"slices"

	"github.com/openshift/library-go/pkg/controller/controllercmd"
	"golang.org/x/sync/errgroup"
	"k8s.io/client-go/dynamic/dynamicinformer"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/apiendpoint"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/caches"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/lease"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/monitoring"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/server"
)

// leader is everything that runs on the replica that holds the Lease.
type leader struct {
	informers *caches.Informers
	// operatorInformers serves library-go's own controllers.
	operatorInformers dynamicinformer.DynamicSharedInformerFactory
	controllers       []cluster.Controller

	api       *server.Server
	directory *cachedDirectory
	endpoint  *apiendpoint.Controller
}

// start runs on every replica, and the process ends when it returns.
func (o *options) start(ctx context.Context, controllerContext *controllercmd.ControllerContext) error {
	return lease.Lead(ctx, controllerContext.ProtoKubeConfig, controllerContext.OperatorNamespace,
		func(ctx context.Context) error { return o.lead(ctx, controllerContext) })
}

// lead is called once this replica has the Lease, and runs until it loses it.
func (o *options) lead(ctx context.Context, controllerContext *controllercmd.ControllerContext) error {
	w, err := newWiring(ctx, controllerContext, os.Getenv("POD_NAME"), &o.credentials)
	if err != nil {
		return err
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", o.apiListen)
	if err != nil {
		return err
	}

	apiPort := int32(listener.Addr().(*net.TCPAddr).Port) //nolint:gosec // A port fits.
	leader, err := o.newLeader(ctx, w, apiPort)
	if err != nil {
		return err
	}
	return leader.run(ctx, listener)
}

// newLeader builds the API and every controller, and starts no informer.
func (o *options) newLeader(ctx context.Context, w *wiring, apiPort int32) (*leader, error) {
	plainAddress, err := net.ResolveTCPAddr("tcp", o.httpListen)
	if err != nil {
		return nil, fmt.Errorf("--http-listen: %w", err)
	}
	operatorClient, operatorInformers, err := newOperatorClient(w)
	if err != nil {
		return nil, err
	}

	pools := newPoolControllers(w)
	delivery, err := newDeliveryControllers(w, pools)
	if err != nil {
		return nil, err
	}

	directory := newCachedDirectory(w.informers, w.settings)
	api, err := server.New(ctx, server.Config{
		Kube:       w.kube,
		Directory:  directory,
		Stores:     pools.stores,
		Locker:     pools.locker,
		Volumes:    delivery.volumes,
		UserWrites: &w.userWrites,
		Audit:      w.audit,
		Events:     w.objectEvents,
		Quotas:     w.quotas,
	})
	if err != nil {
		return nil, err
	}
	endpoint := newAPIEndpointController(w, apiendpoint.Config{Server: api, Port: apiPort, PlainAddress: plainAddress})

	expiries := monitoring.Expiries{
		"api":      endpoint.Expiry,
		"internal": w.credentials.Expiry,
		"serving":  delivery.servingExpiry,
		"ca":       delivery.caExpiry,
	}
	controllers := slices.Concat(
		newWorkloadControllers(w, pools.registry),
		pools.controllers,
		delivery.controllers,
		newHSMOperatorControllers(w, operatorClient),
		[]cluster.Controller{
			newCertRotationController(w, o.certificateLifetime),
			newBackupController(w, pools),
			endpoint.Controller,
			newMonitoringController(w, pools.registry, expiries),
		},
	)
	return &leader{
		informers:         w.informers,
		operatorInformers: operatorInformers,
		controllers:       controllers,
		api:               api,
		directory:         directory,
		endpoint:          endpoint,
	}, nil
}

// run ends when ctx does, or when the API fails. It waits for the controllers to stop.
func (l *leader) run(ctx context.Context, listener net.Listener) error {
	group, ctx := errgroup.WithContext(ctx)
	l.informers.Start(ctx)
	l.operatorInformers.Start(ctx.Done())

	for _, controller := range l.controllers {
		group.Go(func() error {
			controller.Run(ctx, controller.Workers)
			return nil
		})
	}
	group.Go(func() error {
		if !cache.WaitForCacheSync(ctx.Done(), l.directory.accessCachesSynced...) {
			return nil
		}
		return l.api.Serve(ctx, listener, l.endpoint.Certificate)
	})
	return group.Wait()
}
