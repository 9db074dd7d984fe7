package tokenclaims

import (
	"cmp"
	"slices"

	"k8s.io/client-go/tools/cache"
	"k8s.io/utils/ptr"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// profilesWithOwnSerial names the kinds of token that each have a serial of their own. Pico HSMs and TPMs don't.
var profilesWithOwnSerial = []string{"SmartCard-HSM", "SoftHSM", "YubiHSM"}

// identity is what is known of an agent's token. A zero field is unknown.
type identity struct {
	// id is known only once the token has been written to and unlocked.
	id     store.ID
	serial string
	label  string
	slot   *uint
}

// claim is one agent's claim on the token that it sees, or last saw.
type claim struct {
	device cache.ObjectName
	route  route
	token  identity

	// seenAt and identifiedAt are when the agent first saw the token, and when it learnt its id, on the arbiter's
	// counter. An agent claims nothing while seenAt is zero.
	seenAt, identifiedAt uint64

	// owner is the other HSMDevice that the token belongs to, if there is one.
	owner *cache.ObjectName
	// stale is set while the agent's memory may lack what the owner has written.
	stale bool
	// rerouted is set when the route has changed, until the agent has been restarted with the new one.
	rerouted bool
	// released is set once the agent is no longer one of its device's.
	released bool
}

// observe takes in an agent's state, and reports whether that has changed the claim. Now is the arbiter's counter.
func (c *claim) observe(state agent.State, now uint64) (changed bool) {
	switch state.Phase {
	case agent.Locked:
		// It will read the token afresh.
		c.stale = false
		return c.identify(state, now)
	case agent.Unlocked:
		return c.identify(state, now)
	case agent.Absent, agent.Blank:
		return c.withdrawIfRefused()
	case "", agent.Unreachable:
		return c.restart()
	default:
		return false
	}
}

// identify notes what a locked or unlocked token shows of itself.
func (c *claim) identify(state agent.State, now uint64) (changed bool) {
	seen := identity{id: c.token.id, label: state.Token.Label, slot: new(state.Token.SlotID)}
	if slices.Contains(profilesWithOwnSerial, state.Profile) {
		seen.serial = state.Token.Serial
	}

	swapped := seen.serial != "" && c.token.serial != "" && seen.serial != c.token.serial
	if swapped || c.seenAt == 0 {
		c.seenAt = now
		seen.id = store.ID{}
	}
	// A refused agent that is unlocked may notice the owner's first write before the owner's agent reports it.
	refusedWithoutID := c.owner != nil && !c.token.hasID()
	if showsID(state) && !refusedWithoutID {
		seen.id = state.Store.TokenID
	}
	if seen.id != c.token.id {
		c.identifiedAt = now
	}

	changed = !seen.equal(c.token)
	c.token = seen
	return changed
}

// showsID reports whether a state has the token's id, or shows that there is none yet. Damage may hide it.
func showsID(state agent.State) bool {
	return state.Phase == agent.Unlocked && (len(state.Store.Damage) == 0 || state.Store.TokenID != store.ID{})
}

// restart notes that the agent may be a new process. With a new route, it may have another token.
func (c *claim) restart() (changed bool) {
	if !c.rerouted {
		return false
	}
	c.rerouted = false
	return c.withdrawIfRefused()
}

// withdrawIfRefused forgets a token that belongs to another device, so that the agent's next one is judged afresh.
// A token's owner never forgets it, and so keeps it through a replug or a restart.
func (c *claim) withdrawIfRefused() (changed bool) {
	if c.owner == nil {
		return false
	}
	c.token = identity{}
	c.seenAt = 0
	return true
}

func (i identity) equal(other identity) bool {
	return i.id == other.id && i.serial == other.serial && i.label == other.label && ptr.Equal(i.slot, other.slot)
}

func (i identity) mayShareSlot(other identity) bool {
	return i.slot == nil || other.slot == nil || *i.slot == *other.slot
}

func (i identity) hasID() bool {
	return i.id != store.ID{}
}

// sameToken reports whether two agents see one token. A copy of a token can't be told from it.
func sameToken(a, b *claim) bool {
	if a.token.hasID() && b.token.hasID() {
		return a.token.id == b.token.id
	}

	// The rest needs no login.
	sameSlot := a.token.mayShareSlot(b.token)
	if a.token.serial != "" && a.token.serial == b.token.serial && sameSlot {
		return true
	}
	if a.route.module == "" || a.route.module != b.route.module {
		return false
	}
	return a.route.selector == b.route.selector || sameSlot && a.token.label == b.token.label
}

// bySeniority sorts first the claim that wins. An agent that has read the token's id beats one that has not.
func bySeniority(a, b *claim) int {
	switch {
	case a.token.hasID() && b.token.hasID():
		return cmp.Compare(a.identifiedAt, b.identifiedAt)
	case a.token.hasID():
		return -1
	case b.token.hasID():
		return 1
	default:
		return cmp.Compare(a.seenAt, b.seenAt)
	}
}

// assignOwners sets each claim's owner, and returns the claims for which that has changed.
func assignOwners(claims []*claim) (changed []*claim) {
	slices.SortFunc(claims, bySeniority)

	var granted []*claim
	for _, c := range claims {
		var owner *cache.ObjectName
		if c.seenAt != 0 {
			// Two agents of one device may share a token, since their pool writes through only one.
			rival := slices.IndexFunc(granted, func(other *claim) bool {
				return other.device != c.device && sameToken(c, other)
			})
			if rival >= 0 {
				owner = &granted[rival].device
			} else {
				granted = append(granted, c)
			}
		}

		if !ptr.Equal(owner, c.owner) {
			c.owner = owner
			changed = append(changed, c)
		}
	}
	return changed
}
