package tokenca_test

import (
	"crypto"
	"crypto/rand"
	"crypto/x509"
	"crypto/x509/pkix"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/replica"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/replica/replicatest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/tokenca"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// newPair returns the CAs of a store with two members.
func newPair(t *testing.T) (cas tokenca.Store, first, second *replicatest.Agent) {
	first, second = replicatest.NewAgent("first"), replicatest.NewAgent("second")
	pool := mirror.New(&replicatest.Ledger{}, store.Membership{}, nil)
	pool.SetReplicas(map[string]replica.Replica{"first": first.Link(), "second": second.Link()})
	require.NoError(t, pool.Found(t.Context()))
	return tokenca.New(pool), first, second
}

func selfSign(keyID string, key crypto.Signer) ([]byte, error) {
	template := &x509.Certificate{Subject: pkix.Name{CommonName: keyID}, IsCA: true, BasicConstraintsValid: true}
	return x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
}

func addCA(t *testing.T, cas tokenca.Store, member *replicatest.Agent) tokenca.Authority {
	require.NoError(t, cas.AddAuthority(t.Context(), member.Status().TokenID, selfSign))
	found, err := cas.Authorities(t.Context())
	require.NoError(t, err)
	require.Len(t, found.All, 1)
	return found.All[0]
}

func TestACASignsWithItsOwnMemberAlone(t *testing.T) {
	cas, first, second := newPair(t)
	ca := addCA(t, cas, first)
	assert.Equal(t, first.Status().TokenID, ca.Member)
	assert.Equal(t, []string{ca.KeyID}, first.Status().SigningKeys)
	assert.Empty(t, second.Status().SigningKeys)

	second.Pull()
	found, err := cas.Authorities(t.Context())
	require.NoError(t, err)
	assert.NotEmpty(t, found.Unconfirmed)
	_, err = selfSign("leaf", cas.Signer(t.Context(), ca))
	require.NoError(t, err)

	second.Plug()
	first.Pull()
	_, err = selfSign("leaf", cas.Signer(t.Context(), ca))
	require.ErrorIs(t, err, mirror.ErrUnavailable)
}

func TestAKeyIsDestroyedOnlyIfAMajorityKnowsNoCAForIt(t *testing.T) {
	cas, first, second := newPair(t)
	ca := addCA(t, cas, first)

	require.NoError(t, cas.RemoveKey(t.Context(), ca.Member, ca.KeyID))
	assert.Len(t, first.Status().SigningKeys, 1, "it is in use")

	require.NoError(t, cas.RemoveAuthority(t.Context(), ca.KeyID))
	second.Pull()
	require.ErrorIs(t, cas.RemoveKey(t.Context(), ca.Member, ca.KeyID), mirror.ErrUnavailable)
	assert.Len(t, first.Status().SigningKeys, 1)

	second.Plug()
	require.NoError(t, cas.RemoveKey(t.Context(), ca.Member, ca.KeyID))
	assert.Empty(t, first.Status().SigningKeys)
}

func TestNoKeyIsGeneratedIfItsCertificateWouldNotFit(t *testing.T) {
	cas, first, second := newPair(t)
	addCA(t, cas, first)
	first.SetCapacity(1)

	err := cas.AddAuthority(t.Context(), second.Status().TokenID, selfSign)
	require.ErrorAs(t, err, new(*store.FullError))
	assert.Empty(t, second.Status().SigningKeys)
}
