package history

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

// timeline writes to entries, and keeps every record.
type timeline struct {
	t       *testing.T
	writer  *entry.Writer
	entries map[string]*entry.Entry
	records []*entry.Entry
}

func newTimeline(t *testing.T) *timeline {
	return &timeline{t: t, writer: entry.NewWriter(1), entries: map[string]*entry.Entry{}}
}

func (l *timeline) record(path string) *entry.Entry {
	i := slices.IndexFunc(l.records, func(e *entry.Entry) bool { return e.Path == path })
	if i < 0 {
		return nil
	}
	return l.records[i]
}

func (l *timeline) write(author string, change entry.Change) entry.Version {
	before := l.entries[change.Path]
	after, _, err := l.writer.Apply(before, change)
	require.NoError(l.t, err)

	edit := Edit{Before: before, After: after, Author: author, Purge: change.Purge}
	if before != nil {
		edit.BeforeAuthor = AuthorOf(l.record(RecordPath(before.Path, before.Version)))
	}
	l.records = append(l.records, Edits{edit}.Records()...)
	l.entries[change.Path] = after
	return after.Version
}

func (l *timeline) forget(version entry.Version) {
	l.records = slices.DeleteFunc(l.records, func(e *entry.Entry) bool { return e.Version == version })
}

func (l *timeline) logOfDB() Log {
	const path = "db"
	var summaries []entry.Summary
	for _, record := range l.records {
		summaries = append(summaries, record.Summary())
	}
	return Log{
		Path:    path,
		Current: l.entries[path],
		Records: NewIndex(summaries).Kept(path, MaxRevisions, entry.Version{}),
		Read:    func(_ context.Context, path string) (*entry.Entry, error) { return l.record(path), nil },
	}
}

func (l *timeline) steps() (lines []string) {
	for step, err := range l.logOfDB().Steps(l.t.Context()) {
		require.NoError(l.t, err)
		lines = append(lines, fmt.Sprint(step.Author, " ", step.Action, " ", step.Keys, " ", step.Kept))
	}
	return lines
}

func set(path string, pairs ...string) entry.Change {
	change := entry.Change{Path: path, Set: map[string][]byte{}, Replace: true}
	for pair := range slices.Chunk(pairs, 2) {
		change.Set[pair[0]] = []byte(pair[1])
	}
	return change
}

var deletion = entry.Change{Path: "db", Delete: true}

func TestStepsSayWhoChangedWhichKeys(t *testing.T) {
	l := newTimeline(t)
	first := l.write("ann", set("db", "user", "app", "password", "1"))
	l.write("ann", set("db/other", "k", "1"))
	l.write("bob", set("db", "password", "2", "host", "h"))
	l.write("cay", deletion)
	l.write("dee", set("db", "k", ""))
	assert.Equal(t, []string{
		"dee created {[k] [] []} true",
		"cay deleted {[] [] [host password]} false",
		"bob updated {[host] [password] [user]} true",
		"ann created {[password user] [] []} true",
	}, l.steps())

	l.forget(first)
	assert.Equal(t, "ann written {[] [] []} true", l.steps()[3], "the next record still has the values and the author")
}

func TestStepsOfADeletedEntryWhoseTombstoneIsGone(t *testing.T) {
	l := newTimeline(t)
	l.write("ann", set("db", "k", "1"))
	l.write("bob", deletion)
	delete(l.entries, "db")
	assert.Equal(t, []string{"bob deleted {[] [] [k]} false", "ann created {[k] [] []} true"}, l.steps())

	rollback, err := l.logOfDB().PlanRollback(t.Context(), "", time.Now())
	require.NoError(t, err)
	assert.Equal(t, "1", string(rollback.Change.Set["k"]))
	assert.Empty(t, *rollback.Change.IfVersion)
}

func TestAFailedWriteIsNoStep(t *testing.T) {
	l := newTimeline(t)
	l.write("ann", set("db", "k", "1"))
	acknowledged := l.entries["db"]
	l.write("failed", set("db", "k", "lost"))
	l.entries["db"] = acknowledged
	l.write("bob", set("db", "k", "2"))
	assert.Equal(t, []string{"bob updated {[] [k] []} true", "ann created {[k] [] []} true"}, l.steps())
}

