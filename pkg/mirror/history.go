package mirror

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/history"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/reserved"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// Each token drops the history's records by its own room, so members may differ in them and still count as equal.
// A reader takes the records of all voters together.

// SetRevisions says how many earlier revisions of each entry to keep. Zero keeps none, and drops those that exist.
// Until it is called, the pool neither adds to the history nor drops any of it.
func (p *Pool) SetRevisions(revisions int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.revisions = &revisions
}

// History returns the history of a path. Unconfirmed is as in an Answer.
func (p *Pool) History(ctx context.Context, path string) (log history.Log, unconfirmed string, err error) {
	current, err := p.Get(ctx, path)
	if err != nil {
		return history.Log{}, "", err
	}

	v := p.view()
	records := history.NewIndex(summariesOn(v.voters, history.RecordPrefix(path)))
	return history.Log{
		Path:    path,
		Current: current.Entry,
		Records: records.Kept(path, v.revisionsToShow(), v.purgedAt(path)),
		Read:    v.readRecord,
	}, current.Unconfirmed, nil
}

func (v view) keepsHistory() bool {
	return v.revisions != nil && *v.revisions > 0
}

func (v view) revisionsToShow() int {
	if v.revisions == nil {
		return history.MaxRevisions
	}
	return *v.revisions
}

func summariesOn(peers []peer, prefix string) []entry.Summary {
	var all []entry.Summary
	for _, p := range peers {
		all = append(all, p.Summaries(prefix)...)
	}
	return all
}

// purgedAt returns the version of the last purge of a path, or zero.
func (v view) purgedAt(path string) entry.Version {
	var last entry.Version
	for _, member := range v.present {
		if marker := member.Summary(history.MarkerPath(path)); marker.Version.Compare(last) > 0 {
			last = marker.Version
		}
	}
	return last
}

func (v view) holdersOf(path string) []peer {
	return filter(v.voters, func(member peer) bool { return member.Summary(path) != entry.Summary{} })
}

// recordsOnlyOn returns a token's records that no voter holds, oldest first.
func (v view) recordsOnlyOn(other peer) []entry.Summary {
	records := slices.DeleteFunc(other.Summaries(reserved.History.Path), func(record entry.Summary) bool {
		return len(v.holdersOf(record.Path)) > 0
	})
	sortOldestFirst(records)
	return records
}

// readRecord asks the voters that hold a record, and takes the first answer. It returns nil if none holds it.
func (v view) readRecord(ctx context.Context, recordPath string) (*entry.Entry, error) {
	holders := v.holdersOf(recordPath)
	if len(holders) == 0 {
		return nil, nil //nolint:nilnil // The record has given way.
	}
	result, err := v.readFrom(ctx, holders, 1, []string{recordPath})
	if result.answers == 0 {
		return nil, v.unavailable(err)
	}
	return result.entries[0], nil
}

// addHistory completes the edits of a write, and adds the markers and the records that go with them.
func (p *Pool) addHistory(ctx context.Context, v view, w *preparedWrite) (err error) {
	if slices.ContainsFunc(w.edits, func(edit history.Edit) bool { return edit.Purge }) {
		// A member that is away may hold records that no other does, and so may one that is still being written to.
		recordsAreKnown := v.everyMemberVotes() && p.pendingWrites.idle()
		stored := history.NewIndex(summariesOn(v.present, reserved.History.Path))
		for i, edit := range w.edits {
			w.edits[i].HasRecords = len(stored[edit.After.Path]) > 0
		}
		if w.markers, err = w.edits.Markers(recordsAreKnown); err != nil {
			return err
		}
	}

	if !v.keepsHistory() {
		return nil
	}
	if err := v.findEarlierAuthors(ctx, w.edits); err != nil {
		return err
	}
	w.records = w.edits.Records()
	return nil
}

