package token

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/history"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/keys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/sealed"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// secretsIn returns each version of each key, sorted by its entry's path.
func secretsIn(snapshot *store.Snapshot) []keys.Secret {
	secrets := keys.FromEntries(slices.Collect(snapshot.All()))
	slices.SortFunc(secrets, func(a, b keys.Secret) int { return strings.Compare(a.EntryPath(), b.EntryPath()) })
	return secrets
}

func keysIn(snapshot *store.Snapshot) keys.Listing {
	var entryPaths []string
	for _, secret := range secretsIn(snapshot) {
		entryPaths = append(entryPaths, secret.EntryPath())
	}
	return keys.NewListing(entryPaths)
}

func (b *backend) ListKeys(_ context.Context, prefix string) (wire.KeyList, error) {
	snapshot, err := b.undamagedSnapshot()
	if err != nil {
		return wire.KeyList{}, err
	}
	list := wire.KeyList{Items: []wire.Key{}}
	for _, key := range keysIn(snapshot) {
		if strings.HasPrefix(key.Path, prefix) {
			list.Items = append(list.Items, wire.NewKey(key))
		}
	}
	return list, nil
}

func (b *backend) GetKey(_ context.Context, ref wire.KeyRef) (wire.Key, error) {
	snapshot, err := b.undamagedSnapshot()
	if err != nil {
		return wire.Key{}, err
	}
	key := keysIn(snapshot).Get(ref.Path)
	return wire.NewKey(key), key.CheckExists()
}

// ChangeKey keeps no history, which would hold on to a version that was meant to be destroyed.
func (b *backend) ChangeKey(ctx context.Context, request keys.Request) (wire.KeyChanged, error) {
	snapshot, err := b.beginWrite()
	if err != nil {
		return wire.KeyChanged{}, err
	}
	current := keysIn(snapshot).Get(request.Path)
	edit, err := request.Plan(current, time.Now())
	if err != nil {
		return wire.KeyChanged{}, err
	}

	write := store.Write{Epoch: b.writer.Epoch(), Revisions: b.revisions}
	var edits history.Edits
	for _, change := range edit.Changes() {
		before := snapshot.Get(change.Path)
		after, _, err := b.writer.Apply(before, change)
		if err != nil {
			return wire.KeyChanged{}, err
		}
		write.Entries = append(write.Entries, after)
		edits = append(edits, history.Edit{Before: before, After: after})
	}
	return wire.NewKeyChanged(edit.Apply(current), edit), b.writeMakingRoom(ctx, snapshot, edits, write)
}

func (b *backend) Reseal(ctx context.Context, ref wire.KeyRef, data sealed.Data) (sealed.Data, error) {
	snapshot, err := b.undamagedSnapshot()
	if err != nil {
		return nil, err
	}
	unwrap := func(ctx context.Context, request keys.UnwrapRequest) ([]keys.FileKey, error) {
		return keys.Unwrap(ctx, snapshot.Get, request)
	}
	opener, err := sealed.NewOpener(keysIn(snapshot).Get(ref.Path), unwrap)
	if err != nil {
		return nil, err
	}
	return opener.Reseal(ctx, data)
}
