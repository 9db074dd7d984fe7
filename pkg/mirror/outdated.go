package mirror

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"k8s.io/klog/v2"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/reserved"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// A member is outdated if its token has gone back in time: it is an older image, or a clone that has missed writes.
// It has forgotten writes that it acknowledged, so a majority that counted it could miss them.
//
// Each commit raises a token's generation. The pool remembers the highest that it has seen of each member, and the
// HSMPool's status carries that to the next leader.

// SetGenerations tells a new pool the generations that earlier leaders have seen, by member.
func (p *Pool) SetGenerations(generations map[store.ID]uint64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	maps.Copy(p.generations, generations)
}

// Generations returns the highest generation that has been seen of each member.
func (p *Pool) Generations() map[store.ID]uint64 {
	p.mu.Lock()
	defer p.mu.Unlock()
	return maps.Clone(p.generations)
}

// generation is zero if the agent is of the first release, which doesn't report it.
func (p peer) generation() uint64 {
	return p.state.Store.Generation
}

func (v view) isOutdated(member peer) bool {
	return member.generation() != 0 && member.generation() < v.generations[member.tokenID()]
}

// minGeneration is the generation below which a token must refuse a write. Otherwise an older image that was put back
// since the view was taken could be written to until its generation looked right.
func (p *Pool) minGeneration(v view, target peer) uint64 {
	if v.isOutdated(target) {
		return target.generation()
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	return max(target.generation(), p.generations[target.tokenID()])
}

// checkNotReplaced follows a read. The agent may have been given an older image since the view was taken.
func (p peer) checkNotReplaced() error {
	if p.State().Store.Generation < p.generation() {
		return errors.New("the token changed while it was being read")
	}
	return nil
}

// demoteOutdatedMembers turns each outdated member into one that is being refilled, as a salvaged one is.
// It does so only while the others hold every write. Otherwise the token is left alone, since the real one may return.
func (p *Pool) demoteOutdatedMembers(ctx context.Context, v view) error {
	if !v.votersHoldEveryWrite() {
		return nil
	}
	var failures []error
	for _, member := range v.outdated {
		failures = append(failures, p.withBackoff(member.name, func() error { return p.demote(ctx, v, member, false) }))
	}
	return errors.Join(failures...)
}

// demote needs voters that hold every write. Discard allows the loss of values that only the member holds.
func (p *Pool) demote(ctx context.Context, v view, member peer, discard bool) error {
	// These were most likely deleted, and their tombstones dropped. A repair would bring them back.
	extra := v.summariesOnlyOn(member)

	var values []string
	for _, summary := range extra {
		if reserved.IsUsers(summary.Path) && (!summary.Deleted || summary.Conflicts > 0) {
			values = append(values, summary.Path)
		}
	}
	if len(values) > 0 && !discard {
		return fmt.Errorf("%w: %s is an older copy of a member, and holds values that the store lacks or has deleted (%s); "+
			"save what you need with `token backup`, then run `kubectl hsm members adopt %s --force`, which destroys them",
			ErrRefused, member.name, describePaths(values), member.name)
	}

	klog.InfoS("Refilling a member that is an older copy of itself", "agent", member.name)
	return p.writeTo(ctx, v, member, store.Write{
		Purge:            extra,
		Incomplete:       true,
		SkipToGeneration: v.generationAboveOtherCopies(member),
	})
}

// generationAboveOtherCopies is what an outdated member skips to, so that the newer copy is outdated if it returns.
func (v view) generationAboveOtherCopies(member peer) uint64 {
	// That copy may have made commits whose answers were lost.
	const margin = 1_000_000
	return v.generations[member.tokenID()] + margin
}

// summariesOnlyOn returns what a token has at the paths where no voter has anything, sorted by path.
func (v view) summariesOnlyOn(other peer) []entry.Summary {
	ours := mergeIndexes(indexesOf(v.voters...))
	theirs := indexOf(other)
	var extra []entry.Summary
	for _, path := range slices.Sorted(maps.Keys(theirs)) {
		if _, found := ours[path]; !found {
			extra = append(extra, theirs[path])
		}
	}
	return append(extra, v.recordsOnlyOn(other)...)
}

// adoptOutdated is an admin's word on an outdated member. It needs the maintenance lock.
func (p *Pool) adoptOutdated(ctx context.Context, agentName string, discard bool) error {
	err := p.do(ctx, func(v view) error {
		i := slices.IndexFunc(v.outdated, func(member peer) bool { return member.name == agentName })
		if i < 0 {
			return nil
		}
		member := v.outdated[i]

		switch {
		case v.votersHoldEveryWrite():
			return p.demote(ctx, v, member, discard)
		case discard:
			klog.InfoS("Accepting an older copy of a member as it is", "agent", member.name)
			return p.writeTo(ctx, v, member, store.Write{SkipToGeneration: v.generationAboveOtherCopies(member)})
		}
		return fmt.Errorf("%w: %s: %s", ErrRefused, member.name, v.adviceForOutdated(member))
	})
	if err != nil {
		return err
	}
	p.failures.reset()
	return p.do(ctx, func(v view) error { return p.repairMembers(ctx, v) })
}

func (v view) adviceForOutdated(member peer) string {
	const cause = "it is an older copy of a member, such as a clone or a restored image, and "
	if v.votersHoldEveryWrite() {
		return cause + "doesn't count until the other members have refilled it"
	}
	return cause + fmt.Sprintf("lacks writes that were acknowledged; bring back the newer copy or the other members, "+
		"or accept the loss of those writes with `kubectl hsm members adopt %s --force`", member.name)
}

// checkNoClones follows a reload of every token. Before is a view from before that reload.
// Two agents that see one token then agree, so a duplicate with another generation is a separate copy.
func (v view) checkNoClones(before view) error {
	for _, duplicate := range v.duplicates {
		id := duplicate.tokenID()
		if before.isOutdated(duplicate) || duplicate.generation() > v.generations[id] && v.generations[id] != 0 {
			return fmt.Errorf("%w: %s is a separate copy of member %s, and differs from it; "+
				"unplug it, and use an empty token if you want another mirror",
				ErrUnavailable, duplicate.name, v.describeMember(id))
		}
	}
	return nil
}
