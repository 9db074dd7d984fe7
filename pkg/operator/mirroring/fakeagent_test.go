package mirroring

import (
	"context"
	"sync"
	"time"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/replica/replicatest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/agentlinks"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// fakeCard is the part of a fake agent that tests set up and inspect.
type fakeCard struct {
	// readTime is how long an unlock takes.
	readTime time.Duration
	state    agent.State
	pin      string
	// file is what the agent's PIN file holds.
	file string
	// failWith ends each call that would send a PIN, before it has any effect.
	failWith error
	// calls counts those that carry a PIN, and wrongPINs the tries that they have cost the card.
	calls, wrongPINs int
	openLinks        int
}

// fakeAgent adds a PIN to an in-memory replica.
type fakeAgent struct {
	*replicatest.Link
	name    string
	storage *replicatest.Agent

	mu       sync.Mutex
	current  fakeCard
	onUpdate func(agent.Update)
	// hung is closed to let the calls go on. It is nil for a card that doesn't hang.
	hung chan struct{}
}

func newFakeAgent(name string) *fakeAgent {
	storage := replicatest.NewAgent(name)
	locked := agent.State{Phase: agent.Locked, Token: hsm.Info{HasPIN: true, MinPIN: 6, MaxPIN: 15}}
	return &fakeAgent{
		Link: storage.Link(), name: name, storage: storage,
		current: fakeCard{state: locked, pin: rightPIN}, onUpdate: func(agent.Update) {},
	}
}

func (a *fakeAgent) connect(onUpdate func(agent.Update)) agentlinks.Link {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.onUpdate = onUpdate
	a.current.openLinks++
	return a
}

func (a *fakeAgent) card() fakeCard {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.current
}

// edit changes the card, and tells the operator if its state has changed.
func (a *fakeAgent) edit(change func(*fakeCard)) {
	a.mu.Lock()
	before := a.current.state
	change(&a.current)
	after, onUpdate := a.current.state, a.onUpdate
	a.mu.Unlock()

	if before.Phase != after.Phase || before.Token != after.Token || before.AcceptedPIN != after.AcceptedPIN || before.PINFile != after.PINFile {
		onUpdate(agent.Update{TokenChanged: true})
	}
}

// restart leaves the agent in phase, with no memory of any PIN.
func (a *fakeAgent) restart(phase agent.Phase) {
	a.edit(func(card *fakeCard) { card.state = agent.State{Phase: phase, Token: card.state.Token} })
}

// hang blocks each call that carries a PIN, until release.
func (a *fakeAgent) hang() (release func()) {
	a.mu.Lock()
	defer a.mu.Unlock()
	hung := make(chan struct{})
	a.hung = hung
	return sync.OnceFunc(func() { close(hung) })
}

// sendPIN runs a call's effect, unless the card hangs or has been told to fail.
func (a *fakeAgent) sendPIN(ctx context.Context, effect func(*fakeCard) error) error {
	a.mu.Lock()
	a.current.calls++
	hung := a.hung
	a.mu.Unlock()
	if hung != nil {
		select {
		case <-hung:
		case <-ctx.Done():
			return agent.ErrNoAnswer
		}
	}

	var err error
	a.edit(func(card *fakeCard) {
		err = card.failWith
		if err == nil {
			err = effect(card)
		}
	})
	return err
}

func (a *fakeAgent) State() agent.State {
	state := a.card().state
	if state.Phase == agent.Unlocked {
		state.Store = a.Link.State().Store
	}
	return state
}

func (a *fakeAgent) Write(ctx context.Context, write store.Write) error {
	err := a.Link.Write(ctx, write)
	a.mu.Lock()
	onUpdate := a.onUpdate
	a.mu.Unlock()
	onUpdate(agent.Update{})
	return err
}

func (a *fakeAgent) Unlock(ctx context.Context, pin agent.PIN) error {
	if readTime := a.card().readTime; readTime > 0 {
		select {
		case <-time.After(readTime):
		case <-ctx.Done():
			return agent.ErrNoAnswer
		}
	}
	return a.sendPIN(ctx, func(card *fakeCard) error {
		if pin.FromFile {
			pin.Value = card.file
			card.state.PINFile.Changed = false
		}
		if pin.Value != card.pin {
			card.wrongPINs++
			card.state.RefusedPIN = pin.Fingerprint
			return hsm.ErrPINRefused
		}
		card.state = agent.State{Phase: agent.Unlocked, Token: card.state.Token, AcceptedPIN: pin.Fingerprint}
		return nil
	})
}

func (a *fakeAgent) Lock(context.Context) error {
	a.restart(agent.Locked)
	return nil
}

func (a *fakeAgent) HandOverPIN(context.Context) (agent.PIN, error) {
	card := a.card()
	return agent.PIN{Value: card.pin, Fingerprint: card.state.AcceptedPIN}, nil
}

func (a *fakeAgent) SetPIN(ctx context.Context, pin agent.PIN) error {
	return a.sendPIN(ctx, func(card *fakeCard) error {
		card.pin = pin.Value
		card.state.AcceptedPIN = pin.Fingerprint
		return nil
	})
}

func (a *fakeAgent) Provision(ctx context.Context, _, pin string) error {
	return a.sendPIN(ctx, func(card *fakeCard) error {
		card.pin = pin
		card.state.Phase = agent.Locked
		return nil
	})
}

func (a *fakeAgent) Close() {
	a.edit(func(card *fakeCard) { card.openLinks-- })
}
