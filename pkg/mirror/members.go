package mirror

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"k8s.io/klog/v2"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// Found makes a store of the tokens that have never been written to. It does nothing if there is one.
func (p *Pool) Found(ctx context.Context) error {
	p.upkeep.Lock()
	defer p.upkeep.Unlock()
	v, err := p.current(ctx)
	if err != nil || v.founded() {
		return err
	}
	// A token that can't be read yet may hold the real store, which a new one would then stand in for.
	if len(v.present) == 0 || slices.ContainsFunc(v.peers, peer.unknown) {
		return v.unavailable(nil)
	}
	first := fullest(v.present)
	if err := v.write(ctx, *first, store.Write{Prepare: true}); err != nil {
		return fmt.Errorf("%w: preparing %s: %w", ErrUnavailable, first.name, err)
	}
	founded := first.State().Store.Membership
	if len(founded.Members) == 0 {
		return fmt.Errorf("%w: %s went away while it was being prepared", ErrUnavailable, first.name)
	}
	p.settling.Lock()
	err = p.setMembership(ctx, founded)
	p.settling.Unlock()
	if err != nil {
		return fmt.Errorf("%w: %w", ErrUnavailable, err)
	}
	// These have been read as part of the store, so their plain entries need no admin's word.
	for _, t := range v.present {
		if t.name != first.name {
			if failure := p.attempt(t.name, func() error { return p.join(ctx, t.name, true) }); failure != nil && t.Len() > 0 {
				err = fmt.Errorf("%w: joining %s: %w", ErrUnavailable, t.name, failure)
			}
		}
	}
	return err
}

func (p *Pool) joinAll(ctx context.Context) error {
	var failures []error
	v := p.view()
	for _, t := range v.peers {
		if v.role(t) == RoleJoining && len(v.voters) >= v.quorum() {
			if err := p.attempt(t.name, func() error { return p.join(ctx, t.name, false) }); err != nil {
				failures = append(failures, fmt.Errorf("joining %s: %w", t.name, err))
			}
		}
	}
	return errors.Join(failures...)
}

func (v view) peer(name string) (peer, error) {
	i := slices.IndexFunc(v.peers, func(t peer) bool { return t.name == name })
	if i < 0 || !v.peers[i].readable() {
		return peer{}, fmt.Errorf("%w: %s has no unlocked token", ErrUnavailable, name)
	}
	return v.peers[i], nil
}

// join fills a token and then makes it a member. With keep set, what it holds is first brought into the store.
// It needs upkeep to be held.
func (p *Pool) join(ctx context.Context, name string, keep bool) error {
	if keep {
		if err := p.importFrom(ctx, name); err != nil {
			return err
		}
	}
	fill := func(v view) (peer, error) {
		t, err := v.peer(name)
		switch {
		case err != nil || v.Has(t.id()) && v.holds(t):
			return t, err
		case len(v.Members) == store.MaxMembers:
			return t, fmt.Errorf("%w: a store has at most %d members; remove one first", ErrRefused, store.MaxMembers)
		case !v.witnesses():
			return t, v.unavailable(nil)
		case t.state.Store.Membership.StoreID != v.StoreID:
			if err := v.write(ctx, t, store.Write{Prepare: t.unprepared(), Membership: &v.Membership}); err != nil {
				return t, err
			}
			if t.state = t.State(); !t.readable() {
				return t, fmt.Errorf("%w: %s went away", ErrUnavailable, name)
			}
		}
		return t, v.copyTo(ctx, t, disputed(append(indexes(v.present), t.Index())), !v.Has(t.id()))
	}
	// Most of the copying is done before writes are held up.
	if _, err := withView(ctx, p, fill); err != nil {
		return err
	}
	p.gate.Lock()
	defer p.gate.Unlock()
	return withViewDo(ctx, p, func(v view) error {
		t, err := fill(v)
		if err != nil || v.Has(t.id()) {
			return err
		}
		return p.changeMembers(ctx, v, append(slices.Clone(v.Members), t.id()), append(slices.Clone(v.voters), t), false)
	})
}

