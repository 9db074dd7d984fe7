package operator

import (
	"context"
	"fmt"
	"net"
	"os"
	"slices"

	"github.com/openshift/library-go/pkg/controller/controllercmd"
	"github.com/openshift/library-go/pkg/operator/loglevel"
	"golang.org/x/sync/errgroup"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/agents"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/apiendpoint"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/certrotation"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/devicediscovery"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/podtemplate"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/scc"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/monitoring"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/operatorstatus"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/server"
)

// start runs until we lose the Lease.
func (o *options) start(ctx context.Context, cc *controllercmd.ControllerContext) error {
	w, err := newWiring(ctx, cc, os.Getenv("POD_NAME"), &o.credentials)
	if err != nil {
		return err
	}
	shared := w.legacy
	operatorClient, operatorInformers, err := newOperatorClient(w)
	if err != nil {
		return err
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", o.apiListen)
	if err != nil {
		return err
	}

	pools := newPoolControllers(w)
	delivery, err := newDeliveryControllers(w, pools)
	if err != nil {
		return err
	}
	api, err := server.New(ctx, server.Config{Kube: w.kube, Directory: shared, Stores: pools.stores})
	if err != nil {
		return err
	}
	plainAddress, err := net.ResolveTCPAddr("tcp", o.httpListen)
	if err != nil {
		return fmt.Errorf("--http-listen: %w", err)
	}
	port := int32(listener.Addr().(*net.TCPAddr).Port) //nolint:gosec // It is a port.
	endpoint := apiendpoint.New(shared, w.credentials, apiendpoint.Config{Server: api, Port: port, PlainAddress: plainAddress})
	expiries := monitoring.Expiries{"api": endpoint.Expiry, "internal": w.credentials.Expiry, "serving": delivery.servingExpiry, "ca": delivery.caExpiry}
	controllers := []cluster.Controller{
		devicediscovery.New(devicediscovery.Dependencies{
			Kube:         w.kube,
			HSM:          w.hsm,
			Devices:      w.informers.HSM.HSMDevices(),
			Pools:        w.informers.HSM.HSMPools(),
			DaemonSets:   w.informers.DiscoveryDaemonSets,
			Pods:         w.informers.DevicePods,
			Namespaces:   w.informers.Namespaces,
			SCCs:         scc.NewGranter(w.dynamic, w.kube.RbacV1(), w.installation, w.recorder),
			PodTemplates: podtemplate.NewFiller(w.operatorPod, w.settings, w.informers.Namespaces.Lister()),
			Settings:     w.settings,
			Health:       w.health,
			Recorder:     w.recorder,
		}),
		agents.New(shared),
		certrotation.New(shared, w.credentials, o.certificateLifetime),
		endpoint.Controller,
		monitoring.New(shared, pools.registry, expiries),
		operatorstatus.New(shared, operatorClient),
		{Controller: loglevel.NewClusterOperatorLoggingController(operatorClient, cc.EventRecorder), Workers: 1},
	}

	group, ctx := errgroup.WithContext(ctx)
	w.informers.Start(ctx)
	operatorInformers.Start(ctx.Done())
	for _, controller := range slices.Concat(controllers, pools.controllers, delivery.controllers) {
		group.Go(func() error {
			controller.Run(ctx, controller.Workers)
			return nil
		})
	}
	group.Go(func() error {
		if !cache.WaitForCacheSync(ctx.Done(), shared.Custom.HSMOperators().Informer().HasSynced,
			shared.Custom.HSMDevices().Informer().HasSynced, shared.Namespaces.Informer().HasSynced) {
			return nil
		}
		return api.Serve(ctx, listener, endpoint.Certificate)
	})
	return group.Wait()
}
