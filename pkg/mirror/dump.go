package mirror

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

const (
	// dumpPageBytes is small, since a slow client keeps its page in memory until it has taken it.
	dumpPageBytes = 128 << 10
	// bytesPerPath is the memory that a dump holds for an unread path, whose text it shares with the index.
	bytesPerPath = 32
)

// Dump is the whole store at one moment.
type Dump struct {
	// Entries are users' entries, sorted by path. Tombstones appear only if they have conflicts.
	Entries []*entry.Entry
	// Reserved are the operator's own entries that belong in a backup. Only Backup fills it.
	Reserved []*entry.Entry
	StoreID  store.ID
	// Version is higher than that of every write before the dump, and lower than that of every write that it lacks.
	Version entry.Version
	// Unconfirmed says why newer entries might exist. It is empty if a majority has answered.
	Unconfirmed string
}

// Dump reads the users' entries that wanted accepts. It waits for the writes that are under way, and holds up none.
// It holds all of them in memory, which OpenDump avoids.
func (p *Pool) Dump(ctx context.Context, wanted func(entry.Summary) bool) (Dump, error) {
	reader, err := p.OpenDump(ctx, wanted, reserveAnything)
	if err != nil {
		return Dump{}, err
	}
	return reader.readAll(ctx)
}

// Backup is Dump for everything that a backup should hold. It fails if the store is blank.
func (p *Pool) Backup(ctx context.Context) (Dump, error) {
	reader, err := p.OpenBackup(ctx, reserveAnything)
	if err != nil {
		return Dump{}, err
	}
	return reader.readAll(ctx)
}

// ReserveFunc is asked for the memory that a dump holds between its pages. If it returns an error, the dump fails with
// that. Writers call it too, so it must not block. It is not called after the dump has been closed.
type ReserveFunc func(bytes int) error

func reserveAnything(int) error {
	return nil
}

// OpenDump is Dump for a caller that takes the entries page by page. The caller must close the reader.
func (p *Pool) OpenDump(ctx context.Context, wanted func(entry.Summary) bool, reserve ReserveFunc) (*DumpReader, error) {
	return p.openDump(ctx, func(s entry.Summary) bool { return !entry.Reserved(s.Path) && wanted(s) }, reserve)
}

// OpenBackup is Backup for a caller that takes the entries page by page. The caller must close the reader.
func (p *Pool) OpenBackup(ctx context.Context, reserve ReserveFunc) (*DumpReader, error) {
	return p.OpenPartOfBackup(ctx, func(entry.Summary) bool { return true }, reserve)
}

// OpenPartOfBackup is OpenBackup for only what include accepts. The rest doesn't leave the agents.
func (p *Pool) OpenPartOfBackup(ctx context.Context, include func(entry.Summary) bool, reserve ReserveFunc) (*DumpReader, error) {
	wanted := func(s entry.Summary) bool {
		return (!entry.Reserved(s.Path) || p.prefixes.Of(s.Path).InBackups) && include(s)
	}
	reader, err := p.openDump(ctx, wanted, reserve)
	if err != nil {
		return nil, err
	}

	// A blank token doesn't show that there are no entries. The real store may be on one that isn't plugged in.
	if reader.blank != nil {
		reader.Close()
		return nil, fmt.Errorf("there is nothing to back up: %w", reader.blank)
	}
	return reader, nil
}

// DumpReader reads the store as it was at one moment, and holds one page of it at a time.
// It is for one goroutine.
type DumpReader struct {
	// StoreID and Version are as in a Dump.
	StoreID store.ID
	Version entry.Version
	// LastWrite is the highest version in the store, counting tombstones and the paths that are left out.
	// An older image of the store has a lower one.
	LastWrite entry.Version
	// Unconfirmed is as in a Dump. Any page may set it, so it is final only after the last.
	Unconfirmed string

	pool     *Pool
	snapshot *snapshot
	wanted   func(entry.Summary) bool
	// writer is that of the epoch in which the dump began.
	writer *entry.Writer
	// blank is set if no user has written to the store, and says what an admin can do.
	blank error

	// unread are the paths that the members have yet to be asked for, sorted.
	unread []string
	// page has been read, and not yet returned.
	page []*entry.Entry
	// answers counts the members that answered for the latest page.
	answers int
}

