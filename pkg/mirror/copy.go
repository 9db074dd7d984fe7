package mirror

import (
	"context"
	"fmt"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// A copy goes in batches, which bounds the operator's memory and the size of a commit.
const (
	maxBatchPaths = 512
	maxBatchBytes = 8 << 20
)

// copyMode says what becomes of the target's own entries at the paths that are copied.
type copyMode int

const (
	// mergeWithTarget keeps the newer of the two, as befits a member.
	mergeWithTarget copyMode = iota
	// overwriteTarget discards them, since what a non-member holds was never acknowledged or has been deleted since.
	overwriteTarget
)

// copyEntries gives target what the present members hold at paths.
func (p *Pool) copyEntries(ctx context.Context, v view, target peer, paths []string, mode copyMode) error {
	for len(paths) > 0 {
		// A page ends after its size is reached, so half a batch leaves room for its last entry.
		stored, err := v.readPageFrom(ctx, v.present, len(v.present), paths, maxBatchBytes/2)
		if err != nil {
			return fmt.Errorf("%w: %w", ErrUnavailable, err)
		}
		batch := paths[:len(stored.entries)]
		paths = paths[len(batch):]

		var writes []store.Write
		for i, wanted := range stored.entries {
			if held := target.Summary(batch[i]); held != wanted.Summary() {
				writes = append(writes, writeToReplace(held, wanted, mode))
			}
		}
		if err := p.writeInBatches(ctx, v, target, writes); err != nil {
			return err
		}
	}
	return nil
}

// writeToReplace returns the write for one path. Wanted is nil if the members have nothing there.
func writeToReplace(held entry.Summary, wanted *entry.Entry, mode copyMode) store.Write {
	var w store.Write
	if wanted != nil {
		w.Entries = []*entry.Entry{wanted}
	}
	if mode == overwriteTarget && held != (entry.Summary{}) {
		w.Purge = []entry.Summary{held}
	}
	return w
}

// writeInBatches sends independent writes in few commits. A commit that is too large for the token is halved,
// so all that fits is written even if it returns a *store.FullError.
func (p *Pool) writeInBatches(ctx context.Context, v view, target peer, writes []store.Write) error {
	switch len(writes) {
	case 0:
		return nil
	case 1:
		return p.writeTo(ctx, v, target, writes[0])
	}

	if combined, size := combine(writes); size <= maxBatchBytes {
		if err := p.writeTo(ctx, v, target, combined); !isFull(err) {
			return err
		}
	}

	half := len(writes) / 2
	firstErr := p.writeInBatches(ctx, v, target, writes[:half])
	if firstErr != nil && !isFull(firstErr) {
		return firstErr
	}
	if err := p.writeInBatches(ctx, v, target, writes[half:]); err != nil {
		return err
	}
	return firstErr
}

// combine joins the entries and purges of several writes into one, and counts the bytes of its entries.
func combine(writes []store.Write) (combined store.Write, size int) {
	for _, w := range writes {
		combined.Entries = append(combined.Entries, w.Entries...)
		combined.Purge = append(combined.Purge, w.Purge...)
	}
	for _, e := range combined.Entries {
		size += e.Size()
	}
	return combined, size
}
