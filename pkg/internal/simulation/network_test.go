package simulation

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/replica/replicatest"
)

var errLost = errors.New("the connection broke")

// message is a call that is under way.
type message struct {
	// name says who calls whom for what. It orders messages that were sent at the same moment.
	name   string
	method replicatest.Method
	// to is the agent's name, or apiServer.
	to string
	// steps are what is still to happen. The last one delivers the answer.
	steps   []func()
	started bool
	outcome chan error
	// caller is done once the caller has stopped waiting.
	caller context.Context
}

// network holds every call until the scheduler moves it on.
type network struct {
	mu sync.Mutex
	// sent has arrived since the last collect, in whatever order the goroutines ran.
	sent    []*message
	pending []*message
}

// task is the client's request, or the round of maintenance, that a call belongs to.
type task struct {
	name string
	// wrote is set once one of its writes has reached an agent.
	wrote bool
}

type taskKey struct{}

func taskOf(ctx context.Context) *task {
	return ctx.Value(taskKey{}).(*task)
}

// route is the way from one leader to one agent.
type route struct {
	network *network
	from    *leader
	to      string
}

func (r route) Call(ctx context.Context, method replicatest.Method, steps ...func()) error {
	if err := cmp.Or(ctx.Err(), r.from.running.Err()); err != nil {
		return err
	}
	m := &message{
		name:    fmt.Sprintf("%s: %s to %s", taskOf(ctx).name, method, r.to),
		method:  method,
		to:      r.to,
		steps:   steps,
		outcome: make(chan error, 1),
		caller:  ctx,
	}
	r.network.mu.Lock()
	r.network.sent = append(r.network.sent, m)
	r.network.mu.Unlock()

	select {
	case err := <-m.outcome:
		return err
	case <-ctx.Done():
		return ctx.Err()
	case <-r.from.running.Done():
		return errLost
	}
}

// collect queues the messages that have been sent, in an order that doesn't depend on Go's scheduler.
func (n *network) collect() {
	n.mu.Lock()
	defer n.mu.Unlock()
	slices.SortStableFunc(n.sent, func(a, b *message) int { return cmp.Compare(a.name, b.name) })
	n.pending = append(n.pending, n.sent...)
	n.sent = nil

	// gRPC drops a request whose deadline has passed before it arrives.
	n.pending = slices.DeleteFunc(n.pending, func(m *message) bool { return !m.started && m.caller.Err() != nil })
}

// advance runs a message's next step.
func (n *network) advance(m *message) {
	m.started = true
	if m.method == replicatest.Write {
		taskOf(m.caller).wrote = true
	}
	m.steps[0]()
	m.steps = m.steps[1:]
	if len(m.steps) == 0 {
		n.end(m, nil)
	}
}

// lose breaks a call. If the request has arrived, the agent still acts on it, and only the answer is lost.
func (n *network) lose(m *message) {
	if m.started {
		for _, step := range m.steps[:len(m.steps)-1] {
			step()
		}
	}
	n.end(m, errLost)
}

// breakCallsTo loses every call to an agent that is under way.
func (n *network) breakCallsTo(agentName string) {
	for _, m := range slices.Clone(n.pending) {
		if m.to == agentName {
			n.lose(m)
		}
	}
}

func (n *network) end(m *message, outcome error) {
	n.pending = slices.DeleteFunc(n.pending, func(other *message) bool { return other == m })
	m.outcome <- outcome
}
