package secretsync

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/apiresult"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/caches"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/render"
)

// The cache has only a hash of a Secret's values, and render.Decide needs the values themselves. Nearly always they
// are what the tokens give, so a restart or a full resync reads no Secret from the API server.

// cachedObject returns a Secret or a PackedSecret. It returns nil if the Secret doesn't exist, or lacks our label.
func (c *controller) cachedObject(hs *v1alpha1.HSMSecret) metav1.Object {
	if sharesSecret(hs) {
		return nil
	}
	cached, _, _ := c.secrets.GetByKey(secretName(hs).String()) // It fails only for an item that is not an object.
	object, _ := cached.(metav1.Object)
	return object
}

// cachedSecret is cachedObject, as a Secret. If packed is set, the Secret lacks its values.
func (c *controller) cachedSecret(hs *v1alpha1.HSMSecret) (secret *corev1.Secret, packed *caches.PackedSecret) {
	cached := c.cachedObject(hs)
	if packed, ok := cached.(*caches.PackedSecret); ok {
		return packed.WithoutValues(), packed
	}
	secret, _ = cached.(*corev1.Secret)
	return secret, nil
}

// valuesFromTokens returns what a new Secret would hold, if that is what the packed one holds.
func valuesFromTokens(in render.Input, packed *caches.PackedSecret) (data map[string][]byte, found bool) {
	in.Existing = nil
	desired := render.Decide(in).Secret
	if desired == nil || !packed.Holds(desired.Data) {
		return nil, false
	}
	return desired.Data, true
}

// withLiveValues completes an input whose Secret lacks its values, by asking the API server.
func (c *controller) withLiveValues(ctx context.Context, in render.Input) (render.Input, error) {
	live, err := c.liveSecret(ctx, in.HSMSecret)
	if err != nil {
		return render.Input{}, err
	}
	if live != nil && live.ResourceVersion == in.Existing.ResourceVersion {
		in.Existing = live
		return in, nil
	}
	// The cache was behind, so the Secret may have been given something newer than what was read from the tokens.
	return c.gatherFor(ctx, in.HSMSecret, live)
}

// liveSecret asks the API server, and returns nil if there is no Secret.
func (c *controller) liveSecret(ctx context.Context, hs *v1alpha1.HSMSecret) (*corev1.Secret, error) {
	secrets := c.secretClient.Secrets(hs.Namespace)
	secret, err := apiresult.NilIfNotFound(secrets.Get(ctx, render.SecretName(hs), metav1.GetOptions{}))
	if secret != nil {
		// An update without them leaves the server's as they are, and is smaller.
		secret.ManagedFields = nil
	}
	return secret, err
}

// rememberWrite makes the cache show a Secret that we have just written.
func (c *controller) rememberWrite(written *corev1.Secret) {
	if packed, err := caches.PackSecret(written); err == nil {
		c.secrets.Mutation(packed)
	}
}
