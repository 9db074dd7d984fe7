package mirror

import (
	"context"
	"errors"
	"fmt"

	"k8s.io/klog/v2"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

func isFull(err error) bool {
	return errors.As(err, new(*store.FullError))
}

// lacksRoom reports whether a write was refused for lack of room, and certainly wrote nothing.
func lacksRoom(err error) bool {
	return isFull(err) && !errors.Is(err, ErrUnavailable)
}

// checkRoom lets the smallest member limit the pool. Otherwise the majority would take writes that it can never hold.
func (v view) checkRoom(ctx context.Context, entries []*entry.Entry) error {
	// A single member refuses the write itself.
	if len(v.Members) < 2 {
		return nil
	}

	ample := ampleRoom(entries)
	nearlyFull := filter(v.voters, func(member peer) bool { return member.state.Store.Room.FreeBytes <= ample })
	return v.checkFits(ctx, nearlyFull, entries)
}

// ampleRoom is a number of free bytes with which the entries are sure to fit, so that the agent need not be asked.
func ampleRoom(entries []*entry.Entry) int64 {
	const (
		overheadPerEntry = 1024
		safetyFactor     = 3
		margin           = 8192
	)
	size := 0
	for _, e := range entries {
		size += e.Size() + overheadPerEntry
	}
	return int64(safetyFactor*size + margin)
}

// checkFits fails only if one of the members says that it is full. One that doesn't answer holds nothing up.
func (v view) checkFits(ctx context.Context, members []peer, entries []*entry.Entry) error {
	ctx, cancel := v.clock.WithTimeout(ctx, roomCheckTimeout)
	defer cancel()
	err := callAll(ctx, members, func(member peer) error {
		if err := member.Fits(ctx, store.Write{Entries: entries}); isFull(err) {
			return err
		}
		return nil
	})
	if isFull(err) {
		return err
	}
	return nil
}

// makeRoom purges entries for a write that doesn't fit, and reports whether trying again may help.
func (p *Pool) makeRoom(ctx context.Context, selectEntries purgeSelector) bool {
	purged, err := p.purge(ctx, selectEntries)
	if err != nil {
		klog.ErrorS(err, "Making room failed")
	}
	return purged
}

// explainLackOfRoom adds to a *store.FullError, if deleting entries wouldn't help.
func (v view) explainLackOfRoom(full error) error {
	if obstacle := v.explainKeptTombstones(v.newestSummaries()); obstacle != "" {
		return fmt.Errorf("%w; %s", full, obstacle)
	}
	return full
}
