package mirroring

import (
	"context"
	"time"

	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/objectwatch"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pins"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pools"
)

// A new leader publishes a pool once each token has been unlocked or has failed to be. Publishing sooner would report
// healthy tokens as missing after every restart. These limit the wait, since a card may hang.
const (
	// maxWaitWithMajority applies once enough members are unlocked to read and write.
	maxWaitWithMajority = 5 * time.Second
	// maxWaitWithMinority applies once any member is. It allows for the others reading a full card.
	maxWaitWithMinority = time.Minute
	// maxWaitWithNone applies until then. An unlock that takes longer goes on, and its token counts once it has ended.
	maxWaitWithNone = 5 * time.Minute
)

// maxWaitForHandOver limits how long agents go without updates, since one that can't be reached may need just that.
const maxWaitForHandOver = 2 * time.Minute

// syncPINs has a device's tokens unlocked and their PIN rotated, and publishes the pool with the outcome.
func (c *Controller) syncPINs(ctx context.Context, name cache.ObjectName) error {
	current, device := c.session(name), c.devices.Get(name)
	if current == nil || device == nil {
		c.pinSecrets.Set(ctx, unlockKey(name))
		return nil
	}

	watched := []objectwatch.Ref{objectwatch.SecretRef(c.hashKey.Secret())}
	if ref := device.Spec.PKCS11.PINSecret; ref != nil {
		watched = append(watched, objectwatch.SecretRef(cache.NewObjectName(device.Namespace, ref.Name)))
	}
	c.pinSecrets.Set(ctx, unlockKey(name), watched...)

	status, err := current.pins.Sync(ctx, device)
	if status == nil {
		return err
	}
	if status.RetryAfter > 0 {
		c.queue.AddAfter(unlockKey(name), status.RetryAfter)
	}
	c.publish(current, status)
	return err
}

// publish puts a session's pool in the registry, unless it is new and its tokens are still worth waiting for.
func (c *Controller) publish(s *session, status *pins.Status) {
	_, published := c.registry.Get(s.device)
	if !published && status.Unlocking {
		maxWait := maxWaitForUnlocking(s.pool.Report())
		if remaining := maxWait - c.clock.Since(s.started); remaining > 0 {
			c.queue.AddAfter(unlockKey(s.device), remaining)
			return
		}
	}

	live := pools.Live{Pool: s.pool, PINs: status.Tokens, PINWarning: status.Warning}
	if remaining := maxWaitForHandOver - c.clock.Since(s.started); status.AwaitsHandOver && remaining > 0 {
		live.AwaitsHandOver = true
		c.queue.AddAfter(unlockKey(s.device), remaining)
	}

	c.mu.Lock()
	defer c.mu.Unlock()
	if c.sessions[s.device] != s {
		return
	}
	c.registry.Set(s.device, live)
	if !published {
		c.queue.Add(repairKey(s.device))
	}
}

// maxWaitForUnlocking returns how long a new session may wait for tokens that are still being unlocked.
func maxWaitForUnlocking(report mirror.Report) time.Duration {
	switch {
	case len(report.Members) == 0:
		// The pool has yet to take on a store, and a locked token may hold the real one.
		return maxWaitWithNone
	case report.Voters == 0:
		// There is nothing to serve.
		return maxWaitWithNone
	case report.Shortage == "":
		return maxWaitWithMajority
	default:
		return maxWaitWithMinority
	}
}
