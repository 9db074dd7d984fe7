package servingcerts

import (
	"context"

	"github.com/openshift/library-go/pkg/operator/resource/resourceapply"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
)

// bundleName names the ConfigMap, in the operator's namespace, that holds the bundle.
const bundleName = "hsm-secrets-serving-ca"

// BundleSelector is the label selector for the ConfigMap that holds the bundle.
const BundleSelector = names.LabelComponent + "=" + bundleName

// publish writes the bundle to its ConfigMap, unless that has it already. An empty bundle is never written.
func (a *Authority) publish(ctx context.Context, current bundle) error {
	if len(current) == 0 || a.isPublished(current) {
		return nil
	}
	owner, err := a.installation.NamespacedOwner(ctx)
	if err != nil {
		return err
	}
	_, _, err = resourceapply.ApplyConfigMap(ctx, a.configMapClient, a.recorder, &corev1.ConfigMap{
		ObjectMeta: metav1.ObjectMeta{
			Namespace:       a.settings.OperatorNamespace(),
			Name:            bundleName,
			OwnerReferences: owner,
			Labels:          map[string]string{names.LabelComponent: bundleName},
			Annotations:     map[string]string{annotationTrustedSince: current.trustedSinceAnnotation()},
		},
		Data: map[string]string{corev1.ServiceAccountRootCAKey: current.pem()},
	})
	return err
}

func (a *Authority) isPublished(current bundle) bool {
	published, err := a.configMaps.Get(bundleName)
	return err == nil &&
		published.Data[corev1.ServiceAccountRootCAKey] == current.pem() &&
		published.Annotations[annotationTrustedSince] == current.trustedSinceAnnotation()
}
