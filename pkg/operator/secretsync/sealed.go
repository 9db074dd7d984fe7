package secretsync

import (
	"context"
	"errors"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/keys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/sealed"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/tenant"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/caches"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/queuekeys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/render"
)

// unseal opens an HSMSecret's sealed values. Nothing is kept between syncs, so no value opens once the tokens are gone.
func (c *controller) unseal(ctx context.Context, hs *v1alpha1.HSMSecret) render.Unsealed {
	source := render.SealingKey(hs)
	device, err := c.chooseDevice(hs, source)
	if err != nil {
		return render.Unsealed{Err: err}
	}
	pool, err := c.poolOf(device)
	if err != nil {
		return render.Unsealed{Err: err}
	}

	listing, err := pool.Key(ctx, source.Path)
	unsealed := render.Unsealed{StoreID: listing.StoreID.String(), Unconfirmed: tenant.Reason(listing.Unconfirmed)}
	if err == nil {
		unsealed.Values, err = c.open(ctx, hs, listing.Keys.Get(source.Path), pool)
	}
	unsealed.Err = tenant.Error(err)

	// A token's return is announced. The end of a failed call to one that is present is not.
	if errors.Is(err, context.DeadlineExceeded) || errors.Is(err, mirror.ErrUnavailable) && pool.ShouldAnswerForKey(source.Path) {
		c.lanes.enqueueAfter(queuekeys.Of(hs), lookupRetryDelay)
	}
	return unsealed
}

func (c *controller) open(ctx context.Context, hs *v1alpha1.HSMSecret, key keys.Key, pool *mirror.Pool) (map[string][]byte, error) {
	opener, err := sealed.NewOpener(key, c.unwrapTurns.Limit(hs.Namespace, pool.Unwrap))
	if err != nil {
		return nil, err
	}
	return opener.Open(ctx, hs.Namespace, hs.Name, hs.Spec.Sealed.Data)
}

func (c *controller) isSealed(key string) bool {
	hs := caches.Get[v1alpha1.HSMSecret](c.hsmSecrets, key)
	return hs != nil && hs.Spec.Sealed != nil
}
