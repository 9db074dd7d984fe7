package server

import (
	"cmp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/access"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/render"
)

// listUses reports which HSMSecrets read which of a device's paths, of those that have the request's prefix.
// It shows only the HSMSecrets that the user may list, and only the paths that the user may see.
func listUses(c *call) (wire.Uses, error) {
	permitted, err := c.authorizeListing(listVerbs)
	if err != nil {
		return wire.Uses{}, err
	}
	hsmSecrets, partial, err := c.listableHSMSecrets()
	if err != nil {
		return wire.Uses{}, err
	}

	uses := []wire.Use{}
	devices := c.directory().Devices()
	for _, hsmSecret := range hsmSecrets {
		namespace := c.directory().Namespace(hsmSecret.Namespace)
		for _, source := range render.Reads(hsmSecret) {
			wanted := strings.HasPrefix(source.Path, c.query("prefix")) && permitted.covers(source.Path)
			if wanted && readsFromDevice(source, namespace, permitted.device, devices) {
				uses = append(uses, newUse(hsmSecret, source))
			}
		}
	}

	slices.SortFunc(uses, func(a, b wire.Use) int {
		return cmp.Or(cmp.Compare(a.Path, b.Path), cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	})
	// An HSMSecret may read one path through several sources.
	return wire.Uses{Items: slices.Compact(uses), Partial: partial}, nil
}

// listableHSMSecrets returns the HSMSecrets of every namespace if the user may list them all. Otherwise partial is
// true, and it returns those of the request's namespace if the user may list them there.
func (c *call) listableHSMSecrets() (hsmSecrets []*v1alpha1.HSMSecret, partial bool, err error) {
	const resource = "hsmsecrets"

	allowedEverywhere, err := c.hasVerb(metav1.NamespaceAll, resource, wire.VerbList)
	if err != nil {
		return nil, false, err
	}
	if allowedEverywhere {
		return c.directory().HSMSecrets(), false, nil
	}

	if c.namespace == nil {
		return nil, true, nil
	}
	allowedInNamespace, err := c.hasVerb(c.namespace.Name, resource, wire.VerbList)
	if err != nil || !allowedInNamespace {
		return nil, true, err
	}
	for _, hsmSecret := range c.directory().HSMSecrets() {
		if hsmSecret.Namespace == c.namespace.Name {
			hsmSecrets = append(hsmSecrets, hsmSecret)
		}
	}
	return hsmSecrets, true, nil
}

// readsFromDevice reports whether an HSMSecret in namespace reads source from device, which is one of allDevices.
//
// If no single device grants the source's path, the source counts for every device that it could mean. That way an
// admin sees the HSMSecrets that are waiting for a grant.
func readsFromDevice(
	source v1alpha1.Source,
	namespace *corev1.Namespace,
	device *v1alpha1.HSMDevice,
	allDevices []*v1alpha1.HSMDevice,
) bool {
	candidates := access.Named(allDevices, source.DeviceRef)
	chosen, err := access.Choose(candidates, access.Request{Namespace: namespace, Path: source.Path})
	if err == nil {
		return chosen.UID == device.UID
	}
	return slices.ContainsFunc(candidates, func(candidate *v1alpha1.HSMDevice) bool {
		return candidate.UID == device.UID
	})
}

// newUse describes an HSMSecret that reads source.
func newUse(hsmSecret *v1alpha1.HSMSecret, source v1alpha1.Source) wire.Use {
	use := wire.Use{
		Path:             source.Path,
		Namespace:        hsmSecret.Namespace,
		Name:             hsmSecret.Name,
		Reason:           string(v1alpha1.Pending),
		Secret:           render.SecretName(hsmSecret),
		DeletedWithEntry: source.Path == render.Path(hsmSecret) && render.DeletionRemovesSecret(hsmSecret),
	}
	if render.IsVolume(hsmSecret) {
		use.Secret = ""
	}
	if ready := meta.FindStatusCondition(hsmSecret.Status.Conditions, v1alpha1.ConditionReady); ready != nil {
		use.Ready = ready.Status == metav1.ConditionTrue
		use.Reason = ready.Reason
		use.Message = ready.Message
	}
	return use
}
