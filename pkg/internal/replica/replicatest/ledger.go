package replicatest

import (
	"context"
	"sync"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// Ledger is a mirror.Ledger for pools that always lead. The zero value is ready to use.
type Ledger struct {
	mu         sync.Mutex
	epoch      uint64
	membership store.Membership
}

// TakeEpoch implements mirror.Ledger.
func (l *Ledger) TakeEpoch(_ context.Context, above uint64) (uint64, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.epoch = max(l.epoch, above) + 1
	return l.epoch, nil
}

// SaveMembership implements mirror.Ledger.
func (l *Ledger) SaveMembership(_ context.Context, m store.Membership) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.membership = m
	return nil
}

// Membership returns what was last saved.
func (l *Ledger) Membership() store.Membership {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.membership
}
