// Package hashkey keeps the cluster's HMAC key. A hash of a PIN or a value may be shown only if it is keyed with it,
// since an unkeyed hash would give a short one away.
package hashkey

import (
	"context"
	"crypto/rand"
	"sync/atomic"

	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/update"
)

const (
	// SecretName names the Secret in the operator's namespace that holds the key.
	SecretName = "hsm-secrets-hash-key"
	dataKey    = "key"
	// minLength is that of the shortest key that we use. A damaged one may be short enough to guess.
	minLength = 16
)

// Source reads the key from its Secret, and creates one if there is none. A key that is deleted or damaged while
// the operator runs is put back, so the hashes that were made with it stay valid.
type Source struct {
	secrets corev1client.SecretsGetter
	name    cache.ObjectName
	last    atomic.Pointer[[]byte]
}

// NewSource returns the source of an operator that runs in namespace.
func NewSource(secrets corev1client.SecretsGetter, namespace string) *Source {
	return &Source{secrets: secrets, name: cache.NewObjectName(namespace, SecretName)}
}

// Secret names the Secret that holds the key.
func (s *Source) Secret() cache.ObjectName {
	return s.name
}

// Get returns the key that was last loaded. It asks the API server only the first time.
func (s *Source) Get(ctx context.Context) ([]byte, error) {
	if key := s.last.Load(); key != nil {
		return *key, nil
	}
	return s.Load(ctx)
}

// Load returns the key that the Secret holds now.
func (s *Source) Load(ctx context.Context) ([]byte, error) {
	var key []byte
	err := update.OwnSecret(ctx, s.secrets, s.name, nil, func(data update.SecretData) error {
		if len(data[dataKey]) < minLength {
			data[dataKey] = s.lastOrNew()
		}
		key = data[dataKey]
		return nil
	})
	if err != nil {
		return nil, err
	}
	s.last.Store(&key)
	return key, nil
}

func (s *Source) lastOrNew() []byte {
	if key := s.last.Load(); key != nil {
		return *key
	}
	return []byte(rand.Text())
}
