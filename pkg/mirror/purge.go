package mirror

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// Tombstones are dropped in the background once there are more than maxTombstones, so that one commit drops many.
// The newest stay. They also show that the store has been used, even if every entry has been deleted.
const (
	maxTombstones  = 64
	keptTombstones = 16
)

// wholePool is the key under which failures that concern no one agent are recorded.
const wholePool = ""

// purgeSelector picks the entries to purge, from those that every member holds.
type purgeSelector func(candidates []entry.Summary) []entry.Summary

// tombstones is a purgeSelector. A tombstone in conflict still holds values, and stays.
func tombstones(candidates []entry.Summary) []entry.Summary {
	return slices.DeleteFunc(candidates, func(s entry.Summary) bool { return !s.Deleted || s.Conflicts > 0 })
}

// excessTombstones is the purgeSelector of the background.
// It spares the paths that HSMSecrets have used, since only the tombstone proves to them that the entry was deleted.
func (p *Pool) excessTombstones(candidates []entry.Summary) []entry.Summary {
	all := tombstones(candidates)
	if len(all) <= maxTombstones {
		return nil
	}
	record := p.view().deliveries()
	unused := slices.DeleteFunc(all, func(s entry.Summary) bool { return record.HasPath(s.Path) })
	if len(unused) <= maxTombstones {
		return nil
	}
	sortOldestFirst(unused)
	return unused[:len(unused)-keptTombstones]
}

func sortOldestFirst(summaries []entry.Summary) {
	slices.SortFunc(summaries, func(a, b entry.Summary) int { return a.Version.Compare(b.Version) })
}

// dropExcessTombstones keeps deleted paths from filling a card, and from making each write dearer.
func (p *Pool) dropExcessTombstones(ctx context.Context) error {
	return p.withBackoff(wholePool, func() error {
		if _, err := p.purge(ctx, p.excessTombstones); err != nil {
			return fmt.Errorf("freeing the room of deleted entries: %w", err)
		}
		return nil
	})
}

// purge removes entries without a trace, and reports whether it has removed any. Only writes to those paths wait.
// It does nothing while a member is away, since that member could bring back an older copy of a purged path.
func (p *Pool) purge(ctx context.Context, selectEntries purgeSelector) (purged bool, err error) {
	// Looking first spares writers the locks if there is nothing to gain.
	if v := p.view(); !v.everyMemberVotes() || len(selectEntries(v.newestSummaries())) == 0 {
		return false, nil
	}

	unlock, err := p.maintenance.lock(ctx)
	if err != nil {
		return false, err
	}
	defer unlock()

	selected := selectEntries(p.view().summariesHeldByAll())
	unlockPaths, err := p.paths.lock(ctx, pathsOf(selected))
	if err != nil {
		return false, err
	}
	defer unlockPaths()

	// An older value that is still on its way to a slow member would outlive its tombstone.
	if err := p.drainPendingWrites(ctx); err != nil {
		return false, err
	}

	err = p.do(ctx, func(v view) error {
		if !v.everyMemberVotes() {
			return nil
		}
		err := p.purgeFromAll(ctx, v, selected)
		purged = purged || slices.ContainsFunc(selected, v.isPurgedSomewhere)
		return err
	})
	return purged, err
}

// purgeFromAll purges those of the summaries that every voter still holds.
func (p *Pool) purgeFromAll(ctx context.Context, v view, summaries []entry.Summary) error {
	indexes := indexesOf(v.voters...)
	var writes []store.Write
	for _, summary := range summaries {
		if allHold(indexes, summary) {
			writes = append(writes, store.Write{Purge: []entry.Summary{summary}})
		}
	}
	return callAll(ctx, v.voters, func(member peer) error { return p.writeInBatches(ctx, v, member, writes) })
}

func (v view) everyMemberVotes() bool {
	return v.storeExists() && len(v.voters) == len(v.Members)
}

func (v view) isPurgedSomewhere(s entry.Summary) bool {
	return slices.ContainsFunc(v.voters, func(member peer) bool { return member.Summary(s.Path) == entry.Summary{} })
}

// drainPendingWrites waits until the slower members have finished the writes that have begun so far.
func (p *Pool) drainPendingWrites(ctx context.Context) error {
	ctx, cancel := p.clock.WithTimeout(ctx, drainTimeout)
	defer cancel()
	if err := p.pendingWrites.wait(ctx); err != nil {
		return gaveUpWaiting("an earlier write", err)
	}
	return nil
}

// KeptTombstones returns the deleted paths that go on taking room because a member is away, in no order.
func (p *Pool) KeptTombstones() []string {
	v := p.view()
	if v.everyMemberVotes() {
		return nil
	}
	return pathsOf(tombstones(v.newestSummaries()))
}

// explainKeptTombstones says which missing members keep the tombstones from being dropped. It is empty if none do.
func (v view) explainKeptTombstones(newest []entry.Summary) string {
	count := len(tombstones(newest))
	if count == 0 || !v.storeExists() || v.everyMemberVotes() {
		return ""
	}
	return fmt.Sprintf("the room of deleted entries (%d) is freed only when every member is present; missing: %s; "+
		"plug it in, or remove it with `kubectl hsm members remove`", count, v.describeMissingMembers())
}

func pathsOf(summaries []entry.Summary) []string {
	paths := make([]string, len(summaries))
	for i, summary := range summaries {
		paths[i] = summary.Path
	}
	return paths
}

// newestSummaries returns the newest summary of each path that a voter has, in no order.
func (v view) newestSummaries() []entry.Summary {
	return slices.Collect(maps.Values(mergeIndexes(indexesOf(v.voters...))))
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
