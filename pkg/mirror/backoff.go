package mirror

import (
	"errors"
	"time"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

const (
	firstPause = time.Second
	maxPause   = time.Hour
)

// problem is the last failure of upkeep on one agent.
type problem struct {
	error
	pause time.Duration
	until time.Time
}

// attempt runs upkeep on one agent, unless it has failed there lately. A write that a card doesn't keep
// costs it logins and flash, and its own report of the failure would otherwise start the next try.
func (p *Pool) attempt(agentName string, fn func() error) error {
	p.mu.Lock()
	last := p.problems[agentName]
	p.mu.Unlock()
	if time.Now().Before(last.until) {
		return last.error
	}

	err := fn()
	next := problem{error: err}
	// These are not the token's failures, and have cost it nothing.
	if !errors.As(err, new(*store.FullError)) && !errors.As(err, new(*store.EpochError)) && !errors.Is(err, ErrUnavailable) {
		next.pause = min(max(4*last.pause, firstPause), maxPause)
		next.until = time.Now().Add(next.pause)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.problems[agentName] = next; err == nil {
		delete(p.problems, agentName)
	}
	return err
}

// forgive ends every pause, on an admin's word.
func (p *Pool) forgive() {
	p.mu.Lock()
	defer p.mu.Unlock()
	clear(p.problems)
}
