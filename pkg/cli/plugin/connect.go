package plugin

import (
	"context"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/util/httpstream"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/portforward"
	"k8s.io/client-go/transport/spdy"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/text"
)

const (
	connectTimeout = 30 * time.Second
	// systemRoots is the --server-ca that names no file.
	systemRoots = "system"
)

// connect learns from HSMOperator where the leader is and which CA to trust.
// Only an admin can write that object, so no tenant can draw our credentials to a server of their own.
func (o *options) connect(cmd *cobra.Command) (*client, error) {
	base, err := url.Parse(o.server)
	switch {
	case o.server != "" && (err != nil || base.Scheme != "https" || base.Host == ""):
		return nil, errors.New("--server must be an https URL")
	case o.server == "" && o.serverCA != "":
		return nil, errors.New("--server-ca goes with --server; a port-forward needs neither")
	}
	k, err := o.cluster(cmd)
	if err != nil {
		return nil, err
	}
	c := &client{cmd: cmd, base: base, query: url.Values{"device": {o.device}}, close: func() {}}
	if !o.allNamespaces {
		c.query.Set("namespace", k.namespace)
	}
	config := rest.CopyConfig(k.config)
	config.ServerName, config.Insecure, config.CAFile, config.CAData = "", false, "", nil

	switch o.serverCA {
	case systemRoots:
	case "":
		operator, err := k.operator(cmd.Context())
		if err != nil {
			return nil, err
		}
		endpoint := operator.Status.API
		if config.ServerName, config.CAData = endpoint.ServerName, []byte(endpoint.CABundle); o.server != "" {
			break
		}
		if c.base, c.close, err = forward(k.config, endpoint); err != nil {
			return nil, fmt.Errorf("cannot reach the operator's pod %s/%s; it may be restarting: %w", endpoint.Namespace, endpoint.Pod, err)
		}
		config.Proxy = func(*http.Request) (*url.URL, error) { return nil, nil } //nolint:nilnil // That means no proxy.
	default:
		if config.CAData, err = readCA(o.serverCA); err != nil {
			return nil, fmt.Errorf("--server-ca: %w", err)
		}
	}

	config.Host = c.base.String()
	if c.http, err = httpClient(config); err == nil {
		c.anonymous, err = httpClient(rest.AnonymousClientConfig(config))
	}
	if err != nil {
		c.Close()
		return nil, err
	}
	return c, nil
}

// httpClient follows no redirect, since its transport would take the credentials along.
func httpClient(config *rest.Config) (*http.Client, error) {
	transport, err := rest.TransportFor(config)
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &http.Client{Transport: transport, Timeout: config.Timeout, CheckRedirect: stay}, err
}

func readCA(name string) ([]byte, error) {
	raw, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	bundle := []byte(text.Decode(raw))
	if !x509.NewCertPool().AppendCertsFromPEM(bundle) {
		return nil, fmt.Errorf("%s holds no PEM certificate; one starts with the line -----BEGIN CERTIFICATE-----", name)
	}
	return bundle, nil
}

// forward opens a port on loopback that leads to the leader.
func forward(config *rest.Config, endpoint *v1alpha1.APIEndpoint) (address *url.URL, stop func(), err error) {
	target, _, err := rest.DefaultServerUrlFor(config)
	if err != nil {
		return nil, nil, err
	}
	target = target.JoinPath("/api/v1/namespaces", endpoint.Namespace, "pods", endpoint.Pod, "portforward")
	transport, upgrader, err := spdy.RoundTripperFor(config)
	if err != nil {
		return nil, nil, err
	}
	// As in kubectl: WebSockets pass more proxies, and older clusters know only SPDY.
	websocket, err := portforward.NewSPDYOverWebsocketDialer(target, config)
	if err != nil {
		return nil, nil, err
	}
	dialer := portforward.NewFallbackDialer(websocket, spdy.NewDialer(upgrader, &http.Client{Transport: transport}, http.MethodPost, target),
		func(err error) bool { return httpstream.IsUpgradeFailure(err) || httpstream.IsHTTPSProxyError(err) })

	// The forwarder logs each closed connection as an error. A real fault shows in the request that it breaks.
	utilruntime.ErrorHandlers = nil
	stopped, ready, failed := make(chan struct{}), make(chan struct{}), make(chan error, 1)
	forwarder, err := portforward.NewOnAddresses(dialer, []string{"127.0.0.1"}, []string{fmt.Sprintf(":%d", endpoint.Port)}, stopped, ready, io.Discard, io.Discard)
	if err != nil {
		return nil, nil, err
	}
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
	return &url.URL{Scheme: "https", Host: fmt.Sprint("127.0.0.1:", ports[0].Local)}, func() { close(stopped) }, nil
}
