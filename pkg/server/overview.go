package server

import (
	"cmp"
	"errors"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/access"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/render"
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
	d := wire.Device{Namespace: g.device.Namespace, Name: g.device.Name, Type: string(g.device.Spec.DeviceType), Phase: string(v1alpha1.PoolPending), Tokens: []wire.Token{}}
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
		token := wire.Token{ID: m.ID, Node: m.NodeName, State: m.State, Behind: m.Behind, PINState: m.PINState}
		if m.NodeName != "" {
			token.UsedPercent, token.FreeBytes = &m.UsedPercent, &m.FreeBytes
		}
		// An agent that shows another token now is listed by itself.
		if i := slices.IndexFunc(others, func(t v1alpha1.PoolDevice) bool { return t.Name == m.Device && cmp.Or(t.TokenID, m.ID) == m.ID }); i >= 0 {
			token.Message = others[i].Message
			others = slices.Delete(others, i, i+1)
		}
		d.Tokens = append(d.Tokens, token)
	}
	for _, t := range others {
		d.Tokens = append(d.Tokens, wire.Token{ID: t.TokenID, Node: t.NodeName, State: cmp.Or(t.State, "Starting"), PINState: t.PINState, Message: t.Message})
	}
	if g.tenant != nil {
		d.Message, d.Entries = "", nil
		for i := range d.Tokens {
			d.Tokens[i].Node, d.Tokens[i].Message = "", ""
		}
	}
	return d
}

// uses lists the HSMSecrets of every namespace if the caller may, and else those of the request's.
func uses(c *call) (wire.Uses, error) {
	g, err := c.authorize([]string{verbList})
	if err != nil {
		return wire.Uses{}, err
	}
	found, scope := wire.Uses{Items: []wire.Use{}}, metav1.NamespaceAll
	allowed, err := c.can(scope, "hsmsecrets", verbList)
	if !allowed && err == nil && c.namespace != nil {
		scope = c.namespace.Name
		allowed, err = c.can(scope, "hsmsecrets", verbList)
	}
	if found.Partial = !allowed || scope != metav1.NamespaceAll; !allowed {
		return found, err
	}
	directory := c.config.Directory
	devices := directory.Devices()
	for _, hs := range directory.HSMSecrets() {
		if scope != metav1.NamespaceAll && hs.Namespace != scope {
			continue
		}
		for _, read := range render.Reads(hs) {
			// One that no device grants the path to is shown too, since that is what an admin has to mend.
			candidates := access.Named(devices, read.DeviceRef)
			if chosen, err := access.Choose(candidates, access.Request{Namespace: directory.Namespace(hs.Namespace), Path: read.Path}); err == nil {
				candidates = []*v1alpha1.HSMDevice{chosen}
			}
			if g.shows(read.Path) && slices.ContainsFunc(candidates, func(d *v1alpha1.HSMDevice) bool { return d.UID == g.device.UID }) {
				found.Items = append(found.Items, newUse(hs, read.Path))
			}
		}
	}
	slices.SortFunc(found.Items, func(a, b wire.Use) int {
		return cmp.Or(cmp.Compare(a.Path, b.Path), cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	})
	found.Items = slices.Compact(found.Items)
	return found, nil
}

func newUse(hs *v1alpha1.HSMSecret, path string) wire.Use {
	use := wire.Use{Path: path, Namespace: hs.Namespace, Name: hs.Name, Reason: string(v1alpha1.Pending)}
	if ready := meta.FindStatusCondition(hs.Status.Conditions, v1alpha1.ConditionReady); ready != nil {
		use.Ready, use.Reason, use.Message = ready.Status == metav1.ConditionTrue, ready.Reason, ready.Message
	}
	return use
}
