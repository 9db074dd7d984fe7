package pins

import (
	"context"
	"maps"
	"sync"
	"time"

	"k8s.io/utils/clock"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/backoff"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pins/pinrecord"
)

// retryPolicy spaces out the calls to an agent that keeps failing them.
var retryPolicy = backoff.Policy{First: 250 * time.Millisecond, Max: 30 * time.Second, Factor: 2}

// call is one PIN on its way to one agent.
type call struct {
	done chan struct{}
	// err is set before done is closed.
	err error
}

// wait returns the call's result. If ctx ends first, the call goes on.
func (c *call) wait(ctx context.Context) error {
	select {
	case <-c.done:
		return c.err
	case <-ctx.Done():
		return ctx.Err()
	}
}

// failure is the result of an agent's last call, if that has failed.
type failure struct {
	err error
	// phase is the one that the call was made in. The pause applies only while the token stays in it.
	phase agent.Phase
	pause backoff.Pause
}

// callTracker runs calls in the background, so that a card that hangs in one holds up nothing else.
type callTracker struct {
	clock clock.PassiveClock
	// onEnd runs after each call.
	onEnd func()

	mu sync.Mutex
	// running and failures are keyed by the agent's name.
	running  map[string]*call
	failures map[string]failure
}

func newCallTracker(clock clock.PassiveClock, onEnd func()) *callTracker {
	return &callTracker{clock: clock, onEnd: onEnd, running: map[string]*call{}, failures: map[string]failure{}}
}

// snapshot returns copies of the running calls and of the failures.
func (t *callTracker) snapshot() (map[string]*call, map[string]failure) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return maps.Clone(t.running), maps.Clone(t.failures)
}

// start runs send in the background. The token's agent must have no running call.
func (t *callTracker) start(ctx context.Context, token pinrecord.Token, send func(context.Context) error) *call {
	started := &call{done: make(chan struct{})}
	phase := token.Link.State().Phase

	t.mu.Lock()
	defer t.mu.Unlock()
	t.running[token.Name] = started
	go func() {
		started.err = send(ctx)
		t.finish(token.Name, phase, started.err)
		close(started.done)
		t.onEnd()
	}()
	return started
}

func (t *callTracker) finish(agentName string, phase agent.Phase, err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	delete(t.running, agentName)
	if err == nil {
		delete(t.failures, agentName)
		return
	}
	pause := retryPolicy.Next(t.failures[agentName].pause, t.clock.Now())
	t.failures[agentName] = failure{err: err, phase: phase, pause: pause}
}

func (t *callTracker) forgetFailure(agentName string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	delete(t.failures, agentName)
}
