// Package lease elects the leader. It also checks, just before a write that only the leader may make, that this replica
// still leads.
package lease

import (
	"context"
	"errors"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	coordinationclient "k8s.io/client-go/kubernetes/typed/coordination/v1"
	"k8s.io/utils/ptr"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
)

// Name is the name of the operator's Lease. It can't change, since two versions run side by side in an upgrade.
const Name = names.Operator + "-lock"

// ErrNotLeader means that another replica has taken the Lease.
var ErrNotLeader = errors.New("this replica is no longer the leader")

// Checker remembers who held the Lease when we became leader.
type Checker struct {
	leases   coordinationclient.LeaseInterface
	identity string
}

// NewChecker must be called while we hold the Lease.
func NewChecker(ctx context.Context, leases coordinationclient.LeaseInterface) (*Checker, error) {
	identity, err := currentHolder(ctx, leases)
	if err != nil {
		return nil, err
	}
	return &Checker{leases: leases, identity: identity}, nil
}

// CheckLeading asks the API server whether we still lead. A process that was paused can't tell by itself.
func (c *Checker) CheckLeading(ctx context.Context) error {
	holder, err := currentHolder(ctx, c.leases)
	if err != nil {
		return err
	}
	if holder != c.identity {
		return ErrNotLeader
	}
	return nil
}

func currentHolder(ctx context.Context, leases coordinationclient.LeaseInterface) (string, error) {
	lease, err := leases.Get(ctx, Name, metav1.GetOptions{})
	if err != nil {
		return "", fmt.Errorf("reading the Lease: %w", err)
	}
	return ptr.Deref(lease.Spec.HolderIdentity, ""), nil
}
