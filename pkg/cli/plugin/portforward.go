package plugin

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"time"

	"k8s.io/apimachinery/pkg/util/httpstream"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/portforward"
	"k8s.io/client-go/transport/spdy"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
)

// loopbackIP is the only address that the plugin listens on.
const loopbackIP = "127.0.0.1"

// startPortForward forwards a free local port to the API in the leader's pod, until stop is called.
func startPortForward(config *rest.Config, endpoint *v1alpha1.APIEndpoint) (localURL *url.URL, stop func(), err error) {
	dialer, err := newPortForwardDialer(config, endpoint)
	if err != nil {
		return nil, nil, err
	}

	// The forwarder logs each closed connection as an error. A real fault shows in the request that it breaks.
	utilruntime.ErrorHandlers = nil

	stopped := make(chan struct{})
	ready := make(chan struct{})
	portMapping := fmt.Sprintf(":%d", endpoint.Port) // With no local port, a free one is chosen.
	forwarder, err := portforward.NewOnAddresses(
		dialer, []string{loopbackIP}, []string{portMapping}, stopped, ready, io.Discard, io.Discard)
	if err != nil {
		return nil, nil, err
	}

	failed := make(chan error, 1)
	go func() { failed <- forwarder.ForwardPorts() }()
	select {
	case err := <-failed:
		return nil, nil, err
	case <-time.After(connectTimeout):
		return nil, nil, context.DeadlineExceeded
	case <-ready:
	}

	ports, err := forwarder.GetPorts()
	if err != nil {
		return nil, nil, err
	}
	localURL = &url.URL{Scheme: "https", Host: fmt.Sprintf("%s:%d", loopbackIP, ports[0].Local)}
	return localURL, func() { close(stopped) }, nil
}

// newPortForwardDialer dials as kubectl does. It tries WebSockets first, since they pass more proxies, and falls back
// to SPDY, which is all that older clusters know.
func newPortForwardDialer(config *rest.Config, endpoint *v1alpha1.APIEndpoint) (httpstream.Dialer, error) {
	apiServerURL, _, err := rest.DefaultServerUrlFor(config)
	if err != nil {
		return nil, err
	}
	target := apiServerURL.JoinPath("/api/v1/namespaces", endpoint.Namespace, "pods", endpoint.Pod, "portforward")

	transport, upgrader, err := spdy.RoundTripperFor(config)
	if err != nil {
		return nil, err
	}
	spdyDialer := spdy.NewDialer(upgrader, &http.Client{Transport: transport}, http.MethodPost, target)

	websocketDialer, err := portforward.NewSPDYOverWebsocketDialer(target, config)
	if err != nil {
		return nil, err
	}

	shouldFallBack := func(err error) bool {
		return httpstream.IsUpgradeFailure(err) || httpstream.IsHTTPSProxyError(err)
	}
	return portforward.NewFallbackDialer(websocketDialer, spdyDialer, shouldFallBack), nil
}
