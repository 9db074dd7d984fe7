package token

import (
	"context"
	"os"
	"os/user"
	"slices"
	"strconv"
	"time"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/history"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

func (b *backend) History(ctx context.Context, path string) (wire.History, error) {
	log, err := b.log(path)
	if err != nil {
		return wire.History{}, err
	}
	return wire.NewHistory(ctx, log)
}

func (b *backend) GetVersion(ctx context.Context, path, version string) (wire.Entry, error) {
	log, err := b.log(path)
	if err != nil {
		return wire.Entry{}, err
	}
	return wire.EntryAt(ctx, log, version)
}

func (b *backend) Rollback(ctx context.Context, request wire.Rollback) (wire.RolledBack, error) {
	log, err := b.log(request.Path)
	if err != nil {
		return wire.RolledBack{}, err
	}
	rollback, err := log.PlanRollback(ctx, request.To, time.Now())
	if err != nil {
		return wire.RolledBack{}, err
	}
	results, err := b.Apply(ctx, []entry.Change{rollback.Change})
	if err != nil {
		return wire.RolledBack{}, err
	}
	return wire.RolledBack{Result: results[0], To: rollback.To.String()}, nil
}

func (b *backend) log(path string) (history.Log, error) {
	snapshot, err := b.undamagedSnapshot()
	if err != nil {
		return history.Log{}, err
	}
	purgedAt := snapshot.Get(history.MarkerPath(path)).Summary().Version
	return history.Log{
		Path:    path,
		Current: snapshot.Get(path),
		Records: recordsIn(snapshot).Kept(path, b.revisions, purgedAt),
		Read:    func(_ context.Context, record string) (*entry.Entry, error) { return snapshot.Get(record), nil },
	}, nil
}

func recordsIn(snapshot *store.Snapshot) history.Index {
	var records []entry.Summary
	for stored := range snapshot.All() {
		if history.IsRecord(stored.Path) {
			records = append(records, entry.Summary{Path: stored.Path, Version: stored.Version})
		}
	}
	return history.NewIndex(records)
}

// writeWithHistory returns the write that makes the edits, with their records and the markers of their purges.
func (b *backend) writeWithHistory(snapshot *store.Snapshot, edits history.Edits) (store.Write, error) {
	write := store.Write{Epoch: b.writer.Epoch(), Revisions: b.revisions}
	records, author := recordsIn(snapshot), localAuthor()
	for i, edit := range edits {
		write.Entries = append(write.Entries, edit.After)
		edits[i].Author = author
		edits[i].HasRecords = len(records[edit.After.Path]) > 0
		if edit.Before != nil {
			edits[i].BeforeAuthor = history.AuthorOf(snapshot.Get(history.RecordPath(edit.Before.Path, edit.Before.Version)))
		}
	}

	hasNoMirrors := len(snapshot.Membership.Members) <= 1
	markers, err := edits.Markers(hasNoMirrors)
	if err != nil {
		return store.Write{}, err
	}
	write.Entries = slices.Concat(write.Entries, markers)
	if b.revisions > 0 {
		write.Entries = slices.Concat(write.Entries, edits.Records())
	}
	return write, nil
}

// localAuthor names whoever runs this command. Unlike a user of the cluster, nobody has authenticated that name.
func localAuthor() string {
	name := "uid " + strconv.Itoa(os.Getuid())
	if account, err := user.Current(); err == nil {
		name = account.Username
	}
	if host, err := os.Hostname(); err == nil {
		name += "@" + host
	}
	return "token command (" + name + ")"
}
