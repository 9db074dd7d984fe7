package keyring

import (
	"context"
	"fmt"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/pin"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/hashkey"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/update"
)

// The keys of the Secret that records a rotation.
const (
	keyNew            = "new"
	keyOld            = "old"
	keyOldFingerprint = "old-fingerprint"
	keyOldDigest      = "old-digest"
	keyPublished      = "published"
	keyChanged        = "changed"
)

// rotationSecret has no owner and is never deleted, since it may hold the only copy of the new PIN.
func rotationSecret(device *v1alpha1.HSMDevice) cache.ObjectName {
	return cache.NewObjectName(device.Namespace, device.Name+"-pin-rotation")
}

// Store reads and writes the Secrets behind a Keyring. It uses no cache, since a stale PIN costs a token a try.
type Store struct {
	secrets corev1client.SecretsGetter
	hashKey *hashkey.Source
}

// NewStore returns a store whose fingerprints are keyed with hashKey.
func NewStore(secrets corev1client.SecretsGetter, hashKey *hashkey.Source) *Store {
	return &Store{secrets: secrets, hashKey: hashKey}
}

// Load returns a device's keyring. An admin's mistake is not an error, and is described in the keyring.
func (s *Store) Load(ctx context.Context, device *v1alpha1.HSMDevice) (*Keyring, error) {
	hashKey, err := s.hashKey.Load(ctx)
	if err != nil {
		return nil, err
	}
	keys := &Keyring{Device: device, HashKey: hashKey}
	if err := s.UpdateRotation(ctx, keys, func(*Rotation) {}); err != nil {
		return nil, err
	}
	if err := s.loadConfigured(ctx, keys); err != nil {
		return nil, err
	}
	return keys, nil
}

// loadConfigured fills in either the configured PIN or the mistake that hides it.
func (s *Store) loadConfigured(ctx context.Context, keys *Keyring) error {
	namespace, ref := keys.Device.Namespace, keys.Device.Spec.PKCS11.PINSecret
	if ref == nil {
		keys.Mistake = "the HSMDevice has no spec.pkcs11.pinSecret; name the Secret that holds the PIN, " +
			"or choose another pinSource"
		return nil
	}

	secret, err := s.secrets.Secrets(namespace).Get(ctx, ref.Name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		keys.Mistake = fmt.Sprintf("the PIN Secret is missing; "+
			"create it with `kubectl -n %s create secret generic %s --from-file=%s=FILE`", namespace, ref.Name, ref.Key)
		return nil
	}
	if err != nil {
		return err
	}

	raw, found := secret.Data[ref.Key]
	if !found {
		keys.Mistake = fmt.Sprintf("Secret %s has no key %q; add it, or correct spec.pkcs11.pinSecret.key",
			ref.Name, ref.Key)
		return nil
	}
	value, err := pin.Parse(raw)
	if err != nil {
		keys.Mistake = fmt.Sprintf("key %q of Secret %s: %v", ref.Key, ref.Name, err)
		return nil
	}

	keys.Secret = secret
	keys.Configured = keys.PIN(value)
	return nil
}

// UpdateRotation applies change to the stored rotation, and leaves the result in keys too.
func (s *Store) UpdateRotation(ctx context.Context, keys *Keyring, change func(*Rotation)) error {
	return update.OwnSecret(ctx, s.secrets, rotationSecret(keys.Device), nil, func(data update.SecretData) error {
		keys.Rotation = keys.decodeRotation(data)
		change(&keys.Rotation)
		keys.Rotation.encode(data)
		return nil
	})
}

// PublishNewPIN writes a rotation's new PIN to the admin's PIN Secret. It does so only once, so that we don't fight a
// GitOps tool that puts the old one back.
func (s *Store) PublishNewPIN(ctx context.Context, keys *Keyring) error {
	if keys.Rotation.Published {
		return nil
	}
	secret := keys.Secret
	secret.Data[keys.Device.Spec.PKCS11.PINSecret.Key] = []byte(keys.Rotation.New.Value)
	if _, err := s.secrets.Secrets(secret.Namespace).Update(ctx, secret, metav1.UpdateOptions{}); err != nil {
		return fmt.Errorf("writing the new PIN to Secret %s: %w", secret.Name, err)
	}
	keys.Configured = keys.Rotation.New
	return s.UpdateRotation(ctx, keys, func(rotation *Rotation) { rotation.Published = true })
}

func (k *Keyring) decodeRotation(data update.SecretData) Rotation {
	rotation := Rotation{
		New:       k.PIN(string(data[keyNew])),
		Old:       k.PIN(string(data[keyOld])),
		OldDigest: string(data[keyOldDigest]),
		Published: len(data[keyPublished]) > 0,
		Changed:   strings.Fields(string(data[keyChanged])),
	}
	if !rotation.Unfinished() {
		rotation.Old.Fingerprint = string(data[keyOldFingerprint])
	}
	return rotation
}

// encode replaces the content of data. The zero Rotation leaves it empty, so that no Secret is created for it.
func (r Rotation) encode(data update.SecretData) {
	clear(data)
	set := func(key, value string) {
		if value != "" {
			data[key] = []byte(value)
		}
	}
	set(keyNew, r.New.Value)
	set(keyOld, r.Old.Value)
	set(keyOldFingerprint, r.Old.Fingerprint)
	set(keyOldDigest, r.OldDigest)
	set(keyChanged, strings.Join(r.Changed, " "))
	if r.Published {
		set(keyPublished, "true")
	}
}
