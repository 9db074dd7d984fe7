// Package poolstest gives a controller's tests a real mirror.Pool on tokens that live in memory. It stands in for the
// Mirror controller, which publishes the pool in the registry and announces each change.
package poolstest

import (
	"context"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/replica"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/replica/replicatest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pools"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// Tokens are the tokens of one device.
type Tokens struct {
	Registry *pools.Registry
	Pool     *mirror.Pool
	// Agents has each token's agent, by name.
	Agents map[string]*replicatest.Agent

	t      *testing.T
	device cache.ObjectName
}

// New returns blank tokens with these names, whose pool has not been published yet.
func New(t *testing.T, device *v1alpha1.HSMDevice, names ...string) *Tokens {
	tokens := &Tokens{
		Registry: pools.NewRegistry(),
		Pool:     mirror.New(&replicatest.Ledger{}, store.Membership{}, nil),
		Agents:   map[string]*replicatest.Agent{},
		t:        t,
		device:   cache.MetaObjectToName(device),
	}
	links := map[string]replica.Replica{}
	for _, name := range names {
		agent := replicatest.NewAgent(name)
		tokens.Agents[name] = agent
		links[name] = agent.LinkOver(announcingNetwork{tokens: tokens, agent: agent})
	}
	tokens.Pool.SetReplicas(links)
	return tokens
}

// Publish puts the pool in the registry, as happens once its agents have been reached.
func (t *Tokens) Publish() {
	t.Registry.Set(t.device, pools.Live{Pool: t.Pool})
}

// Pull takes a token out.
func (t *Tokens) Pull(name string) {
	t.Agents[name].Pull()
	t.Registry.Changed(t.device, nil)
}

// Plug puts a token back.
func (t *Tokens) Plug(name string) {
	t.Agents[name].Plug()
	t.Registry.Changed(t.device, nil)
}

// Write sets one key of an entry.
func (t *Tokens) Write(path, key, value string) {
	t.t.Helper()
	t.apply(entry.Change{Path: path, Set: map[string][]byte{key: []byte(value)}})
}

// Delete deletes an entry.
func (t *Tokens) Delete(path string) {
	t.t.Helper()
	t.apply(entry.Change{Path: path, Delete: true})
}

func (t *Tokens) apply(change entry.Change) {
	t.t.Helper()
	_, err := t.Pool.Apply(t.t.Context(), []entry.Change{change})
	require.NoError(t.t, err)
}

// Commits counts the writes to all tokens.
func (t *Tokens) Commits() int64 {
	var commits int64
	for _, agent := range t.Agents {
		commits += agent.Commits()
	}
	return commits
}

// announcingNetwork tells the registry what each call has changed, as an agent's stream of events would.
type announcingNetwork struct {
	tokens *Tokens
	agent  *replicatest.Agent
}

func (n announcingNetwork) Call(ctx context.Context, _ replicatest.Method, steps ...func()) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	commitsBefore := n.agent.Commits()
	entriesBefore := n.agent.Entries()
	for _, step := range steps {
		step()
	}
	if n.agent.Commits() == commitsBefore {
		return nil
	}

	var changedPaths []string
	for path, current := range n.agent.Entries() {
		if current != entriesBefore[path] {
			changedPaths = append(changedPaths, path)
		}
	}
	// The registry asks the pool for its state, and the pool is waiting for this call.
	go n.tokens.Registry.Changed(n.tokens.device, changedPaths)
	return nil
}
