package render

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
)

// Decide runs its checks in order, and stops at the first that fails. A failed check leaves the data of an existing
// Secret alone. The one exception is a proven deletion of the entry, which may delete the Secret.
func Decide(in Input) Verdict {
	switch in.HSMSecret.Spec.Mode {
	case v1alpha1.ModeVolume:
		return in.decideVolume()
	case v1alpha1.ModeMerge:
		return in.decideMerge()
	case v1alpha1.ModeCapture:
		return in.decideCapture()
	default:
		return in.decideOwn()
	}
}

// RemovedKeys returns, sorted, the keys that the existing Secret has and the verdict's doesn't.
func (v Verdict) RemovedKeys(existing *corev1.Secret) []string {
	if existing == nil || v.Secret == nil {
		return nil
	}
	return sets.List(sets.KeySet(existing.Data).Difference(sets.KeySet(v.Secret.Data)))
}

func (in Input) decideOwn() Verdict {
	if in.Existing != nil {
		if err := cmp.Or(checkOwner(in.HSMSecret, in.Existing), checkNotShared(in.HSMSecret, in.Existing)); err != nil {
			return refuse(reasonNotOurs, "%v", err)
		}
	}
	return in.decideSecret()
}

// refuse returns a verdict that writes nothing at all, for a cause that a person has to correct.
func refuse(reason, format string, args ...any) Verdict {
	return Verdict{Status: v1alpha1.Error, Reason: reason, Message: fmt.Sprintf(format, args...)}
}

// decideSecret is for a Secret that is missing or ours. The modes Merge and Volume give it a stand-in.
func (in Input) decideSecret() Verdict {
	hs := in.HSMSecret
	if len(in.deliveredVersions()) > 0 && !autoSyncEnabled(hs) {
		return *in.keepData(v1alpha1.InSync, reasonAutoSyncOff, messageAutoSyncOff)
	}
	if invalid := checkSpec(&hs.Spec); invalid != nil {
		return *in.fail(invalid.reason, invalid.message)
	}
	if verdict := in.checkReadable(in.Entry, ""); verdict != nil {
		return *verdict
	}
	if verdict := in.checkNoRollback(in.Entry); verdict != nil {
		return *verdict
	}
	if verdict := in.checkSealed(); verdict != nil {
		return *verdict
	}

	generation, verdict := in.planGeneration()
	if verdict == nil {
		verdict = in.checkEntries()
	}
	if verdict == nil {
		verdict = in.deliver()
	}

	// A value isn't rotated while its Secret couldn't follow.
	if verdict.Ready() || verdict.Reason == reasonGenerating {
		verdict.Generate = generation
	}
	return *verdict
}

// checkSpec finds the mistakes in a spec that the CRD's schema can't.
func checkSpec(spec *v1alpha1.HSMSecretSpec) *fault {
	return cmp.Or(
		checkType(corev1.SecretType(spec.SecretType)),
		checkTemplateMetadata(spec.Template),
		checkGenerators(spec.Generate),
		checkSealedSpec(spec),
	)
}

// keepData returns a verdict that changes none of the Secret's data.
// It still restores our label, annotations and owner reference, which needs no token.
func (in Input) keepData(status v1alpha1.SyncStatus, reason, message string) *Verdict {
	verdict := &Verdict{Status: status, Reason: reason, Message: message}
	if delivered := in.deliveredVersions(); len(delivered) > 0 {
		verdict.Secret = withManagedMetadata(in.HSMSecret, in.Existing, delivered)
	}
	return verdict
}

// fail is keepData for a cause that a person has to correct.
func (in Input) fail(reason, message string) *Verdict {
	return in.keepData(v1alpha1.Error, reason, message)
}

// wait is keepData for a cause that may pass by itself.
func (in Input) wait(reason, format string, args ...any) *Verdict {
	message := fmt.Sprintf(format, args...)
	if in.Existing == nil {
		return in.keepData(v1alpha1.Pending, reason, message)
	}
	if IsVolume(in.HSMSecret) {
		return in.keepData(v1alpha1.OutOfSync, reason, "new pods wait, and what is mounted stays as it is: "+message)
	}
	return in.keepData(v1alpha1.OutOfSync, reason, "the Secret stays as it is: "+message)
}

