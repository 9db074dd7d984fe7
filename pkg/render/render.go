// Package render decides what an HSMSecret's Secret and status should be. Its functions are pure.
package render

import (
	"cmp"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
)

const ownerKind = "HSMSecret"

// Path returns the path of an HSMSecret's entry.
func Path(hs *v1alpha1.HSMSecret) string {
	return cmp.Or(hs.Spec.Path, hs.Name)
}

// Reads returns an HSMSecret's entry, which has no name, and then its sources.
func Reads(hs *v1alpha1.HSMSecret) []v1alpha1.Source {
	reads := []v1alpha1.Source{{Path: Path(hs), DeviceRef: hs.Spec.DeviceRef}}
	for _, source := range hs.Spec.Sources {
		source.DeviceRef = cmp.Or(source.DeviceRef, hs.Spec.DeviceRef)
		reads = append(reads, source)
	}
	return reads
}

// SecretName returns the name of an HSMSecret's Secret.
func SecretName(hs *v1alpha1.HSMSecret) string {
	return cmp.Or(hs.Spec.SecretName, hs.Name)
}

// Lookup is what the tokens say of a path.
type Lookup struct {
	// Entry is a tombstone if the path is proven deleted, and nil if it was never written.
	Entry   *entry.Entry
	StoreID string
	// Unconfirmed says why a newer version might exist.
	Unconfirmed string
	// Err is set if the entry is unknown, or not the namespace's to read.
	Err error
}

// Input is all that a decision rests on.
type Input struct {
	HSMSecret *v1alpha1.HSMSecret
	// Existing is nil if there is no Secret.
	Existing *corev1.Secret
	Entry    Lookup
	// Sources are in the order of the spec's.
	Sources []Lookup
	// ConfigMap is nil if there is none.
	ConfigMap *corev1.ConfigMap
	// WriteErr is set if the namespace may not write the entry.
	WriteErr error
	// HashKey is needed where there are workloads to restart.
	HashKey []byte
	Now     time.Time
}

// Verdict is what to do, and what to say.
type Verdict struct {
	// Secret is how the Secret should be. Nil leaves it, or its absence, as it is.
	Secret *corev1.Secret
	// Replace is set if Kubernetes can't make that of the existing Secret by an update.
	Replace bool
	// Remove deletes the Secret.
	Remove bool
	// Generate is what to commit to the tokens, after which the decision is made again. The rest holds until then.
	Generate *Generation

	Status          v1alpha1.SyncStatus
	Reason, Message string

	// tombstone is recorded, so that a stale token can't bring the Secret back.
	tombstone *v1alpha1.Delivery
	// rendered is set if Secret holds what the inputs give now.
	rendered             bool
	expiry, nextRotation *metav1.Time
}

// Ready reports whether the Secret is as the spec asks.
func (v Verdict) Ready() bool {
	return v.Status == v1alpha1.InSync
}
