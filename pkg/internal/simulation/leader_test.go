package simulation

import (
	"context"
	"errors"
	"fmt"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/replica"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/replica/replicatest"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

const (
	apiServer = "the API server"
	// keptRevisions is low, so that records are also dropped in a short run.
	keptRevisions = 2
)

var errDeposed = errors.New("another replica holds the Lease")

// leader is one process of the operator. It may go on running after it has lost the Lease.
type leader struct {
	name  string
	world *world
	pool  *mirror.Pool
	links []namedLink

	running context.Context
	kill    context.CancelFunc
}

type namedLink struct {
	*replicatest.Link
	agentName string
}

// electLeader starts a new process, which knows only what the cluster holds, and gives it the Lease.
func (w *world) electLeader(generations map[store.ID]uint64) {
	l := &leader{name: fmt.Sprint("leader-", len(w.leaders)), world: w}
	l.running, l.kill = context.WithCancel(context.Background())
	l.pool = mirror.New(l, w.ledger.Membership(), nil)
	l.pool.SetGenerations(generations)
	l.pool.SetRevisions(keptRevisions)
	l.pool.SetDeliveries(w.history.deliveries)

	for _, a := range w.agents {
		l.connect(a)
	}
	if w.stranger != nil {
		l.connect(*w.stranger)
	}
	w.leaders = append(w.leaders, l)
}

func (l *leader) connect(a namedAgent) {
	link := a.LaggingLinkOver(route{network: &l.world.network, from: l, to: a.name})
	l.links = append(l.links, namedLink{Link: link, agentName: a.name})

	replicas := map[string]replica.Replica{}
	for _, link := range l.links {
		replicas[link.agentName] = link.Link
	}
	l.pool.SetReplicas(replicas)
}

func (w *world) leaseHolder() *leader {
	return w.leaders[len(w.leaders)-1]
}

func (l *leader) refreshLinks() {
	for _, link := range l.links {
		link.Refresh()
	}
}

// TakeEpoch implements mirror.Ledger.
func (l *leader) TakeEpoch(ctx context.Context, above uint64) (uint64, error) {
	var epoch uint64
	err := l.updateLedger(ctx, func() (err error) {
		epoch, err = l.world.ledger.TakeEpoch(ctx, above)
		return err
	})
	if err != nil {
		return 0, err
	}
	return epoch, nil
}

// SaveMembership implements mirror.Ledger.
func (l *leader) SaveMembership(ctx context.Context, m store.Membership) error {
	return l.updateLedger(ctx, func() error { return l.world.ledger.SaveMembership(ctx, m) })
}

// updateLedger is a write to the HSMPool's status, which only the holder of the Lease can make.
func (l *leader) updateLedger(ctx context.Context, update func() error) error {
	outcome := errDeposed
	serve := func() {
		if l.world.leaseHolder() == l {
			outcome = update()
		}
	}
	answer := func() {}

	toAPIServer := route{network: &l.world.network, from: l, to: apiServer}
	if err := toAPIServer.Call(ctx, replicatest.Other, serve, answer); err != nil {
		return err
	}
	return outcome
}
