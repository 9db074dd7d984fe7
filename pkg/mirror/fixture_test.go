package mirror

import (
	"crypto/rand"
	"crypto/x509"
	"encoding/json"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/agenttest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/replica/replicatest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/checkout"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/test/hsmtest"
)

// TestFixtureCA reads a CA as it was first stored. Never change those files; add others.
func TestFixtureCA(t *testing.T) {
	var want struct{ KeyID, Member, Subject string }
	raw, err := os.ReadFile(checkout.Path("test/fixtures/v1-ca/expected.json"))
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(raw, &want))
	token := hsmtest.Fixture(t, checkout.Path("test/fixtures/v1-ca/tokens")).Strict(t)
	link, _ := agenttest.Start(t, token)
	p := New(&replicatest.Ledger{}, store.Membership{}, nil)
	p.SetLinks(map[string]*agent.Link{"only": link})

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
	signer := p.Signer(t.Context(), ca)
	der, err := x509.CreateCertificate(rand.Reader, &x509.Certificate{}, ca.Certificate, signer.Public(), signer)
	require.NoError(t, err)
	leaf, err := x509.ParseCertificate(der)
	require.NoError(t, err)
	require.NoError(t, leaf.CheckSignatureFrom(ca.Certificate))
	assert.Zero(t, token.Card.Writes())
}
