package mirror

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// current returns a view that agrees with what the tokens say: their newest list of members, and an epoch above theirs.
func (p *Pool) current(ctx context.Context) (view, error) {
	if v := p.view(); p.nextStep(v) == nil {
		return v, nil
	}
	p.settling.Lock()
	defer p.settling.Unlock()
	for {
		v := p.view()
		step := p.nextStep(v)
		if step == nil {
			return v, nil
		}
		if err := step(ctx); err != nil {
			return view{}, fmt.Errorf("%w: %w", ErrUnavailable, err)
		}
	}
}

// nextStep returns nil if v needs nothing.
func (p *Pool) nextStep(v view) func(context.Context) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if m := v.newestMembership(p.servingPlain); m != nil {
		return func(ctx context.Context) error { return p.setMembership(ctx, *m) }
	}
	p.servingPlain = !v.founded() && (p.servingPlain || !v.blank())

	highest := v.Version.Epoch
	for _, t := range v.present {
		highest = max(highest, t.state.Store.Epoch)
		if p.shadows[t.name] {
			return func(ctx context.Context) error { return p.refresh(ctx, t) }
		}
	}
	if v.writer == nil || highest > v.writer.Epoch() || !v.writer.Outranks(v.Version) {
		return func(ctx context.Context) error { return p.takeEpoch(ctx, highest) }
	}
	return nil
}

// newestMembership returns what a token knows better than v, if anything.
func (v view) newestMembership(servingPlain bool) *store.Membership {
	if !v.founded() {
		prepared := slices.DeleteFunc(slices.Clone(v.peers), func(t peer) bool { return !t.readable() || t.unprepared() })
		if len(prepared) == 0 || servingPlain && !v.blank() {
			return nil
		}
		v.Membership = fullest(prepared).state.Store.Membership
		prepared = slices.DeleteFunc(prepared, func(t peer) bool { return t.state.Store.Membership.StoreID != v.StoreID })
		return new(slices.MaxFunc(prepared, func(a, b peer) int {
			return a.state.Store.Membership.Version.Compare(b.state.Store.Membership.Version)
		}).state.Store.Membership)
	}
	newest := &v.Membership
	for _, t := range v.peers {
		if m := &t.state.Store.Membership; m.StoreID == v.StoreID && m.Version.Compare(newest.Version) > 0 && !v.diverged(t) {
			newest = m
		}
	}
	if newest == &v.Membership {
		return nil
	}
	return newest
}

// diverged reports whether t's newer list of members has dropped a majority of ours, as a forced recovery
// in another cluster does. Following it would give up the writes that our members have taken since.
func (v view) diverged(t peer) bool {
	theirs := t.state.Store.Membership
	kept := slices.DeleteFunc(slices.Clone(v.Members), func(id store.ID) bool { return !theirs.Has(id) })
	return v.founded() && theirs.StoreID == v.StoreID && theirs.Version.Compare(v.Version) > 0 && len(kept) < v.quorum()
}

func fullest(peers []peer) *peer {
	return new(slices.MaxFunc(peers, func(a, b peer) int { return a.Len() - b.Len() }))
}

// setMembership needs settling to be held.
func (p *Pool) setMembership(ctx context.Context, m store.Membership) error {
	if err := p.ledger.SaveMembership(ctx, m); err != nil {
		return fmt.Errorf("recording the members: %w", err)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if m.StoreID != p.membership.StoreID {
		// An epoch that was taken before we knew the store may be one that it has seen elsewhere.
		p.writer = nil
	}
	p.membership = m
	return nil
}

// takeEpoch needs settling to be held.
func (p *Pool) takeEpoch(ctx context.Context, above uint64) error {
	epoch, err := p.ledger.TakeEpoch(ctx, above)
	if err != nil {
		return fmt.Errorf("taking an epoch: %w", err)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.writer = entry.NewWriter(epoch)
	return nil
}

// outrank makes the pool's epoch higher than this one.
func (p *Pool) outrank(ctx context.Context, epoch uint64) error {
	p.settling.Lock()
	defer p.settling.Unlock()
	if w := p.view().writer; w != nil && w.Epoch() > epoch {
		return nil
	}
	if err := p.takeEpoch(ctx, epoch); err != nil {
		return fmt.Errorf("%w: %w", ErrUnavailable, err)
	}
	return nil
}

// refresh lets a shadow take over from the agent that served its token.
func (p *Pool) refresh(ctx context.Context, t peer) error {
	if err := p.reload(ctx, t); err != nil {
		return fmt.Errorf("reloading %s: %w", t.name, err)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	delete(p.shadows, t.name)
	return nil
}

// withView runs fn, and again with a higher epoch each time that a token has seen a higher one than ours.
// That ends, since only the leader can take one.
func withView[T any](ctx context.Context, p *Pool, fn func(view) (T, error)) (T, error) {
	for {
		var result T
		v, err := p.current(ctx)
		if err != nil {
			return result, err
		}
		result, err = fn(v)
		var refusal *store.EpochError
		if !errors.As(err, &refusal) {
			return result, err
		}
		// The higher epoch may be our own, taken since v.
		if w := p.view().writer; w == nil || w == v.writer || w.Epoch() < refusal.Highest {
			if err := p.outrank(ctx, refusal.Highest); err != nil {
				return result, err
			}
		}
	}
}

// withViewDo is withView for a function with no result.
func withViewDo(ctx context.Context, p *Pool, fn func(view) error) error {
	_, err := withView(ctx, p, func(v view) (struct{}, error) { return struct{}{}, fn(v) })
	return err
}
