package mirroring

import (
	"context"

	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/agentlinks"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/tokenclaims"
)

// updateClaims tells the arbiter of a device's agents. The device is nil if it is gone, and the pool if it is not served.
func (c *Controller) updateClaims(name cache.ObjectName, device *v1alpha1.HSMDevice, pool *v1alpha1.HSMPool) {
	if !c.settings.AllowsDevicesIn(name.Namespace) {
		device = nil
	}
	c.claims.Update(name, device, pool)
}

// guardOf returns what keeps a device's pool away from other devices' tokens.
func (c *Controller) guardOf(name cache.ObjectName) agentlinks.Guard {
	return func(agentName string, link agentlinks.Link) agentlinks.Link {
		return c.claims.Guard(name, agentName, link)
	}
}

// onClaimChange runs when one of a device's tokens is refused to it, or no longer is. No agent tells of that.
func (c *Controller) onClaimChange(name cache.ObjectName) {
	c.queue.Add(unlockKey(name))
	c.queue.Add(repairKey(name))
}

// reloadFreedTokens readies the tokens that another device has given up.
func (c *Controller) reloadFreedTokens(ctx context.Context, name cache.ObjectName) error {
	current := c.session(name)
	if current == nil {
		return nil
	}
	return tokenclaims.ReloadFreedTokens(ctx, current.links.Links())
}
