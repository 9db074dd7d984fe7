// Package agenttest runs a real agent inside a test's process.
package agenttest

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/certs"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
)

const serverName = "agent"

// Start runs an agent for token until stop is called or the test ends, and returns an unlocked link to it.
// A process can load only one module, so only one agent may run at a time.
func Start(t *testing.T, token *hsmtest.Token) (link *agent.Link, stop func()) {
	t.Helper()
	for name, value := range token.Env {
		t.Setenv(name, value)
	}
	tlsDir, clientTLS := issueCertificates(t)
	address := freeAddress(t)

	cmd := agent.NewCommand()
	cmd.SetArgs([]string{
		"--module", token.Module, "--tls-dir", tlsDir, "--listen", address, "--health-listen", "127.0.0.1:0",
		"--probe-interval", "20ms", "--call-timeout", "1h",
	})
	ctx, cancel := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() { ended <- cmd.ExecuteContext(ctx) }()
	stop = sync.OnceFunc(func() {
		cancel()
		assert.NoError(t, <-ended)
	})
	t.Cleanup(stop)

	link, err := agent.Dial(address, func() (*tls.Config, error) { return clientTLS, nil }, func(agent.Update) {})
	require.NoError(t, err)
	t.Cleanup(link.Close)
	Unlock(t, link)
	return link, stop
}

// Unlock waits until the agent has found its token, and gives it the PIN.
func Unlock(t *testing.T, link *agent.Link) {
	t.Helper()
	AwaitPhase(t, link, agent.Locked)
	require.NoError(t, link.Unlock(t.Context(), agent.PIN{Value: hsmtest.PIN, Fingerprint: "test"}))
}

// AwaitPhase waits until the link shows a phase.
func AwaitPhase(t *testing.T, link *agent.Link, phase agent.Phase) {
	t.Helper()
	require.Eventually(t, func() bool { return link.State().Phase == phase }, 90*time.Second, 5*time.Millisecond)
}

// freeAddress is needed because the agent doesn't say which port it got.
// A port that we hold on one loopback address is given to no one else, and is free on the next.
func freeAddress(t *testing.T) string {
	t.Helper()
	held, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { _ = held.Close() })
	return strings.Replace(held.Addr().String(), "127.0.0.1", "127.0.0.2", 1)
}

// issueCertificates returns the agent's directory of certificates, and the operator's side of the connection.
func issueCertificates(t *testing.T) (dir string, client *tls.Config) {
	t.Helper()
	ca, err := certs.Renew(certs.Pair{}, 24*time.Hour, time.Now())
	require.NoError(t, err)

	serverIdentity := certs.Identity{Names: []string{serverName}, Usage: x509.ExtKeyUsageServerAuth}
	server, err := ca.Ensure(certs.Pair{}, serverIdentity, time.Now())
	require.NoError(t, err)
	operatorIdentity := certs.Identity{Names: []string{agent.ClientName}, Usage: x509.ExtKeyUsageClientAuth}
	operator, err := ca.Ensure(certs.Pair{}, operatorIdentity, time.Now())
	require.NoError(t, err)

	dir = t.TempDir()
	for name, pem := range map[string][]byte{"ca.crt": ca.Stored().Cert, "tls.crt": server.Cert, "tls.key": server.Key} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), pem, 0o600))
	}
	return dir, &tls.Config{
		MinVersion:   tls.VersionTLS13,
		ServerName:   serverName,
		RootCAs:      ca.Roots(),
		Certificates: []tls.Certificate{operator.TLS},
	}
}
