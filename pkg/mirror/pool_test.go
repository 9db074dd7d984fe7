package mirror

import (
	"context"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/certs"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/checkout"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
)

// soleLeader is the ledger of a pool that has no rival.
type soleLeader struct{}

func (soleLeader) TakeEpoch(_ context.Context, above uint64) (uint64, error) { return above + 1, nil }

func (soleLeader) SaveMembership(context.Context, store.Membership) error { return nil }

// newPool runs an agent for token in this process, unlocks it, and returns a pool that knows it as "only".
func newPool(t *testing.T, token *hsmtest.Token) *Pool {
	t.Helper()
	for name, value := range token.Env {
		t.Setenv(name, value)
	}
	dir, client := credentials(t)
	// The agent doesn't say which port it got. One that we hold on another address is given to no one else.
	held, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { _ = held.Close() })
	address := strings.Replace(held.Addr().String(), "127.0.0.1", "127.0.0.2", 1)

	cmd, ended := agent.NewCommand(), make(chan error)
	cmd.SetArgs([]string{
		"--module", token.Module, "--tls-dir", dir, "--listen", address, "--health-listen", "127.0.0.1:0",
		"--probe-interval", "1h", "--call-timeout", "1h",
	})
	go func() { ended <- cmd.ExecuteContext(t.Context()) }()
	t.Cleanup(func() { assert.NoError(t, <-ended) })

	link, err := agent.Dial(address, func() (*tls.Config, error) { return client, nil }, func(agent.Update) {})
	require.NoError(t, err)
	t.Cleanup(link.Close)
	require.Eventually(t, func() bool { return link.State().Phase == agent.Locked }, 90*time.Second, 10*time.Millisecond)
	require.NoError(t, link.Unlock(t.Context(), agent.PIN{Value: hsmtest.PIN, Fingerprint: "test"}))
	p := New(soleLeader{}, store.Membership{}, nil)
	p.SetLinks(map[string]*agent.Link{"only": link})
	return p
}

// credentials returns an agent's directory of certificates, and the operator's side of them.
func credentials(t *testing.T) (dir string, client *tls.Config) {
	t.Helper()
	ca, err := certs.Renew(certs.Pair{}, 24*time.Hour, time.Now())
	require.NoError(t, err)
	server, err := ca.Ensure(certs.Pair{}, certs.Identity{Names: []string{"agent"}, Usage: x509.ExtKeyUsageServerAuth}, time.Now())
	require.NoError(t, err)
	operator, err := ca.Ensure(certs.Pair{}, certs.Identity{Names: []string{agent.ClientName}, Usage: x509.ExtKeyUsageClientAuth}, time.Now())
	require.NoError(t, err)
	dir = t.TempDir()
	for name, pem := range map[string][]byte{"ca.crt": ca.Stored().Cert, "tls.crt": server.Cert, "tls.key": server.Key} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), pem, 0o600))
	}
	return dir, &tls.Config{MinVersion: tls.VersionTLS13, ServerName: "agent", RootCAs: ca.Roots(), Certificates: []tls.Certificate{operator.TLS}}
}

// TestFixtureCA reads a CA as it was first stored. Never change those files; add others.
func TestFixtureCA(t *testing.T) {
	var want struct{ KeyID, Member, Subject string }
	raw, err := os.ReadFile(checkout.Path("test/fixtures/v1-ca/expected.json"))
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(raw, &want))
	token := hsmtest.Fixture(t, checkout.Path("test/fixtures/v1-ca/tokens")).Strict(t)
	p := newPool(t, token)

	found, err := p.Authorities(t.Context())
	require.NoError(t, err)
	assert.Empty(t, found.Unconfirmed)
	require.Len(t, found.All, 1)
	ca := found.All[0]
	assert.Equal(t, want.KeyID, ca.KeyID)
	assert.Equal(t, want.Member, ca.Member.String())
	assert.Equal(t, want.Subject, ca.Certificate.Subject.CommonName)
	assert.Equal(t, map[store.ID][]string{ca.Member: {want.KeyID}}, found.Keys)

	// Only the signature is checked, so that the fixture outlives its certificate.
	der, err := x509.CreateCertificate(rand.Reader, &x509.Certificate{}, ca.Certificate, ca.Certificate.PublicKey, p.Signer(t.Context(), ca))
	require.NoError(t, err)
	leaf, err := x509.ParseCertificate(der)
	require.NoError(t, err)
	require.NoError(t, leaf.CheckSignatureFrom(ca.Certificate))
	assert.Zero(t, token.Card.Writes())
}

func TestSyncGivesUpOnAHungMember(t *testing.T) {
	token := hsmtest.Fixture(t, checkout.Path("test/fixtures/v1-ca/tokens")).Strict(t)
	p := newPool(t, token)
	require.NoError(t, p.Reconcile(t.Context()))

	// The card hangs until Sync has returned, and nothing else has a deadline.
	token.Card.Hang.Store(1)
	p.reloadTimeout = 100 * time.Millisecond
	err := p.Sync(t.Context())
	token.Card.Hang.Store(0)
	require.ErrorIs(t, err, ErrUnavailable)
	require.ErrorContains(t, err, "only: no answer from the agent")

	p.reloadTimeout = defaultReloadTimeout
	require.NoError(t, p.Sync(t.Context()))
}
