// Package mirror keeps one store on several tokens: it reads and writes by majority, and repairs those that fall behind.
package mirror

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

const (
	readTimeout = 5 * time.Second
	// writeTimeout allows for a card that generates a key, or takes a hundred objects at once.
	writeTimeout = 20 * time.Minute
	// defaultReloadTimeout allows several times the minute that a card with 500 entries takes.
	defaultReloadTimeout = 5 * time.Minute
)

var (
	// ErrUnavailable marks a request that may succeed once a token returns. Its text says which.
	ErrUnavailable = errors.New("the store is unavailable")
	// ErrRefused marks an admin's request that would lose data or can't be met.
	ErrRefused = errors.New("refused")
)

// Ledger is the cluster's record of the pool.
type Ledger interface {
	// TakeEpoch returns an epoch that is higher than above, and than any taken before. It fails unless we lead.
	TakeEpoch(ctx context.Context, above uint64) (uint64, error)
	// SaveMembership records the members.
	SaveMembership(ctx context.Context, m store.Membership) error
}

// Pool is the tokens of one HSMDevice.
type Pool struct {
	ledger        Ledger
	reloadTimeout time.Duration

	mu         sync.Mutex
	links      map[string]*agent.Link
	membership store.Membership
	writer     *entry.Writer
	// places remembers where each token was last seen, for messages.
	places map[store.ID]string
	// shadows are agents that were seen with a token that another agent served, and so may be out of date.
	shadows map[string]bool
	// servingPlain is set once tokens that have never been written to have served as the store.
	servingPlain bool
	// doubtful holds the paths whose last write failed, and may yet appear.
	doubtful map[string]bool
	problems map[string]problem

	// settling is held to change the writer or the membership.
	settling sync.Mutex
	// upkeep is held to repair, to change members and to drop tombstones.
	upkeep sync.Mutex
	// gate is shared by users' writes, and held exclusively while all members must stand still.
	gate  sync.RWMutex
	paths pathLocks
	// stragglers counts the writes that go on after a majority has answered.
	stragglers counter
}

// New returns a pool that starts from the ledger's record of the members, and of where they were last seen.
func New(ledger Ledger, membership store.Membership, places map[store.ID]string) *Pool {
	p := &Pool{
		ledger: ledger, reloadTimeout: defaultReloadTimeout, membership: membership, places: map[store.ID]string{},
		shadows: map[string]bool{}, doubtful: map[string]bool{}, problems: map[string]problem{},
	}
	maps.Copy(p.places, places)
	return p
}

// SetLinks says which agents there are, by name. One that can't be dialled yet has a nil link.
func (p *Pool) SetLinks(links map[string]*agent.Link) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.links = maps.Clone(links)
}

// peer is an agent at one moment.
type peer struct {
	name string
	*agent.Link
	state agent.State
}

func (t peer) id() store.ID {
	return t.state.Store.TokenID
}

// readable reports whether the token is unlocked and whole.
func (t peer) readable() bool {
	return t.state.Phase == agent.Unlocked && len(t.state.Store.Damage) == 0
}

// unknown reports whether there may be a token whose content we can't see.
func (t peer) unknown() bool {
	return !t.readable() && t.state.Phase != agent.Absent && t.state.Phase != agent.Blank
}

func (t peer) unprepared() bool {
	return t.readable() && t.id() == store.ID{}
}

// view is the pool at one moment.
type view struct {
	store.Membership
	writer *entry.Writer
	peers  []peer
	// present are the members that can be read, one agent for each. Before the first write they are the unprepared tokens.
	present []peer
	// voters are those of them that have lost nothing.
	voters []peer
	places map[store.ID]string
}

func (p *Pool) view() view {
	p.mu.Lock()
	defer p.mu.Unlock()
	v := view{Membership: p.membership, writer: p.writer}
	for _, name := range slices.Sorted(maps.Keys(p.links)) {
		t := peer{name: name, Link: p.links[name], state: agent.State{Phase: agent.Unreachable, Message: "its agent is not running"}}
		if t.Link != nil {
			t.state = t.State()
		}
		v.peers = append(v.peers, t)
	}
	// Of two agents with one token, the one that has been serving it goes on, since only its memory is up to date.
	var serving, others []peer
	for _, t := range v.peers {
		if v.holds(t) && p.places[t.id()] == t.name {
			serving = append(serving, t)
		} else if v.holds(t) {
			others = append(others, t)
		}
	}
	for _, t := range append(serving, others...) {
		if v.founded() && slices.ContainsFunc(v.present, func(other peer) bool { return other.id() == t.id() }) {
			p.shadows[t.name] = true
			continue
		}
		// Unprepared tokens have no id to be known by.
		if v.present = append(v.present, t); v.founded() {
			p.places[t.id()] = t.name
		}
		if !t.state.Store.Incomplete {
			v.voters = append(v.voters, t)
		}
	}
	v.places = maps.Clone(p.places)
	return v
}

func (v view) founded() bool {
	return v.StoreID != store.ID{}
}

// holds reports whether t can answer for the store.
func (v view) holds(t peer) bool {
	if !v.founded() {
		return t.unprepared()
	}
	return t.readable() && v.Has(t.id()) && t.state.Store.Membership.StoreID == v.StoreID && !v.diverged(t)
}

// quorum is how many voters make an answer certain.
// Before the first write nothing says who the members are, so every agent must be heard.
func (v view) quorum() int {
	if !v.founded() {
		return max(len(v.peers), 1)
	}
	return majority(len(v.Members))
}

func majority(members int) int {
	return members/2 + 1
}

// blank reports whether no token has ever held anything. That proves nothing about any path.
func (v view) blank() bool {
	return !v.founded() && !slices.ContainsFunc(v.present, func(t peer) bool { return t.Len() > 0 })
}
