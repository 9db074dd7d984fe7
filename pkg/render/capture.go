package render

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/secretmeta"
)

// With the mode Capture the Secret is the source. Only a change of the Secret writes the entry, and nothing updates the
// Secret, so there is no writer on either side that we could fight.

func (in Input) decideCapture() Verdict {
	hs := in.HSMSecret
	if failure := cmp.Or(checkCaptureSpec(hs), checkSpec(&hs.Spec)); failure != nil {
		return refuse(failure.reason, "%s", failure.message)
	}
	if in.HoldsPIN {
		return refuse(reasonNotOurs, "the Secret %s holds the PIN that opens the tokens, so they can't keep it",
			SecretName(hs))
	}
	if in.Existing == nil {
		return in.decideWithNoSecret()
	}
	if err := cmp.Or(checkUsable(in.Existing), checkNotKeptForAnother(hs, in.Existing)); err != nil {
		return refuse(reasonNotOurs, "%v", err)
	}

	verdict := in.decideCopy()
	if needsRelease(hs, in.Existing) {
		verdict.Secret = released(hs, in.Existing)
		maps.DeleteFunc(verdict.Secret.Annotations, func(key, _ string) bool { return secretmeta.IsOurs(key) })
	}
	return verdict
}

// checkCaptureSpec refuses the fields that would make a Secret other than the entry, or write to either.
func checkCaptureSpec(hs *v1alpha1.HSMSecret) *fault {
	spec := &hs.Spec
	for _, field := range []struct {
		name  string
		isSet bool
	}{
		{"keys", len(spec.Keys) > 0},
		{"template.data", len(spec.Template.Data) > 0},
		{"sources", len(spec.Sources) > 0},
		{"sealed", spec.Sealed != nil},
		{"generate", len(spec.Generate) > 0},
		{"rolloutRestart", len(spec.RolloutRestart) > 0},
		{"autoSync", !autoSyncEnabled(hs)},
	} {
		if field.isSet {
			return faultf(reasonInvalidSpec, "mode: Capture copies the Secret as it is; remove spec.%s", field.name)
		}
	}
	return nil
}

// checkCaptureReadable is checkReadable with no verdict on the Secret.
func (in Input) checkCaptureReadable() *Verdict {
	hasSecret := in.Existing != nil
	in.Existing = nil
	verdict := in.checkReadable(in.Entry, "")
	if verdict != nil && verdict.Status == v1alpha1.Pending && hasSecret {
		return new(notCaptured(verdict.Reason, "%s", verdict.Message))
	}
	return verdict
}

func notCaptured(reason, format string, args ...any) Verdict {
	message := "the Secret is not copied: " + fmt.Sprintf(format, args...)
	return Verdict{Status: v1alpha1.OutOfSync, Reason: reason, Message: message}
}

// decideWithNoSecret makes the Secret once, on a cluster that has been rebuilt. Later its deletion is its owner's
// business, and often how a new certificate or password is asked for.
func (in Input) decideWithNoSecret() Verdict {
	hs := in.HSMSecret
	if verdict := in.checkCaptureReadable(); verdict != nil {
		return *verdict
	}

	found := in.Entry.Entry
	ref := hs.Status.SecretRef
	switch {
	case ref != nil && ref.Name == SecretName(hs) || in.capturedByThisObject() && ref == nil:
		return *in.wait(reasonSecretNotFound, "the Secret %s was deleted, and is not made again; "+
			"to have it made from the entry, delete this HSMSecret and create it again", SecretName(hs))
	case !found.Live():
		return *in.wait(reasonSecretNotFound, "there is no Secret %s to capture yet, and no entry at %s to make it from",
			SecretName(hs), Path(hs))
	case found.Ambiguous():
		return *in.wait(reasonConflict, "the token holds several values for %s; %s", found.Path, adviceToResolve(in.Entry))
	}

	secret := secretmeta.SecretOf(found)
	secret.Namespace = hs.Namespace
	secret.Name = SecretName(hs)
	secret.Type = cmp.Or(corev1.SecretType(hs.Spec.SecretType), secret.Type)
	secret.Immutable = cmp.Or(hs.Spec.Immutable, secret.Immutable)
	maps.Copy(secret.Labels, hs.Spec.Template.Labels)
	maps.Copy(secret.Annotations, hs.Spec.Template.Annotations)
	// Whoever may write the entry chooses its type.
	if grantsClusterAccess(secret.Type) {
		return refuse(reasonInvalidData, "the entry asks for a Secret of type %s, which would grant access to the cluster",
			secret.Type)
	}

	verdict := in.inAgreement(secret)
	verdict.Secret = secret
	return verdict
}

// inAgreement is the verdict for a Secret that equals the entry.
func (in Input) inAgreement(secret *corev1.Secret) Verdict {
	reason, message := in.readyReason()
	verdict := Verdict{Status: v1alpha1.InSync, Reason: reason, Message: message}
	if secret.Type == corev1.SecretTypeTLS {
		checked, _ := checkTLS(secret.Data) // A copy is faithful, whatever it is of.
		verdict.certificateExpiry = checked.certificateExpiry
	}
	// A token that is away may have a newer entry, which this Secret must not then overwrite.
	if in.Entry.Unconfirmed == "" {
		verdict.captured = in.hashOfCaptured(secret)
	}
	return verdict
}

