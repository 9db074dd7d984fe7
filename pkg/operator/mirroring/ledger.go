package mirroring

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// ledger keeps a pool's epoch and members in its HSMPool's status.
type ledger struct {
	cluster *cluster.Cluster
	object  *v1alpha1.HSMPool
}

func newPool(c *cluster.Cluster, object *v1alpha1.HSMPool) (*mirror.Pool, error) {
	status, places := object.Status, map[store.ID]string{}
	var m store.Membership
	var failures []error
	if status.StoreID != "" {
		var idErr, versionErr error
		m.StoreID, idErr = store.ParseID(status.StoreID)
		m.Version, versionErr = entry.ParseVersion(status.MembersVersion)
		failures = append(failures, idErr, versionErr)
	}
	for _, member := range status.Members {
		id, err := store.ParseID(member.ID)
		m.Members, places[id], failures = append(m.Members, id), member.Agent, append(failures, err)
	}
	if err := errors.Join(failures...); err != nil {
		return nil, fmt.Errorf("the status of HSMPool %s is malformed; delete the HSMPool, and it is rebuilt from the tokens: %w", object.Name, err)
	}
	return mirror.New(ledger{cluster: c, object: object}, m, places), nil
}

// update checks the Lease between reading and writing, so a deposed leader's write either fails or precedes its successor's.
func (l ledger) update(ctx context.Context, change func(*v1alpha1.HSMPoolStatus)) error {
	return l.cluster.UpdatePoolStatus(ctx, l.object, func(status *v1alpha1.HSMPoolStatus) error {
		change(status)
		return l.cluster.CheckLeading(ctx)
	})
}

func (l ledger) TakeEpoch(ctx context.Context, above uint64) (epoch uint64, err error) {
	if above >= math.MaxInt64 {
		return 0, fmt.Errorf("a token claims the impossible epoch %d", above)
	}
	err = l.update(ctx, func(status *v1alpha1.HSMPoolStatus) {
		status.Epoch = max(status.Epoch, int64(above)) + 1 //nolint:gosec // It was checked above.
		epoch = uint64(status.Epoch)                       //nolint:gosec // It is positive.
	})
	return epoch, err
}

func (l ledger) SaveMembership(ctx context.Context, m store.Membership) error {
	return l.update(ctx, func(status *v1alpha1.HSMPoolStatus) {
		members := make([]v1alpha1.PoolMember, len(m.Members))
		for i, id := range m.Members {
			members[i].ID = id.String()
			if known := slices.IndexFunc(status.Members, func(old v1alpha1.PoolMember) bool { return old.ID == members[i].ID }); known >= 0 {
				members[i] = status.Members[known]
			}
		}
		status.StoreID, status.MembersVersion, status.Members = m.StoreID.String(), m.Version.String(), members
	})
}
