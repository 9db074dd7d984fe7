package mirror

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/history"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// errNoStore ends an attempt to write before the store has been created.
var errNoStore = errors.New("the store has yet to be founded")

// editFunc returns what the i-th path of a write becomes. Current is nil if the path was never written.
// Returning current itself means no change.
type editFunc func(w *entry.Writer, i int, current *entry.Entry) (*entry.Entry, error)

// update is a write before the entries have been read.
type update struct {
	paths []string
	edit  editFunc
	// describe returns the author of the i-th path's edit, and whether it is a purge.
	// It is nil for the operator's own writes and for keys, which have no history.
	describe func(i int) (author string, purge bool)
	// admit may refuse the edits before anything is written. It may be nil.
	admit func(history.Edits) error
}

// preparedWrite is what an update comes to.
type preparedWrite struct {
	// entries has what each path becomes.
	entries []*entry.Entry
	edits   history.Edits
	// markers and records are for the history, and are empty for the operator's own writes and for keys.
	markers, records []*entry.Entry
}

// update is tryUpdate, but it creates the store or drops tombstones if that is what the write lacks.
func (p *Pool) update(ctx context.Context, u update) (preparedWrite, error) {
	written, err := p.tryUpdate(ctx, u)
	if errors.Is(err, errNoStore) {
		if err := p.createStore(ctx); err != nil {
			return preparedWrite{}, err
		}
		written, err = p.tryUpdate(ctx, u)
	}

	if lacksRoom(err) && p.makeRoom(ctx, tombstones) {
		written, err = p.tryUpdate(ctx, u)
	}
	if lacksRoom(err) {
		return preparedWrite{}, p.view().explainLackOfRoom(err)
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
func (p *Pool) tryUpdate(ctx context.Context, u update) (preparedWrite, error) {
	unlock, err := p.lockForWriting(ctx, u.paths)
	if err != nil {
		return preparedWrite{}, err
	}
	defer unlock()
	tracked := p.snapshots.beginWrite()
	defer tracked.end()

	prepare := func(v view, read readFunc) (preparedWrite, error) {
		stored, err := v.readForWriting(ctx, u.paths, read)
		if err != nil {
			return preparedWrite{}, err
		}
		tracked.preserve(u.paths, stored.entries)
		return p.prepareWrite(ctx, v, u, stored)
	}
	prepared, err := withView(ctx, p, func(v view) (preparedWrite, error) {
		// An update that is refused, or changes nothing, must not cost the commit that stores a new leader's epoch.
		if !v.majorityHoldsEpoch() {
			if trial, err := prepare(v, readAll); err != nil || len(v.unwritten(trial)) == 0 {
				return trial, err
			}
		}
		return prepare(v, p.storeEpochAndRead)
	})
	if err != nil {
		return preparedWrite{}, err
	}
	if err := p.commit(ctx, u.paths, prepared); err != nil {
		return preparedWrite{}, err
	}
	return prepared, nil
}

// readForWriting reads the paths from enough members to know their newest versions.
func (v view) readForWriting(ctx context.Context, paths []string, read readFunc) (readResult, error) {
	// An empty token would answer "not found" for a path that the real store has.
	if v.mayMissStore() {
		return readResult{}, v.unavailable(nil)
	}

	enough := v.quorum()
	if !v.storeExists() {
		// There is no majority without a store, so every token that is here is read.
		enough = max(len(v.voters), 1)
	}
	stored, err := mergeReads(ctx, v.voters, enough, len(paths), func(ctx context.Context, member peer) ([]*entry.Entry, error) {
		return read(ctx, v, member, paths)
	})
	if stored.answers < enough {
		return readResult{}, v.unavailable(err)
	}
	return stored, nil
}

// prepareWrite returns what the stored entries are to become. It checks that every member can take that.
func (p *Pool) prepareWrite(ctx context.Context, v view, u update, stored readResult) (w preparedWrite, err error) {
	if w.entries, err = p.editEntries(ctx, v, u, stored); err != nil {
		return preparedWrite{}, err
	}

	for i, after := range w.entries {
		w.edits = append(w.edits, history.Edit{Before: stored.entries[i], After: after})
	}
	if u.describe != nil {
		for i := range w.edits {
			w.edits[i].Author, w.edits[i].Purge = u.describe(i)
		}
		if err := p.addHistory(ctx, v, &w); err != nil {
			return preparedWrite{}, err
		}
	}
	if u.admit != nil {
		if err := u.admit(w.edits); err != nil {
			return preparedWrite{}, err
		}
	}

	// The records need no room, since a member that has none leaves them out.
	required := slices.Concat(w.entries, w.markers)
	for _, member := range v.voters {
		if err := member.checkCapable(store.Write{Entries: required}); err != nil {
			return preparedWrite{}, err
		}
	}
	return w, v.checkRoom(ctx, required)
}

// editEntries returns what each of the stored entries becomes.
func (p *Pool) editEntries(ctx context.Context, v view, u update, stored readResult) ([]*entry.Entry, error) {
	entries := make([]*entry.Entry, len(u.paths))
	for i, current := range stored.entries {
		if current != nil && !v.writer.Outranks(current.Version) {
			return nil, &store.EpochError{Highest: current.Version.Epoch}
		}
		next, err := u.edit(v.writer, i, current)
		if err != nil {
			// A refusal such as "not found" tells the caller what is stored, so it must be confirmed as a read is.
			return nil, errors.Join(err, p.writeBack(ctx, v, stored))
		}
		if next != current && !v.storeExists() {
			return nil, errNoStore
		}
		if next == current && v.storeExists() && p.needsNewVersion(v, current) {
			next = v.writer.Rewrite(u.paths[i], current, current.Revision)
		}
		entries[i] = next
	}
	return entries, nil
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
func (p *Pool) commit(ctx context.Context, paths []string, prepared preparedWrite) error {
	inDoubt := false
	err := p.do(ctx, func(v view) error {
		missing := v.unwritten(prepared)
		if len(missing) == 0 {
			return nil
		}
		w := store.Write{Entries: slices.Concat(missing, prepared.records)}
		if v.keepsHistory() {
			w.Revisions = *v.revisions
		}
		err := p.writeMajority(ctx, v, w)
		if err == nil || errors.Is(err, ErrUnavailable) {
			inDoubt = err != nil
			p.setInDoubt(paths, inDoubt)
		}
		return err
	})
	if err != nil && inDoubt {
		return fmt.Errorf("%w: %w", ErrInDoubt, err)
	}
	return err
}

// unwritten returns those of a write's entries and markers that a majority may lack.
func (v view) unwritten(w preparedWrite) []*entry.Entry {
	return slices.DeleteFunc(slices.Concat(w.entries, w.markers), v.needsNoWrite)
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
