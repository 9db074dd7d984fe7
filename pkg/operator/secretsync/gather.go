package secretsync

import (
	"context"
	"errors"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/access"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pools"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/render"
)

// gather asks the API server for a Secret that the cache lacks only if look is set.
func (c *controller) gather(ctx context.Context, hs *v1alpha1.HSMSecret, look bool) (in render.Input, err error) {
	in = render.Input{HSMSecret: hs, Existing: cluster.Cached[corev1.Secret](c.secrets, secretKey(hs).String())}
	if in.Existing == nil && look {
		if in.Existing, err = cluster.OrNil(c.Kube.CoreV1().Secrets(hs.Namespace).Get(ctx, render.SecretName(hs), metav1.GetOptions{})); err != nil {
			return in, err
		}
	}
	if ref := hs.Spec.Template.ConfigMapRef; ref != nil {
		if in.ConfigMap, err = cluster.OrNil(c.Kube.CoreV1().ConfigMaps(hs.Namespace).Get(ctx, ref.Name, metav1.GetOptions{})); err != nil {
			return in, err
		}
	}
	if len(hs.Spec.RolloutRestart) > 0 {
		if in.HashKey, err = c.hashKey(ctx); err != nil {
			return in, err
		}
	}
	// The lookups come after the Secret, so their answers are at least as new as whatever it was given.
	var lookups []render.Lookup
	for _, read := range render.Reads(hs) {
		var answer mirror.Answer
		pool, err := c.pool(hs, read, false)
		if errors.Is(err, pools.ErrStarting) {
			return in, err
		} else if err == nil {
			answer, err = pool.Get(ctx, read.Path)
		}
		if answer.Transient {
			c.slow.EnqueueAfter(cluster.Own(hs)[0], lookupRetryDelay)
		}
		lookups = append(lookups, render.Lookup{Entry: answer.Entry, StoreID: answer.StoreID.String(), Unconfirmed: answer.Unconfirmed, Err: err})
	}
	if in.Entry, in.Sources, in.Now = lookups[0], lookups[1:], time.Now(); len(hs.Spec.Generate) > 0 {
		_, in.WriteErr = c.pool(hs, render.Reads(hs)[0], true)
	}
	return in, nil
}

// pool returns the tokens that an HSMSecret reads a path from. Only those are ever written.
func (c *controller) pool(hs *v1alpha1.HSMSecret, read v1alpha1.Source, write bool) (*mirror.Pool, error) {
	devices := access.Named(c.Devices(), read.DeviceRef)
	switch {
	case len(devices) == 0 && read.DeviceRef != nil:
		return nil, fmt.Errorf("%w matches deviceRef; correct it, or leave it out", access.ErrNoDevice)
	case len(devices) == 0:
		return nil, fmt.Errorf("%w is in use; an admin has to create one in namespace %s", access.ErrNoDevice, c.Self.Namespace)
	}
	request := access.Request{Namespace: c.Namespace(hs.Namespace), Path: read.Path}
	device, err := access.Choose(devices, request)
	// The rule that a refusal names must be enough for the whole spec.
	if request.Write = read.Name == "" && len(hs.Spec.Generate) > 0; errors.Is(err, access.ErrDenied) || err == nil && write && !access.Allows(device, request) {
		return nil, access.Denial(request)
	} else if err != nil {
		return nil, err
	}
	live, ok := c.registry.Get(cache.MetaObjectToName(device))
	if !ok {
		return nil, pools.ErrStarting
	}
	return live.Pool, nil
}
