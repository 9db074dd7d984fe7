package hashkey

import (
	"bytes"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/operatortest"
)

func TestWhenTheSecretChanges(t *testing.T) {
	setKey := func(key string) func(*operatortest.Env, *corev1.Secret) {
		return func(env *operatortest.Env, secret *corev1.Secret) {
			secret.Data[dataKey] = []byte(key)
			env.Put(secret)
		}
	}
	remove := func(env *operatortest.Env, secret *corev1.Secret) { env.Remove(secret) }

	tests := map[string]struct {
		change      func(*operatortest.Env, *corev1.Secret)
		restart     bool
		wantSameKey bool
	}{
		"a restart":                {change: func(*operatortest.Env, *corev1.Secret) {}, restart: true, wantSameKey: true},
		"deleted":                  {change: remove, wantSameKey: true},
		"emptied":                  {change: setKey(""), wantSameKey: true},
		"cut short":                {change: setKey("x"), wantSameKey: true},
		"replaced":                 {change: setKey("a key that an admin has chosen")},
		"deleted, and a restart":   {change: remove, restart: true},
		"cut short, and a restart": {change: setKey("x"), restart: true},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			env := operatortest.New(t)
			stored := func() *corev1.Secret { return operatortest.Get[corev1.Secret](env, operatortest.Namespace, SecretName) }
			source := NewSource(env.Kube.CoreV1(), operatortest.Namespace)
			before, err := source.Load(t.Context())
			require.NoError(t, err)

			test.change(env, stored())
			if test.restart {
				source = NewSource(env.Kube.CoreV1(), operatortest.Namespace)
			}
			after, err := source.Load(t.Context())

			require.NoError(t, err)
			assert.Equal(t, test.wantSameKey, bytes.Equal(before, after))
			assert.GreaterOrEqual(t, len(after), minLength)
			assert.Equal(t, after, stored().Data[dataKey])
		})
	}
}
