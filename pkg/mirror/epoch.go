package mirror

import (
	"context"
	"errors"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// A read tells an agent our epoch, but only a commit puts it on the token. An agent that restarted between our read and
// our write would take a deposed leader's write again, and ours would then hide that one. So a write builds only on
// what was read from tokens that hold our epoch. That costs each token one more commit, at a leader's first write.

// readFunc reads all of the paths from one peer.
type readFunc func(ctx context.Context, v view, from peer, paths []string) ([]*entry.Entry, error)

// lacksEpoch is false for an agent of the first release, which can't be asked for a commit that changes no entry.
func (v view) lacksEpoch(member peer) bool {
	return member.generation() != 0 && member.state.Store.Epoch < v.writer.Epoch()
}

// majorityHoldsEpoch is true from a leader's first write on.
func (v view) majorityHoldsEpoch() bool {
	return len(v.voters)-len(filter(v.voters, v.lacksEpoch)) >= v.quorum()
}

// storeEpochAndRead is the readFunc of a write.
func (p *Pool) storeEpochAndRead(ctx context.Context, v view, member peer, paths []string) ([]*entry.Entry, error) {
	if err := p.storeEpoch(ctx, v, member); err != nil {
		return nil, err
	}
	return readAll(ctx, v, member, paths)
}

// storeEpoch has a member commit our epoch, unless it has already.
func (p *Pool) storeEpoch(ctx context.Context, v view, member peer) error {
	// The first try commits nothing if the token is further on than we knew. Its answer says how far.
	const maxTries = 2
	for tries := 0; v.lacksEpoch(member); tries++ {
		if tries == maxTries {
			return errors.New("another leader is still writing to the token")
		}

		// Raising the generation forces a commit, which a higher epoch alone doesn't.
		err := p.writeTo(ctx, v, member, store.Write{SkipToGeneration: member.generation() + 1})
		// A token with no room even for this must still get the deletion that may free some.
		if isFull(err) {
			return nil
		}
		if err != nil {
			return err
		}

		// The token's id stays that of the view, so that no other token at this agent is written to.
		latest := member.State().Store
		member.state.Store.Epoch = latest.Epoch
		member.state.Store.Generation = max(member.generation(), latest.Generation)
	}
	return nil
}
