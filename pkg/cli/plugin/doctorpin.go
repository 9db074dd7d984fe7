package plugin

import (
	"context"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
)

func usesPINSecret(device *v1alpha1.HSMDevice) bool {
	source := device.Spec.PKCS11.PINSource
	return source == "" || source == v1alpha1.PINSourceSecret
}

// checkLeftoverPINs warns of Secrets that still hold a PIN of a device which is meant to keep it out of etcd.
// The operator never deletes them, since one may be the only copy.
func (d *doctor) checkLeftoverPINs(ctx context.Context, device *v1alpha1.HSMDevice) {
	if usesPINSecret(device) {
		return
	}
	candidates := []string{device.Name + "-pin-rotation", device.Name + "-so-pin"}
	if ref := device.Spec.PKCS11.PINSecret; ref != nil {
		candidates = append(candidates, ref.Name)
	}

	var found []string
	for _, name := range candidates {
		if _, err := d.kube.core.Secrets(device.Namespace).Get(ctx, name, metav1.GetOptions{}); err == nil {
			found = append(found, name)
		}
	}
	if len(found) > 0 {
		d.add(linkPIN, stateWarning, "the pinSource is %s, but Secrets still hold PINs; keep a copy elsewhere, "+
			"and run `kubectl -n %s delete secret %s`", device.Spec.PKCS11.PINSource, device.Namespace, strings.Join(found, " "))
	}
}
