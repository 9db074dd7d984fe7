// Package render decides what an HSMSecret's Secret and status should be.
//
// Its functions are pure. The SecretSync controller gathers an Input, calls Decide, carries out the Verdict, and
// writes the status that Status returns.
package render

import (
	"cmp"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

// Path returns the path of an HSMSecret's main entry. It is empty if it has none, and is made of sealed values or
// sources alone.
func Path(hs *v1alpha1.HSMSecret) string {
	if !hasEntry(&hs.Spec) {
		return ""
	}
	return inNamespace(cmp.Or(hs.Spec.Path, hs.Name), hs.Namespace)
}

// inNamespace replaces {namespace} in a path. The CRD's schema admits it only as a whole segment.
func inNamespace(path, namespace string) string {
	return strings.ReplaceAll(path, "{namespace}", namespace)
}

// Reads returns every entry that an HSMSecret reads: first its main entry, if it has one, and then those of
// spec.sources. The main entry's Name is empty. A source with no deviceRef of its own gets the HSMSecret's.
func Reads(hs *v1alpha1.HSMSecret) []v1alpha1.Source {
	var reads []v1alpha1.Source
	if hasEntry(&hs.Spec) {
		reads = append(reads, v1alpha1.Source{Path: Path(hs), DeviceRef: hs.Spec.DeviceRef})
	}
	for _, source := range hs.Spec.Sources {
		source.Path = inNamespace(source.Path, hs.Namespace)
		source.DeviceRef = cmp.Or(source.DeviceRef, hs.Spec.DeviceRef)
		reads = append(reads, source)
	}
	return reads
}

// SecretName returns the name of an HSMSecret's Secret.
func SecretName(hs *v1alpha1.HSMSecret) string {
	return cmp.Or(hs.Spec.SecretName, hs.Name)
}

// autoSyncEnabled reports whether the Secret is updated after it has been created, which is the default.
func autoSyncEnabled(hs *v1alpha1.HSMSecret) bool {
	return ptr.Deref(hs.Spec.AutoSync, true)
}

// ownsSecret reports whether the mode is Own.
func ownsSecret(hs *v1alpha1.HSMSecret) bool {
	return hs.Spec.Mode == "" || hs.Spec.Mode == v1alpha1.ModeOwn
}

// DeletionRemovesSecret reports whether an HSMSecret's spec asks for its Secret to be deleted with its main entry.
func DeletionRemovesSecret(hs *v1alpha1.HSMSecret) bool {
	return hs.Spec.DeletionPolicy == v1alpha1.DeletionPolicyDelete && autoSyncEnabled(hs) && ownsSecret(hs)
}

// DeliveredVersions returns the entries that a Secret was made from, starting with the main one. The Secret may be nil.
// If it was made with no main entry, the first has only the store of the sealed values' key.
func DeliveredVersions(secret *corev1.Secret) []v1alpha1.Delivery {
	if secret == nil {
		return nil
	}
	return versionsInAnnotations(secret)
}

// Lookup is the result of reading one path from the tokens.
type Lookup struct {
	// Entry is a tombstone if the path is proven deleted, and nil if it was never written.
	Entry *entry.Entry
	// StoreID identifies the store that answered. Versions are comparable only within one store.
	StoreID string
	// Unconfirmed is set if no majority of the tokens vouches for Entry. It says why a newer version might exist.
	Unconfirmed string
	// Err is set if the entry could not be read, or if the namespace may not read it.
	Err error
	// ReadOnly is set if the namespace may not write the path.
	ReadOnly bool
	// WrittenByUser is set if a user is known to have written this version through the API, other than by a restore.
	WrittenByUser bool
	// Overwrote is the version that a user's restore is known to have replaced with this one, if any.
	Overwrote string
}

// Input is everything that a decision depends on.
type Input struct {
	HSMSecret *v1alpha1.HSMSecret
	// Existing is the Secret as it is in the cluster, or nil if there is none.
	Existing *corev1.Secret
	// Entry is the lookup of the main entry, at spec.path. It is zero if the HSMSecret has none.
	Entry Lookup
	// Sealed is the result of opening spec.sealed.
	Sealed Unsealed
	// Sources are the lookups of spec.sources, in the same order.
	Sources []Lookup
	// ConfigMap is the one that spec.template.configMapRef names, or nil if there is none.
	ConfigMap *corev1.ConfigMap
	// WriteErr is set if the namespace may not write the main entry, as spec.generate and the mode Capture need to.
	WriteErr error
	// RotationWindow, unless zero, puts off each rotation to the next multiple of it, so that they can share a commit.
	RotationWindow time.Duration
	// HoldsPIN is set if the Secret is the one from which an HSMDevice takes its PIN.
	HoldsPIN bool
	// HashKey keys the hashes of the data that are shown. Only spec.rolloutRestart and the mode Capture need it.
	HashKey []byte
	Now     time.Time
}

// Lookups returns the lookup of the main entry if there is one, and then those of the sources, in the order of Reads.
func (in Input) Lookups() []Lookup {
	if !hasEntry(&in.HSMSecret.Spec) {
		return in.Sources
	}
	return append([]Lookup{in.Entry}, in.Sources...)
}

// Verdict is what the controller should do, and what it should report.
type Verdict struct {
	// Secret is the desired Secret. If it is nil, the Secret is neither created nor updated.
	Secret *corev1.Secret
	// SkipWrite is set if the existing Secret is as good as Secret: it lacks only our records, which the status has.
	SkipWrite bool
	// Volume takes the place of Secret with the mode Volume. If it is nil, nothing can be mounted for now.
	Volume *Volume
	// Replace is set if an immutable field has to change, so that the Secret must be deleted and created again.
	Replace bool
	// Remove is set if the existing Secret is to be deleted.
	Remove bool
	// Generate is a change to commit to the tokens, after which the controller decides again.
	// The other fields apply for as long as it has not been committed.
	Generate *Generation
	// Capture is such a change for the mode Capture.
	Capture *entry.Change

	// Status is the value for status.syncStatus.
	Status v1alpha1.SyncStatus
	// Reason and Message are those of the Ready condition.
	Reason, Message string

	// tombstone is the version at which the entry was deleted. The status records it, so that a stale token can't
	// bring the Secret back.
	tombstone *v1alpha1.Delivery
	// rendered is set if Secret's data was computed from the current inputs, and not kept from the existing Secret.
	rendered bool
	// certificateExpiry and nextRotation are for the status. They are known only if rendered is set.
	certificateExpiry, nextRotation *metav1.Time
	// mergedKeys and captured are for the status. Captured is set only if the entry is known to equal the Secret.
	// mergedKeys is a pointer so that verdicts stay comparable.
	mergedKeys *[]string
	captured   string
}

// Ready reports whether the Secret is as the spec asks.
func (v Verdict) Ready() bool {
	return v.Status == v1alpha1.InSync
}
