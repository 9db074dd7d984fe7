package mirror

import (
	"context"
	"time"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

// The indexes don't say how large an entry is, so it is the agent that ends a page. Each page has a deadline of its
// own, so a long read may take as long as it keeps making progress.

// readFrom merges the answers of the first peers to give one. The error says why there were fewer than enough.
func (v view) readFrom(ctx context.Context, peers []peer, enough int, paths []string) (readResult, error) {
	return mergeReads(ctx, peers, enough, len(paths), func(ctx context.Context, p peer) ([]*entry.Entry, error) {
		return readAll(ctx, v, p, paths)
	})
}

// readAll reads the paths from one peer, a page at a time.
func readAll(ctx context.Context, v view, p peer, paths []string) ([]*entry.Entry, error) {
	var all []*entry.Entry
	for {
		page, err := v.readPage(ctx, p, paths[len(all):], maxBatchBytes)
		all = append(all, page...)
		if err != nil || len(all) == len(paths) {
			return all, err
		}
	}
}

// readPageFrom is readFrom for the first of paths, and at least one. The result has about maxBytes at most.
func (v view) readPageFrom(
	ctx context.Context, peers []peer, enough int, paths []string, maxBytes int,
) (readResult, error) {
	paths = paths[:min(len(paths), maxBatchPaths)]
	return mergeReads(ctx, peers, enough, len(paths), func(ctx context.Context, p peer) ([]*entry.Entry, error) {
		return v.readPage(ctx, p, paths, maxBytes)
	})
}

func (v view) readPage(ctx context.Context, p peer, paths []string, maxBytes int) ([]*entry.Entry, error) {
	ctx, cancel := v.clock.WithTimeout(ctx, pageTimeout(len(paths), maxBytes))
	defer cancel()
	page, err := p.ReadPage(ctx, v.writer.Epoch(), p.tokenID(), paths, maxBytes)
	if err != nil {
		return nil, err
	}
	return page, p.checkNotReplaced()
}

// pageTimeout allows for the largest page that the paths could make.
func pageTimeout(paths, maxBytes int) time.Duration {
	const mebibyte = 1 << 20
	largestPage := min(paths*entry.MaxSize, maxBytes)
	furtherMiB := max(largestPage/mebibyte-1, 0)
	return readTimeout + time.Duration(paths)*readTimeoutPerPath + time.Duration(furtherMiB)*readTimeoutPerMiB
}

// mergeReads has the peers read up to count paths, and merges the answers for the paths that all of those cover.
func mergeReads(
	ctx context.Context, peers []peer, enough, count int, read func(context.Context, peer) ([]*entry.Entry, error),
) (readResult, error) {
	// This ends the reads that turn out not to be needed.
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	responses, err := fanOut(ctx, peers, enough, func(p peer) ([]*entry.Entry, error) { return read(ctx, p) })
	for _, r := range responses {
		count = min(count, len(r.value))
	}

	result := readResult{
		entries: make([]*entry.Entry, count),
		copies:  make([]int, count),
		answers: len(responses),
	}
	for i := range count {
		for _, r := range responses {
			result.entries[i] = entry.Merge(result.entries[i], r.value[i])
		}
		merged := result.entries[i].Summary()
		for _, r := range responses {
			if r.value[i].Summary() == merged {
				result.copies[i]++
			}
		}
	}
	return result, err
}
