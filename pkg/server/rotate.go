package server

import (
	"errors"
	"fmt"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/access"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/entry"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/wire"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/render"
)

// rotateGeneratedKeys replaces the values that an HSMSecret generates. As for a scheduled rotation, the HSMSecret's
// namespace needs a grant to write the path. In addition, the user must be allowed to update that path.
func rotateGeneratedKeys(c *call, request wire.Rotate) (wire.Generated, error) {
	if c.namespace == nil {
		return wire.Generated{}, fmt.Errorf("%w request: give the HSMSecret's namespace", entry.ErrInvalid)
	}

	// Only a user who may update learns which HSMSecrets exist. One whose Role has resourceNames learns it of those that
	// read these paths. Several devices may match at this point, since it is the HSMSecret that chooses one.
	hsmSecret, lookupErr := c.findHSMSecret(request.Name)
	_, err := c.authorize(updateVerbs)
	if errors.Is(err, errForbidden) && lookupErr == nil && c.mayUpdate(render.Path(hsmSecret)) {
		err = nil
	}
	if err != nil && !errors.Is(err, access.ErrAmbiguous) {
		return wire.Generated{}, err
	}
	if lookupErr != nil {
		return wire.Generated{}, lookupErr
	}

	device, err := c.writableDeviceOf(hsmSecret)
	if err != nil {
		return wire.Generated{}, err
	}

	c.candidates = []*v1alpha1.HSMDevice{device}
	pool, err := c.openPool(updateVerbs, render.Path(hsmSecret))
	if err != nil {
		return wire.Generated{}, err
	}
	return c.regenerate(pool, hsmSecret, request.Keys)
}

func (c *call) mayUpdate(path string) bool {
	_, err := c.authorize(updateVerbs, path)
	return err == nil || errors.Is(err, access.ErrAmbiguous)
}

// findHSMSecret looks up an HSMSecret in the request's namespace.
func (c *call) findHSMSecret(name string) (*v1alpha1.HSMSecret, error) {
	for _, hsmSecret := range c.directory().HSMSecrets() {
		if hsmSecret.Namespace != c.namespace.Name || hsmSecret.Name != name {
			continue
		}
		if render.Path(hsmSecret) == "" {
			return nil, fmt.Errorf("%w HSMSecret %s: it has only sealed values; "+
				"seal new ones, or see `kubectl hsm keys rotate` for their key", entry.ErrInvalid, name)
		}
		return hsmSecret, nil
	}
	return nil, fmt.Errorf("HSMSecret %q in namespace %s: %w", name, c.namespace.Name, entry.ErrNotFound)
}

// writableDeviceOf returns the device that an HSMSecret reads its entry from, if its namespace may also write there.
func (c *call) writableDeviceOf(hsmSecret *v1alpha1.HSMSecret) (*v1alpha1.HSMDevice, error) {
	path := render.Path(hsmSecret)

	read := access.Request{Namespace: c.namespace, Path: path}
	device, err := access.Choose(access.Named(c.candidates, hsmSecret.Spec.DeviceRef), read)
	if err != nil {
		return nil, err
	}

	write := access.Request{Namespace: c.namespace, Path: path, Write: true}
	if !access.Allows(device, write) {
		return nil, access.Denial(write)
	}
	return device, nil
}

// regenerate writes new random values for some of an HSMSecret's generated keys, or for all if keys is empty.
func (c *call) regenerate(pool *mirror.Pool, hsmSecret *v1alpha1.HSMSecret, keys []string) (wire.Generated, error) {
	path := render.Path(hsmSecret)

	// The read fails if the entry's state is unknown, as on a blank token. It is safe to go on without the entry,
	// because the change is then made only if the path proves to hold no value.
	current, _ := pool.Get(c.ctx(), path)

	generation, err := render.Rotation(hsmSecret, current.Entry, keys, time.Now())
	if err != nil {
		return wire.Generated{}, err
	}
	change, err := generation.Change(pool.Random(c.ctx()))
	if err != nil {
		return wire.Generated{}, err
	}
	results, err := c.applyAndPublish(pool, []entry.Change{change})
	if err != nil {
		return wire.Generated{}, err
	}

	generated := wire.Generated{Path: path, Version: results[0].Version, Keys: generation.Keys()}
	if events := c.server.config.Events; events != nil {
		events.Eventf(hsmSecret, corev1.EventTypeNormal, names.EventRotated, "%s of %s, by %s",
			strings.Join(generated.Keys, ", "), path, c.user.GetName())
	}
	return generated, nil
}
