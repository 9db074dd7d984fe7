package cluster

import (
	"context"
	"errors"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	coordinationclient "k8s.io/client-go/kubernetes/typed/coordination/v1"
	"k8s.io/utils/ptr"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
)

// leaseName is what controllercmd makes of the component's name.
const leaseName = names.Operator + "-lock"

// lease remembers who held the Lease when we became leader, since controllercmd doesn't tell us our identity.
type lease struct {
	client coordinationclient.LeaseInterface
	holder string
}

func observeLease(ctx context.Context, client coordinationclient.LeaseInterface) (lease, error) {
	held, err := client.Get(ctx, leaseName, metav1.GetOptions{})
	if err != nil {
		return lease{}, fmt.Errorf("reading the Lease: %w", err)
	}
	return lease{client: client, holder: ptr.Deref(held.Spec.HolderIdentity, "")}, nil
}

// CheckLeading asks the API server whether we still lead. A process that was paused can't tell by itself.
func (c *Cluster) CheckLeading(ctx context.Context) error {
	now, err := observeLease(ctx, c.lease.client)
	if err == nil && now.holder != c.lease.holder {
		err = errors.New("this replica is no longer the leader")
	}
	return err
}