func TestRollbackDoesNotJumpOverAGap(t *testing.T) {
	l := newTimeline(t)
	first := l.write("ann", set("db", "k", "1"))
	second := l.write("bob", set("db", "k", "2"))
	l.forget(l.write("cay", set("db", "k", "3")))
	assert.Equal(t, []string{" written {[] [] []} true", "bob updated {[] [] []} false", "ann created {[k] [] []} true"}, l.steps())

	for _, to := range []string{"", second.String()} {
		_, err := l.logOfDB().PlanRollback(t.Context(), to, time.Now())
		require.ErrorIs(t, err, entry.ErrNotFound)
	}
	rollback, err := l.logOfDB().PlanRollback(t.Context(), first.String(), time.Now())
	require.NoError(t, err)
	assert.Equal(t, first, rollback.To)
	assert.Equal(t, l.entries["db"].Version.String(), *rollback.Change.IfVersion)

	_, err = l.logOfDB().PlanRollback(t.Context(), "hunter2", time.Now())
	require.ErrorIs(t, err, entry.ErrInvalid)
	assert.NotContains(t, err.Error(), "hunter2")
}

func TestARollbackIsNotOverdueForRotation(t *testing.T) {
	l := newTimeline(t)
	old := set("db", "k", "1")
	old.Metadata = &entry.Metadata{Labels: map[string]string{"rotated.k": "2020-01-01T00:00:00Z", "team": "shop"}}
	l.write("ann", old)
	l.write("bob", set("db", "k", "2"))

	rollback, err := l.logOfDB().PlanRollback(t.Context(), "", time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC))
	require.NoError(t, err)
	assert.Equal(t, map[string]string{"rotated.k": "2030-01-01T00:00:00Z", "team": "shop"}, rollback.Change.Metadata.Labels)
}

func TestEvictionOrder(t *testing.T) {
	for _, folder := range []string{"", "teams/", "prod/teams/"} {
		l := newTimeline(t)
		for _, path := range []string{"quiet/a", "quiet/a", "noisy/a", "noisy/a", "noisy/b", "noisy/b", "noisy/a"} {
			l.write("ann", set(folder+path, "k", fmt.Sprint(len(l.records))))
		}

		var order []string
		for _, record := range EvictionOrder(l.records) {
			order = append(order, fmt.Sprint(strings.TrimPrefix(Subject(record.Path), folder), " ", record.Version.Sequence))
		}
		assert.Equal(t, []string{"quiet/a 1", "noisy/a 3", "noisy/a 4", "noisy/b 5", "noisy/b 6", "quiet/a 2", "noisy/a 7"}, order, folder)
	}
}

func TestExcessLeavesOneRecordTooMany(t *testing.T) {
	l := newTimeline(t)
	for i := range 4 {
		l.write("ann", set("db", "k", fmt.Sprint(i)))
	}
	index := NewIndex(slices.Concat(l.logOfDB().Records, l.logOfDB().Records))
	for limit, want := range []int{4, 3, 2, 0, 0} {
		assert.Len(t, index.Excess(limit), want, limit)
	}
}

func TestALongAuthorIsCut(t *testing.T) {
	l := newTimeline(t)
	l.write("a"+strings.Repeat("é", 1000), set("db", "k", "1"))
	assert.Equal(t, "a"+strings.Repeat("é", 127), AuthorOf(l.records[0]))
}

// A record that can't be read gives an error that doesn't quote it, and is still given a place in the eviction order.
func FuzzRecord(f *testing.F) {
	f.Add("@history/db@1.1.00000001", Record{Replaced: &entry.Revision{Data: map[string][]byte{"k": {1}}}}.encode("db").Data[keyReplaced])
	f.Add("@history/", []byte("hunter2"))
	f.Fuzz(func(t *testing.T, path string, replaced []byte) {
		stored := &entry.Entry{Path: path, Revision: entry.Revision{Data: map[string][]byte{keyReplaced: replaced}}}
		if _, err := decode(stored); err != nil {
			assert.EqualError(t, err, "the history of "+Subject(path)+" has a record that this release can't read; upgrade it")
		}
		assert.Len(t, EvictionOrder([]*entry.Entry{stored}), 1)
	})
}
