package mirror

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"k8s.io/klog/v2"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// minIDPrefix is the fewest hex digits by which an admin may name a token.
const minIDPrefix = 4

// Remove retires a member, named by the start of its id or by the agent that it was last seen on.
// Force does so without a majority, and gives up any write that only the missing members hold.
func (p *Pool) Remove(ctx context.Context, member string, force bool) error {
	return p.exclusively(ctx, func(v view) error {
		retired, err := v.findMember(member)
		if err != nil {
			return err
		}

		candidates := v.voters
		if force {
			// A salvaged member may be all that is left.
			candidates = v.present
		}
		staying := filter(candidates, func(other peer) bool { return other.tokenID() != retired })
		if len(staying) == 0 {
			return fmt.Errorf("%w: no other member is present, and the store would be left without a token; "+
				"to start again with other tokens, delete the HSMPool", ErrRefused)
		}

		members := slices.DeleteFunc(slices.Clone(v.Members), func(id store.ID) bool { return id == retired })
		return p.changeMembers(ctx, v, memberChange{members: members, present: staying, force: force})
	})
}

// exclusively runs fn while there is no other maintenance, and no write.
func (p *Pool) exclusively(ctx context.Context, fn func(view) error) error {
	unlock, err := p.maintenance.lock(ctx)
	if err != nil {
		return err
	}
	defer unlock()
	return p.withWritesPaused(ctx, fn)
}

// withWritesPaused waits for the writes that are under way, and holds new ones back while fn runs.
func (p *Pool) withWritesPaused(ctx context.Context, fn func(view) error) error {
	unlock, err := p.gate.lock(ctx)
	if err != nil {
		return err
	}
	defer unlock()
	return p.do(ctx, fn)
}

// isIDPrefix reports whether what an admin typed is the start of id, in any letter case.
func isIDPrefix(typed string, id store.ID) bool {
	return len(typed) >= minIDPrefix && strings.HasPrefix(id.String(), strings.ToLower(typed))
}

func (v view) findMember(typed string) (store.ID, error) {
	var matches []store.ID
	for _, id := range v.Members {
		namesAgent := typed != "" && typed == v.lastAgents[id]
		if namesAgent || isIDPrefix(typed, id) {
			matches = append(matches, id)
		}
	}

	switch len(matches) {
	case 0:
		return store.ID{}, fmt.Errorf("member %q: %w; `kubectl hsm members` lists them", typed, entry.ErrNotFound)
	case 1:
		return matches[0], nil
	}
	return store.ID{}, fmt.Errorf("%w member %q: it names %d members; give the id", entry.ErrInvalid, typed, len(matches))
}

// memberChange adds or removes one member. With one at a time, every old majority overlaps every new one.
type memberChange struct {
	// members is the new list.
	members []store.ID
	// present are those of them that can be written to now. A joining token comes last.
	present []peer
	// force makes the change without a majority.
	force bool
}

// changeMembers needs the maintenance lock, and writes to be paused.
func (p *Pool) changeMembers(ctx context.Context, v view, change memberChange) error {
	if !change.force {
		if err := v.checkMajorities(change); err != nil {
			return err
		}
		// An earlier leader's change may have reached only a minority. It must not surface after this one.
		if err := p.rewriteMembership(ctx, v); err != nil {
			return err
		}
	}

	// A write that is on a majority of the old members need not be on a majority of the new ones.
	paths := differingPaths(indexesOf(v.present...))
	for _, member := range change.present {
		if err := p.copyEntries(ctx, v, member, paths, mergeWithTarget); err != nil {
			return fmt.Errorf("repairing %s first failed, so no member was changed; try again: %w", member.name, err)
		}
	}

	next := store.Membership{StoreID: v.StoreID, Members: change.members, Version: v.writer.Next()}
	// When a forced change leaves nobody missing, no member can hold more than these do. Salvaged ones then vote again.
	nobodyMissing := change.force && len(change.present) == len(change.members)
	// A joining token gets the list first, so that it always knows whether it has ever been a member.
	for _, member := range slices.Backward(change.present) {
		joining := !v.Has(member.tokenID())
		w := store.Write{Membership: &next, Complete: joining || nobodyMissing}
		if err := p.writeTo(ctx, v, member, w); err != nil {
			return fmt.Errorf("%w: telling %s of the new members: %w", ErrUnavailable, member.name, err)
		}
	}
	klog.InfoS("Members changed", "store", next.StoreID, "members", fmt.Sprint(next.Members))

	// The pool can't be left to learn this from the tokens: a list that drops half of a pair would count as diverged.
	return p.setMembership(ctx, next)
}

// checkMajorities refuses a change unless a majority is present both before and after it.
func (v view) checkMajorities(change memberChange) error {
	if !v.hasQuorum() {
		return v.unavailable(nil)
	}
	if len(change.present) < majority(len(change.members)) {
		return fmt.Errorf("%w: the store would be read-only, with %d of %d members present; "+
			"remove a missing member first, or use --force", ErrRefused, len(change.present), len(change.members))
	}
	return nil
}

// rewriteMembership gives the list of members a version of our epoch, which outranks every earlier leader's list.
func (p *Pool) rewriteMembership(ctx context.Context, v view) error {
	if v.writer.Wrote(v.Version) {
		return nil
	}
	rewritten := v.Membership
	rewritten.Version = v.writer.Next()
	return p.writeMajority(ctx, v, store.Write{Membership: &rewritten})
}
