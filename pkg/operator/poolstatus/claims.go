package poolstatus

import (
	"slices"

	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/devices"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/queuekeys"
)

// usbPort is where a token is plugged in. The token in a port belongs to the first pool that claims it.
type usbPort struct {
	node, port string
}

// setClaims notes a pool's tokens. If they have changed, every device is synced, since one may be waiting for a token
// that this pool has let go.
func (c *controller) setClaims(device cache.ObjectName, tokens []v1alpha1.PoolDevice) {
	previous, known := c.claims[device]
	c.claims[device] = tokens
	if known && slices.EqualFunc(previous, tokens, sameName) {
		return
	}
	for _, other := range c.devices.Allowed() {
		c.queue.Add(queuekeys.Of(other))
	}
}

// claimedByOthers returns the ports whose token is in another device's pool, each with that device's name.
func (c *controller) claimedByOthers(device *v1alpha1.HSMDevice) map[usbPort]cache.ObjectName {
	owners := map[usbPort]cache.ObjectName{}
	for _, other := range c.devices.Allowed() {
		if other.UID == device.UID {
			continue
		}
		for _, token := range c.claimsOf(other) {
			if token.USB != nil {
				owners[usbPort{node: token.NodeName, port: token.USB.Port}] = cache.MetaObjectToName(other)
			}
		}
	}
	return owners
}

// claimsOf falls back on the cached status for a device that this leader has yet to sync.
func (c *controller) claimsOf(device *v1alpha1.HSMDevice) []v1alpha1.PoolDevice {
	if tokens, known := c.claims[cache.MetaObjectToName(device)]; known {
		return tokens
	}
	if pool := devices.Pool(c.pools, device); pool != nil {
		return pool.Status.Devices
	}
	return nil
}

func sameName(a, b v1alpha1.PoolDevice) bool {
	return a.Name == b.Name
}
