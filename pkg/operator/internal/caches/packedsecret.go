package caches

import (
	"bytes"
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
)

// placeholder stands for each value that a PackedSecret lacks. It is random, so that it equals no real value.
var placeholder = rand.Text()

// PackedSecret is what is cached of an HSMSecret's Secret. It has a hash in place of the values, so the operator's
// memory doesn't grow with their size. Its ObjectMeta has only the name and the resource version.
type PackedSecret struct {
	metav1.PartialObjectMetadata

	// encoded is the Secret with empty values. As Go maps, its labels and annotations would take three times the room.
	encoded []byte
	// dataHash is unkeyed, so it must never be shown.
	dataHash [sha256.Size]byte
}

// PackSecret is the informer transform for the Secrets with our label. It turns an HSMSecret's Secret into a
// *PackedSecret. Certificates stay whole, since their controllers read them.
func PackSecret(object any) (any, error) {
	secret, ok := object.(*corev1.Secret)
	if !ok || !isDelivered(secret) {
		return DropManagedFields(object)
	}

	withoutValues := *secret
	withoutValues.Data = make(map[string][]byte, len(secret.Data))
	for key := range secret.Data {
		withoutValues.Data[key] = nil
	}
	withoutValues.ManagedFields = nil
	encoded, err := withoutValues.Marshal()
	if err != nil {
		return nil, err
	}

	packed := &PackedSecret{encoded: encoded, dataHash: hashData(secret.Data)}
	packed.Namespace = secret.Namespace
	packed.Name = secret.Name
	packed.ResourceVersion = secret.ResourceVersion
	return packed, nil
}

// isDelivered reports whether a Secret was written for an HSMSecret. Every other owner has a colon in its name.
func isDelivered(secret *corev1.Secret) bool {
	_, hasStore := secret.Annotations[names.AnnotationStore]
	return hasStore && !strings.Contains(secret.Annotations[names.AnnotationOwner], ":")
}

// WithPlaceholders returns a new copy of the Secret. It has the real keys, but their values equal no real value, and
// must never be written.
func (p *PackedSecret) WithPlaceholders() *corev1.Secret {
	secret := &corev1.Secret{}
	_ = secret.Unmarshal(p.encoded) // PackSecret has encoded it.
	for key := range secret.Data {
		secret.Data[key] = []byte(placeholder)
	}
	return secret
}

// Holds reports whether the Secret has exactly these keys and values.
func (p *PackedSecret) Holds(data map[string][]byte) bool {
	return hashData(data) == p.dataHash
}

// DeepCopyObject implements runtime.Object.
func (p *PackedSecret) DeepCopyObject() runtime.Object {
	return &PackedSecret{PartialObjectMetadata: *p.DeepCopy(), encoded: bytes.Clone(p.encoded), dataHash: p.dataHash}
}

// hashData puts its length before each key and value, so that no two maps give the same bytes.
func hashData(data map[string][]byte) [sha256.Size]byte {
	hash := sha256.New()
	for _, key := range slices.Sorted(maps.Keys(data)) {
		for _, field := range [][]byte{[]byte(key), data[key]} {
			hash.Write(binary.AppendUvarint(nil, uint64(len(field))))
			hash.Write(field)
		}
	}
	return [sha256.Size]byte(hash.Sum(nil))
}
