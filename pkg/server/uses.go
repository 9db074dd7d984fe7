package server

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/access"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/render"
)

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
