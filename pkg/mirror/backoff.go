package mirror

import (
	"errors"
	"sync"
	"time"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/backoff"
)

// maintenanceBackoff spaces out repairs that keep failing. A write that a card doesn't keep costs it logins and flash,
// and the agent's own report of that failure would otherwise start the next attempt at once.
var maintenanceBackoff = backoff.Policy{First: time.Second, Max: time.Hour, Factor: 4}

// maintenanceFailure is the last failure to repair, salvage or join one agent's token.
type maintenanceFailure struct {
	err   error
	pause backoff.Pause
}

// maintenanceFailures holds the last failure of each agent, by name. The zero value is ready to use.
type maintenanceFailures struct {
	mu      sync.Mutex
	byAgent map[string]maintenanceFailure
}

func (f *maintenanceFailures) get(agentName string) maintenanceFailure {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.byAgent[agentName]
}

func (f *maintenanceFailures) set(agentName string, failure maintenanceFailure) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if failure.err == nil {
		delete(f.byAgent, agentName)
		return
	}
	if f.byAgent == nil {
		f.byAgent = map[string]maintenanceFailure{}
	}
	f.byAgent[agentName] = failure
}

// reset ends every pause. It is for when an admin asks for maintenance.
func (f *maintenanceFailures) reset() {
	f.mu.Lock()
	defer f.mu.Unlock()
	clear(f.byAgent)
}

// withBackoff runs maintenance on one agent. If that has failed lately, it returns the same error again instead.
func (p *Pool) withBackoff(agentName string, maintain func() error) error {
	last := p.failures.get(agentName)
	if last.pause.Remaining(p.clock.Now()) > 0 {
		return last.err
	}

	failure := maintenanceFailure{err: maintain()}
	if wearsToken(failure.err) {
		failure.pause = maintenanceBackoff.Next(last.pause, p.clock.Now())
	}
	p.failures.set(agentName, failure)
	return failure.err
}

// wearsToken is false for the failures that come before anything is written, and so can be retried at once.
func wearsToken(err error) bool {
	return err != nil && !isFull(err) && !isFenced(err) && !errors.Is(err, ErrUnavailable)
}
