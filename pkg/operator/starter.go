package operator

import (
	"context"
	"fmt"
	"net"
	"os"

	applyoperatorv1 "github.com/openshift/client-go/operator/applyconfigurations/operator/v1"
	"github.com/openshift/library-go/pkg/controller/controllercmd"
	"github.com/openshift/library-go/pkg/operator/genericoperatorclient"
	"github.com/openshift/library-go/pkg/operator/loglevel"
	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/agents"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/apiendpoint"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/cainjection"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/certrotation"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/clustersecrets"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/devicediscovery"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pools"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/mirroring"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/monitoring"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/operatorstatus"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/poolstatus"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/secretsync"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/servingcerts"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/server"
)

// start runs until we lose the Lease.
func (o *options) start(ctx context.Context, cc *controllercmd.ControllerContext) error {
	shared, err := cluster.New(ctx, cc, os.Getenv("POD_NAME"))
	if err != nil {
		return err
	}
	operatorClient, operatorInformers, err := genericoperatorclient.NewClusterScopedOperatorClient(cc.Clock, shared.Config,
		v1alpha1.SchemeGroupVersion.WithResource("hsmoperators"), v1alpha1.SchemeGroupVersion.WithKind("HSMOperator"),
		extract[applyoperatorv1.OperatorSpecApplyConfiguration]("spec"), extract[applyoperatorv1.OperatorStatusApplyConfiguration]("status"))
	if err != nil {
		return err
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", o.apiListen)
	if err != nil {
		return err
	}

	credentials, registry := &o.credentials, pools.NewRegistry()
	mirror := mirroring.New(shared, credentials, registry)
	secretSync, err := secretsync.New(shared, registry, mirror.HashKey)
	if err != nil {
		return err
	}
	clusterSecrets, err := clustersecrets.New(shared)
	if err != nil {
		return err
	}
	api, err := server.New(ctx, server.Config{Kube: shared.Kube, Directory: shared, Stores: mirror})
	if err != nil {
		return err
	}
	plainAddress, err := net.ResolveTCPAddr("tcp", o.httpListen)
	if err != nil {
		return fmt.Errorf("--http-listen: %w", err)
	}
	port := int32(listener.Addr().(*net.TCPAddr).Port) //nolint:gosec // It is a port.
	endpoint := apiendpoint.New(shared, credentials, apiendpoint.Config{Server: api, Port: port, PlainAddress: plainAddress})
	authority := servingcerts.NewAuthority(shared, registry)
	issuer := servingcerts.NewIssuer(shared, authority)
	expiries := monitoring.Expiries{"api": endpoint.Expiry, "internal": credentials.Expiry, "serving": issuer.Expiry, "ca": authority.Expiry}
	controllers := []cluster.Controller{
		devicediscovery.New(shared),
		poolstatus.New(shared, registry),
		agents.New(shared),
		mirror.Controller,
		clusterSecrets,
		certrotation.New(shared, credentials, o.certificateLifetime),
		endpoint.Controller,
		authority.Controller,
		issuer.Controller,
		cainjection.New(shared, authority),
		monitoring.New(shared, registry, expiries),
		operatorstatus.New(shared, operatorClient),
		{Controller: loglevel.NewClusterOperatorLoggingController(operatorClient, cc.EventRecorder), Workers: 1},
	}

	group, ctx := errgroup.WithContext(ctx)
	shared.Start(ctx)
	operatorInformers.Start(ctx.Done())
	for _, controller := range append(controllers, secretSync...) {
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

// extract gives a field manager the whole of a field, since the HSMOperator's status has one writer.
func extract[T any](field string) func(*unstructured.Unstructured, string) (*T, error) {
	return func(object *unstructured.Unstructured, _ string) (*T, error) {
		content, _, err := unstructured.NestedMap(object.Object, field)
		if err != nil {
			return nil, err
		}
		extracted := new(T)
		return extracted, runtime.DefaultUnstructuredConverter.FromUnstructured(content, extracted)
	}
}
