package mirror

import (
	"context"
	"errors"
	"maps"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/delivered"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/replica"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/reserved"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

var (
	// ErrUnavailable marks a request that may succeed once a token returns. Its text says which.
	ErrUnavailable = errors.New("the store is unavailable")
	// ErrRefused marks a request that would lose data or can't be met.
	ErrRefused = errors.New("refused")
	// ErrInDoubt marks a failed write that some members may hold. It comes together with the cause.
	ErrInDoubt = errors.New("the write may or may not have been applied")
)

// Ledger is the cluster's record of the pool, which outlives a leader.
type Ledger interface {
	// TakeEpoch returns an epoch that is higher than above, and than any taken before. It fails unless we lead.
	TakeEpoch(ctx context.Context, above uint64) (uint64, error)
	// SaveMembership records the members.
	SaveMembership(ctx context.Context, m store.Membership) error
}

// Pool is the tokens of one HSMDevice.
type Pool struct {
	ledger   Ledger
	clock    clock
	prefixes reserved.Prefixes

	// The package's documentation says what these locks guard, and in which order to take them.
	keyPaths    pathLocks
	maintenance rwLock
	paths       pathLocks
	gate        rwLock
	refreshing  rwLock

	// pendingWrites counts the calls that are writing to a member. Some go on after a majority has answered.
	pendingWrites pendingCalls
	snapshots     snapshotTracker
	failures      maintenanceFailures

	// mu guards the fields below it.
	mu sync.Mutex
	// replicas is by the agent's name. An agent that can't be dialled yet has a nil one.
	replicas   map[string]replica.Replica
	membership store.Membership
	// writer issues the versions of our epoch. It is nil until we have taken one.
	writer *entry.Writer
	// lastAgents says which agent last served each token.
	lastAgents map[store.ID]string
	// staleAgents were seen with a token that another agent was serving, so their memory may be out of date.
	staleAgents sets.Set[string]
	// generations has the highest generation that has been seen of each member.
	generations map[store.ID]uint64
	// deliveries says what the cluster has taken from the tokens.
	deliveries delivered.Source
	// firstCandidateSeen is when a pool without a store first saw a token that has one.
	firstCandidateSeen time.Time
	// inUse is set once the store has been seen to hold a path of a user's.
	inUse bool
	// servingPlain is set once tokens that hold only the plain layout have answered for the store.
	servingPlain bool
	// inDoubt holds the paths whose last write failed. Such a write may be on a minority, and may yet appear.
	inDoubt sets.Set[string]
	// revisions is nil until SetRevisions is called.
	revisions *int
}

// New returns a pool that starts from the ledger's record of the members, and of the agent that last served each.
func New(ledger Ledger, membership store.Membership, lastAgents map[store.ID]string) *Pool {
	p := &Pool{
		ledger:      ledger,
		clock:       realClock{},
		prefixes:    reserved.All,
		maintenance: newRWLock("a repair or a change of members"),
		gate:        newRWLock("an earlier write or a change of members"),
		refreshing:  newRWLock("an update of the pool's epoch or members"),
		membership:  membership,
		lastAgents:  map[store.ID]string{},
		generations: map[store.ID]uint64{},
		deliveries:  func() delivered.Record { return nil },
		staleAgents: sets.New[string](),
		inDoubt:     sets.New[string](),
	}
	maps.Copy(p.lastAgents, lastAgents)
	return p
}

// SetDeliveries tells the pool where to find what the cluster has delivered from its tokens.
func (p *Pool) SetDeliveries(source delivered.Source) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.deliveries = source
}

// SetReplicas says which agents there are, by name. One that can't be dialled yet is nil.
func (p *Pool) SetReplicas(replicas map[string]replica.Replica) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.replicas = maps.Clone(replicas)
}

// SetLinks is SetReplicas for connections to real agents.
func (p *Pool) SetLinks(links map[string]*agent.Link) {
	replicas := make(map[string]replica.Replica, len(links))
	for name, link := range links {
		if link == nil {
			// A nil pointer would make an interface that is not nil.
			replicas[name] = nil
		} else {
			replicas[name] = link
		}
	}
	p.SetReplicas(replicas)
}
