package quota

import (
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/reserved"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
)

// Store is what a quota needs of a pool. No call waits for a write, so each may be made in the middle of one.
type Store interface {
	List(ctx context.Context, prefix string) (mirror.Listing, error)
	// Peek returns the entries at the first of the paths, and at least one.
	Peek(ctx context.Context, paths []string) ([]*entry.Entry, error)
	KeptTombstones() []string
	KeySummaries() []entry.Summary
}

// account is what one namespace uses of one device.
type account struct {
	// turn is held to read or change the other fields. It is a channel, so that waiting for it can be given up.
	turn chan struct{}

	// sizes remembers each entry's Size, so that only entries that have changed are read again.
	sizes map[string]knownSize
	// admitted are the writes that are under way. They count as if they had been made.
	admitted map[*Ticket]admission
	// writes has the times of the last hour's writes, oldest first, by the name of the limit.
	writes map[string][]time.Time
}

type knownSize struct {
	summary entry.Summary
	size    int64
}

// admission is what a write that is under way will use.
type admission struct {
	// sizes has the new Size of each path that it changes.
	sizes map[string]int64
	// limits names those that it counts against.
	limits []string
}

func newAccount() *account {
	return &account{
		turn:     make(chan struct{}, 1),
		sizes:    map[string]knownSize{},
		admitted: map[*Ticket]admission{},
		writes:   map[string][]time.Time{},
	}
}

func (a *account) lock(ctx context.Context) (unlock func(), err error) {
	select {
	case a.turn <- struct{}{}:
		return func() { <-a.turn }, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// currentSizes returns the Size of each entry that one of the limits covers, with the writes that are under way.
func (a *account) currentSizes(ctx context.Context, store Store, limits []limit) (map[string]int64, error) {
	listing, err := store.List(ctx, "")
	if err != nil {
		return nil, err
	}

	known := map[string]knownSize{}
	var unread []string
	for _, summary := range slices.Concat(listing.Entries, store.KeySummaries()) {
		if !slices.ContainsFunc(limits, func(l limit) bool { return l.covers(summary.Path) }) {
			continue
		}
		if last := a.sizes[summary.Path]; last.summary == summary {
			known[summary.Path] = last
		} else {
			unread = append(unread, summary.Path)
		}
	}
	for len(unread) > 0 {
		page, err := store.Peek(ctx, unread)
		if err != nil {
			return nil, err
		}
		for i, e := range page {
			known[unread[i]] = knownSize{summary: e.Summary(), size: Size(e)}
		}
		unread = unread[len(page):]
	}
	a.sizes = known

	sizes := make(map[string]int64, len(known))
	for path, entrySize := range known {
		sizes[path] = entrySize.size
	}
	// Otherwise a namespace could fill a token by creating and deleting new paths while a member is away.
	for _, path := range store.KeptTombstones() {
		sizes[strings.TrimPrefix(path, reserved.Purged.Path)] += tombstoneSize(path)
	}
	for _, write := range a.admitted {
		// The write may yet fail, so the room that it frees can't be given to another.
		for path, size := range write.sizes {
			sizes[path] = max(sizes[path], size)
		}
	}
	return sizes, nil
}

func bytesUnder(l limit, sizes map[string]int64) int64 {
	var total int64
	for path, size := range sizes {
		if l.covers(path) {
			total += size
		}
	}
	return total
}

// recentWrites returns the times of a limit's writes in the last hour, oldest first. Those under way count as now.
func (a *account) recentWrites(l limit, now time.Time) []time.Time {
	a.forgetOldWrites(now)
	times := slices.Clone(a.writes[l.name()])
	for _, write := range a.admitted {
		if slices.Contains(write.limits, l.name()) {
			times = append(times, now)
		}
	}
	return times
}

func (a *account) forgetOldWrites(now time.Time) {
	for name, times := range a.writes {
		a.writes[name] = slices.DeleteFunc(times, func(at time.Time) bool { return now.Sub(at) >= time.Hour })
	}
	maps.DeleteFunc(a.writes, func(_ string, times []time.Time) bool { return len(times) == 0 })
}