// openDump also reads the first page, so that most dumps that are going to fail do so before anything is sent.
func (p *Pool) openDump(ctx context.Context, wanted func(entry.Summary) bool, reserve ReserveFunc) (*DumpReader, error) {
	return withView(ctx, p, func(v view) (*DumpReader, error) {
		// The version is taken first, so that every write which the snapshot leaves out gets a higher one.
		reader := &DumpReader{Version: v.writer.Next(), pool: p, wanted: wanted}
		reader.snapshot = p.snapshots.openSnapshot(reserve)
		if err := reader.begin(ctx, reserve); err != nil {
			reader.Close()
			return nil, err
		}
		return reader, nil
	})
}

func (r *DumpReader) begin(ctx context.Context, reserve ReserveFunc) error {
	if err := r.snapshot.awaitEarlierWrites(ctx); err != nil {
		return err
	}

	// The members may have changed meanwhile.
	v, err := r.pool.refreshedView(ctx)
	if err != nil {
		return err
	}
	r.StoreID = v.StoreID
	r.writer = v.writer
	if v.blank() {
		r.blank = v.unavailable(nil)
	}

	var paths []string
	for path, summary := range mergeIndexes(indexesOf(v.voters...)) {
		if r.wanted(summary) {
			paths = append(paths, path)
		}
		if summary.Version.Compare(r.LastWrite) > 0 {
			r.LastWrite = summary.Version
		}
	}
	r.unread = r.snapshot.narrow(paths)
	if err := reserve(len(r.unread) * bytesPerPath); err != nil {
		return err
	}
	return r.readPage(ctx, v, v.quorum())
}

// More reports whether there is another page.
func (r *DumpReader) More() bool {
	return len(r.page) > 0 || len(r.unread) > 0
}

// Next returns the next entries in the order of their paths, and may return none. After an error the dump is
// incomplete, and must be given up.
func (r *DumpReader) Next(ctx context.Context) ([]*entry.Entry, error) {
	if len(r.page) == 0 && len(r.unread) > 0 {
		if err := r.readLaterPage(ctx); err != nil {
			return nil, err
		}
	}
	page := r.page
	r.page = nil
	return page, nil
}

func (r *DumpReader) readLaterPage(ctx context.Context) error {
	v, err := r.pool.refreshedView(ctx)
	if err != nil {
		return err
	}
	// The snapshot can undo only our own writes.
	if v.writer != r.writer || v.StoreID != r.StoreID {
		return fmt.Errorf("%w: it has had another writer while it was being read; try again", ErrUnavailable)
	}

	enough := v.quorum()
	if r.Unconfirmed != "" {
		// Waiting for a hung member on every page would confirm nothing.
		enough = min(enough, r.answers)
	}
	return r.readPage(ctx, v, enough)
}

// readPage reads from enough voters, or else from as many as answer.
func (r *DumpReader) readPage(ctx context.Context, v view, enough int) error {
	result, err := v.readPageFrom(ctx, v.voters, enough, r.unread, dumpPageBytes)
	if result.answers < enough {
		err = v.unavailable(err)
		if result.answers == 0 || isFenced(err) {
			return err
		}
		r.Unconfirmed = cmp.Or(r.Unconfirmed, err.Error())
	}
	if err := r.snapshot.undoLaterWrites(result.entries); err != nil {
		return err
	}

	r.answers = result.answers
	r.unread = r.unread[len(result.entries):]
	r.page = slices.DeleteFunc(result.entries, func(e *entry.Entry) bool {
		return !holdsValues(e) || !r.wanted(e.Summary())
	})
	return nil
}

// Close ends the dump, so that writes no longer keep what they replace for it.
func (r *DumpReader) Close() {
	r.snapshot.close()
}

// readAll closes the reader.
func (r *DumpReader) readAll(ctx context.Context) (Dump, error) {
	defer r.Close()

	dump := Dump{StoreID: r.StoreID, Version: r.Version}
	for r.More() {
		page, err := r.Next(ctx)
		if err != nil {
			return Dump{}, err
		}
		for _, e := range page {
			if entry.Reserved(e.Path) {
				dump.Reserved = append(dump.Reserved, e)
			} else {
				dump.Entries = append(dump.Entries, e)
			}
		}
	}
	dump.Unconfirmed = r.Unconfirmed
	return dump, nil
}

// holdsValues is true of a live entry, and of a tombstone that is in conflict with other revisions.
func holdsValues(e *entry.Entry) bool {
	return e != nil && (!e.Deleted || len(e.Conflicts) > 0)
}
