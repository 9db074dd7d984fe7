package plugin

import (
	"context"
	"crypto/x509"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/client-go/rest"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/text"
)

const (
	// connectTimeout applies to finding the operator, and again to opening a port-forward to it.
	connectTimeout = 30 * time.Second

	// systemRoots is the value of --server-ca that trusts this machine's root CAs instead of a file.
	systemRoots = "system"
)

// apiAddress says where the operator's API is, and how its certificate is verified.
type apiAddress struct {
	baseURL *url.URL
	// serverName is the name that the certificate must have. If it is empty, that is the URL's host.
	serverName string
	// caBundle holds the CAs to trust. If it is empty, those are the system's.
	caBundle []byte
	// stopPortForward is nil if the API is reached directly.
	stopPortForward func()
}

// connect returns a client of the operator's API. The caller must close it.
func (o *globalOptions) connect(cmd *cobra.Command) (*apiClient, error) {
	serverURL, err := o.parseServerFlags()
	if err != nil {
		return nil, err
	}
	kube, err := o.newCluster(cmd)
	if err != nil {
		return nil, err
	}
	address, err := o.locateAPI(cmd.Context(), kube, serverURL)
	if err != nil {
		return nil, err
	}

	client := &apiClient{cmd: cmd, address: address, scope: url.Values{"device": {o.device}}}
	if !o.allNamespaces {
		client.scope.Set("namespace", kube.namespace)
	}

	config := address.restConfig(kube.config)
	client.authenticated, err = newHTTPClient(config)
	if err != nil {
		client.Close()
		return nil, err
	}
	client.anonymous, err = newHTTPClient(rest.AnonymousClientConfig(config))
	if err != nil {
		client.Close()
		return nil, err
	}
	return client, nil
}

// parseServerFlags checks --server and --server-ca. It returns the URL of --server, or nil if that is not given.
func (o *globalOptions) parseServerFlags() (*url.URL, error) {
	if o.server == "" && o.serverCA != "" {
		return nil, errors.New("--server-ca goes with --server; a port-forward needs neither")
	}
	if o.server == "" {
		return nil, nil
	}

	serverURL, err := url.Parse(o.server)
	if err != nil || serverURL.Scheme != "https" || serverURL.Host == "" {
		return nil, errors.New("--server must be an https URL")
	}
	return serverURL, nil
}

// locateAPI takes from the HSMOperator's status whatever the flags leave open: the CA to trust, and the leader's pod.
// Only an admin can write that object, so no tenant can draw the user's credentials to a server of their own.
func (o *globalOptions) locateAPI(ctx context.Context, kube *cluster, serverURL *url.URL) (apiAddress, error) {
	if o.serverCA == systemRoots {
		return apiAddress{baseURL: serverURL}, nil
	}
	if o.serverCA != "" {
		caBundle, err := readCABundle(o.serverCA)
		if err != nil {
			return apiAddress{}, fmt.Errorf("--server-ca: %w", err)
		}
		return apiAddress{baseURL: serverURL, caBundle: caBundle}, nil
	}

	operator, err := kube.getOperator(ctx)
	if err != nil {
		return apiAddress{}, err
	}
	endpoint := operator.Status.API
	address := apiAddress{baseURL: serverURL, serverName: endpoint.ServerName, caBundle: []byte(endpoint.CABundle)}
	if serverURL != nil {
		return address, nil
	}

	address.baseURL, address.stopPortForward, err = startPortForward(kube.config, endpoint)
	if err != nil {
		return apiAddress{}, fmt.Errorf("cannot reach the operator's pod %s/%s; it may be restarting: %w",
			endpoint.Namespace, endpoint.Pod, err)
	}
	return address, nil
}

// restConfig returns a copy of the kubeconfig's settings that points at the operator. It keeps the credentials, and
// replaces everything about whom to trust, so that insecure-skip-tls-verify never applies to the operator.
func (a apiAddress) restConfig(kubeConfig *rest.Config) *rest.Config {
	config := rest.CopyConfig(kubeConfig)
	config.Host = a.baseURL.String()
	config.ServerName = a.serverName
	config.CAData = a.caBundle
	config.CAFile = ""
	config.Insecure = false

	// A port-forward ends on this machine, where a proxy could not reach it.
	if a.stopPortForward != nil {
		config.Proxy = http.ProxyURL(nil)
	}
	return config
}

// newHTTPClient returns a client that follows no redirect, because its transport would send the credentials there too.
func newHTTPClient(config *rest.Config) (*http.Client, error) {
	transport, err := rest.TransportFor(config)
	if err != nil {
		return nil, err
	}
	return &http.Client{
		Transport:     transport,
		Timeout:       config.Timeout,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}, nil
}

func readCABundle(name string) ([]byte, error) {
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
