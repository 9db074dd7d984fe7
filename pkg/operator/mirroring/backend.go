package mirroring

import (
	"context"
	"fmt"
	"strings"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/devices"
)

const (
	// publishTimeout is how long a request waits for a new leader to publish its pool.
	publishTimeout      = 15 * time.Second
	publishPollInterval = 50 * time.Millisecond

	// minIDPrefix is how many characters of a member's id an admin must give.
	minIDPrefix = 4
)

// Pool returns a device's pool.
func (c *Controller) Pool(ctx context.Context, device *v1alpha1.HSMDevice) (*mirror.Pool, error) {
	current, err := c.awaitSession(ctx, device)
	if err != nil {
		return nil, err
	}
	return current.pool, nil
}

// RetryPIN tries the PIN once on an admin's word, whatever came of it before. It also sets up a blank token, if the
// device allows that. The token is named by its agent, or by the start of its id.
func (c *Controller) RetryPIN(ctx context.Context, device *v1alpha1.HSMDevice, token string) error {
	current, err := c.awaitSession(ctx, device)
	if err != nil {
		return err
	}
	return current.pins.RetryPIN(ctx, device, agentOf(token, devices.Pool(c.pools, device)))
}

// RotatePIN starts a rotation, and takes it as far as it can go now.
func (c *Controller) RotatePIN(
	ctx context.Context, device *v1alpha1.HSMDevice, request wire.PINRotation,
) (wire.PINRotated, error) {
	current, err := c.awaitSession(ctx, device)
	if err != nil {
		return wire.PINRotated{}, err
	}
	return current.pins.RotatePIN(ctx, device, request)
}

// Lock logs a device's tokens out, and keeps them so until Unlock.
func (c *Controller) Lock(ctx context.Context, device *v1alpha1.HSMDevice) (wire.Locking, error) {
	current, err := c.awaitSession(ctx, device)
	if err != nil {
		return wire.Locking{}, err
	}
	return current.pins.Lock(ctx, device)
}

// Unlock ends Lock, and takes the PIN of a device with pinSource Manual.
func (c *Controller) Unlock(ctx context.Context, device *v1alpha1.HSMDevice, request wire.Unlock) (wire.Locking, error) {
	current, err := c.awaitSession(ctx, device)
	if err != nil {
		return wire.Locking{}, err
	}
	request.Insist = agentOf(request.Insist, devices.Pool(c.pools, device))
	return current.pins.Unlock(ctx, device, request)
}

// RecordBackup notes in the pool's status that everything up to version has been backed up.
func (c *Controller) RecordBackup(ctx context.Context, device *v1alpha1.HSMDevice, version entry.Version) error {
	current, err := c.awaitSession(ctx, device)
	if err != nil {
		return err
	}
	return current.ledger.RecordBackup(ctx, version, c.clock.Now())
}

// HashKey returns the key for hashes that may be shown.
func (c *Controller) HashKey(ctx context.Context) ([]byte, error) {
	return c.hashKey.Get(ctx)
}

// awaitSession returns a device's session once its pool has been published.
func (c *Controller) awaitSession(ctx context.Context, device *v1alpha1.HSMDevice) (*session, error) {
	if state := c.settings.ManagementState(); state != operatorv1.Managed {
		return nil, fmt.Errorf("%w: the HSMOperator's managementState is %s", mirror.ErrUnavailable, state)
	}

	name := cache.MetaObjectToName(device)
	var current *session
	isPublished := func(context.Context) (bool, error) {
		current = c.session(name)
		live, published := c.registry.Get(name)
		return published && current != nil && live.Pool == current.pool, nil
	}
	if err := wait.PollUntilContextTimeout(ctx, publishPollInterval, publishTimeout, true, isPublished); err != nil {
		return nil, fmt.Errorf("%w: the operator is still reaching the agents of %s; try again", mirror.ErrUnavailable, name)
	}
	return current, nil
}

// agentOf turns the start of a member's id into the name of the agent that last served it. Anything else is taken to
// be an agent's name already.
func agentOf(token string, pool *v1alpha1.HSMPool) string {
	if pool == nil || len(token) < minIDPrefix {
		return token
	}
	for _, member := range pool.Status.Members {
		if strings.HasPrefix(member.ID, strings.ToLower(token)) {
			return member.Agent
		}
	}
	return token
}
