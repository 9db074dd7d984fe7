package server

import (
	"errors"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
)

// listQuotas returns the quotas of the request's namespace, on each device where the user may list or update entries.
func listQuotas(c *call) (wire.Quotas, error) {
	quotas := wire.Quotas{Items: []wire.Quota{}}
	for _, device := range c.candidates {
		// authorize chooses one device, so it is asked about each on its own.
		c.candidates = []*v1alpha1.HSMDevice{device}
		pool, err := c.openPool(listVerbs)
		if isPermissionError(err) {
			pool, err = c.openPool(updateVerbs)
		}
		if errors.Is(err, mirror.ErrUnavailable) {
			return wire.Quotas{}, err
		}
		if err != nil {
			continue
		}

		usage, err := c.server.config.Quotas.Usage(c.ctx(), device, c.namespace, pool)
		if err != nil {
			return wire.Quotas{}, err
		}
		quotas.Items = append(quotas.Items, usage...)
	}

	// The request is not about one device, so the audit log names none.
	c.device = nil
	return quotas, nil
}
