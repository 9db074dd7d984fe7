package server

import (
	"cmp"
	"errors"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
)

// overview shows the devices on which the caller may list.
func overview(c *call) (wire.Overview, error) {
	o := wire.Overview{User: c.user.GetName(), Devices: []wire.Device{}}
	if c.namespace != nil {
		o.Namespace = c.namespace.Name
	}
	all := c.devices
	slices.SortFunc(all, func(a, b *v1alpha1.HSMDevice) int {
		return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	})
	for _, device := range all {
		c.devices = []*v1alpha1.HSMDevice{device}
		switch g, err := c.authorize([]string{verbList}); {
		case err == nil:
			o.Devices = append(o.Devices, describe(g, c.config.Directory.Pool(device)))
		case errors.Is(err, mirror.ErrUnavailable):
			return o, err
		default:
			o.Hint = err.Error()
		}
	}
	switch c.device = nil; {
	case len(all) == 0:
		o.Hint = noDevice
	case len(o.Devices) > 0:
		o.Hint = ""
	}
	return o, nil
}

// describe tells a tenant how the tokens are, and not where they are or what else they hold.
func describe(g grant, pool *v1alpha1.HSMPool) wire.Device {
	d := wire.Device{Namespace: g.device.Namespace, Name: g.device.Name, DeviceType: string(g.device.Spec.DeviceType), Phase: string(v1alpha1.PoolPending), Tokens: []wire.Token{}}
	if pool == nil {
		return d
	}
	status := pool.Status
	d.Phase, d.UsedPercent, d.Entries = cmp.Or(string(status.Phase), d.Phase), status.UsedPercent, &status.Entries
	if ready := meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionReady); ready != nil {
		d.Ready, d.Message = ready.Status == metav1.ConditionTrue, ready.Message
	}
	others := slices.Clone(status.Devices)
	for _, m := range status.Members {
		token := wire.Token{ID: m.ID, NodeName: m.NodeName, State: m.State, Behind: m.Behind, PINState: m.PINState}
		if m.NodeName != "" {
			token.UsedPercent, token.FreeBytes = &m.UsedPercent, &m.FreeBytes
		}
		// An agent that shows another token now is listed by itself.
		if i := slices.IndexFunc(others, func(t v1alpha1.PoolDevice) bool { return t.Name == m.Agent && cmp.Or(t.TokenID, m.ID) == m.ID }); i >= 0 {
			token.Message = others[i].Message
			others = slices.Delete(others, i, i+1)
		}
		d.Tokens = append(d.Tokens, token)
	}
	for _, t := range others {
		d.Tokens = append(d.Tokens, wire.Token{ID: t.TokenID, NodeName: t.NodeName, State: cmp.Or(t.State, "Starting"), PINState: t.PINState, Message: t.Message})
	}
	if g.tenant != nil {
		d.Message, d.Entries = "", nil
		for i := range d.Tokens {
			d.Tokens[i].NodeName, d.Tokens[i].Message = "", ""
		}
	}
	return d
}
