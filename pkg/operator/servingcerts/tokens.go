package servingcerts

import (
	"context"
	"crypto"
	"fmt"

	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/access"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/tokenca"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pools"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/store"
)

// caTokens is what this package needs of a device's tokens. See tokenca.Store for all methods but CreateStore.
type caTokens interface {
	Authorities(ctx context.Context) (tokenca.Authorities, error)
	AddAuthority(ctx context.Context, member store.ID, certify func(keyID string, key crypto.Signer) ([]byte, error)) error
	RemoveAuthority(ctx context.Context, keyID string) error
	RemoveKey(ctx context.Context, member store.ID, keyID string) error
	Signer(ctx context.Context, ca tokenca.Authority) crypto.Signer
	// CreateStore makes a store of tokens that have never been written to, so that they become members.
	CreateStore(ctx context.Context) error
}

// poolTokens is the caTokens of a pool.
type poolTokens struct {
	tokenca.Store
	pool *mirror.Pool
}

func (t poolTokens) CreateStore(ctx context.Context) error {
	return t.pool.Found(ctx)
}

// readTokens finds the device that spec.certificates names, and reads its CAs. It returns pools.ErrStarting while the
// device's agents have not been reached.
func (a *Authority) readTokens(
	ctx context.Context, config *v1alpha1.Certificates,
) (caTokens, *tokenca.Authorities, error) {
	candidates := access.Named(a.devices.Allowed(), &config.DeviceRef)
	if len(candidates) == 0 {
		return nil, nil, fmt.Errorf("%w that is in use matches spec.certificates.deviceRef", access.ErrNoDevice)
	}
	device, err := access.Only(candidates)
	if err != nil {
		return nil, nil, fmt.Errorf("%w; give spec.certificates.deviceRef a namespace", err)
	}
	live, ok := a.pools.Get(cache.MetaObjectToName(device))
	if !ok {
		return nil, nil, pools.ErrStarting
	}

	var tokens caTokens = poolTokens{Store: tokenca.New(live.Pool), pool: live.Pool}
	stored, err := tokens.Authorities(ctx)
	if err != nil {
		return nil, nil, err
	}
	return tokens, &stored, nil
}