// Remove retires a member, named by the start of its id or by the agent that it was last seen on.
// Force does so without a majority, and gives up any write that only the missing members hold.
func (p *Pool) Remove(ctx context.Context, member string, force bool) error {
	p.upkeep.Lock()
	defer p.upkeep.Unlock()
	p.gate.Lock()
	defer p.gate.Unlock()
	return withViewDo(ctx, p, func(v view) error {
		id, err := v.findMember(member)
		if err != nil {
			return err
		}
		members := slices.DeleteFunc(slices.Clone(v.Members), func(other store.ID) bool { return other == id })
		staying := v.voters
		if force {
			staying = v.present
		}
		staying = slices.DeleteFunc(slices.Clone(staying), func(t peer) bool { return t.id() == id })
		if len(staying) == 0 {
			return fmt.Errorf("%w: no other member is present, and the store would be left without a token; "+
				"to start again with other tokens, delete the HSMPool", ErrRefused)
		}
		return p.changeMembers(ctx, v, members, staying, force)
	})
}

const minIDPrefix = 4

// abbreviates reports whether what an admin typed is the start of id, in any letter case.
func abbreviates(typed string, id store.ID) bool {
	return len(typed) >= minIDPrefix && strings.HasPrefix(id.String(), strings.ToLower(typed))
}

func (v view) findMember(member string) (store.ID, error) {
	matches := slices.DeleteFunc(slices.Clone(v.Members), func(id store.ID) bool {
		return (member == "" || v.places[id] != member) && !abbreviates(member, id)
	})
	switch len(matches) {
	case 0:
		return store.ID{}, fmt.Errorf("member %q: %w; `kubectl hsm members` lists them", member, entry.ErrNotFound)
	case 1:
		return matches[0], nil
	}
	return store.ID{}, fmt.Errorf("%w member %q: it names %d members; give the id", entry.ErrInvalid, member, len(matches))
}

// changeMembers adds or removes one member, so that every old majority meets every new one.
// Holders are the new members that are present. It needs upkeep and the gate to be held.
func (p *Pool) changeMembers(ctx context.Context, v view, members []store.ID, holders []peer, force bool) error {
	if !force {
		if len(v.voters) < v.quorum() {
			return v.unavailable(nil)
		}
		if len(holders) < majority(len(members)) {
			return fmt.Errorf("%w: the store would be read-only, with %d of %d members present; remove a missing member first, or use --force",
				ErrRefused, len(holders), len(members))
		}
		// An earlier leader's change that reached only a minority must lose to this one.
		if err := p.reaffirm(ctx, v); err != nil {
			return err
		}
	}
	paths := disputed(indexes(v.present))
	next := store.Membership{StoreID: v.StoreID, Members: members, Version: v.writer.Next()}
	for _, t := range holders {
		if err := v.copyTo(ctx, t, paths, false); err != nil {
			return fmt.Errorf("repairing %s first failed, so no member was changed; try again: %w", t.name, err)
		}
	}
	// A joining token is last. It gets the list first, so that it always knows if it has ever been a member.
	for _, t := range slices.Backward(holders) {
		w := store.Write{Membership: &next, Complete: !v.Has(t.id()) || force && len(holders) == len(members)}
		if err := v.write(ctx, t, w); err != nil {
			return fmt.Errorf("%w: telling %s of the new members: %w", ErrUnavailable, t.name, err)
		}
	}
	klog.InfoS("Members changed", "store", next.StoreID, "members", fmt.Sprint(members))
	// Read from a token, a list that drops half of a pair would not be followed.
	p.settling.Lock()
	defer p.settling.Unlock()
	return p.setMembership(ctx, next)
}

// reaffirm gives the list of members a version of this epoch.
func (p *Pool) reaffirm(ctx context.Context, v view) error {
	if v.writer.Wrote(v.Version) {
		return nil
	}
	v.Version = v.writer.Next()
	return p.writeMajority(ctx, v, store.Write{Membership: &v.Membership})
}
