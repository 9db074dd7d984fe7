package simulation

import (
	"context"
	"maps"
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/replica/replicatest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// image is an earlier copy of an agent's token.
type image struct {
	replicatest.Image
	of         namedAgent
	tokenID    store.ID
	generation uint64
}

func (w *world) takeImage() {
	a := pick(w, w.agents)
	status := a.Status()
	if w.image != nil || !w.ledger.Membership().Has(status.TokenID) {
		return
	}
	w.log("%s: an image is taken at generation %d", a.name, status.Generation)
	w.image = &image{Image: a.TakeImage(), of: a, tokenID: status.TokenID, generation: status.Generation}
}

// restoreImage puts a token back to its image, which takes a restart of its agent.
func (w *world) restoreImage() {
	if w.prepareToUseImage() {
		w.log("%s: restored from its image", w.image.of.name)
		w.network.breakCallsTo(w.image.of.name)
		w.image.of.Restore(w.image.Image)
	}
}

// plugInClone gives the image to an agent of its own, beside the original.
func (w *world) plugInClone() {
	if w.prepareToUseImage() {
		w.log("a clone of %s is plugged in", w.image.of.name)
		clone := w.addAgent("clone")
		clone.Restore(w.image.Image)
	}
}

// prepareToUseImage keeps to the limits that docs/recovery.md states: the pool knows an older copy only by having
// seen the token at a higher generation. It reports whether the image may be used now.
func (w *world) prepareToUseImage() bool {
	if w.image == nil || w.lostACopy {
		return false
	}
	// A forced adoption that is under way might accept the older copy as it is.
	if w.tasks.count(adminTask) > 0 {
		return false
	}
	if w.knownGenerations()[w.image.tokenID] <= w.image.generation {
		return false
	}
	w.killDeposedLeaders()
	w.lostACopy = true
	return true
}

// knownGenerations stands for the HSMPool's status, to which the holder of the Lease writes what it has seen.
func (w *world) knownGenerations() map[store.ID]uint64 {
	return w.leaseHolder().pool.Generations()
}

// votingCopies returns the newest copy of each member, unless the pool doesn't count that copy.
func (w *world) votingCopies() []namedAgent {
	known := w.knownGenerations()
	newest := map[store.ID]namedAgent{}
	for _, a := range w.agents {
		status := a.Status()
		other, found := newest[status.TokenID]
		if w.ledger.Membership().Has(status.TokenID) && (!found || status.Generation > other.Status().Generation) {
			newest[status.TokenID] = a
		}
	}

	return slices.DeleteFunc(slices.Collect(maps.Values(newest)), func(a namedAgent) bool {
		status := a.Status()
		return status.Err() != nil || status.Incomplete || status.Generation < known[status.TokenID]
	})
}

// dealWithCopies does what the pool asks of an admin: it unplugs a second copy of a member, and gives up the deleted
// entries that keep an older copy from being refilled.
func (w *world) dealWithCopies() {
	for _, token := range w.leaseHolder().pool.Tokens() {
		switch token.Role {
		case mirror.RoleDuplicate:
			w.agents[slices.IndexFunc(w.agents, func(a namedAgent) bool { return a.name == token.Name })].Pull()
		case mirror.RoleOutdated:
			_ = w.runAlone("adopt "+token.Name, func(ctx context.Context, l *leader) error {
				return l.pool.Adopt(ctx, token.Name, true)
			})
		}
	}
}
