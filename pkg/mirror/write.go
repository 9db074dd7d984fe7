package mirror

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// errNoStore ends an attempt to write before the store has been created.
var errNoStore = errors.New("the store has yet to be founded")

// editFunc returns what the i-th path of a write becomes. Current is nil if the path was never written.
// Returning current itself means no change.
type editFunc func(w *entry.Writer, i int, current *entry.Entry) (*entry.Entry, error)

// Apply makes the changes together, in one commit on each member. It returns once a majority has verified them.
func (p *Pool) Apply(ctx context.Context, changes []entry.Change) ([]entry.Result, error) {
	if err := entry.ValidateChanges(changes); err != nil {
		return nil, err
	}
	return p.apply(ctx, changes)
}

// apply is Apply without the validation, which reserved paths would fail.
func (p *Pool) apply(ctx context.Context, changes []entry.Change) ([]entry.Result, error) {
	paths := make([]string, len(changes))
	for i, change := range changes {
		paths[i] = change.Path
	}

	results := make([]entry.Result, len(changes))
	written, err := p.update(ctx, paths, func(w *entry.Writer, i int, current *entry.Entry) (*entry.Entry, error) {
		next, result, err := w.Apply(current, changes[i])
		results[i] = result
		return next, err
	})
	if err != nil {
		return nil, err
	}

	// Even an entry that didn't change may have been given a new version.
	for i, e := range written {
		results[i].Version = e.Version.String()
	}
	return results, nil
}

// Resolve ends the conflict at path by keeping one side.
func (p *Pool) Resolve(ctx context.Context, path, side string) error {
	_, err := p.update(ctx, []string{path}, func(w *entry.Writer, _ int, current *entry.Entry) (*entry.Entry, error) {
		return w.Resolve(path, current, side)
	})
	return err
}

// update is tryUpdate, but it creates the store or makes room if that is what the write lacks.
func (p *Pool) update(ctx context.Context, paths []string, edit editFunc) ([]*entry.Entry, error) {
	written, err := p.tryUpdate(ctx, paths, edit)
	if errors.Is(err, errNoStore) {
		if err := p.createStore(ctx); err != nil {
			return nil, err
		}
		written, err = p.tryUpdate(ctx, paths, edit)
	}

	// Tombstones cost nobody anything, so they go first.
	if lacksRoom(err) && p.makeRoom(ctx, tombstones) {
		written, err = p.tryUpdate(ctx, paths, edit)
	}
	for lacksRoom(err) && p.makeRoom(ctx, p.oldestEvictable) {
		written, err = p.tryUpdate(ctx, paths, edit)
	}
	if lacksRoom(err) {
		return nil, p.view().explainLackOfRoom(err)
	}
	return written, err
}

// lockForWriting waits until no other write has these paths, and the members are not being changed.
func (p *Pool) lockForWriting(ctx context.Context, paths []string) (unlock func(), err error) {
	unlockPaths, err := p.paths.lock(ctx, paths)
	if err != nil {
		return nil, err
	}
	unlockGate, err := p.gate.lockShared(ctx)
	if err != nil {
		unlockPaths()
		return nil, err
	}
	return func() {
		unlockGate()
		unlockPaths()
	}, nil
}

// tryUpdate reads the paths from a majority, edits them, and writes the result to a majority.
func (p *Pool) tryUpdate(ctx context.Context, paths []string, edit editFunc) ([]*entry.Entry, error) {
	unlock, err := p.lockForWriting(ctx, paths)
	if err != nil {
		return nil, err
	}
	defer unlock()
	tracked := p.snapshots.beginWrite()
	defer tracked.end()

	entries, err := withView(ctx, p, func(v view) ([]*entry.Entry, error) {
		return p.prepareWrite(ctx, v, tracked, paths, edit)
	})
	if err != nil {
		return nil, err
	}
	if err := p.commit(ctx, paths, entries); err != nil {
		return nil, err
	}
	return entries, nil
}

