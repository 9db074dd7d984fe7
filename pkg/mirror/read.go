package mirror

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// Answer is the result of a lookup. An unconfirmed one is always a value: it never proves that there is none.
type Answer struct {
	// Entry is a tombstone if the path is proven deleted, and nil if it was never written.
	Entry   *entry.Entry
	StoreID store.ID
	// Unconfirmed says why a newer version might exist. It is empty if the version is on a majority.
	Unconfirmed string
	// Transient is set, even beside an error, if a majority seems present and yet the answer is not certain.
	// Asking again may then help without any token's state having changed.
	Transient bool
}

// Get looks up one path. It fails with ErrUnavailable if the answer is unknown.
func (p *Pool) Get(ctx context.Context, path string) (Answer, error) {
	answer, err := p.get(ctx, path)
	if err != nil || answer.Unconfirmed != "" {
		v := p.view()
		answer.Transient = v.writer == nil || len(v.voters) >= v.quorum() && !v.blank()
	}
	return answer, err
}

func (p *Pool) get(ctx context.Context, path string) (Answer, error) {
	return withView(ctx, p, func(v view) (Answer, error) {
		paths := []string{path}
		r, err := v.readMajority(ctx, paths)
		switch {
		case v.blank() && !errors.As(err, new(*store.EpochError)):
			err = v.unavailable(nil)
		case err == nil && v.founded() && (r.copies[0] < v.quorum() || p.isDoubtful(path)):
			var settled reading
			if settled, err = p.writeBack(ctx, paths); settled.voters > 0 {
				r = settled
			}
		}
		answer := Answer{Entry: r.entries[0], StoreID: v.StoreID}
		if err == nil || !answer.Entry.Live() || errors.As(err, new(*store.EpochError)) {
			return answer, err
		}
		answer.Unconfirmed = err.Error()
		return answer, nil
	})
}

// writeBack puts what a majority's answers come to on a majority, so that no later read can return less.
// It takes a writer's turn, lest it confirm a failed write that the next one is about to ignore.
func (p *Pool) writeBack(ctx context.Context, paths []string) (reading, error) {
	return withTurn(ctx, p, paths, func(v view) (reading, error) {
		r, err := v.readMajority(ctx, paths)
		if err == nil {
			err = p.confirm(ctx, v, r)
		}
		return r, err
	})
}

// confirm writes back those of r's entries that aren't known to be on a majority.
func (p *Pool) confirm(ctx context.Context, v view, r reading) error {
	var w store.Write
	for i, e := range r.entries {
		if r.copies[i] < v.quorum() {
			w.Entries = append(w.Entries, e)
		}
	}
	if len(w.Entries) == 0 || !v.founded() {
		return nil
	}
	return p.writeMajority(ctx, v, w)
}

// Listing is the entries that start with a prefix, sorted by path.
type Listing struct {
	Entries     []entry.Summary
	Unconfirmed string
}

// List answers from the agents' streams, with no call to them.
func (p *Pool) List(ctx context.Context, prefix string) (Listing, error) {
	v, err := p.current(ctx)
	if err != nil {
		return Listing{}, err
	}
	if len(v.voters) == 0 {
		return Listing{}, v.unavailable(nil)
	}
	var listing Listing
	if len(v.voters) < v.quorum() {
		listing.Unconfirmed = v.unavailable(nil).Error()
	}
	newest := newest(indexes(v.voters))
	for _, path := range slices.Sorted(maps.Keys(newest)) {
		if s := newest[path]; strings.HasPrefix(path, prefix) && !s.Deleted && !entry.Reserved(path) {
			listing.Entries = append(listing.Entries, s)
		}
	}
	return listing, nil
}

// Dump is the whole store at one moment.
type Dump struct {
	// Entries are sorted by path. Tombstones appear only if they have conflicts.
	Entries []*entry.Entry
	StoreID store.ID
	// Version is higher than that of every entry, and lower than any written later.
	Version     entry.Version
	Unconfirmed string
}

// Dump reads the paths that wanted accepts, while no write is under way.
func (p *Pool) Dump(ctx context.Context, wanted func(entry.Summary) bool) (Dump, error) {
	p.gate.Lock()
	defer p.gate.Unlock()
	return withView(ctx, p, func(v view) (Dump, error) {
		var paths []string
		for path, s := range newest(indexes(v.voters)) {
			if !entry.Reserved(path) && wanted(s) {
				paths = append(paths, path)
			}
		}
		slices.Sort(paths)
		r, err := v.readMajority(ctx, paths)
		if r.voters == 0 || errors.As(err, new(*store.EpochError)) {
			return Dump{}, err
		}
		dump := Dump{StoreID: v.StoreID, Version: v.writer.Next()}
		if err != nil {
			dump.Unconfirmed = fmt.Sprint(err)
		}
		dump.Entries = slices.DeleteFunc(r.entries, func(e *entry.Entry) bool { return e == nil || e.Deleted && len(e.Conflicts) == 0 })
		return dump, nil
	})
}

type index = map[string]entry.Summary

func indexes(peers []peer) []index {
	all := make([]index, len(peers))
	for i, t := range peers {
		all[i] = t.Index()
	}
	return all
}

// newest returns the highest version of each path.
func newest(indexes []index) index {
	all := index{}
	for _, one := range indexes {
		for path, s := range one {
			known, ok := all[path]
			if order := s.Version.Compare(known.Version); !ok || order > 0 || order == 0 && s.Conflicts > known.Conflicts {
				all[path] = s
			}
		}
	}
	return all
}
