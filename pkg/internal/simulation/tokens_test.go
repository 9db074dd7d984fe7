package simulation

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

// tombstone is a deletion that a member holds.
type tombstone struct {
	holder  namedAgent
	path    string
	version entry.Version
}

// checkTokens looks inside the tokens after a step.
// A client would notice these faults only if it happened to read the very members that have them before the next repair.
func (w *world) checkTokens() error {
	voters := w.votingCopies()
	// The order decides which of several faults is reported.
	slices.SortFunc(voters, func(a, b namedAgent) int { return cmp.Compare(a.name, b.name) })

	err := cmp.Or(w.checkDurability(voters), w.checkPurges(voters))
	w.tombstones = tombstonesOf(voters)
	return err
}

// checkDurability requires that no majority lacks the last key that was acknowledged.
func (w *world) checkDurability(voters []namedAgent) error {
	key, found := w.history.lastKey()
	if !found {
		return nil
	}
	membership := w.ledger.Membership()

	lacking := 0
	for _, a := range voters {
		if !hasKey(a.Entries()[growingPath], key) {
			lacking++
		}
	}
	if lacking > len(membership.Members)/2 {
		return fmt.Errorf("%d of %d members lack the acknowledged key %s", lacking, len(membership.Members), key)
	}
	return nil
}

// checkPurges requires that no member drops a tombstone while another still has the value that it deleted.
func (w *world) checkPurges(voters []namedAgent) error {
	for _, t := range w.tombstones {
		if !slices.Contains(voters, t.holder) || t.holder.Entries()[t.path] != nil {
			continue
		}
		for _, a := range voters {
			if e := a.Entries()[t.path]; e.Live() && e.Version.Compare(t.version) < 0 {
				return fmt.Errorf("%s dropped the tombstone of %q, whose value %s still has", t.holder.name, t.path, a.name)
			}
		}
	}
	return nil
}

func tombstonesOf(voters []namedAgent) []tombstone {
	var found []tombstone
	for _, a := range voters {
		entries := a.Entries()
		for _, path := range registerPaths {
			if e := entries[path]; e != nil && !e.Live() {
				found = append(found, tombstone{holder: a, path: path, version: e.Version})
			}
		}
	}
	return found
}
