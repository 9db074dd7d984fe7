package mirror

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

var errNotFounded = errors.New("the store has yet to be founded")

// edit returns what an entry becomes, which is base itself for no change.
type edit func(w *entry.Writer, i int, base *entry.Entry) (*entry.Entry, error)

// Apply makes the changes together, in one commit on each member. It returns once a majority has verified them.
func (p *Pool) Apply(ctx context.Context, changes []entry.Change) ([]entry.Result, error) {
	if err := entry.ValidateChanges(changes); err != nil {
		return nil, err
	}
	paths, results := make([]string, len(changes)), make([]entry.Result, len(changes))
	for i, c := range changes {
		paths[i] = c.Path
	}
	written, err := p.update(ctx, paths, func(w *entry.Writer, i int, base *entry.Entry) (next *entry.Entry, err error) {
		next, results[i], err = w.Apply(base, changes[i])
		return next, err
	})
	if err != nil {
		return nil, err
	}
	for i, e := range written {
		results[i].Version = e.Version.String()
	}
	return results, nil
}

// Resolve ends the conflict at path by keeping one side.
func (p *Pool) Resolve(ctx context.Context, path, side string) error {
	_, err := p.update(ctx, []string{path}, func(w *entry.Writer, _ int, base *entry.Entry) (*entry.Entry, error) {
		return w.Resolve(path, base, side)
	})
	return err
}

// update founds the store or makes room, if that is what the write lacks.
func (p *Pool) update(ctx context.Context, paths []string, fn edit) ([]*entry.Entry, error) {
	written, err := p.tryUpdate(ctx, paths, fn)
	if errors.Is(err, errNotFounded) {
		if err := p.Found(ctx); err != nil {
			return nil, err
		}
		written, err = p.tryUpdate(ctx, paths, fn)
	}
	if errors.As(err, new(*store.FullError)) && !errors.Is(err, ErrUnavailable) && p.dropTombstones(ctx) {
		written, err = p.tryUpdate(ctx, paths, fn)
	}
	return written, err
}

func withTurn[T any](ctx context.Context, p *Pool, paths []string, fn func(view) (T, error)) (T, error) {
	unlock, err := p.paths.lock(ctx, paths)
	if err != nil {
		var zero T
		return zero, fmt.Errorf("%w: an earlier write to the same path is still under way: %w", ErrUnavailable, err)
	}
	defer unlock()
	p.gate.RLock()
	defer p.gate.RUnlock()
	return withView(ctx, p, fn)
}

func (p *Pool) tryUpdate(ctx context.Context, paths []string, fn edit) ([]*entry.Entry, error) {
	var sent []*entry.Entry
	var doubtful bool
	written, err := withTurn(ctx, p, paths, func(v view) ([]*entry.Entry, error) {
		// A write that a new epoch has cut short is sent again as it was, since it may have been seen.
		if sent == nil {
			var err error
			if sent, err = p.compose(ctx, v, paths, fn); err != nil {
				return nil, err
			}
		}
		w := store.Write{Entries: slices.DeleteFunc(slices.Clone(sent), v.settled)}
		if len(w.Entries) == 0 {
			return sent, nil
		}
		err := p.writeMajority(ctx, v, w)
		if err == nil || errors.Is(err, ErrUnavailable) {
			doubtful = err != nil
			p.setDoubtful(paths, doubtful)
		}
		return sent, err
	})
	if err != nil && doubtful {
		return nil, fmt.Errorf("the write may or may not have been applied: %w", err)
	}
	return written, err
}

// settled reports whether a majority is known to hold e.
func (v view) settled(e *entry.Entry) bool {
	return v.holders(e) >= v.quorum() || !v.founded()
}

func (v view) holders(e *entry.Entry) (count int) {
	summary := e.Summary()
	for _, t := range v.voters {
		if t.Summary(e.Path) == summary {
			count++
		}
	}
	return count
}

// compose reads a majority and works out what to write.
func (p *Pool) compose(ctx context.Context, v view, paths []string, fn edit) ([]*entry.Entry, error) {
	enough := v.quorum()
	if !v.founded() {
		// Until the store is founded there is no majority, so every token that is here is read.
		enough = max(len(v.voters), 1)
	}
	r, err := v.readFrom(ctx, v.voters, enough, paths)
	if r.voters < enough {
		return nil, v.unavailable(err)
	}

	written := make([]*entry.Entry, len(paths))
	for i, base := range r.entries {
		if base != nil && !v.writer.Outranks(base.Version) {
			return nil, &store.EpochError{Highest: base.Version.Epoch}
		}
		next, err := fn(v.writer, i, base)
		if err != nil {
			// A refusal tells what is stored, so it must not rest on a version that a later read could miss.
			return nil, errors.Join(err, p.confirm(ctx, v, r))
		}
		if next == base && v.founded() && p.mayHideNewer(v, base) {
			next = v.writer.Rewrite(paths[i], base, base.Revision)
		}
		if next != base && !v.founded() {
			return nil, errNotFounded
		}
		written[i] = next
	}
	return written, v.checkRoom(ctx, written)
}

// mayHideNewer reports whether a failed write might lie on a member that wasn't read.
// It could later undo a write that changed nothing, so such a write takes a new version.
func (p *Pool) mayHideNewer(v view, base *entry.Entry) bool {
	return p.isDoubtful(base.Path) || !v.writer.Wrote(base.Version) && v.holders(base) < len(v.Members)
}

// checkRoom lets the smallest member limit the pool. Otherwise the majority would take writes that it can never hold.
func (v view) checkRoom(ctx context.Context, entries []*entry.Entry) error {
	if len(v.Members) < 2 {
		return nil
	}
	size := 0
	for _, e := range entries {
		size += e.Size() + 1024
	}
	tight := slices.DeleteFunc(slices.Clone(v.voters), func(t peer) bool { return t.state.Store.Room.FreeBytes > int64(3*size+8192) })
	// An agent answers this from memory, even while its token hangs.
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	_, err := ask(ctx, tight, len(tight), func(t peer) (struct{}, error) {
		if err := t.Fits(ctx, store.Write{Entries: entries}); errors.As(err, new(*store.FullError)) {
			return struct{}{}, err
		}
		return struct{}{}, nil
	})
	if errors.As(err, new(*store.FullError)) {
		return err
	}
	return nil
}

func (p *Pool) isDoubtful(path string) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.doubtful[path]
}

func (p *Pool) setDoubtful(paths []string, doubtful bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, path := range paths {
		if delete(p.doubtful, path); doubtful {
			p.doubtful[path] = true
		}
	}
}
