package plugin

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"time"

	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/httpstream"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/portforward"
	"k8s.io/client-go/transport/spdy"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/generated/clientset/versioned"
)

const connectTimeout = 30 * time.Second

// connect learns from HSMOperator where the leader is and which CA to trust.
// Only an admin can write that object, so no tenant can draw our credentials to a server of their own.
func (o *options) connect(cmd *cobra.Command) (*client, error) {
	config, err := o.kube.ToRESTConfig()
	if err != nil {
		return nil, err
	}
	namespace, _, err := o.kube.ToRawKubeConfigLoader().Namespace()
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(cmd.Context(), connectTimeout)
	defer cancel()
	endpoint, err := findEndpoint(ctx, config)
	if err != nil {
		return nil, err
	}

	c := &client{query: url.Values{"namespace": {namespace}, "device": {o.device}}, close: func() {}}
	address := o.server
	if address == "" {
		if address, c.close, err = forward(config, endpoint); err != nil {
			return nil, fmt.Errorf("cannot reach the operator's pod %s/%s; it may be restarting: %w", endpoint.Namespace, endpoint.Pod, err)
		}
	}
	if c.base, err = url.Parse(address); err != nil || c.base.Scheme != "https" {
		return nil, errors.New("--server must be an https URL")
	}

	config = rest.CopyConfig(config)
	config.Host, config.ServerName, config.Insecure = address, endpoint.ServerName, false
	config.CAFile, config.CAData = "", []byte(endpoint.CABundle)
	if o.server == "" {
		config.Proxy = func(*http.Request) (*url.URL, error) { return nil, nil } //nolint:nilnil // That means no proxy.
	}
	if c.http, err = rest.HTTPClientFor(config); err != nil {
		c.Close()
		return nil, err
	}
	return c, nil
}

func findEndpoint(ctx context.Context, config *rest.Config) (*v1alpha1.APIEndpoint, error) {
	clients, err := versioned.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	operator, err := clients.HSMV1alpha1().HSMOperators().Get(ctx, v1alpha1.OperatorName, metav1.GetOptions{})
	switch {
	case apierrors.IsNotFound(err):
		return nil, errors.New("hsm-secrets-operator is not installed in this cluster, or has not started yet")
	case err != nil:
		return nil, fmt.Errorf("looking for the operator: %w", err)
	case operator.Status.API == nil:
		return nil, errors.New("the operator has not published its API yet; see `kubectl get hsmoperator`")
	}
	return operator.Status.API, nil
}

// forward opens a port on loopback that leads to the leader.
func forward(config *rest.Config, endpoint *v1alpha1.APIEndpoint) (address string, stop func(), err error) {
	target, _, err := rest.DefaultServerUrlFor(config)
	if err != nil {
		return "", nil, err
	}
	target = target.JoinPath("/api/v1/namespaces", endpoint.Namespace, "pods", endpoint.Pod, "portforward")
	transport, upgrader, err := spdy.RoundTripperFor(config)
	if err != nil {
		return "", nil, err
	}
	// As in kubectl: WebSockets pass more proxies, and older clusters know only SPDY.
	websocket, err := portforward.NewSPDYOverWebsocketDialer(target, config)
	if err != nil {
		return "", nil, err
	}
	dialer := portforward.NewFallbackDialer(websocket, spdy.NewDialer(upgrader, &http.Client{Transport: transport}, http.MethodPost, target),
		func(err error) bool { return httpstream.IsUpgradeFailure(err) || httpstream.IsHTTPSProxyError(err) })

	// The forwarder logs each closed connection as an error. A real fault shows in the request that it breaks.
	utilruntime.ErrorHandlers = nil
	stopped, ready, failed := make(chan struct{}), make(chan struct{}), make(chan error, 1)
	forwarder, err := portforward.NewOnAddresses(dialer, []string{"127.0.0.1"}, []string{fmt.Sprintf(":%d", endpoint.Port)}, stopped, ready, io.Discard, io.Discard)
	if err != nil {
		return "", nil, err
	}
	go func() { failed <- forwarder.ForwardPorts() }()
	select {
	case err := <-failed:
		return "", nil, err
	case <-time.After(connectTimeout):
		return "", nil, context.DeadlineExceeded
	case <-ready:
	}
	ports, err := forwarder.GetPorts()
	if err != nil {
		return "", nil, err
	}
	return fmt.Sprintf("https://127.0.0.1:%d", ports[0].Local), func() { close(stopped) }, nil
}
