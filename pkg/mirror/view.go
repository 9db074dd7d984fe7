package mirror

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/delivered"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/replica"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/reserved"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// peer is an agent, with the state that it reported at one moment. Its token need not be a member.
type peer struct {
	// Replica is nil while the agent can't be dialled.
	replica.Replica
	name  string
	state agent.State
}

func newPeer(name string, r replica.Replica) peer {
	if r == nil {
		return peer{name: name, state: agent.State{Phase: agent.Unreachable, Message: "its agent is not running"}}
	}
	return peer{Replica: r, name: name, state: r.State()}
}

func (p peer) tokenID() store.ID {
	return p.state.Store.TokenID
}

// membership is the store and the list of members that the token itself records.
func (p peer) membership() store.Membership {
	return p.state.Store.Membership
}

// readable reports whether the token is unlocked and not damaged.
func (p peer) readable() bool {
	return p.state.Phase == agent.Unlocked && len(p.state.Store.Damage) == 0
}

// mayHideData reports whether there may be a token whose content we can't see, such as a locked one.
func (p peer) mayHideData() bool {
	return !p.readable() && p.state.Phase != agent.Absent && p.state.Phase != agent.Blank
}

// unprepared reports whether we have never written to the token. It has no id yet, but may hold the plain layout.
func (p peer) unprepared() bool {
	return p.readable() && p.tokenID() == store.ID{}
}

// holdsUserPaths reports whether the token has an entry, a key or a tombstone that is not the operator's own.
func (p peer) holdsUserPaths() bool {
	return p.Len() > len(p.Summaries(entry.ReservedPrefix)) || len(p.Summaries(reserved.Key.Path)) > 0
}

// filter returns the peers that keep accepts.
func filter(peers []peer, keep func(peer) bool) []peer {
	return slices.DeleteFunc(slices.Clone(peers), func(p peer) bool { return !keep(p) })
}

func hasToken(peers []peer, id store.ID) bool {
	return slices.ContainsFunc(peers, func(p peer) bool { return p.tokenID() == id })
}

func hasAgent(peers []peer, name string) bool {
	return slices.ContainsFunc(peers, func(p peer) bool { return p.name == name })
}

// view is the pool at one moment. An operation decides everything from one view, and needs no lock to read it.
type view struct {
	store.Membership
	writer *entry.Writer
	clock  clock

	// peers is every agent, sorted by name.
	peers []peer
	// present are the members that can be read, with one agent for each.
	// Until the store is created, they are the unprepared tokens.
	present []peer
	// voters are the present members that count towards a majority. A salvaged one doesn't until it is refilled.
	voters []peer
	// duplicates are agents that see a member which another agent serves.
	duplicates []peer
	// outdated are members that are older copies of themselves. They are neither read nor written.
	outdated []peer

	// These are copies of the pool's fields of the same names.
	lastAgents         map[store.ID]string
	staleAgents        sets.Set[string]
	generations        map[store.ID]uint64
	deliveries         delivered.Source
	firstCandidateSeen time.Time
	inUse              bool
	servingPlain       bool
	revisions          *int
}

// view takes a snapshot of the pool. It changes nothing and calls no agent.
func (p *Pool) view() view {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.viewLocked()
}

func (p *Pool) viewLocked() view {
	v := view{
		Membership:         p.membership,
		writer:             p.writer,
		clock:              p.clock,
		lastAgents:         maps.Clone(p.lastAgents),
		staleAgents:        p.staleAgents.Clone(),
		generations:        maps.Clone(p.generations),
		deliveries:         p.deliveries,
		firstCandidateSeen: p.firstCandidateSeen,
		servingPlain:       p.servingPlain,
		revisions:          p.revisions,
	}
	for _, name := range slices.Sorted(maps.Keys(p.replicas)) {
		v.peers = append(v.peers, newPeer(name, p.replicas[name]))
	}

	members := filter(v.peers, v.holdsStore)
	slices.SortStableFunc(members, v.byRightToServe)
	for _, member := range members {
		id := member.tokenID()
		switch {
		// Unprepared tokens all have the zero id, and are not duplicates of each other.
		case v.storeExists() && (hasToken(v.present, id) || hasToken(v.outdated, id)):
			v.duplicates = append(v.duplicates, member)
		case v.isOutdated(member):
			v.outdated = append(v.outdated, member)
		default:
			v.present = append(v.present, member)
		}
	}
	v.voters = filter(v.present, func(m peer) bool { return !m.state.Store.Incomplete })
	v.inUse = p.inUse || slices.ContainsFunc(v.present, peer.holdsUserPaths)
	return v
}

// byRightToServe decides between two agents that see the same member.
// The one that has been serving it goes on, since only its memory is sure to be up to date. Else the newer copy wins.
func (v view) byRightToServe(a, b peer) int {
	rank := func(p peer) int {
		switch {
		case v.isOutdated(p):
			return 2
		case v.lastAgents[p.tokenID()] != p.name:
			return 1
		}
		return 0
	}
	return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(b.generation(), a.generation()))
}

// storeExists is false until the first write creates the store, or a token brings one.
func (v view) storeExists() bool {
	return v.StoreID != store.ID{}
}

// holdsStore reports whether p's token can answer for the store.
func (v view) holdsStore(p peer) bool {
	if !v.storeExists() {
		return p.unprepared()
	}
	isMember := v.Has(p.tokenID()) && p.membership().StoreID == v.StoreID
	return p.readable() && isMember && !v.diverged(p)
}

// diverged reports whether p has a newer list of members that has dropped a majority of ours.
// A forced recovery in another cluster does that. Following it would lose the writes that our members have taken since.
func (v view) diverged(p peer) bool {
	theirs := p.membership()
	if !v.storeExists() || theirs.StoreID != v.StoreID || theirs.Version.Compare(v.Version) <= 0 {
		return false
	}
	kept := 0
	for _, id := range v.Members {
		if theirs.Has(id) {
			kept++
		}
	}
	return kept < v.quorum()
}

// quorum is how many voters make an answer certain.
// Until the store is created, nothing says who the members are, so every agent must be heard.
func (v view) quorum() int {
	if !v.storeExists() {
		return max(len(v.peers), 1)
	}
	return majority(len(v.Members))
}

func majority(members int) int {
	return members/2 + 1
}

func (v view) hasQuorum() bool {
	return len(v.voters) >= v.quorum()
}

// votersHoldEveryWrite reports whether too few members are missing to form a majority by themselves.
// Each acknowledged write is then on at least one voter. With an even number of members, half of them are enough.
func (v view) votersHoldEveryWrite() bool {
	missing := len(v.Members) - len(v.voters)
	return v.storeExists() && missing < v.quorum()
}

// blank reports whether no user has written anything yet; the operator's own entries don't count.
// That doesn't prove that a path is absent, since the real store may be on a token that isn't plugged in, or in a backup.
func (v view) blank() bool {
	return !v.inUse
}