// decideCopy says whether the existing Secret is to be written to the entry.
func (in Input) decideCopy() Verdict {
	if verdict := in.checkCaptureReadable(); verdict != nil {
		return *verdict
	}
	if in.WriteErr != nil {
		return refuse(reasonAccessDenied, "mode: Capture needs to write: %v", in.WriteErr)
	}

	found := in.Entry.Entry
	switch {
	case secretmeta.Holds(found, in.Existing):
		return in.inAgreement(in.Existing)
	case in.Entry.Unconfirmed != "":
		return notCaptured(ReasonUnavailable, "%s", in.Entry.Unconfirmed)
	case len(in.Existing.Data) == 0:
		return notCaptured(reasonSecretNotFound, "it has no data yet")
	case found != nil && len(found.Conflicts) > 0:
		return notCaptured(reasonConflict, "the entry at %s has conflicting versions; %s",
			found.Path, adviceToResolve(in.Entry))
	}
	if why := in.whyEntryStays(); why != "" {
		hs := in.HSMSecret
		return notCaptured(reasonEntryDiffers, "the entry at %s %s; to overwrite it with the Secret's data, run "+
			"`kubectl -n %s annotate hsmsecret %s %s=%s --overwrite`",
			found.Path, why, hs.Namespace, hs.Name, names.AnnotationAccept, found.Version)
	}

	verdict := notCaptured(reasonCapturing, "it has changed, and will be copied in a moment")
	verdict.Capture = new(in.captureChange())
	return verdict
}

// whyEntryStays is empty if an entry that differs from the Secret may be overwritten.
func (in Input) whyEntryStays() string {
	hs := in.HSMSecret
	found := in.Entry.Entry
	if found == nil || slices.Contains(strings.Split(hs.Annotations[names.AnnotationAccept], ","), found.Version.String()) {
		return ""
	}

	agreedAt, hasAgreed := versionsInStatus(hs.Status).highestVersion(in.Entry.StoreID, found.Path)
	isSameSecret := hs.Status.SecretRef != nil && hs.Status.SecretRef.Name == SecretName(hs)
	if !hasAgreed || !isSameSecret || hs.Status.Captured == "" {
		if found.Deleted || sameData(found.Data, in.Existing.Data) || in.capturedByThisObject() {
			return ""
		}
		return "holds other values, and may be their only copy"
	}

	// A new label is no reason to overwrite values that someone has put there on purpose.
	before, now := hs.Status.Captured, in.hashOfCaptured(in.Existing)
	hasNewData := !strings.HasPrefix(before, now[:len(now)/2])
	switch {
	case hasNewData, before != now && sameData(found.Data, in.Existing.Data), found.Version.Compare(agreedAt) <= 0:
		return ""
	case found.Deleted:
		return "was deleted, and is not recreated until the Secret's data changes"
	}
	return "was written by someone else, and is not overwritten until the Secret's data changes"
}

// capturedByThisObject covers the moment between a commit and the status that records it.
func (in Input) capturedByThisObject() bool {
	found := in.Entry.Entry
	return found.Live() && found.Metadata.Labels[secretmeta.LabelCapturedBy] == in.captureID()
}

func (in Input) captureID() string {
	return names.Hash(string(in.HSMSecret.UID), SecretName(in.HSMSecret))
}

// captureChange applies only to the version of the entry that was read.
func (in Input) captureChange() entry.Change {
	var ifVersion string
	var metadata entry.Metadata
	if found := in.Entry.Entry; found.Live() {
		ifVersion = found.Version.String()
		metadata = found.Metadata
	}
	metadata = secretmeta.Describe(metadata, in.Existing)
	metadata.Labels[secretmeta.LabelCapturedBy] = in.captureID()
	return entry.Change{
		Path: Path(in.HSMSecret), Set: in.Existing.Data, Replace: true, Metadata: &metadata, IfVersion: &ifVersion,
	}
}

// hashOfCaptured has two halves: one of the data, and one of the type, labels and annotations.
func (in Input) hashOfCaptured(secret *corev1.Secret) string {
	metadata := map[string][]byte{}
	for key, text := range secretmeta.Describe(entry.Metadata{}, secret).Labels {
		metadata[key] = []byte(text)
	}
	scope := "capture " + string(in.HSMSecret.UID)
	return entry.KeyedHash(in.HashKey, scope, secret.Data)[:16] + entry.KeyedHash(in.HashKey, scope+" metadata", metadata)[:16]
}

// captureStatus records that a Secret has been seen, and the version at which the entry last equalled it.
func (in Input) captureStatus(
	status v1alpha1.HSMSecretStatus, verdict Verdict, secret *corev1.Secret,
) v1alpha1.HSMSecretStatus {
	status.VolumeRevision = ""
	status.MergedKeys = nil
	status.NextRotation = nil
	if secret == nil {
		return status
	}

	// It has no UID, since with that the mode Own would take the Secret for one that it has written.
	ref := corev1.ObjectReference{APIVersion: "v1", Kind: "Secret", Namespace: secret.Namespace, Name: secret.Name}
	if status.SecretRef == nil || *status.SecretRef != ref {
		status.Captured = ""
	}
	status.SecretRef = &ref
	if verdict.captured == "" {
		return status
	}

	agreed := deliveries{in.Entry.delivery()}
	if !slices.Equal(agreed, versionsInStatus(status)) {
		status.LastSyncTime = new(metav1.NewTime(in.Now))
	}
	agreed.writeToStatus(&status)
	status.Captured = verdict.captured
	status.CertificateExpiry = verdict.certificateExpiry
	return status
}
