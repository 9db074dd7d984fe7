package mirror

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/reserved"
)

// importBatchPaths keeps each commit of an import small enough for a card.
const importBatchPaths = 16

// Adopt makes a member of a token that doesn't join by itself, named by its agent or the start of its id.
// Another store's entries are imported. A retired member's extra entries are not, and discard must allow their loss.
// If the pool has no store yet, it takes on that of the token.
func (p *Pool) Adopt(ctx context.Context, token string, discard bool) error {
	if err := p.ensureStore(ctx, token); err != nil {
		return err
	}
	unlock, err := p.maintenance.lock(ctx)
	if err != nil {
		return err
	}
	defer unlock()

	v := p.view()
	candidate, err := v.findToken(token)
	if err != nil {
		return err
	}
	if err := p.raiseEpochAbove(ctx, candidate.state.Store.Epoch); err != nil {
		return err
	}

	join := p.join
	switch {
	case v.role(candidate) == RoleOutdated:
		return p.adoptOutdated(ctx, candidate.name, discard)
	case v.diverged(candidate):
		err = p.mergeDiverged(ctx, candidate)
	case v.role(candidate) == RoleOtherStore:
		join = p.importAndJoin
	case v.role(candidate) == RoleRetired && !discard:
		err = p.do(ctx, func(v view) error { return v.checkNothingIsLost(ctx, candidate) })
	}
	if err != nil {
		return err
	}
	p.failures.reset()
	return join(ctx, candidate.name)
}

// ensureStore gives a pool that has no store the one on a token that an admin has named, or else a new one.
func (p *Pool) ensureStore(ctx context.Context, token string) error {
	v, err := p.refreshedView(ctx)
	if err != nil || v.storeExists() {
		return err
	}
	named, err := v.findToken(token)
	if err != nil {
		return err
	}
	if !hasAgent(v.storeCandidates(), named.name) {
		return p.createStore(ctx)
	}

	unlock, err := p.refreshing.lock(ctx)
	if err != nil {
		return err
	}
	defer unlock()
	if p.view().storeExists() {
		return nil
	}
	return p.setMembershipLocked(ctx, v.newestMembershipOf(named.membership().StoreID))
}

func (v view) findToken(typed string) (peer, error) {
	for _, p := range v.peers {
		if p.name == typed || isIDPrefix(typed, p.tokenID()) {
			return v.readablePeer(p.name)
		}
	}
	return peer{}, fmt.Errorf("token %q: %w; `kubectl hsm devices` lists them", typed, entry.ErrNotFound)
}

// mergeDiverged imports what a diverged token holds, and makes our list of members the newer one.
// The token is then an ordinary member or a retired one, with nothing of its own.
func (p *Pool) mergeDiverged(ctx context.Context, diverged peer) error {
	if err := p.importEntries(ctx, diverged.name); err != nil {
		return err
	}
	return p.do(ctx, func(v view) error { return p.rewriteMembership(ctx, v) })
}

// checkNothingIsLost refuses if a retired token holds a value that the store neither has nor has replaced.
func (v view) checkNothingIsLost(ctx context.Context, retired peer) error {
	var lost []string
	for paths := range slices.Chunk(v.pathsDifferingFrom(retired), maxBatchPaths) {
		ours, err := v.readMajority(ctx, paths)
		if err != nil {
			return err
		}
		theirs, err := retired.Read(ctx, v.writer.Epoch(), retired.tokenID(), paths)
		if err != nil {
			return err
		}
		for i, path := range paths {
			if reserved.IsUsers(path) && hasUnknownValue(theirs[i], ours.entries[i]) {
				lost = append(lost, path)
			}
		}
	}

	if len(lost) == 0 {
		return nil
	}
	return fmt.Errorf("%w: %s was retired and holds values that the store lacks or has deleted (%s); "+
		"save what you need with `token backup`, then adopt it with --force, which destroys them",
		ErrRefused, retired.name, describePaths(lost))
}

// hasUnknownValue reports whether theirs has a value that ours neither holds nor has replaced. Either may be nil.
func hasUnknownValue(theirs, ours *entry.Entry) bool {
	if theirs == nil {
		return false
	}
	return slices.ContainsFunc(theirs.Sides(), func(side entry.Side) bool {
		known := ours != nil && ours.Covers(side.Version)
		return !side.Deleted && !known
	})
}

// importEntries brings the entries of an agent's token into the store.
func (p *Pool) importEntries(ctx context.Context, agentName string) error {
	v, err := p.refreshedView(ctx)
	if err != nil {
		return err
	}
	source, err := v.readablePeer(agentName)
	if err != nil {
		return err
	}

	// The history is left behind, since its versions are not this store's.
	for paths := range slices.Chunk(slices.Sorted(maps.Keys(indexOf(source))), importBatchPaths) {
		theirs, err := source.Read(ctx, v.writer.Epoch(), source.tokenID(), paths)
		if err != nil {
			return err
		}
		if err := p.importBatch(ctx, theirs); err != nil {
			return fmt.Errorf("copying the entries of %s: %w", agentName, err)
		}
	}
	return nil
}

func (p *Pool) importBatch(ctx context.Context, batch []*entry.Entry) error {
	var paths []string
	var theirs []*entry.Entry
	for _, e := range batch {
		// Another store's tombstone says nothing about our entry. The plain layout's is part of the same history.
		if holdsValues(e) || e != nil && fromPlainLayout(e) {
			paths = append(paths, e.Path)
			theirs = append(theirs, e)
		}
	}
	merge := func(w *entry.Writer, i int, ours *entry.Entry) (*entry.Entry, error) {
		return mergeImported(w, ours, theirs[i]), nil
	}
	_, err := p.tryUpdate(ctx, update{paths: paths, edit: merge})
	return err
}

// mergeImported keeps our value as the winner, so that no Secret changes, and adds theirs as a conflict.
// Entries of the plain layout are the exception, since their timestamps order them across tokens.
func mergeImported(w *entry.Writer, ours, theirs *entry.Entry) *entry.Entry {
	merged := entry.Merge(ours, theirs)
	if ours == nil || fromPlainLayout(theirs) || merged.Version == ours.Version {
		return merged
	}
	oursAgain := w.Rewrite(ours.Path, ours, ours.Revision)
	return entry.Merge(oursAgain, theirs)
}

func fromPlainLayout(e *entry.Entry) bool {
	return e.Version.Epoch == 0
}
