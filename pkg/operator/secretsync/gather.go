package secretsync

import (
	"context"
	"errors"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/access"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/tenant"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/apiresult"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/caches"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pools"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/queuekeys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/render"
)

// gather collects everything that render.Decide needs. With liveLookup, it asks the API server for a Secret that the
// cache lacks. It returns pools.ErrStarting while a device's agents have not been reached.
//
// If missing is set, only a verdict from decide may be carried out.
func (c *controller) gather(
	ctx context.Context, hs *v1alpha1.HSMSecret, liveLookup bool,
) (in render.Input, missing *missingValues, err error) {
	existing, packed := c.cachedSecret(hs)
	if existing == nil && liveLookup && !render.IsVolume(hs) {
		if existing, err = c.liveSecret(ctx, hs); err != nil {
			return render.Input{}, nil, err
		}
	}

	in, err = c.gatherFor(ctx, hs, existing)
	if err != nil || packed == nil {
		return in, nil, err
	}
	return in, restoreValues(in, packed), nil
}

// gatherFor collects the rest of the input, once the Secret has been read.
func (c *controller) gatherFor(ctx context.Context, hs *v1alpha1.HSMSecret, existing *corev1.Secret) (render.Input, error) {
	in := render.Input{HSMSecret: hs, Existing: existing}
	var err error

	if ref := hs.Spec.Template.ConfigMapRef; ref != nil {
		configMaps := c.configMapClient.ConfigMaps(hs.Namespace)
		in.ConfigMap, err = apiresult.NilIfNotFound(configMaps.Get(ctx, ref.Name, metav1.GetOptions{}))
		if err != nil {
			return render.Input{}, err
		}
	}
	if len(hs.Spec.RolloutRestart) > 0 || isCapture(hs) {
		in.HashKey, err = c.hashKey(ctx)
		if err != nil {
			return render.Input{}, err
		}
	}

	// The tokens are read after the Secret, so that their answers are at least as new as whatever it was given.
	lookups, err := c.lookUpEntries(ctx, hs)
	if err != nil {
		return render.Input{}, err
	}
	in.Sources = lookups
	if render.Path(hs) != "" {
		in.Entry = lookups[0]
		in.Sources = lookups[1:]
	}
	if hs.Spec.Sealed != nil {
		in.Sealed = c.unseal(ctx, hs)
		if errors.Is(in.Sealed.Err, pools.ErrStarting) {
			return render.Input{}, pools.ErrStarting
		}
	}
	in.Now = c.clock.Now()

	if isCapture(hs) {
		in.HoldsPIN = access.IsPINSecret(c.devices.Allowed(), hs.Namespace, render.SecretName(hs))
	}
	if writesEntry(hs) && render.Path(hs) != "" {
		var pool *mirror.Pool
		_, pool, in.WriteErr = c.poolForWriting(hs)
		if in.WriteErr == nil && pool.Wears() {
			in.RotationWindow = rotationWindow
		}
	}
	return in, nil
}

func writesEntry(hs *v1alpha1.HSMSecret) bool {
	return len(hs.Spec.Generate) > 0 || isCapture(hs)
}

// lookUpEntries reads the main entry and then each source. A read that fails is recorded in its lookup.
func (c *controller) lookUpEntries(ctx context.Context, hs *v1alpha1.HSMSecret) ([]render.Lookup, error) {
	var lookups []render.Lookup
	for _, source := range render.Reads(hs) {
		lookup := c.lookUp(ctx, hs, source)
		if errors.Is(lookup.Err, pools.ErrStarting) {
			return nil, lookup.Err
		}
		lookups = append(lookups, lookup)
	}
	return lookups, nil
}

func (c *controller) lookUp(ctx context.Context, hs *v1alpha1.HSMSecret, source v1alpha1.Source) render.Lookup {
	device, err := c.chooseDevice(hs, source)
	if err != nil {
		return render.Lookup{Err: err}
	}
	pool, err := c.poolOf(device)
	if err != nil {
		return render.Lookup{Err: err}
	}

	answer, err := pool.Get(ctx, source.Path)
	if answer.Transient {
		c.lanes.enqueueAfter(queuekeys.Of(hs), lookupRetryDelay)
	}
	lookup := render.Lookup{
		Entry:       answer.Entry,
		StoreID:     answer.StoreID.String(),
		Unconfirmed: tenant.Reason(answer.Unconfirmed),
		Err:         tenant.Error(err),
		ReadOnly:    !access.Allows(device, c.writeRequest(hs, source.Path)),
	}
	if writes := c.userWrites.Find(queuekeys.Of(hs)); writes != nil {
		writes.describe(pool, &lookup)
	}
	return lookup
}

func (c *controller) writeRequest(hs *v1alpha1.HSMSecret, path string) access.Request {
	return access.Request{Namespace: caches.Namespace(c.namespaces, hs.Namespace), Path: path, Write: true}
}

// poolForWriting returns the pool that the main entry is read from, if the namespace may also write that entry.
// No other pool is ever written, even if its device would allow that.
func (c *controller) poolForWriting(hs *v1alpha1.HSMSecret) (*v1alpha1.HSMDevice, *mirror.Pool, error) {
	mainEntry := render.Reads(hs)[0]
	device, err := c.chooseDevice(hs, mainEntry)
	if err != nil {
		return nil, nil, err
	}
	request := c.writeRequest(hs, mainEntry.Path)
	if !access.Allows(device, request) {
		return nil, nil, access.Denial(request)
	}
	pool, err := c.poolOf(device)
	return device, pool, err
}

// chooseDevice returns the one HSMDevice that lets the HSMSecret's namespace read a source.
func (c *controller) chooseDevice(hs *v1alpha1.HSMSecret, source v1alpha1.Source) (*v1alpha1.HSMDevice, error) {
	candidates := access.Named(c.devices.Allowed(), source.DeviceRef)
	if len(candidates) == 0 && source.DeviceRef != nil {
		return nil, fmt.Errorf("%w matches deviceRef; correct it, or leave it out", access.ErrNoDevice)
	}
	if len(candidates) == 0 {
		return nil, fmt.Errorf("%w is in use; an admin has to create one in namespace %s",
			access.ErrNoDevice, c.settings.OperatorNamespace())
	}

	request := access.Request{Namespace: caches.Namespace(c.namespaces, hs.Namespace), Path: source.Path}
	device, err := access.Choose(candidates, request)
	if errors.Is(err, access.ErrDenied) {
		// The denial suggests an access rule, which must be enough for the whole spec.
		isMainEntry := source.Name == "" && source.Path == render.Path(hs)
		request.Write = isMainEntry && writesEntry(hs)
		return nil, access.Denial(request)
	}
	return device, err
}

func (c *controller) poolOf(device *v1alpha1.HSMDevice) (*mirror.Pool, error) {
	live, ok := c.pools.Get(cache.MetaObjectToName(device))
	if !ok {
		return nil, pools.ErrStarting
	}
	return live.Pool, nil
}
