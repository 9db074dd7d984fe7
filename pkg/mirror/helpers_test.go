package mirror

import (
	"context"
	"fmt"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/delivered"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/replica"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/replica/replicatest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// testAgent is an agent in memory whose calls a test can hold up.
type testAgent struct {
	*replicatest.Agent
	name string

	mu sync.Mutex
	// held has a channel for each method that is held up, which is closed to let its calls through.
	held map[replicatest.Method]chan struct{}
}

// hold makes the calls of a method wait, until release is called.
func (a *testAgent) hold(method replicatest.Method) (release func()) {
	a.mu.Lock()
	defer a.mu.Unlock()
	gate := make(chan struct{})
	a.held[method] = gate
	return sync.OnceFunc(func() { close(gate) })
}

// admitNewCalls lets further calls through, while those that are held up stay so.
func (a *testAgent) admitNewCalls() {
	a.mu.Lock()
	defer a.mu.Unlock()
	clear(a.held)
}

func (a *testAgent) awaitRelease(ctx context.Context, method replicatest.Method) error {
	a.mu.Lock()
	gate := a.held[method]
	a.mu.Unlock()
	if gate == nil {
		return ctx.Err()
	}
	select {
	case <-gate:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (a *testAgent) value(path string) string {
	if e := a.Entries()[path]; e.Live() {
		return string(e.Data["key"])
	}
	return ""
}

// testPool is a pool of tokens in memory. Run its tests under synctest, which also simulates the time.
type testPool struct {
	*Pool
	t         *testing.T
	ledger    *replicatest.Ledger
	agents    []*testAgent
	delivered delivered.Record
}

// newTestPool returns a pool whose store has that many members.
func newTestPool(t *testing.T, members int) *testPool {
	t.Helper()
	var names []string
	for i := range members {
		names = append(names, fmt.Sprint("agent-", i))
	}
	return newTestPoolNamed(t, names...)
}

func newTestPoolNamed(t *testing.T, names ...string) *testPool {
	t.Helper()
	p := &testPool{t: t, ledger: &replicatest.Ledger{}, delivered: delivered.Record{}}
	p.restart()
	for _, name := range names {
		p.addAgent(name)
	}
	require.NoError(t, p.Found(t.Context()))
	return p
}

// restart replaces the leader.
func (p *testPool) restart() {
	var generations map[store.ID]uint64
	if p.Pool != nil {
		generations = p.Report().Generations
	}
	p.Pool = New(p.ledger, p.ledger.Membership(), nil)
	p.SetGenerations(generations)
	p.SetDeliveries(func() delivered.Record { return p.delivered })
	p.connect()
}

// remake is what deleting the HSMPool does.
func (p *testPool) remake() {
	p.Pool = nil
	p.ledger = &replicatest.Ledger{}
	p.restart()
}

// deliver records that a Secret has been made from a path.
func (p *testPool) deliver(path string) {
	p.t.Helper()
	answer, err := p.Get(p.t.Context(), path)
	require.NoError(p.t, err)
	p.delivered.Add(answer.StoreID, path, answer.Entry.Version)
}

// confirmed returns the value at a path, or "unknown" if there is no confirmed answer, or "absent".
func (p *testPool) confirmed(path string) string {
	answer, err := p.Get(p.t.Context(), path)
	switch {
	case err != nil || answer.Unconfirmed != "":
		return "unknown"
	case !answer.Entry.Live():
		return "absent"
	}
	return string(answer.Entry.Data["key"])
}

func (p *testPool) addAgent(name string) *testAgent {
	return p.plugIn(name, replicatest.NewAgent(name))
}

func (p *testPool) plugIn(name string, a *replicatest.Agent) *testAgent {
	added := &testAgent{Agent: a, name: name, held: map[replicatest.Method]chan struct{}{}}
	p.agents = append(p.agents, added)
	p.connect()
	return added
}

func (p *testPool) connect() {
	replicas := map[string]replica.Replica{}
	for _, a := range p.agents {
		replicas[a.name] = a.LinkOver(replicatest.NetworkFunc(a.awaitRelease))
	}
	p.SetReplicas(replicas)
}

func setValue(path, value string) entry.Change {
	return entry.Change{Path: path, Set: map[string][]byte{"key": []byte(value)}, Replace: true}
}

func (p *testPool) tryPut(ctx context.Context, path, value string) error {
	_, err := p.Apply(ctx, []entry.Change{setValue(path, value)})
	return err
}

// put writes a value, and waits for the slower members too.
func (p *testPool) put(path, value string) {
	p.t.Helper()
	require.NoError(p.t, p.tryPut(p.t.Context(), path, value))
	require.NoError(p.t, p.pendingWrites.wait(p.t.Context()))
}

func (p *testPool) delete(path string) {
	p.t.Helper()
	_, err := p.Apply(p.t.Context(), []entry.Change{{Path: path, Delete: true}})
	require.NoError(p.t, err)
	require.NoError(p.t, p.pendingWrites.wait(p.t.Context()))
}

// inBackground runs fn in a goroutine, and returns a channel that gets its error.
func inBackground(fn func() error) <-chan error {
	done := make(chan error, 1)
	go func() { done <- fn() }()
	return done
}

func everything(entry.Summary) bool {
	return true
}

func valuesOf(entries []*entry.Entry) map[string]string {
	values := map[string]string{}
	for _, e := range entries {
		values[e.Path] = string(e.Data["key"])
	}
	return values
}
