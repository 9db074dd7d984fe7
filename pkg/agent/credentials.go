package agent

import (
	"context"
	"crypto/tls"
	"fmt"
	"net"
	"os"
	"path/filepath"

	"google.golang.org/grpc/credentials"
	"k8s.io/client-go/util/cert"
)

// ClientName is the name in the one certificate that agents accept.
const ClientName = "hsm-secrets-operator"

// serverCredentials reads the files in dir at each handshake, which picks up a renewed certificate.
func serverCredentials(dir string) credentials.TransportCredentials {
	return credentials.NewTLS(&tls.Config{
		MinVersion:         tls.VersionTLS13,
		GetConfigForClient: func(*tls.ClientHelloInfo) (*tls.Config, error) { return loadServerTLS(dir) },
	})
}

func loadServerTLS(dir string) (*tls.Config, error) {
	ca, err := os.ReadFile(filepath.Join(dir, "ca.crt"))
	if err != nil {
		return nil, fmt.Errorf("--tls-dir must hold ca.crt, tls.crt and tls.key: %w", err)
	}
	clientCAs, err := cert.NewPoolFromBytes(ca)
	if err != nil {
		return nil, fmt.Errorf("reading ca.crt: %w", err)
	}
	pair, err := tls.LoadX509KeyPair(filepath.Join(dir, "tls.crt"), filepath.Join(dir, "tls.key"))
	if err != nil {
		return nil, fmt.Errorf("reading the agent's certificate: %w", err)
	}

	return &tls.Config{
		MinVersion:       tls.VersionTLS13,
		Certificates:     []tls.Certificate{pair},
		ClientAuth:       tls.RequireAndVerifyClientCert,
		ClientCAs:        clientCAs,
		VerifyConnection: requireOperator,
	}, nil
}

// requireOperator refuses the other certificates that the same CA has signed.
func requireOperator(connection tls.ConnectionState) error {
	if name := connection.PeerCertificates[0].Subject.CommonName; name != ClientName {
		return fmt.Errorf("%q is not the operator", name)
	}
	return nil
}

// clientCredentials asks for the TLS configuration at each handshake, since certificates and CAs are renewed.
type clientCredentials struct {
	credentials.TransportCredentials
	config func() (*tls.Config, error)
}

func newClientCredentials(config func() (*tls.Config, error)) clientCredentials {
	return clientCredentials{TransportCredentials: credentials.NewTLS(nil), config: config}
}

func (c clientCredentials) ClientHandshake(
	ctx context.Context, _ string, conn net.Conn,
) (net.Conn, credentials.AuthInfo, error) {
	config, err := c.config()
	if err != nil {
		return nil, nil, err
	}
	return credentials.NewTLS(config).ClientHandshake(ctx, config.ServerName, conn)
}

func (c clientCredentials) Clone() credentials.TransportCredentials {
	return c
}
