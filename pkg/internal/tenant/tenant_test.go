package tenant

import (
	"context"
	"errors"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/replica"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/replica/replicatest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

const advice = "; if that lasts, ask an admin of the HSMDevice"

// testPool has agents whose names all start with "agent-on-node".
type testPool struct {
	*mirror.Pool
	agents []*replicatest.Agent
	// lost is the method whose calls get no answer.
	lost replicatest.Method
}

func newTestPool(tokens int) *testPool {
	p := &testPool{Pool: mirror.New(&replicatest.Ledger{}, store.Membership{}, nil)}
	network := replicatest.NetworkFunc(func(_ context.Context, method replicatest.Method) error {
		if method == p.lost {
			return errors.New("dial tcp 192.0.2.1: connection refused")
		}
		return nil
	})

	replicas := map[string]replica.Replica{}
	for i := range tokens {
		name := fmt.Sprint("agent-on-node-", i)
		p.agents = append(p.agents, replicatest.NewAgent(name))
		replicas[name] = p.agents[i].LinkOver(network)
	}
	p.SetReplicas(replicas)
	return p
}

func (p *testPool) write(t *testing.T, path string) error {
	_, err := p.Apply(t.Context(), []entry.Change{{Path: path, Set: map[string][]byte{"key": {1}}}})
	return err
}

func (p *testPool) read(t *testing.T) error {
	_, err := p.Get(t.Context(), "a")
	return err
}

func TestErrorsOfAPool(t *testing.T) {
	tests := map[string]struct {
		tokens  int
		provoke func(*testing.T, *testPool) error
		want    string
	}{
		"no token": {
			provoke: func(t *testing.T, p *testPool) error { return p.read(t) },
			want:    "the store is unavailable: no token has been found" + advice,
		},
		"an empty token": {
			tokens:  1,
			provoke: func(t *testing.T, p *testPool) error { return p.read(t) },
			want:    "the store is unavailable: the token is empty: nothing has been written to it yet",
		},
		"a locked token": {
			tokens: 1,
			provoke: func(t *testing.T, p *testPool) error {
				p.agents[0].Lock()
				return p.read(t)
			},
			want: "the store is unavailable: its tokens are not ready" + advice,
		},
		"a missing member": {
			tokens: 2,
			provoke: func(t *testing.T, p *testPool) error {
				require.NoError(t, p.write(t, "a"))
				p.agents[1].Pull()
				return p.write(t, "b")
			},
			want: "the store is unavailable: 1 of 2 members present, 2 needed" + advice,
		},
		"a read without an answer": {
			tokens: 1,
			provoke: func(t *testing.T, p *testPool) error {
				require.NoError(t, p.write(t, "a"))
				p.lost = replicatest.Read
				return p.read(t)
			},
			want: "the store is unavailable: too few members answered" + advice,
		},
		"a write without an answer": {
			tokens: 1,
			provoke: func(t *testing.T, p *testPool) error {
				require.NoError(t, p.write(t, "a"))
				p.lost = replicatest.Write
				return p.write(t, "b")
			},
			want: "the write may or may not have been applied: " +
				"the store is unavailable: 0 of the 1 members needed verified the write" + advice,
		},
		"a full token": {
			tokens: 1,
			provoke: func(t *testing.T, p *testPool) error {
				require.NoError(t, p.write(t, "a"))
				p.agents[0].SetCapacity(1)
				return p.write(t, "b")
			},
			want: "the token is full",
		},
		"the tenant's own mistake": {
			tokens: 1,
			provoke: func(t *testing.T, p *testPool) error {
				require.NoError(t, p.write(t, "a"))
				_, err := p.Apply(t.Context(), []entry.Change{{Path: "b", Delete: true}})
				return err
			},
			want: "b: not found",
		},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			detailed := test.provoke(t, newTestPool(test.tokens))
			worded := Error(detailed)

			require.ErrorIs(t, worded, detailed)
			assert.Contains(t, worded.Error(), test.want)
			assert.NotRegexp(t, `agent-on-node|192\.0|kubectl`, worded.Error())
		})
	}
}

func TestOtherErrors(t *testing.T) {
	const unknown = "the store could not do this; ask an admin of the HSMDevice to look at the operator's log"
	tests := map[string]struct {
		err  error
		want string
	}{
		"an unknown kind": {err: errors.New("agent-1: CKR_DEVICE_ERROR"), want: unknown},
		"a refusal":       {err: fmt.Errorf("%w: agent-1 is older than the operator", mirror.ErrRefused), want: unknown},
		"an absence that could not be confirmed": {
			err:  errors.Join(entry.ErrNotFound, fmt.Errorf("%w: agent-1 went away", mirror.ErrUnavailable)),
			want: "the store is unavailable: its tokens are not ready" + advice,
		},
		"one that is written for tenants": {err: Errorf("%w: it is binary", mirror.ErrRefused), want: "refused: it is binary"},
	}
	for name, test := range tests {
		assert.Equal(t, test.want, Error(test.err).Error(), name)
	}
	require.NoError(t, Error(nil))
	assert.Empty(t, Reason(""))
}
