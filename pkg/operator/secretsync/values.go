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
// are either what the tokens give, or about to be overwritten. So neither a restart, a full resync nor an ordinary
// change reads a Secret from the API server.

// missingValues describes an input whose Secret has placeholders for its values.
type missingValues struct {
	// successor is what a new Secret would be. Its data differs from the real Secret's. It is nil if none could be made.
	successor *corev1.Secret
}

// cachedObject returns a Secret or a PackedSecret. It returns nil if the Secret doesn't exist, or lacks our label.
func (c *controller) cachedObject(hs *v1alpha1.HSMSecret) metav1.Object {
	if sharesSecret(hs) {
		return nil
	}
	cached, _, _ := c.secrets.GetByKey(secretName(hs).String()) // It fails only for an item that is not an object.
	object, _ := cached.(metav1.Object)
	return object
}

// cachedSecret is cachedObject, as a Secret. If packed is set, the Secret has placeholders for its values.
func (c *controller) cachedSecret(hs *v1alpha1.HSMSecret) (secret *corev1.Secret, packed *caches.PackedSecret) {
	cached := c.cachedObject(hs)
	if packed, ok := cached.(*caches.PackedSecret); ok {
		return packed.WithPlaceholders(), packed
	}
	secret, _ = cached.(*corev1.Secret)
	return secret, nil
}

// restoreValues gives the input's Secret its values and returns nil, if they are what a new Secret would hold.
func restoreValues(in render.Input, packed *caches.PackedSecret) *missingValues {
	withoutSecret := in
	withoutSecret.Existing = nil
	desired := render.Decide(withoutSecret).Secret
	if desired == nil || !packed.Holds(desired.Data) {
		return &missingValues{successor: desired}
	}
	in.Existing.Data = desired.Data
	return nil
}

// decideWithout returns the verdict if the missing values can't affect it, which is so if it just overwrites them all.
// A check that compares them finds that the placeholders differ, and that never lets more through.
func (m missingValues) decideWithout(in render.Input) (verdict render.Verdict, decided bool) {
	if m.successor == nil {
		return render.Verdict{}, false
	}
	verdict = render.Decide(in)
	if !isRoutine(verdict) || verdict.Secret == nil || !hasSameData(verdict.Secret, m.successor) {
		return render.Verdict{}, false
	}
	return verdict, true
}

// decide is render.Decide for an input that may lack its Secret's values. It returns the input that it has used.
func (c *controller) decide(ctx context.Context, in render.Input, missing *missingValues) (render.Input, render.Verdict, error) {
	if missing == nil {
		return in, render.Decide(in), nil
	}
	if verdict, decided := missing.decideWithout(in); decided {
		return in, verdict, nil
	}

	in, err := c.withLiveValues(ctx, in)
	if err != nil {
		return render.Input{}, render.Verdict{}, err
	}
	return in, render.Decide(in), nil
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
