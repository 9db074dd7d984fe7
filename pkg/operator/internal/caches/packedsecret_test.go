package caches

import (
	"bytes"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
)

func secretOf(owner string, data map[string][]byte) *corev1.Secret {
	return &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: "shop", Name: "db", UID: "uid", ResourceVersion: "7",
			Labels:          map[string]string{names.LabelManaged: "true"},
			Annotations:     map[string]string{names.AnnotationOwner: owner, names.AnnotationStore: ""},
			OwnerReferences: []metav1.OwnerReference{{Kind: "HSMSecret", Name: owner, Controller: new(true)}},
		},
		Type:      corev1.SecretTypeOpaque,
		Immutable: new(true),
		Data:      data,
	}
}

func pack(t *testing.T, data map[string][]byte) *PackedSecret {
	packed, err := PackSecret(secretOf("db", data))
	require.NoError(t, err)
	require.IsType(t, &PackedSecret{}, packed)
	return packed.(*PackedSecret)
}

func TestAPackedSecretKeepsAllButItsValues(t *testing.T) {
	small := pack(t, map[string][]byte{"k": []byte("v")})
	large := pack(t, map[string][]byte{"k": bytes.Repeat([]byte("v"), 1<<20)})

	assert.Equal(t, secretOf("db", map[string][]byte{"k": []byte(placeholder)}), small.WithPlaceholders())
	assert.Equal(t, small.encoded, large.encoded)

	again, err := PackSecret(small)
	require.NoError(t, err)
	assert.Equal(t, small.DeepCopyObject(), again, "an informer may transform an object twice")
}

func TestAPackedSecretKnowsItsValues(t *testing.T) {
	packed := pack(t, map[string][]byte{"ab": []byte("c"), "empty": nil})

	assert.True(t, packed.Holds(map[string][]byte{"empty": {}, "ab": []byte("c")}))
	assert.False(t, packed.Holds(map[string][]byte{"ab": []byte("c")}))
	assert.False(t, packed.Holds(map[string][]byte{"a": []byte("bc"), "empty": nil}))
	assert.False(t, packed.Holds(map[string][]byte{"ab": []byte("d"), "empty": nil}))
}

func TestCertificatesAreCachedWhole(t *testing.T) {
	for _, owner := range []string{names.OwnerOperator, "service:web"} {
		secret := secretOf(owner, map[string][]byte{"tls.crt": []byte("certificate")})
		cached, err := PackSecret(secret.DeepCopy())
		require.NoError(t, err)
		assert.Equal(t, secret, cached)
	}
}
