package mirror

import (
	"context"
	"errors"
	"slices"
	"strings"

	"k8s.io/klog/v2"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

func isFull(err error) bool {
	return errors.As(err, new(*store.FullError))
}

// lacksRoom reports whether a write was refused for lack of room, and certainly wrote nothing.
func lacksRoom(err error) bool {
	return isFull(err) && !errors.Is(err, ErrUnavailable)
}

// checkRoom lets the smallest member limit the pool. Otherwise the majority would take writes that it can never hold.
func (v view) checkRoom(ctx context.Context, entries []*entry.Entry) error {
	// A single member refuses the write itself.
	if len(v.Members) < 2 {
		return nil
	}

	ample := ampleRoom(entries)
	nearlyFull := filter(v.voters, func(member peer) bool { return member.state.Store.Room.FreeBytes <= ample })
	return v.checkFits(ctx, nearlyFull, entries)
}

// ampleRoom is a number of free bytes with which the entries are sure to fit, so that the agent need not be asked.
func ampleRoom(entries []*entry.Entry) int64 {
	const (
		overheadPerEntry = 1024
		safetyFactor     = 3
		margin           = 8192
	)
	size := 0
	for _, e := range entries {
		size += e.Size() + overheadPerEntry
	}
	return int64(safetyFactor*size + margin)
}

// checkFits fails only if one of the members says that it is full. One that doesn't answer holds nothing up.
func (v view) checkFits(ctx context.Context, members []peer, entries []*entry.Entry) error {
	ctx, cancel := v.clock.WithTimeout(ctx, roomCheckTimeout)
	defer cancel()
	err := callAll(ctx, members, func(member peer) error {
		if err := member.Fits(ctx, store.Write{Entries: entries}); isFull(err) {
			return err
		}
		return nil
	})
	if isFull(err) {
		return err
	}
	return nil
}

// purgeSelector picks the entries to purge, from those that every member holds.
type purgeSelector func(candidates []entry.Summary) []entry.Summary

// tombstones is a purgeSelector. A tombstone in conflict still holds values, and stays.
func tombstones(candidates []entry.Summary) []entry.Summary {
	return slices.DeleteFunc(candidates, func(s entry.Summary) bool { return !s.Deleted || s.Conflicts > 0 })
}

// oldestEvictable is a purgeSelector for the reserved entries that give way.
// It picks the oldest quarter, since each purge costs a card a commit.
func (p *Pool) oldestEvictable(candidates []entry.Summary) []entry.Summary {
	evictable := slices.DeleteFunc(candidates, func(s entry.Summary) bool { return !p.prefixes.Of(s.Path).Evictable })
	slices.SortFunc(evictable, func(a, b entry.Summary) int { return a.Version.Compare(b.Version) })
	count := max(len(evictable)/4, 1)
	return evictable[:min(count, len(evictable))]
}

// purge makes room by removing entries without a trace, and reports whether it has made any.
// It does nothing while a member is away, since that member could bring back an older copy of a purged path.
func (p *Pool) purge(ctx context.Context, selectEntries purgeSelector) bool {
	// Looking first spares writers the locks if there is nothing to gain.
	if v := p.view(); len(v.voters) < len(v.Members) || len(selectEntries(v.newestSummaries())) == 0 {
		return false
	}

	purged := false
	err := p.exclusively(ctx, func(v view) error {
		if len(v.voters) < len(v.Members) || !p.drainPendingWrites(ctx) {
			return nil
		}
		selected := selectEntries(v.summariesHeldByAll())
		var writes []store.Write
		for _, summary := range selected {
			writes = append(writes, store.Write{Purge: []entry.Summary{summary}})
		}
		err := callAll(ctx, v.voters, func(member peer) error { return p.writeInBatches(ctx, v, member, writes) })
		purged = purged || slices.ContainsFunc(selected, v.isPurgedSomewhere)
		return err
	})
	if err != nil {
		klog.ErrorS(err, "Making room failed")
	}
	return purged
}

func (v view) isPurgedSomewhere(s entry.Summary) bool {
	return slices.ContainsFunc(v.voters, func(member peer) bool { return member.Summary(s.Path) != s })
}

// drainPendingWrites reports whether the slower members have finished all earlier writes.
func (p *Pool) drainPendingWrites(ctx context.Context) bool {
	ctx, cancel := p.clock.WithTimeout(ctx, drainTimeout)
	defer cancel()
	return p.pendingWrites.wait(ctx) == nil
}

// newestSummaries returns the newest summary of each path that a voter has, in no order.
func (v view) newestSummaries() []entry.Summary {
	var summaries []entry.Summary
	for _, summary := range mergeIndexes(indexesOf(v.voters...)) {
		summaries = append(summaries, summary)
	}
	return summaries
}

// summariesHeldByAll returns the entries and tombstones on which all voters agree, sorted by path.
func (v view) summariesHeldByAll() []entry.Summary {
	indexes := indexesOf(v.voters...)
	var agreed []entry.Summary
	for _, summary := range mergeIndexes(indexes) {
		if allHold(indexes, summary) {
			agreed = append(agreed, summary)
		}
	}
	slices.SortFunc(agreed, func(a, b entry.Summary) int { return strings.Compare(a.Path, b.Path) })
	return agreed
}