// findEarlierAuthors sets BeforeAuthor in each edit, as far as the records of a majority tell.
func (v view) findEarlierAuthors(ctx context.Context, edits history.Edits) error {
	var paths []string
	var waiting []*history.Edit
	for i, edit := range edits {
		if edit.Before == nil || !edit.Changes() {
			continue
		}
		if path := history.RecordPath(edit.Before.Path, edit.Before.Version); len(v.holdersOf(path)) > 0 {
			paths = append(paths, path)
			waiting = append(waiting, &edits[i])
		}
	}

	// A page at a time, since each record also holds a value that is not needed here.
	for len(paths) > 0 {
		page, err := v.readPageFrom(ctx, v.voters, v.quorum(), paths, maxBatchBytes)
		if page.answers < v.quorum() {
			return v.unavailable(err)
		}
		for i, record := range page.entries {
			waiting[i].BeforeAuthor = history.AuthorOf(record)
		}
		paths, waiting = paths[len(page.entries):], waiting[len(page.entries):]
	}
	return nil
}

// withoutUnfitHistory leaves out the records if the peer's agent is older. It would never let them give way.
func (p peer) withoutUnfitHistory(w store.Write) store.Write {
	if p.Capabilities().KeepsHistory() {
		return w
	}
	w.Revisions = 0
	w.Entries = slices.DeleteFunc(slices.Clone(w.Entries), func(e *entry.Entry) bool {
		return e != nil && history.IsRecord(e.Path)
	})
	return w
}

// maintainHistory drops the records that are no longer wanted, and gives each member those that it has missed.
// It needs the maintenance lock.
func (p *Pool) maintainHistory(ctx context.Context, v view) error {
	if v.revisions == nil || !v.hasQuorum() || !v.storeExists() {
		return nil
	}

	var failures []error
	for _, member := range v.voters {
		// A success here would clear the failure of its repair, which matters more.
		if p.failures.get(member.name).err != nil {
			continue
		}
		err := p.withBackoff(member.name, func() error {
			return errors.Join(p.dropExcessRecords(ctx, v, member), p.copyRecords(ctx, v, member))
		})
		if err != nil {
			failures = append(failures, fmt.Errorf("maintaining the history on %s: %w", member.name, err))
		}
	}
	return errors.Join(failures...)
}

func (p *Pool) dropExcessRecords(ctx context.Context, v view, member peer) error {
	var writes []store.Write
	for _, record := range history.NewIndex(member.Summaries(reserved.History.Path)).Excess(*v.revisions) {
		writes = append(writes, store.Write{Purge: []entry.Summary{record}})
	}
	return p.writeInBatches(ctx, v, member, writes)
}

// copyRecords fills the room that a member has to spare, newest records first.
// It never makes a record give way, or two members of different sizes would keep each other busy.
func (p *Pool) copyRecords(ctx context.Context, v view, member peer) error {
	room := int(member.State().Store.Room.HistoryBytes)
	if room == 0 || len(v.voters) < 2 {
		return nil
	}

	sources := filter(v.voters, func(other peer) bool { return other.name != member.name })
	for paths := v.recordsMissingOn(member); len(paths) > 0 && room > 0; {
		page, err := v.readPageFrom(ctx, sources, len(sources), paths, maxBatchBytes/2)
		if err != nil {
			return fmt.Errorf("%w: %w", ErrUnavailable, err)
		}
		paths = paths[len(page.entries):]

		var w store.Write
		for _, record := range page.entries {
			if record != nil && roomFor(record) <= room {
				w.Entries = append(w.Entries, record)
				room -= roomFor(record)
			}
		}
		if len(w.Entries) == 0 {
			continue
		}
		if err := p.writeTo(ctx, v, member, w); err != nil {
			return err
		}
	}
	return nil
}

// roomFor is the most that a record takes on a token. Up to half of a page may stay empty beside it.
func roomFor(record *entry.Entry) int {
	const overhead = 64
	return 2 * (len(record.Path) + record.Size() + overhead)
}

// recordsMissingOn returns the paths of the records that are wanted and that a member lacks, newest first.
func (v view) recordsMissingOn(member peer) []string {
	index := history.NewIndex(summariesOn(v.voters, reserved.History.Path))
	var missing []entry.Summary
	for path := range index {
		for _, record := range index.Kept(path, *v.revisions, v.purgedAt(path)) {
			if member.Summary(record.Path) == (entry.Summary{}) {
				missing = append(missing, record)
			}
		}
	}
	sortOldestFirst(missing)
	slices.Reverse(missing)
	return pathsOf(missing)
}
