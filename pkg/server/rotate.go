package server

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/access"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/render"
)

// rotate replaces an HSMSecret's generated keys. It needs what the schedule needs, and a caller who may write the path.
func rotate(c *call, request wire.Rotate) (wire.Generated, error) {
	if c.namespace == nil {
		return wire.Generated{}, fmt.Errorf("%w request: give the HSMSecret's namespace", entry.ErrInvalid)
	}
	// This comes first, so that only such a caller learns which HSMSecrets there are.
	if _, err := c.authorize([]string{verbUpdate}); err != nil && !errors.Is(err, access.ErrAmbiguous) {
		return wire.Generated{}, err
	}
	all := c.config.Directory.HSMSecrets()
	i := slices.IndexFunc(all, func(hs *v1alpha1.HSMSecret) bool { return hs.Namespace == c.namespace.Name && hs.Name == request.Name })
	if i < 0 {
		return wire.Generated{}, fmt.Errorf("HSMSecret %q in namespace %s: %w", request.Name, c.namespace.Name, entry.ErrNotFound)
	}
	hs, path := all[i], render.Path(all[i])
	wish := access.Request{Namespace: c.namespace, Path: path}
	device, err := access.Choose(access.Named(c.devices, hs.Spec.DeviceRef), wish)
	if wish.Write = true; err == nil && !access.Allows(device, wish) {
		err = access.Denial(wish)
	}
	if err != nil {
		return wire.Generated{}, err
	}
	c.devices = []*v1alpha1.HSMDevice{device}
	pool, _, err := c.open([]string{verbUpdate}, path)
	if err != nil {
		return wire.Generated{}, err
	}
	// Where the entry is unknown, as on a blank token, the change is made only if it proves absent.
	found, _ := pool.Get(c.Context(), path)
	generation, err := render.Rotation(hs, found.Entry, request.Keys, time.Now())
	if err != nil {
		return wire.Generated{}, err
	}
	change, err := generation.Change(pool.Random(c.Context()))
	if err != nil {
		return wire.Generated{}, err
	}
	results, err := pool.Apply(c.Context(), []entry.Change{change})
	if err != nil {
		return wire.Generated{}, err
	}
	return wire.Generated{Path: path, Version: results[0].Version, Keys: slices.Sorted(maps.Keys(change.Set))}, nil
}
