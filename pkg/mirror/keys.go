package mirror

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/history"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/keys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/reserved"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// KeyListing is some of the store's keys.
type KeyListing struct {
	Keys    keys.Listing
	StoreID store.ID
	// Unconfirmed says why there might be other versions, or fewer. It is empty if each is on a majority.
	Unconfirmed string
}

// Keys lists the keys whose paths start with prefix.
func (p *Pool) Keys(ctx context.Context, prefix string) (KeyListing, error) {
	v, err := p.viewWithVoters(ctx)
	if err != nil {
		return KeyListing{}, err
	}
	return p.listKeys(ctx, v, reserved.Key.Path+prefix)
}

// Key is Keys for one path. As with an entry, it fails with ErrUnavailable unless an absence is certain.
func (p *Pool) Key(ctx context.Context, path string) (KeyListing, error) {
	v, err := p.viewWithVoters(ctx)
	if err != nil {
		return KeyListing{}, err
	}
	listing, err := p.listKeys(ctx, v, keys.EntryPrefix(path))
	if err == nil && len(listing.Keys) == 0 && (!v.hasQuorum() || v.blank()) {
		return KeyListing{}, v.unavailable(nil)
	}
	return listing, err
}

// listKeys answers from the agents' indexes. It reads a version only to put it on a majority, as a lookup would.
// Otherwise people could be given a recipient whose key a failed write has left on one token.
func (p *Pool) listKeys(ctx context.Context, v view, entryPrefix string) (KeyListing, error) {
	indexes := v.indexesUnder(entryPrefix)
	newest := mergeIndexes(indexes)

	var live []string
	for _, path := range slices.Sorted(maps.Keys(newest)) {
		summary := newest[path]
		if v.hasQuorum() && countHolding(indexes, summary) < v.quorum() {
			confirmed, err := withView(ctx, p, func(v view) (readResult, error) { return p.readConfirmed(ctx, v, path) })
			if err != nil {
				return KeyListing{}, err
			}
			summary = confirmed.entries[0].Summary()
		}
		if summary.Path != "" && !summary.Deleted {
			live = append(live, path)
		}
	}
	return KeyListing{Keys: keys.NewListing(live), StoreID: v.StoreID, Unconfirmed: v.whyUnconfirmed()}, nil
}

// ShouldAnswerForKey reports whether the tokens that are present are enough to use a key, or to say that there is none.
// If that fails all the same, trying again may help without any token's state having changed.
func (p *Pool) ShouldAnswerForKey(path string) bool {
	v := p.view()
	isHeld := slices.ContainsFunc(v.keySummaries(), func(s entry.Summary) bool {
		return strings.HasPrefix(s.Path, keys.EntryPrefix(path))
	})
	return isHeld || v.hasQuorum() && !v.blank() || v.writer == nil
}

// KeySummaries returns the entries of the keys' versions, sorted by path. It calls no agent, and waits for no write.
func (p *Pool) KeySummaries() []entry.Summary {
	return p.view().keySummaries()
}

func (v view) keySummaries() []entry.Summary {
	var live []entry.Summary
	for _, summary := range mergeIndexes(v.indexesUnder(reserved.Key.Path)) {
		if _, isKey := keys.ParseEntryPath(summary.Path); isKey && !summary.Deleted {
			live = append(live, summary)
		}
	}
	slices.SortFunc(live, func(a, b entry.Summary) int { return strings.Compare(a.Path, b.Path) })
	return live
}

// indexesUnder returns each voter's index of the paths that start with prefix.
func (v view) indexesUnder(prefix string) []index {
	indexes := make([]index, len(v.voters))
	for i, member := range v.voters {
		indexes[i] = index{}
		for _, summary := range member.Summaries(prefix) {
			indexes[i][summary.Path] = summary
		}
	}
	return indexes
}

func countHolding(indexes []index, summary entry.Summary) int {
	count := 0
	for _, one := range indexes {
		if one[summary.Path] == summary {
			count++
		}
	}
	return count
}

// EditKey changes the key at a path in one commit, and returns it as it is then. No other change to that key comes
// between plan and the commit. Admit is as for Write.
func (p *Pool) EditKey(
	ctx context.Context, path string, plan func(keys.Key) (keys.Edit, error), admit func(history.Edits) error,
) (keys.Key, error) {
	unlock, err := p.keyPaths.lock(ctx, []string{path})
	if err != nil {
		return keys.Key{}, err
	}
	defer unlock()

	v, err := p.viewWithVoters(ctx)
	if err != nil {
		return keys.Key{}, err
	}
	// The plan must see every version. Before there is a store, the write itself makes sure that none is missed.
	if v.storeExists() && !v.hasQuorum() {
		return keys.Key{}, v.unavailable(nil)
	}
	listing, err := p.listKeys(ctx, v, keys.EntryPrefix(path))
	if err != nil {
		return keys.Key{}, err
	}

	current := listing.Keys.Get(path)
	edit, err := plan(current)
	if errors.Is(err, entry.ErrNotFound) && v.blank() {
		return keys.Key{}, v.unavailable(nil)
	}
	if err != nil {
		return keys.Key{}, err
	}
	if changes := edit.Changes(); len(changes) > 0 {
		if _, _, err := p.apply(ctx, changes, update{admit: admit}); err != nil {
			return keys.Key{}, err
		}
	}
	return edit.Apply(current), nil
}

// Unwrap is a keys.Unwrapper. One member's agent does the work, so no key reaches the operator.
// It needs no majority: a file opens with a key or it doesn't, whichever copy of that key is used.
func (p *Pool) Unwrap(ctx context.Context, request keys.UnwrapRequest) ([]keys.FileKey, error) {
	v := p.view()
	capable := filter(v.voters, func(member peer) bool { return member.Capabilities().Unwraps })
	if len(capable) == 0 && len(v.voters) > 0 {
		return nil, fmt.Errorf("%w: the agents are older than the operator, and can't use keys; "+
			"upgrade their image to the operator's version", ErrUnavailable)
	}

	// This also ends the work of the members that weren't first.
	ctx, cancel := p.clock.WithTimeout(ctx, unwrapTimeout)
	defer cancel()
	answers, err := fanOut(ctx, capable, 1, func(member peer) ([]keys.FileKey, error) { return member.Unwrap(ctx, request) })
	switch {
	case len(answers) > 0:
		return answers[0].value, nil
	case err != nil:
		return nil, fmt.Errorf("%w: too few members answered (%w); try again", ErrUnavailable, err)
	}
	return nil, v.unavailable(nil)
}
