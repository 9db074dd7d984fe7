package mirror

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"k8s.io/klog/v2"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// Sync is Reconcile for an admin's request. It first has each token read again, past every cache,
// and it also tries the tokens whose maintenance has lately failed.
func (p *Pool) Sync(ctx context.Context) error {
	p.failures.reset()
	before := p.observe()
	members := slices.Concat(before.present, before.outdated, before.duplicates)
	reloadErr := callAll(ctx, members, func(member peer) error { return p.reload(ctx, member) })
	if errors.Is(reloadErr, agent.ErrNoAnswer) {
		reloadErr = fmt.Errorf("%w: not every token was read again (%w); see `kubectl hsm devices`, then try again",
			ErrUnavailable, reloadErr)
	}
	if err := errors.Join(reloadErr, p.Reconcile(ctx)); err != nil {
		return err
	}

	for _, token := range p.Report().Tokens {
		if token.Role == RoleDamaged || token.Role == RoleOutdated {
			return fmt.Errorf("%w: %s: %s", ErrUnavailable, token.Name, token.Advice)
		}
	}
	return p.observe().checkNoClones(before)
}

// Reconcile repairs the members, lets new tokens join, and drops old tombstones and history.
// If there is nothing of that to do, it touches no token.
func (p *Pool) Reconcile(ctx context.Context) error {
	return errors.Join(p.maintainMembers(ctx), p.dropExcessTombstones(ctx))
}

func (p *Pool) maintainMembers(ctx context.Context) error {
	unlock, err := p.maintenance.lock(ctx)
	if err != nil {
		return err
	}
	defer unlock()

	salvageErr := p.do(ctx, func(v view) error { return p.salvageDamagedMembers(ctx, v) })
	demoteErr := p.do(ctx, func(v view) error { return p.demoteOutdatedMembers(ctx, v) })
	repairErr := p.do(ctx, func(v view) error { return p.repairMembers(ctx, v) })
	joinErr := p.joinEmptyTokens(ctx)
	historyErr := p.do(ctx, func(v view) error { return p.maintainHistory(ctx, v) })
	return errors.Join(salvageErr, demoteErr, repairErr, joinErr, historyErr)
}

// salvageDamagedMembers discards what a damaged member can't read, but only while the others can replace all of it.
func (p *Pool) salvageDamagedMembers(ctx context.Context, v view) error {
	if !v.votersHoldEveryWrite() {
		return nil
	}
	var failures []error
	for _, member := range v.peers {
		if v.role(member) != RoleDamaged || !v.Has(member.tokenID()) {
			continue
		}
		klog.InfoS("Salvaging a damaged member", "agent", member.name)
		err := p.withBackoff(member.name, func() error { return member.Salvage(ctx, v.writer.Epoch(), v.Membership) })
		failures = append(failures, err)
	}
	return errors.Join(failures...)
}

// repairMembers gives each member what the others have. It succeeds if all that are present then agree.
func (p *Pool) repairMembers(ctx context.Context, v view) error {
	if !v.storeExists() {
		return nil
	}
	paths := differingPaths(indexesOf(v.present...))

	var failures []error
	for _, member := range v.present {
		go v.announceEpoch(context.WithoutCancel(ctx), member)
		err := p.withBackoff(member.name, func() error { return p.repairMember(ctx, v, member, paths) })
		if err != nil {
			failures = append(failures, fmt.Errorf("repairing %s: %w", member.name, err))
		}
	}
	return errors.Join(failures...)
}

// announceEpoch tells an agent our epoch by an empty read, so that it refuses a deposed leader even before we write.
func (v view) announceEpoch(ctx context.Context, member peer) {
	// A failure does no harm, since any later call carries the epoch too.
	_, _ = v.readFrom(ctx, []peer{member}, 1, nil)
}

// repairMember brings a member's entries at paths, and its list of members, up to date.
func (p *Pool) repairMember(ctx context.Context, v view, member peer, paths []string) error {
	if err := p.copyEntries(ctx, v, member, paths, mergeWithTarget); err != nil {
		return err
	}

	if member.state.Store.Incomplete && v.votersHoldEveryWrite() {
		return p.restoreVote(ctx, member.name)
	}
	if member.membership().Version != v.Version {
		return p.writeTo(ctx, v, member, store.Write{Membership: &v.Membership})
	}
	return nil
}

// restoreVote lets a salvaged member vote again, once it has been refilled from voters that hold every write.
// Writes are paused, since one that is under way may be counting on a copy that this member has lost.
func (p *Pool) restoreVote(ctx context.Context, agentName string) error {
	return p.withWritesPaused(ctx, func(v view) error {
		member, err := v.readablePeer(agentName)
		if err != nil {
			return err
		}
		if !v.votersHoldEveryWrite() || !hasAgent(v.present, agentName) {
			return v.unavailable(nil)
		}
		if err := p.copyEntries(ctx, v, member, differingPaths(indexesOf(v.present...)), mergeWithTarget); err != nil {
			return err
		}
		return p.writeTo(ctx, v, member, store.Write{Membership: &v.Membership, Complete: true})
	})
}