// deliver computes the Secret. Every lookup must have found a value that may be used.
func (in Input) deliver() *Verdict {
	if ref := in.HSMSecret.Spec.Template.ConfigMapRef; ref != nil && !ref.Optional && in.ConfigMap == nil {
		return in.wait(reasonConfigMapNotFound,
			"there is no ConfigMap %s; create it, or mark spec.template.configMapRef optional", ref.Name)
	}
	data, failure := in.secretData()
	if failure != nil {
		return in.fail(failure.reason, failure.message)
	}
	if verdict := in.checkOnlyCopy(data); verdict != nil {
		return verdict
	}

	secret := in.desiredSecret(data)
	checked, failure := checkData(secret, in.alreadyDelivers(secret))
	if failure != nil {
		return in.fail(failure.reason, failure.message)
	}

	reason, message := in.readyReason()
	return &Verdict{
		Secret:            secret,
		Replace:           needsReplacement(in.Existing, secret),
		Status:            v1alpha1.InSync,
		Reason:            reason,
		Message:           cmp.Or(message, checked.warning),
		rendered:          true,
		certificateExpiry: checked.certificateExpiry,
		nextRotation:      in.nextRotation(),
	}
}

// alreadyDelivers reports whether workloads have been given the values that matter to a Secret's type.
func (in Input) alreadyDelivers(desired *corev1.Secret) bool {
	if IsVolume(in.HSMSecret) {
		return in.HSMSecret.Status.VolumeRevision == in.volumeRevision(versionsInAnnotations(desired))
	}
	return len(in.deliveredVersions()) > 0 && sameTypedValues(in.Existing, desired)
}

// desiredSecret returns a copy of the existing Secret, or a new one, that holds data.
// Labels and annotations that others have set stay.
func (in Input) desiredSecret(data map[string][]byte) *corev1.Secret {
	hs := in.HSMSecret
	versions := deliveries{{StoreID: in.Sealed.StoreID}}
	if hasEntry(&hs.Spec) {
		versions[0] = in.Entry.delivery()
	}
	for _, source := range in.Sources {
		versions = append(versions, source.delivery())
	}

	base := in.Existing
	if base == nil {
		base = &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: hs.Namespace, Name: SecretName(hs)}}
	}
	secret := withManagedMetadata(hs, base, versions)
	secret.Type = cmp.Or(corev1.SecretType(hs.Spec.SecretType), secret.Type, corev1.SecretTypeOpaque)
	secret.Immutable = cmp.Or(hs.Spec.Immutable, secret.Immutable)
	secret.Data = data

	setTemplateMetadata(secret, hs.Spec.Template)
	setOrRemoveAnnotation(secret, annotationRollout, in.rolloutAnnotation(data))
	// kubectl's annotation would keep a copy of the data from before the Secret was ours.
	delete(secret.Annotations, corev1.LastAppliedConfigAnnotation)
	delete(secret.Annotations, annotationMergedKeys)
	return secret
}

// needsReplacement reports whether the API server would refuse to update existing to desired.
func needsReplacement(existing, desired *corev1.Secret) bool {
	switch {
	case existing == nil:
		return false
	case existing.Type != desired.Type:
		return true
	case ptr.Deref(existing.Immutable, false):
		return !ptr.Deref(desired.Immutable, false) || !sameData(existing.Data, desired.Data)
	default:
		return false
	}
}

// readyReason returns the Ready condition's reason and message for a Secret that is delivered.
// The message carries any caveat about the values.
func (in Input) readyReason() (reason, message string) {
	if !autoSyncEnabled(in.HSMSecret) {
		return reasonAutoSyncOff, messageAutoSyncOff
	}

	reason = reasonInSync
	for _, lookup := range in.Lookups() {
		switch {
		case lookup.Unconfirmed != "":
			reason = ReasonUnconfirmed
			message = "the Secret has the newest version that is present, but " + lookup.Unconfirmed
		case len(lookup.Entry.Conflicts) > 0 && message == "":
			message = "the entry at " + lookup.Entry.Path +
				" has conflicting versions; see `kubectl hsm conflicts`"
		}
	}
	return reason, message
}

func sameData(a, b map[string][]byte) bool {
	return maps.EqualFunc(a, b, bytes.Equal)
}
