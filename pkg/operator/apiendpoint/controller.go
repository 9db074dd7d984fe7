// Package apiendpoint leads clients to the leader's API, and keeps all others from the agents.
package apiendpoint

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"sync/atomic"
	"time"

	"github.com/openshift/library-go/pkg/operator/resource/resourceapply"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apiserver/pkg/authentication/user"
	corelisters "k8s.io/client-go/listers/core/v1"
	"k8s.io/klog/v2"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/bindata"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/certrotation"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/server"
)

// These can't be a device's key, which has a slash.
const (
	endpointKey    = "endpoint"
	certificateKey = "certificate"
	listenerKey    = "listener"
)

// Config says where the API listens.
type Config struct {
	Server *server.Server
	// Port is the one that speaks HTTPS.
	Port int32
	// PlainAddress is opened while allowHTTP is set.
	PlainAddress *net.TCPAddr
}

// Controller is the APIEndpoint controller. It also picks the API's certificate.
type Controller struct {
	cluster.Controller
	cluster     *cluster.Cluster
	frame       *cluster.Frame
	lookout     *cluster.Lookout
	credentials *certrotation.Credentials
	config      Config
	leaders     corelisters.PodLister

	// custom is the last good certificate from tlsSecretName.
	custom atomic.Pointer[tls.Certificate]
	// stopPlain is set while the plain port is open. One key uses it.
	stopPlain func()
}

// New returns the APIEndpoint controller.
func New(shared *cluster.Cluster, credentials *certrotation.Credentials, config Config) *Controller {
	c := &Controller{cluster: shared, credentials: credentials, config: config}
	c.frame = shared.NewFrame("APIEndpoint", func() []string { return append(shared.DeviceKeys(), endpointKey, certificateKey, listenerKey) })
	c.lookout = c.frame.NewLookout()
	c.frame.SetUnavailable("the API has not been published yet")
	c.frame.Needs(shared.Namespaces.Informer())
	c.frame.WatchSpec(shared.Custom.HSMDevices().Informer(), cluster.Own)

	endpoint := func(metav1.Object) []string { return []string{endpointKey} }
	ours := names.LabelName + "=" + names.Operator
	own := shared.Informers(shared.Self.Namespace, ours)
	c.frame.Watch(own.Core().V1().Services().Informer(), endpoint)
	c.frame.Watch(own.Core().V1().ConfigMaps().Informer(), endpoint)
	leaders := shared.Informers(shared.Self.Namespace, labelLeader).Core().V1().Pods()
	c.leaders = leaders.Lister()
	c.frame.Watch(leaders.Informer(), endpoint)
	c.frame.Watch(shared.Informers(metav1.NamespaceAll, ours).Networking().V1().NetworkPolicies().Informer(), func(policy metav1.Object) []string {
		if device := cluster.ByDevice(policy); device != nil {
			return device
		}
		return endpoint(policy)
	})
	credentials.OnChange(c.frame.EnqueueAll)
	c.Controller = c.frame.Build(2, c.sync)
	return c
}

func (c *Controller) sync(ctx context.Context, key string) error {
	operator := c.cluster.Operator()
	if operator == nil {
		return nil
	}
	switch key {
	case endpointKey:
		return c.publish(ctx, operator)
	case certificateKey:
		return c.syncCertificate(ctx, operator.Spec.API.TLSSecretName)
	case listenerKey:
		return c.syncListener(ctx, operator.Spec.API.AllowHTTP)
	}
	return c.guardAgents(ctx, cluster.ParseKey(key))
}

func (c *Controller) publish(ctx context.Context, operator *v1alpha1.HSMOperator) error {
	self := c.cluster.Self
	endpoint := &v1alpha1.APIEndpoint{
		Namespace: self.Namespace, Pod: self.Name, Port: c.config.Port, ServerName: names.APIForwardHost, CABundle: c.credentials.Bundle(),
	}
	if endpoint.CABundle == "" {
		return nil
	}
	// A deposed leader must not draw clients back to itself.
	if err := c.cluster.CheckLeading(ctx); err != nil {
		return err
	}
	owners, err := c.cluster.Installation(ctx)
	if err != nil {
		return err
	}
	meta := func(suffix string) metav1.ObjectMeta {
		return metav1.ObjectMeta{Namespace: self.Namespace, Name: names.Operator + suffix, Labels: map[string]string{names.LabelName: names.Operator}, OwnerReferences: owners}
	}
	everyone := rbacv1.Subject{APIGroup: rbacv1.GroupName, Kind: rbacv1.GroupKind, Name: user.AllAuthenticated}
	if err := c.cluster.Grant(ctx, meta("-connect"), bindata.Read[rbacv1.Role]("api/role.yaml"), []string{self.Name}, everyone); err != nil {
		return err
	}
	// kubectl hsm needs nothing more, so a fault in the rest doesn't lock an admin out.
	_, _, bundleErr := resourceapply.ApplyConfigMap(ctx, c.cluster.Kube.CoreV1(), c.cluster.Recorder,
		&corev1.ConfigMap{ObjectMeta: meta("-ca"), Data: map[string]string{corev1.ServiceAccountRootCAKey: endpoint.CABundle}})
	routeErr := c.route(ctx, meta("-api"), operator.Spec.API.AllowHTTP)
	if err := c.cluster.UpdateOperatorStatus(ctx, func(o *v1alpha1.HSMOperator) { o.Status.API = endpoint }); err != nil {
		return err
	}
	c.frame.SetUnavailable("")
	// We may read our roles but not watch them all.
	c.frame.EnqueueAfter(endpointKey, 5*time.Minute)
	return errors.Join(bundleErr, routeErr)
}

func (c *Controller) syncListener(ctx context.Context, wanted bool) error {
	if !wanted && c.stopPlain != nil {
		c.stopPlain()
		c.stopPlain = nil
	}
	if !wanted || c.stopPlain != nil {
		return nil
	}
	listener, err := net.ListenTCP("tcp", c.config.PlainAddress)
	if err != nil {
		return fmt.Errorf("opening the port for allowHTTP: %w", err)
	}
	serving, cancel := context.WithCancel(ctx)
	done := make(chan struct{})
	go func() {
		defer close(done)
		if err := c.config.Server.Serve(serving, listener, nil); err != nil {
			klog.ErrorS(err, "Serving plain HTTP failed")
		}
	}()
	c.stopPlain = func() {
		cancel()
		<-done
	}
	return nil
}
