package mirror

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// withView runs fn on an up-to-date view. If a token has seen a higher epoch than ours, it takes a higher one still
// and runs fn again. A deposed leader can't take an epoch, so two leaders never outbid each other for ever.
func withView[T any](ctx context.Context, p *Pool, fn func(view) (T, error)) (T, error) {
	for {
		v, err := p.refreshedView(ctx)
		if err != nil {
			var none T
			return none, err
		}

		result, err := fn(v)
		refusal, fenced := errors.AsType[*store.EpochError](err)
		if !fenced {
			return result, err
		}

		// The higher epoch may be our own, taken by another goroutine since v.
		latest := p.view().writer
		if latest != nil && latest != v.writer && latest.Epoch() >= refusal.Highest {
			continue
		}
		if err := p.raiseEpochAbove(ctx, refusal.Highest); err != nil {
			return result, err
		}
	}
}

// do is withView for a function that has no result.
func (p *Pool) do(ctx context.Context, fn func(view) error) error {
	_, err := withView(ctx, p, func(v view) (struct{}, error) { return struct{}{}, fn(v) })
	return err
}

// isFenced reports whether a token has refused our epoch.
func isFenced(err error) bool {
	return errors.As(err, new(*store.EpochError))
}

// refreshedView returns a view that agrees with the tokens: it has their newest list of members,
// and an epoch above theirs. Nearly always the pool agrees already, and no lock is waited for.
func (p *Pool) refreshedView(ctx context.Context) (view, error) {
	if v := p.observe(); p.nextRefreshStep(v) == nil {
		return v, nil
	}

	unlock, err := p.refreshing.lock(ctx)
	if err != nil {
		return view{}, err
	}
	defer unlock()

	for {
		v := p.observe()
		step := p.nextRefreshStep(v)
		if step == nil {
			return v, nil
		}
		if err := step(ctx); err != nil {
			return view{}, fmt.Errorf("%w: %w", ErrUnavailable, err)
		}
	}
}

// observe returns a view, and remembers what later views can't work out for themselves:
// which agent serves each token, which other agents see it too, and how far each token has come.
func (p *Pool) observe() view {
	p.mu.Lock()
	defer p.mu.Unlock()
	v := p.viewLocked()

	switch {
	case v.storeExists():
		p.servingPlain = false
		p.inUse = v.inUse
		for _, member := range v.present {
			id := member.tokenID()
			p.lastAgents[id] = member.name
			v.lastAgents[id] = member.name
			p.generations[id] = max(p.generations[id], member.generation())
		}
	case len(v.storeCandidates()) == 0:
		p.servingPlain = p.servingPlain || !v.blank()
		p.firstCandidateSeen = time.Time{}
	case p.firstCandidateSeen.IsZero():
		p.firstCandidateSeen = p.clock.Now()
	}
	for _, duplicate := range v.duplicates {
		p.staleAgents.Insert(duplicate.name)
	}
	return v
}

// nextRefreshStep returns the first thing that must be done before v can be used, or nil if there is nothing.
// The step needs the refreshing lock.
func (p *Pool) nextRefreshStep(v view) func(context.Context) error {
	if newer := v.newerMembership(); newer != nil {
		return func(ctx context.Context) error { return p.setMembershipLocked(ctx, *newer) }
	}

	for _, member := range slices.Concat(v.present, v.outdated) {
		if v.staleAgents.Has(member.name) {
			return func(ctx context.Context) error { return p.reloadStaleAgent(ctx, member) }
		}
	}

	highestEpoch := v.Version.Epoch
	for _, member := range v.present {
		highestEpoch = max(highestEpoch, member.state.Store.Epoch)
	}

	if v.writer == nil || highestEpoch > v.writer.Epoch() || !v.writer.Outranks(v.Version) {
		return func(ctx context.Context) error { return p.takeEpochLocked(ctx, highestEpoch) }
	}
	return nil
}

// newerMembership returns a token's list of members if the pool should take it over, and otherwise nil.
func (v view) newerMembership() *store.Membership {
	if !v.storeExists() {
		return v.chooseStore().membership
	}
	sameStore := filter(v.peers, func(p peer) bool { return p.membership().StoreID == v.StoreID && !v.diverged(p) })
	if len(sameStore) == 0 {
		return nil
	}
	newest := newestMembership(sameStore)
	if newest.Version.Compare(v.Version) <= 0 {
		return nil
	}
	return &newest
}

func newestMembership(peers []peer) store.Membership {
	byVersion := func(a, b peer) int { return a.membership().Version.Compare(b.membership().Version) }
	return slices.MaxFunc(peers, byVersion).membership()
}

// fullest returns the first of the peers with the most entries.
func fullest(peers []peer) peer {
	return slices.MaxFunc(peers, func(a, b peer) int { return a.Len() - b.Len() })
}

// setMembership records a list of members in the ledger, and then starts to use it.
func (p *Pool) setMembership(ctx context.Context, m store.Membership) error {
	unlock, err := p.refreshing.lock(ctx)
	if err != nil {
		return err
	}
	defer unlock()
	return p.setMembershipLocked(ctx, m)
}

func (p *Pool) setMembershipLocked(ctx context.Context, m store.Membership) error {
	if err := p.ledger.SaveMembership(ctx, m); err != nil {
		return fmt.Errorf("recording the members: %w", err)
	}

	// A new member's agent and generation must be known even if it goes away at once.
	defer p.observe()

	p.mu.Lock()
	defer p.mu.Unlock()
	if m.StoreID != p.membership.StoreID {
		// We took our epoch before we knew this store, which may have seen the same one in another cluster.
		p.writer = nil
		p.inUse = false
	}
	maps.DeleteFunc(p.generations, func(id store.ID, _ uint64) bool { return !m.Has(id) })
	p.membership = m
	return nil
}

// raiseEpochAbove makes the pool's epoch higher than the given one, unless it is already.
func (p *Pool) raiseEpochAbove(ctx context.Context, epoch uint64) error {
	unlock, err := p.refreshing.lock(ctx)
	if err != nil {
		return err
	}
	defer unlock()

	if writer := p.view().writer; writer != nil && writer.Epoch() > epoch {
		return nil
	}
	if err := p.takeEpochLocked(ctx, epoch); err != nil {
		return fmt.Errorf("%w: %w", ErrUnavailable, err)
	}
	return nil
}

func (p *Pool) takeEpochLocked(ctx context.Context, above uint64) error {
	// After an HSMPool was deleted, the Secrets may be all that remembers how high the versions had got.
	above = max(above, p.view().deliveries().HighestEpoch())
	epoch, err := p.ledger.TakeEpoch(ctx, above)
	if err != nil {
		return fmt.Errorf("taking an epoch: %w", err)
	}

	p.mu.Lock()
	defer p.mu.Unlock()
	p.writer = entry.NewWriter(epoch)
	return nil
}

// reloadStaleAgent has an agent read its token again, before it takes over from the agent that served that token.
func (p *Pool) reloadStaleAgent(ctx context.Context, member peer) error {
	if err := p.reload(ctx, member); err != nil {
		return fmt.Errorf("reloading %s: %w", member.name, err)
	}

	p.mu.Lock()
	defer p.mu.Unlock()
	p.staleAgents.Delete(member.name)
	return nil
}

// reload has a deadline of its own, so that a hung member can't use up all of the caller's time.
func (p *Pool) reload(ctx context.Context, member peer) error {
	ctx, cancel := p.clock.WithTimeout(ctx, reloadTimeout)
	defer cancel()
	return member.Reload(ctx)
}
