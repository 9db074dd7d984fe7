package server

import (
	"cmp"
	"context"
	"fmt"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
)

// Locker locks and unlocks the tokens of each HSMDevice.
type Locker interface {
	// Lock logs the tokens out, and keeps them so until Unlock.
	Lock(ctx context.Context, device *v1alpha1.HSMDevice) (wire.Locking, error)
	// Unlock ends Lock, and takes the PIN of a device with pinSource Manual.
	Unlock(ctx context.Context, device *v1alpha1.HSMDevice, request wire.Unlock) (wire.Locking, error)
}

// getPINSource tells a client whether to ask a person for the PIN.
func getPINSource(c *call) (wire.PINSource, error) {
	permitted, err := c.authorize(adminVerbs)
	if err != nil {
		return wire.PINSource{}, err
	}
	source := cmp.Or(permitted.device.Spec.PKCS11.PINSource, v1alpha1.PINSourceSecret)
	return wire.PINSource{Source: string(source)}, nil
}

func lockTokens(c *call) (wire.Locking, error) {
	device, err := c.deviceToLock()
	if err != nil {
		return wire.Locking{}, err
	}
	return c.server.config.Locker.Lock(c.ctx(), device)
}

func unlockTokens(c *call, request wire.Unlock) (wire.Locking, error) {
	device, err := c.deviceToLock()
	if err != nil {
		return wire.Locking{}, err
	}
	return c.server.config.Locker.Unlock(c.ctx(), device, request)
}

func (c *call) deviceToLock() (*v1alpha1.HSMDevice, error) {
	permitted, err := c.authorize(adminVerbs)
	if err != nil {
		return nil, err
	}
	if c.server.config.Locker == nil {
		return nil, fmt.Errorf("%w: this server doesn't lock or unlock tokens", mirror.ErrRefused)
	}
	return permitted.device, nil
}
