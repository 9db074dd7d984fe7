package certs

import (
	"crypto/x509"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const lifetime = 30 * 24 * time.Hour

var (
	start    = time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
	agent    = Identity{Names: []string{"a.agent.hsm.j5t.io"}, Usage: x509.ExtKeyUsageServerAuth}
	operator = Identity{Names: []string{"operator.hsm.j5t.io"}, Usage: x509.ExtKeyUsageClientAuth}
)

func renew(t *testing.T, stored Pair, now time.Time) *Authority {
	t.Helper()
	authority, err := Renew(stored, lifetime, now)
	require.NoError(t, err)
	return authority
}

func ensure(t *testing.T, authority *Authority, current Pair, id Identity, now time.Time) Leaf {
	t.Helper()
	leaf, err := authority.Ensure(current, id, now)
	require.NoError(t, err)
	return leaf
}

// accepts is the check that a TLS peer with this authority's bundle makes.
func accepts(t *testing.T, authority *Authority, leaf Leaf, id Identity, now time.Time) error {
	t.Helper()
	roots := x509.NewCertPool()
	require.True(t, roots.AppendCertsFromPEM(authority.Stored().Cert))
	_, err := leaf.TLS.Leaf.Verify(x509.VerifyOptions{
		Roots:       roots,
		DNSName:     strings.Join(id.Names, ""),
		KeyUsages:   []x509.ExtKeyUsage{id.Usage},
		CurrentTime: now,
	})
	return err
}

func TestNothingChangesUntilRenewal(t *testing.T) {
	authority := renew(t, Pair{}, start)
	assert.Equal(t, authority.Stored(), renew(t, authority.Stored(), authority.RenewAt().Add(-time.Second)).Stored())
	assert.Len(t, renew(t, authority.Stored(), authority.RenewAt()).cas, 2)

	leaf := ensure(t, authority, Pair{}, agent, start)
	assert.Equal(t, leaf.Pair, ensure(t, authority, leaf.Pair, agent, leaf.RenewAt().Add(-time.Second)).Pair)
	assert.NotEqual(t, leaf.Pair, ensure(t, authority, leaf.Pair, agent, leaf.RenewAt()).Pair)
}

// A pod sees a new bundle or leaf late. So a new leaf must work with the previous bundle, and the reverse.
func TestRenewalsOverlap(t *testing.T) {
	authority := renew(t, Pair{}, start)
	first := authority.cas[0].Leaf
	leaf := ensure(t, authority, Pair{}, agent, start)
	for now := start; now.Before(start.Add(3 * caLifetimes * lifetime)); now = now.Add(lifetime / 5) {
		next := renew(t, authority.Stored(), now)
		nextLeaf := ensure(t, next, leaf.Pair, agent, now)
		require.NoError(t, accepts(t, authority, nextLeaf, agent, now), "the old bundle at %s", now)
		require.NoError(t, accepts(t, next, leaf, agent, now), "the old leaf at %s", now)
		require.LessOrEqual(t, len(next.cas), 3)
		require.True(t, next.RenewAt().After(now) && nextLeaf.RenewAt().After(now))
		authority, leaf = next, nextLeaf
	}
	assert.True(t, authority.cas[0].Leaf.NotBefore.After(first.NotAfter), "expired CAs are dropped")
}

func TestAPeerWhoseClockIsBehindAcceptsANewLeaf(t *testing.T) {
	authority := renew(t, Pair{}, start)
	require.NoError(t, accepts(t, authority, ensure(t, authority, Pair{}, agent, start), agent, start.Add(-30*time.Minute)))
}

func TestALeafServesOnePurpose(t *testing.T) {
	authority := renew(t, Pair{}, start)
	server := ensure(t, authority, Pair{}, agent, start)
	client := ensure(t, authority, Pair{}, operator, start)
	require.NoError(t, accepts(t, authority, server, agent, start))
	require.NoError(t, accepts(t, authority, client, operator, start))
	require.ErrorContains(t, accepts(t, authority, server, Identity{Usage: operator.Usage}, start), "incompatible key usage")
	require.ErrorContains(t, accepts(t, authority, client, Identity{Usage: agent.Usage}, start), "incompatible key usage")
	otherAgent := Identity{Names: []string{"b.agent.hsm.j5t.io"}, Usage: agent.Usage}
	require.ErrorContains(t, accepts(t, authority, server, otherAgent, start), "not b.agent")
	assert.False(t, server.TLS.Leaf.IsCA)
}

func TestANameMayBeLongerThanACommonName(t *testing.T) {
	authority := renew(t, Pair{}, start)
	id := Identity{Names: []string{"api." + strings.Repeat("n", 63) + ".svc"}, Usage: agent.Usage}
	require.NoError(t, accepts(t, authority, ensure(t, authority, Pair{}, id, start), id, start))
}

func TestADamagedLeafIsReplaced(t *testing.T) {
	authority := renew(t, Pair{}, start)
	good := ensure(t, authority, Pair{}, agent, start)
	other := ensure(t, authority, Pair{}, agent, start)
	for name, damaged := range map[string]Pair{
		"no key":        {Cert: good.Cert},
		"cut short":     {Cert: good.Cert[:len(good.Cert)/2], Key: good.Key},
		"another key":   {Cert: good.Cert, Key: other.Key},
		"another CA":    ensure(t, renew(t, Pair{}, start), Pair{}, agent, start).Pair,
		"another name":  ensure(t, authority, Pair{}, Identity{Names: []string{"other"}, Usage: agent.Usage}, start).Pair,
		"another usage": ensure(t, authority, Pair{}, Identity{Names: agent.Names, Usage: operator.Usage}, start).Pair,
		"not yet valid": ensure(t, authority, Pair{}, agent, start.Add(lifetime)).Pair,
		"the CA itself": authority.Stored(),
	} {
		t.Run(name, func(t *testing.T) {
			leaf := ensure(t, authority, damaged, agent, start)
			assert.NotEqual(t, damaged, leaf.Pair)
			require.NoError(t, accepts(t, authority, leaf, agent, start))
		})
	}
}

func TestADamagedCAIsReplaced(t *testing.T) {
	good := renew(t, Pair{}, start)
	for name, damaged := range map[string]Pair{
		"not PEM":                        {Cert: []byte("x"), Key: []byte("y")},
		"no key":                         {Cert: good.Stored().Cert},
		"another key":                    {Cert: good.Stored().Cert, Key: renew(t, Pair{}, start).Stored().Key},
		"a leaf":                         ensure(t, good, Pair{}, agent, start).Pair,
		"expired":                        renew(t, Pair{}, start.Add(-(caLifetimes+1)*lifetime)).Stored(),
		"made by a clock that was ahead": renew(t, Pair{}, start.AddDate(1, 0, 0)).Stored(),
	} {
		t.Run(name, func(t *testing.T) {
			authority := renew(t, damaged, start)
			assert.Len(t, authority.cas, 1)
			assert.NotEqual(t, damaged.Cert, authority.Stored().Cert)
			require.NoError(t, accepts(t, authority, ensure(t, authority, Pair{}, agent, start), agent, start))
		})
	}
}

func TestAGoodCASurvivesWhatIsAddedToIt(t *testing.T) {
	good := renew(t, Pair{}, start).Stored()
	stranger := renew(t, Pair{}, start).Stored()
	for name, stored := range map[string]Pair{
		"a CA without its key": {Cert: slices.Concat(stranger.Cert, good.Cert), Key: good.Key},
		"text":                 {Cert: slices.Concat([]byte("# ours\n"), good.Cert), Key: good.Key},
		"a copy of itself":     {Cert: slices.Concat(good.Cert, good.Cert), Key: slices.Concat(good.Key, good.Key)},
	} {
		assert.Equal(t, good, renew(t, stored, start).Stored(), name)
	}
}
