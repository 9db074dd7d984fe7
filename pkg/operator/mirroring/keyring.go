package mirroring

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/pin"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
)

const hashKeySecret = "hsm-secrets-hash-key"

// keyring is the PINs that a device's tokens may have.
type keyring struct {
	hashKey []byte
	// secret is the admin's PIN Secret, and configured the PIN in it. Both are unset if there is a fault.
	secret     *corev1.Secret
	configured agent.PIN
	fault      string
	rotation   rotation
}

// pin adds the keyed hash by which a PIN appears in status. An unkeyed one would give a short PIN away.
func (k *keyring) pin(value string) agent.PIN {
	if value == "" {
		return agent.PIN{}
	}
	mac := hmac.New(sha256.New, k.hashKey)
	mac.Write([]byte(value))
	return agent.PIN{Value: value, Fingerprint: hex.EncodeToString(mac.Sum(nil)[:8])}
}

// HashKey returns the key for hashes that may be shown.
func (c *Controller) HashKey(ctx context.Context) ([]byte, error) {
	if key := c.hashKey.Load(); key != nil {
		return *key, nil
	}
	return c.loadHashKey(ctx)
}

func (c *Controller) loadHashKey(ctx context.Context) (key []byte, err error) {
	err = c.cluster.UpdateSecret(ctx, cache.NewObjectName(c.cluster.Self.Namespace, hashKeySecret), nil, func(data cluster.SecretData) error {
		if len(data["key"]) == 0 {
			data["key"] = []byte(rand.Text())
		}
		key = data["key"]
		return nil
	})
	if err == nil {
		c.hashKey.Store(&key)
	}
	return key, err
}

func (c *Controller) loadKeyring(ctx context.Context, device *v1alpha1.HSMDevice) (*keyring, error) {
	hashKey, err := c.loadHashKey(ctx)
	k := &keyring{hashKey: hashKey}
	if err == nil {
		err = c.editRotation(ctx, device, k, func(*rotation) {})
	}
	if err != nil {
		return nil, err
	}

	ref := device.Spec.PKCS11.PINSecret
	if ref == nil {
		k.fault = "the HSMDevice has no spec.pkcs11.pinSecret; name the Secret that holds the PIN"
		return k, nil
	}
	secret, err := c.cluster.Kube.CoreV1().Secrets(device.Namespace).Get(ctx, ref.Name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		k.fault = fmt.Sprintf("the PIN Secret is missing; create it with `kubectl -n %s create secret generic %s --from-file=%s=FILE`",
			device.Namespace, ref.Name, ref.Key)
		return k, nil
	}
	if err != nil {
		return nil, err
	}
	raw, ok := secret.Data[ref.Key]
	switch value, err := pin.Parse(raw); {
	case !ok:
		k.fault = fmt.Sprintf("Secret %s has no key %q; add it, or correct spec.pkcs11.pinSecret.key", ref.Name, ref.Key)
	case err != nil:
		k.fault = fmt.Sprintf("key %q of Secret %s: %v", ref.Key, ref.Name, err)
	default:
		k.secret, k.configured = secret, k.pin(value)
	}
	return k, nil
}

// rotating reports whether the last rotation still applies. An admin overrides it by putting a third PIN in the Secret.
func (k *keyring) rotating() bool {
	fingerprint := k.configured.Fingerprint
	return fingerprint != "" && k.rotation.next.Value != "" && (fingerprint == k.rotation.next.Fingerprint || fingerprint == k.rotation.previous.Fingerprint)
}

// candidates are in the order in which to try them on a token that has proved neither.
func (k *keyring) candidates() []agent.PIN {
	switch {
	case k.fault != "":
		return nil
	case !k.rotating():
		return []agent.PIN{k.configured}
	case k.rotation.unfinished():
		return []agent.PIN{k.rotation.next, k.rotation.previous}
	}
	return []agent.PIN{k.rotation.next}
}

// warning tells of a PIN Secret that would leave the tokens locked at their next restart, or that is out of date.
func (k *keyring) warning(device *v1alpha1.HSMDevice, report mirror.Report) string {
	unlocked := slices.DeleteFunc(report.Tokens, func(t mirror.TokenReport) bool { return !isOurs(t) })
	if k.fault == "" && len(unlocked) > 0 && !slices.ContainsFunc(unlocked, func(t mirror.TokenReport) bool {
		return slices.ContainsFunc(k.candidates(), func(p agent.PIN) bool { return p.Fingerprint == t.State.AcceptedPIN })
	}) {
		return fmt.Sprintf("Secret %s no longer holds the PIN that unlocked the tokens, and editing it doesn't change theirs; "+
			"put that PIN back, and use `kubectl hsm rotate-pin`", k.secret.Name)
	}
	if k.rotating() && k.rotation.published && k.configured.Fingerprint == k.rotation.previous.Fingerprint {
		return fmt.Sprintf("Secret %s has gone back to the PIN from before the last rotation; the new one is used meanwhile, from Secret %s; "+
			"put the new PIN where that Secret comes from", k.secret.Name, rotationSecret(device).Name)
	}
	return k.fault
}
