package token

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/hsm"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// backend is one token, whatever other members its store has.
type backend struct {
	token   *hsm.Token
	store   *store.Store
	release func()
	writer  *entry.Writer
}

func (b *backend) Close() {
	b.store.Close()
	b.release()
}

func (b *backend) snapshot() (*store.Snapshot, error) {
	snapshot, err := b.store.Snapshot()
	if err != nil {
		return nil, err
	}
	return snapshot, snapshot.Err()
}

// forWriting gives this run an epoch of its own.
func (b *backend) forWriting() (*store.Snapshot, error) {
	snapshot, err := b.snapshot()
	if err != nil {
		return nil, err
	}
	if snapshot.TokenID != (store.ID{}) && !snapshot.Membership.Has(snapshot.TokenID) {
		return nil, errors.New("this token was taken away before it had joined its store; plug it back in to let it finish")
	}
	// A write here would outrank whatever its mirrors hold at that path, however much newer that is.
	if snapshot.Incomplete {
		return nil, errors.New("this token was salvaged, and its mirrors may hold what it has lost; " +
			"plug it into the cluster, and use `kubectl hsm` once it is Ready")
	}
	if b.writer == nil {
		b.writer = entry.NewWriter(snapshot.Epoch + 1)
	}
	return snapshot, nil
}

func (b *backend) Get(_ context.Context, path string) (wire.Entry, error) {
	snapshot, err := b.snapshot()
	if err != nil {
		return wire.Entry{}, err
	}
	if e := snapshot.Get(path); e.Live() {
		return wire.NewEntry(e), nil
	}
	return wire.Entry{}, fmt.Errorf("%s: %w", path, entry.ErrNotFound)
}

func (b *backend) List(_ context.Context, prefix string) (wire.List, error) {
	snapshot, err := b.snapshot()
	if err != nil {
		return wire.List{}, err
	}
	list := wire.List{Items: []wire.Item{}}
	for _, path := range snapshot.Paths(prefix) {
		if e := snapshot.Get(path); e.Live() {
			list.Items = append(list.Items, wire.NewItem(e.Summary()))
		}
	}
	return list, nil
}

func (b *backend) dump(prefix string, wanted func(*entry.Entry) bool) (wire.Dump, error) {
	snapshot, err := b.snapshot()
	if err != nil {
		return wire.Dump{}, err
	}
	dump := wire.Dump{StoreID: snapshot.Membership.StoreID.String()}
	for _, path := range snapshot.Paths(prefix) {
		if e := snapshot.Get(path); len(e.Conflicts) > 0 || wanted(e) {
			dump.Entries = append(dump.Entries, wire.NewEntry(e))
		}
	}
	return dump, nil
}

func (b *backend) Export(_ context.Context, prefix string) (wire.Dump, error) {
	return b.dump(prefix, (*entry.Entry).Live)
}

func (b *backend) Conflicts(context.Context) (wire.Dump, error) {
	return b.dump("", func(*entry.Entry) bool { return false })
}

func (b *backend) Backup(ctx context.Context, save func(wire.Dump) error) error {
	dump, err := b.Export(ctx, "")
	if err != nil {
		return err
	}
	return save(dump)
}

func (b *backend) Apply(ctx context.Context, changes []entry.Change) ([]entry.Result, error) {
	snapshot, err := b.forWriting()
	if err != nil {
		return nil, err
	}
	entries, results := make([]*entry.Entry, len(changes)), make([]entry.Result, len(changes))
	for i, c := range changes {
		if entries[i], results[i], err = b.writer.Apply(snapshot.Get(c.Path), c); err != nil {
			return nil, err
		}
	}
	return results, b.write(ctx, snapshot, entries)
}

func (b *backend) Resolve(ctx context.Context, r wire.Resolution) error {
	snapshot, err := b.forWriting()
	if err != nil {
		return err
	}
	resolved, err := b.writer.Resolve(r.Path, snapshot.Get(r.Path), r.Keep)
	if err != nil {
		return err
	}
	return b.write(ctx, snapshot, []*entry.Entry{resolved})
}

// write drops tombstones if room is needed, but only where no other member could bring back what they stand for.
func (b *backend) write(ctx context.Context, snapshot *store.Snapshot, entries []*entry.Entry) error {
	w := store.Write{Epoch: b.writer.Epoch(), Entries: entries}
	err := b.store.Write(ctx, w)
	if errors.As(err, new(*store.FullError)) && snapshot.TokenID == (store.ID{}) && len(entries) == 1 && entries[0].Deleted {
		return b.store.DestroyPlain(ctx, entries[0].Path)
	}
	if !errors.As(err, new(*store.FullError)) || len(snapshot.Membership.Members) != 1 {
		return err
	}
	var tombstones []entry.Summary
	// Those of the operator's own paths take room too.
	for e := range snapshot.All() {
		if e.Deleted && len(e.Conflicts) == 0 {
			tombstones = append(tombstones, e.Summary())
		}
	}
	if len(tombstones) == 0 {
		return err
	}
	slices.SortFunc(tombstones, func(a, b entry.Summary) int { return strings.Compare(a.Path, b.Path) })
	if err := b.store.Purge(ctx, w.Epoch, tombstones); err != nil {
		return err
	}
	return b.store.Write(ctx, w)
}

func (b *backend) Migrate(ctx context.Context) (int, error) {
	if _, err := b.forWriting(); err != nil {
		return 0, err
	}
	return b.store.Migrate(ctx, b.writer.Epoch())
}
