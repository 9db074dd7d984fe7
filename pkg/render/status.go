package render

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
)

// Status returns the HSMSecret's status once v has been carried out, which has left secret.
func Status(in Input, v Verdict, secret *corev1.Secret) v1alpha1.HSMSecretStatus {
	hs := in.HSMSecret
	status := *hs.Status.DeepCopy()
	status.ObservedGeneration, status.SyncStatus = hs.Generation, v.Status
	ready := metav1.Condition{
		Type: v1alpha1.ConditionReady, Status: metav1.ConditionFalse, Reason: v.Reason, Message: v.Message,
		ObservedGeneration: hs.Generation, LastTransitionTime: metav1.NewTime(in.Now),
	}
	if v.Ready() {
		ready.Status = metav1.ConditionTrue
	}
	meta.SetStatusCondition(&status.Conditions, ready)

	record := func(ds deliveries) {
		status.StoreID, status.Path, status.Version, status.Sources = ds[0].StoreID, ds[0].Path, ds[0].Version, ds[1:]
	}
	if v.tombstone != nil {
		status.SecretRef, status.CertificateExpiry, status.NextRotation = nil, nil, nil
		record(deliveries{*v.tombstone})
	}
	if v.Secret == nil {
		return status
	}
	ds := marks(v.Secret)
	ref := corev1.ObjectReference{APIVersion: "v1", Kind: "Secret", Namespace: secret.Namespace, Name: secret.Name, UID: secret.UID}
	if status.SecretRef == nil || *status.SecretRef != ref || !slices.Equal(ds, recorded(status)) || in.Existing == nil || !sameData(in.Existing.Data, v.Secret.Data) {
		status.LastSyncTime = new(metav1.NewTime(in.Now))
	}
	status.SecretRef = &ref
	record(ds)
	if v.rendered {
		status.CertificateExpiry, status.NextRotation = v.expiry, v.nextRotation
	}
	// Until the workloads have been restarted, the restart stays due.
	if _, text, due := Restart(hs, v.Secret); due && v.Reason != ReasonRestartFailed || !due && v.rendered {
		status.Rollout = text
	}
	return status
}
