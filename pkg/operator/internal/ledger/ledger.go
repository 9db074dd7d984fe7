// Package ledger writes the fields of an HSMPool's status that the next leader must know: the epoch, the store's
// identity and list of members, the records of PINs, an admin's lock, and the last backup. The PoolStatus controller
// derives every other field, including the details of each member.
package ledger

import (
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	hsmclient "github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/generated/clientset/versioned/typed/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/lease"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/update"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// Ledger writes to one HSMPool, and fails once that has been replaced. It is a mirror.Ledger.
type Ledger struct {
	client hsmclient.HSMPoolsGetter
	lease  *lease.Checker
	pool   *v1alpha1.HSMPool
}

// New returns the ledger of pool.
func New(client hsmclient.HSMPoolsGetter, lease *lease.Checker, pool *v1alpha1.HSMPool) *Ledger {
	return &Ledger{client: client, lease: lease, pool: pool}
}

// TakeEpoch stores and returns an epoch that is higher than above, and than any taken before.
func (l *Ledger) TakeEpoch(ctx context.Context, above uint64) (uint64, error) {
	if above >= math.MaxInt64 {
		return 0, fmt.Errorf("a token claims the impossible epoch %d", above)
	}
	var epoch uint64
	err := l.updateAsLeader(ctx, func(status *v1alpha1.HSMPoolStatus) {
		status.Epoch = max(status.Epoch, int64(above)) + 1 //nolint:gosec // It was checked above.
		epoch = uint64(status.Epoch)                       //nolint:gosec // It is positive.
	})
	return epoch, err
}

// SaveMembership stores the list of members. A member that stays keeps its details.
func (l *Ledger) SaveMembership(ctx context.Context, membership store.Membership) error {
	return l.updateAsLeader(ctx, func(status *v1alpha1.HSMPoolStatus) {
		previous := map[string]v1alpha1.PoolMember{}
		for _, member := range status.Members {
			previous[member.ID] = member
		}

		status.StoreID = membership.StoreID.String()
		status.MembersVersion = membership.Version.String()
		status.Members = nil
		for _, id := range membership.Members {
			member := previous[id.String()]
			member.ID = id.String()
			status.Members = append(status.Members, member)
		}
	})
}

// UpdatePINs replaces the records of PINs with what change returns. Change may run more than once.
func (l *Ledger) UpdatePINs(ctx context.Context, change func(v1alpha1.HSMPoolStatus) []v1alpha1.PINRecord) error {
	return l.updateAsLeader(ctx, func(status *v1alpha1.HSMPoolStatus) {
		status.PINs = change(*status)
	})
}

// SetLocked stores whether an admin has locked the tokens.
func (l *Ledger) SetLocked(ctx context.Context, locked bool) error {
	return l.updateAsLeader(ctx, func(status *v1alpha1.HSMPoolStatus) { status.Locked = locked })
}

// RecordBackup notes that everything up to version has been backed up. That is true whoever leads.
func (l *Ledger) RecordBackup(ctx context.Context, version entry.Version, now time.Time) error {
	return update.PoolStatus(ctx, l.client, l.pool, func(status *v1alpha1.HSMPoolStatus) error {
		status.Backup = &v1alpha1.BackupRecord{Time: metav1.NewTime(now), Version: version.String()}
		return nil
	})
}

// updateAsLeader checks the Lease between reading the status and writing it. So a deposed leader's write either fails
// or comes before its successor's first.
func (l *Ledger) updateAsLeader(ctx context.Context, change func(*v1alpha1.HSMPoolStatus)) error {
	return update.PoolStatus(ctx, l.client, l.pool, func(status *v1alpha1.HSMPoolStatus) error {
		change(status)
		return l.lease.CheckLeading(ctx)
	})
}

// ReadMembership returns what SaveMembership has stored in pool, and the agent that last served each member.
func ReadMembership(pool *v1alpha1.HSMPool) (store.Membership, map[store.ID]string, error) {
	var membership store.Membership
	var errs []error
	if pool.Status.StoreID != "" {
		storeID, idErr := store.ParseID(pool.Status.StoreID)
		version, versionErr := entry.ParseVersion(pool.Status.MembersVersion)
		membership = store.Membership{StoreID: storeID, Version: version}
		errs = append(errs, idErr, versionErr)
	}

	lastAgents := map[store.ID]string{}
	for _, member := range pool.Status.Members {
		id, err := store.ParseID(member.ID)
		errs = append(errs, err)
		membership.Members = append(membership.Members, id)
		lastAgents[id] = member.Agent
	}

	if err := errors.Join(errs...); err != nil {
		return store.Membership{}, nil, fmt.Errorf("the status of HSMPool %s is malformed; "+
			"delete the HSMPool, and it is rebuilt from the tokens: %w", pool.Name, err)
	}
	return membership, lastAgents, nil
}

// ReadGenerations returns how far each member was last seen to have come.
func ReadGenerations(pool *v1alpha1.HSMPool) map[store.ID]uint64 {
	generations := map[store.ID]uint64{}
	for _, member := range pool.Status.Members {
		if id, err := store.ParseID(member.ID); err == nil && member.Generation > 0 {
			generations[id] = uint64(member.Generation)
		}
	}
	return generations
}