// prepareWrite reads the paths and returns what they are to become. It checks that every member can take that.
func (p *Pool) prepareWrite(
	ctx context.Context, v view, tracked *trackedWrite, paths []string, edit editFunc,
) ([]*entry.Entry, error) {
	// An empty token would answer "not found" for a path that the real store has.
	if v.mayMissStore() {
		return nil, v.unavailable(nil)
	}

	enough := v.quorum()
	if !v.storeExists() {
		// There is no majority without a store, so every token that is here is read.
		enough = max(len(v.voters), 1)
	}
	stored, err := v.readFrom(ctx, v.voters, enough, paths)
	if stored.answers < enough {
		return nil, v.unavailable(err)
	}
	tracked.preserve(paths, stored.entries)

	entries := make([]*entry.Entry, len(paths))
	for i, current := range stored.entries {
		if current != nil && !v.writer.Outranks(current.Version) {
			return nil, &store.EpochError{Highest: current.Version.Epoch}
		}
		next, err := edit(v.writer, i, current)
		if err != nil {
			// A refusal such as "not found" tells the caller what is stored, so it must be confirmed as a read is.
			return nil, errors.Join(err, p.writeBack(ctx, v, stored))
		}
		if next != current && !v.storeExists() {
			return nil, errNoStore
		}
		if next == current && v.storeExists() && p.needsNewVersion(v, current) {
			next = v.writer.Rewrite(paths[i], current, current.Revision)
		}
		entries[i] = next
	}

	for _, member := range v.voters {
		if err := member.checkCapable(store.Write{Entries: entries}); err != nil {
			return nil, err
		}
	}
	return entries, v.checkRoom(ctx, entries)
}

// needsNewVersion reports whether a write that changes nothing must give the entry a new version all the same.
func (p *Pool) needsNewVersion(v view, current *entry.Entry) bool {
	// A Secret that is ahead of an older image takes no version below its own, however often that is written.
	secretIsAhead := v.deliveries().IsAheadOf(v.StoreID, current.Path, current.Version)
	return secretIsAhead || p.failedWriteMayOutrank(v, current)
}

// failedWriteMayOutrank reports whether a member that wasn't read may hold a failed write with a higher version.
// That write could surface later and undo one that changed nothing, so the unchanged entry then needs a new version.
func (p *Pool) failedWriteMayOutrank(v view, current *entry.Entry) bool {
	if p.isInDoubt(current.Path) {
		return true
	}
	// We know of our own failed writes, but not of an earlier leader's.
	return !v.writer.Wrote(current.Version) && v.countHolders(current) < len(v.Members)
}

// commit puts the entries on a majority.
// If it needs a higher epoch on the way, it sends the same versions again, since a reader may have seen them.
func (p *Pool) commit(ctx context.Context, paths []string, entries []*entry.Entry) error {
	inDoubt := false
	err := p.do(ctx, func(v view) error {
		missing := slices.DeleteFunc(slices.Clone(entries), v.needsNoWrite)
		if len(missing) == 0 {
			return nil
		}
		err := p.writeMajority(ctx, v, store.Write{Entries: missing})
		if err == nil || errors.Is(err, ErrUnavailable) {
			inDoubt = err != nil
			p.setInDoubt(paths, inDoubt)
		}
		return err
	})
	if err != nil && inDoubt {
		return fmt.Errorf("the write may or may not have been applied: %w", err)
	}
	return err
}

// needsNoWrite reports whether a majority is known to hold e. Without a store, only unchanged entries get this far.
func (v view) needsNoWrite(e *entry.Entry) bool {
	return !v.storeExists() || v.countHolders(e) >= v.quorum()
}

// countHolders counts the voters whose index has exactly e.
func (v view) countHolders(e *entry.Entry) int {
	summary := e.Summary()
	return len(filter(v.voters, func(member peer) bool { return member.Summary(e.Path) == summary }))
}

func (p *Pool) isInDoubt(path string) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.inDoubt.Has(path)
}

func (p *Pool) setInDoubt(paths []string, inDoubt bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if inDoubt {
		p.inDoubt.Insert(paths...)
	} else {
		p.inDoubt.Delete(paths...)
	}
}
