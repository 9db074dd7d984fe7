package mirror

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"k8s.io/klog/v2"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

const (
	batchPaths = 512
	batchBytes = 8 << 20
)

// Sync is Reconcile on an admin's word. It reads each token again, past every cache,
// and also tries those on which upkeep has lately failed.
func (p *Pool) Sync(ctx context.Context) error {
	p.forgive()
	present := p.view().present
	_, err := ask(ctx, present, len(present), func(t peer) (struct{}, error) { return struct{}{}, p.reload(ctx, t) })
	if errors.Is(err, agent.ErrNoAnswer) {
		err = fmt.Errorf("%w: not every token was read again (%w); see `kubectl hsm devices`, then try again", ErrUnavailable, err)
	}
	if err = errors.Join(err, p.Reconcile(ctx)); err != nil {
		return err
	}
	for _, t := range p.Report().Tokens {
		if t.Role == RoleDamaged {
			return fmt.Errorf("%w: %s: %s", ErrUnavailable, t.Name, t.Advice)
		}
	}
	return nil
}

// reload has a deadline of its own, so that a hung member can't use up all of the caller's time.
func (p *Pool) reload(ctx context.Context, t peer) error {
	ctx, cancel := context.WithTimeout(ctx, p.reloadTimeout)
	defer cancel()
	return t.Reload(ctx)
}

// Reconcile repairs the members and lets new tokens join. If all agree, it touches no token.
func (p *Pool) Reconcile(ctx context.Context) error {
	p.upkeep.Lock()
	defer p.upkeep.Unlock()
	return errors.Join(
		withViewDo(ctx, p, func(v view) error { return p.salvage(ctx, v) }),
		withViewDo(ctx, p, func(v view) error { return p.repair(ctx, v) }),
		p.joinAll(ctx),
	)
}

// witnesses reports whether the voters include a member of every possible majority, and so hold every acknowledged write.
func (v view) witnesses() bool {
	return v.founded() && len(v.voters) > len(v.Members)-v.quorum()
}

// salvage clears a damaged member, but only while the others can replace all that it has lost.
func (p *Pool) salvage(ctx context.Context, v view) error {
	var failures []error
	for _, t := range v.peers {
		if t.state.Phase == agent.Unlocked && !t.readable() && v.Has(t.id()) && v.witnesses() {
			klog.InfoS("Salvaging a damaged member", "agent", t.name)
			failures = append(failures, p.attempt(t.name, func() error { return t.Salvage(ctx, v.writer.Epoch(), v.Membership) }))
		}
	}
	return errors.Join(failures...)
}

// repair gives each member what the others have. It succeeds if all that are present then agree.
func (p *Pool) repair(ctx context.Context, v view) error {
	if !v.founded() {
		return nil
	}
	paths := disputed(indexes(v.present))
	var failures []error
	for _, t := range v.present {
		// An empty read tells the agent our epoch, so that a deposed leader is refused even before we write.
		go v.readFrom(context.WithoutCancel(ctx), []peer{t}, 1, nil) //nolint:errcheck // Any later call does the same.
		err := p.attempt(t.name, func() error {
			err := v.copyTo(ctx, t, paths, false)
			if status := t.state.Store; err == nil && (status.Membership.Version != v.Version || status.Incomplete && v.witnesses()) {
				err = v.write(ctx, t, store.Write{Membership: &v.Membership, Complete: v.witnesses()})
			}
			return err
		})
		if err != nil {
			failures = append(failures, fmt.Errorf("repairing %s: %w", t.name, err))
		}
	}
	return errors.Join(failures...)
}

// disputed returns the paths on which indexes differ. Tombstones come first, because they make room.
func disputed(indexes []index) []string {
	if len(indexes) < 2 {
		return nil
	}
	var deleted, live []string
	for path, s := range newest(indexes) {
		switch {
		case !slices.ContainsFunc(indexes, func(one index) bool { return one[path] != s }):
		case s.Deleted:
			deleted = append(deleted, path)
		default:
			live = append(live, path)
		}
	}
	slices.Sort(deleted)
	slices.Sort(live)
	return append(deleted, live...)
}

// copyTo gives t the members' entries at paths. With exact set, t also loses whatever else it has there.
func (v view) copyTo(ctx context.Context, t peer, paths []string, exact bool) error {
	for batch := range slices.Chunk(paths, batchPaths) {
		r, err := v.readFrom(ctx, v.present, len(v.present), batch)
		if err != nil {
			return fmt.Errorf("%w: %w", ErrUnavailable, err)
		}
		var writes []store.Write
		for i, e := range r.entries {
			held := t.Summary(batch[i])
			if held == e.Summary() {
				continue
			}
			var w store.Write
			if e != nil {
				w.Entries = []*entry.Entry{e}
			}
			if exact && held != (entry.Summary{}) {
				w.Purge = []entry.Summary{held}
			}
			writes = append(writes, w)
		}
		if err := v.writeInParts(ctx, t, writes); err != nil {
			return err
		}
	}
	return nil
}

// writeInParts joins writes into few commits. One that is too large for the token is halved, and what fits is kept.
func (v view) writeInParts(ctx context.Context, t peer, writes []store.Write) error {
	var joined store.Write
	size := 0
	for _, w := range writes {
		joined.Entries, joined.Purge = append(joined.Entries, w.Entries...), append(joined.Purge, w.Purge...)
		for _, e := range w.Entries {
			size += e.Size()
		}
	}
	if len(writes) == 0 {
		return nil
	}
	if len(writes) == 1 || size <= batchBytes {
		if err := v.write(ctx, t, joined); len(writes) == 1 || !errors.As(err, new(*store.FullError)) {
			return err
		}
	}
	half := len(writes) / 2
	first := v.writeInParts(ctx, t, writes[:half])
	if first != nil && !errors.As(first, new(*store.FullError)) {
		return first
	}
	if err := v.writeInParts(ctx, t, writes[half:]); err != nil {
		return err
	}
	return first
}

// dropTombstones makes room, and reports whether it has made any.
// A tombstone goes only if every member is here and holds it, for then no older copy is left to come back.
func (p *Pool) dropTombstones(ctx context.Context) bool {
	p.upkeep.Lock()
	defer p.upkeep.Unlock()
	p.gate.Lock()
	defer p.gate.Unlock()
	dropped, err := withView(ctx, p, func(v view) (bool, error) {
		patience, cancel := context.WithTimeout(ctx, 6*readTimeout)
		defer cancel()
		if len(v.voters) < len(v.Members) || p.stragglers.wait(patience) != nil {
			return false, nil
		}
		all := indexes(v.voters)
		var writes []store.Write
		for path, s := range all[0] {
			if s.Deleted && s.Conflicts == 0 && !slices.ContainsFunc(all, func(one index) bool { return one[path] != s }) {
				writes = append(writes, store.Write{Purge: []entry.Summary{s}})
			}
		}
		_, err := ask(ctx, v.voters, len(v.voters), func(t peer) (struct{}, error) { return struct{}{}, v.writeInParts(ctx, t, writes) })
		return len(writes) > 0, err
	})
	if err != nil {
		klog.ErrorS(err, "Dropping tombstones failed")
	}
	return dropped
}
