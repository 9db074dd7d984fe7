package agent

import (
	"context"
	"crypto/tls"
	"net"

	"google.golang.org/grpc/credentials"
)

// freshCredentials asks for the TLS configuration at each handshake, since certificates and CAs are renewed.
type freshCredentials struct {
	credentials.TransportCredentials
	config func() (*tls.Config, error)
}

func (c freshCredentials) ClientHandshake(ctx context.Context, _ string, conn net.Conn) (net.Conn, credentials.AuthInfo, error) {
	config, err := c.config()
	if err != nil {
		return nil, nil, err
	}
	return credentials.NewTLS(config).ClientHandshake(ctx, config.ServerName, conn)
}

func (c freshCredentials) Clone() credentials.TransportCredentials {
	return c
}
