package mirror

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// Found creates a store on the tokens that have never been written to. It does nothing if there is a store.
//
// It is for the operator's own needs. So it refuses if the cluster's Secrets came from a store that isn't here,
// since that store's tokens would be strangers when they return. A user's write creates a store even then.
func (p *Pool) Found(ctx context.Context) error {
	v, err := p.refreshedView(ctx)
	if err != nil || v.storeExists() {
		return err
	}
	if v.blank() && len(v.deliveries()) > 0 {
		return fmt.Errorf("%w: no token holds the store that this cluster's Secrets came from; "+
			"plug one in, or restore a backup", ErrUnavailable)
	}
	return p.createStore(ctx)
}

// createStore is Found for a user's request.
func (p *Pool) createStore(ctx context.Context) error {
	unlock, err := p.maintenance.lock(ctx)
	if err != nil {
		return err
	}
	defer unlock()

	v, err := p.refreshedView(ctx)
	if err != nil || v.storeExists() {
		return err
	}
	// A new store would take the real one's place.
	if len(v.present) == 0 || v.mayMissStore() {
		return v.unavailable(nil)
	}

	first := fullest(v.present)
	if err := p.createStoreOn(ctx, v, first); err != nil {
		return err
	}

	// The others have been answering for the store already, so their plain entries come in without an admin's consent.
	var lastErr error
	for _, other := range filter(v.present, func(other peer) bool { return other.name != first.name }) {
		err := p.withBackoff(other.name, func() error { return p.importAndJoin(ctx, other.name) })
		// An empty token can join later. The entries of any other would be missing until it does.
		if err != nil && other.Len() > 0 {
			lastErr = fmt.Errorf("%w: joining %s: %w", ErrUnavailable, other.name, err)
		}
	}
	return lastErr
}

// createStoreOn prepares a token, which makes it the only member of a new store.
func (p *Pool) createStoreOn(ctx context.Context, v view, token peer) error {
	if err := p.writeTo(ctx, v, token, store.Write{Prepare: true}); err != nil {
		return fmt.Errorf("%w: preparing %s: %w", ErrUnavailable, token.name, err)
	}
	created := token.State().Store.Membership
	if len(created.Members) == 0 {
		return fmt.Errorf("%w: %s went away while it was being prepared", ErrUnavailable, token.name)
	}
	if err := p.setMembership(ctx, created); err != nil {
		return fmt.Errorf("%w: %w", ErrUnavailable, err)
	}
	return nil
}

// joinEmptyTokens makes members of the tokens that hold nothing of their own. It needs the maintenance lock.
func (p *Pool) joinEmptyTokens(ctx context.Context) error {
	v := p.view()
	if !v.hasQuorum() {
		return nil
	}
	var failures []error
	for _, candidate := range v.peers {
		if v.role(candidate) != RoleJoining {
			continue
		}
		if err := p.withBackoff(candidate.name, func() error { return p.join(ctx, candidate.name) }); err != nil {
			failures = append(failures, fmt.Errorf("joining %s: %w", candidate.name, err))
		}
	}
	return errors.Join(failures...)
}

// importAndJoin is join for a token whose own entries are to be kept.
func (p *Pool) importAndJoin(ctx context.Context, agentName string) error {
	if err := p.importEntries(ctx, agentName); err != nil {
		return err
	}
	return p.join(ctx, agentName)
}

// join makes an agent's token an exact copy of the store, and then a member. It needs the maintenance lock.
func (p *Pool) join(ctx context.Context, agentName string) error {
	// Most of the copying is done while writes go on.
	_, err := withView(ctx, p, func(v view) (peer, error) { return p.fill(ctx, v, agentName) })
	if err != nil {
		return err
	}

	// Writes are held up only to copy what they have changed meanwhile.
	return p.withWritesPaused(ctx, func(v view) error {
		joiner, err := p.fill(ctx, v, agentName)
		if err != nil || v.Has(joiner.tokenID()) {
			return err
		}
		return p.changeMembers(ctx, v, memberChange{
			members: append(slices.Clone(v.Members), joiner.tokenID()),
			present: append(slices.Clone(v.voters), joiner),
		})
	})
}

// fill copies the store to an agent's token, and returns the agent with the token's new state.
func (p *Pool) fill(ctx context.Context, v view, agentName string) (peer, error) {
	target, err := v.readablePeer(agentName)
	switch {
	case err != nil:
		return peer{}, err
	case v.Has(target.tokenID()) && v.holdsStore(target):
		return target, nil
	case len(v.Members) == store.MaxMembers:
		return peer{}, fmt.Errorf("%w: a store has at most %d members; remove one first", ErrRefused, store.MaxMembers)
	case !v.votersHoldEveryWrite():
		return peer{}, v.unavailable(nil)
	}

	if target.membership().StoreID != v.StoreID {
		// The list doesn't name the token yet. That marks it as one whose join is unfinished.
		claim := store.Write{Prepare: target.unprepared(), Membership: &v.Membership}
		if err := p.writeTo(ctx, v, target, claim); err != nil {
			return peer{}, err
		}
		target = newPeer(agentName, target.Replica)
		if !target.readable() {
			return peer{}, fmt.Errorf("%w: %s went away", ErrUnavailable, agentName)
		}
	}

	mode := overwriteTarget
	if v.Has(target.tokenID()) {
		mode = mergeWithTarget
	}
	return target, p.copyEntries(ctx, v, target, v.pathsDifferingFrom(target), mode)
}

func (v view) readablePeer(agentName string) (peer, error) {
	for _, p := range v.peers {
		if p.name == agentName && p.readable() {
			return p, nil
		}
	}
	return peer{}, fmt.Errorf("%w: %s has no unlocked token", ErrUnavailable, agentName)
}
