// Package update changes live objects by compare-and-swap. Each function reads from the API server and not from a
// cache, applies a change, writes only if that made a difference, and starts again after a conflict. So the change
// may run more than once.
package update

import (
	"context"
	"fmt"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/util/retry"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	hsmclient "github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/generated/clientset/versioned/typed/hsm/v1alpha1"
)

// conflictBackoff allows more tries than client-go's default. Several controllers write their own fields of one
// status, so conflicts are common.
var conflictBackoff = wait.Backoff{Steps: 12, Duration: 5 * time.Millisecond, Factor: 1.4, Jitter: 1}

// PoolStatus changes the status of an HSMPool. It fails if the pool has been replaced by another of the same name.
func PoolStatus(
	ctx context.Context,
	client hsmclient.HSMPoolsGetter,
	pool *v1alpha1.HSMPool,
	change func(*v1alpha1.HSMPoolStatus) error,
) error {
	pools := client.HSMPools(pool.Namespace)
	return retry.RetryOnConflict(conflictBackoff, func() error {
		live, err := pools.Get(ctx, pool.Name, metav1.GetOptions{})
		if err != nil {
			return err
		}
		if live.UID != pool.UID {
			return fmt.Errorf("HSMPool %s was replaced", pool.Name)
		}

		before := live.Status.DeepCopy()
		if err := change(&live.Status); err != nil {
			return err
		}
		if equality.Semantic.DeepEqual(before, &live.Status) {
			return nil
		}
		_, err = pools.UpdateStatus(ctx, live, metav1.UpdateOptions{})
		return err
	})
}

// OperatorAPIStatus sets status.api of the HSMOperator. Only the APIEndpoint controller writes that field.
func OperatorAPIStatus(ctx context.Context, client hsmclient.HSMOperatorsGetter, api *v1alpha1.APIEndpoint) error {
	_, err := operatorStatus(ctx, client, func(live *v1alpha1.HSMOperator) { live.Status.API = api })
	return err
}

// OperatorStatus replaces the rest of the HSMOperator's status with what compute makes of the live object, and
// returns the result. Only the OperatorStatus controller writes those fields.
func OperatorStatus(
	ctx context.Context,
	client hsmclient.HSMOperatorsGetter,
	compute func(live *v1alpha1.HSMOperator) operatorv1.OperatorStatus,
) (*v1alpha1.HSMOperator, error) {
	return operatorStatus(ctx, client, func(live *v1alpha1.HSMOperator) { live.Status.OperatorStatus = compute(live) })
}

func operatorStatus(
	ctx context.Context,
	client hsmclient.HSMOperatorsGetter,
	change func(*v1alpha1.HSMOperator),
) (live *v1alpha1.HSMOperator, err error) {
	err = retry.RetryOnConflict(conflictBackoff, func() error {
		live, err = client.HSMOperators().Get(ctx, v1alpha1.OperatorName, metav1.GetOptions{})
		if err != nil {
			return err
		}

		before := live.Status.DeepCopy()
		change(live)
		if equality.Semantic.DeepEqual(before, &live.Status) {
			return nil
		}
		_, err = client.HSMOperators().UpdateStatus(ctx, live, metav1.UpdateOptions{})
		return err
	})
	return live, err
}
