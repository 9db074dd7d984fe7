// Package servingcerts keeps a CA on each token of one device, and issues Services' certificates from them.
package servingcerts

import (
	"bytes"
	"context"
	"crypto/x509"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/openshift/library-go/pkg/operator/resource/resourceapply"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corelisters "k8s.io/client-go/listers/core/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/access"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pace"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pools"
)

const (
	authorityKey = "authority"
	bundleName   = "hsm-secrets-serving-ca"
	// settleDelay gathers a burst of the pool's changes.
	settleDelay = 500 * time.Millisecond
)

// Authority is the ServingCA controller. It holds the bundle for the other two.
type Authority struct {
	cluster.Controller
	cluster   *cluster.Cluster
	frame     *cluster.Frame
	registry  *pools.Registry
	published corelisters.ConfigMapNamespaceLister
	listeners []func()
	// leaves returns the certificates in use, and false until they are known.
	leaves func() ([]*x509.Certificate, bool)

	state atomic.Pointer[authorityState]
	// pauses space the tries on a member that fails, since generating a key wears it.
	pauses pace.Memory[pace.Pause]
}

type authorityState struct {
	trust   trust
	pool    *mirror.Pool
	signers []anchor
	// waiting says why there are no signers.
	waiting string
}

// NewAuthority returns the ServingCA controller.
func NewAuthority(shared *cluster.Cluster, registry *pools.Registry) *Authority {
	a := &Authority{cluster: shared, registry: registry}
	a.frame = shared.NewFrame("ServingCA", func() []string { return []string{authorityKey} })
	configMaps := shared.Informers(shared.Self.Namespace, names.LabelComponent+"="+bundleName).Core().V1().ConfigMaps()
	a.published = configMaps.Lister().ConfigMaps(shared.Self.Namespace)
	a.frame.Watch(configMaps.Informer(), cluster.All)
	a.frame.WatchSpec(shared.Custom.HSMDevices().Informer(), cluster.All)
	registry.Listen(pools.Listener{Status: func(device cache.ObjectName) {
		if config := shared.Certificates(); config != nil && config.DeviceRef.Name == device.Name {
			a.frame.EnqueueAfter(authorityKey, settleDelay)
		}
	}})
	a.Controller = a.frame.Build(1, a.sync)
	return a
}

// OnChange must be called before any controller runs.
func (a *Authority) OnChange(fn func()) {
	a.listeners = append(a.listeners, fn)
}

func (a *Authority) current() authorityState {
	if state := a.state.Load(); state != nil {
		return *state
	}
	return authorityState{}
}

// Bundle returns the CAs in PEM, or "" while there are none.
func (a *Authority) Bundle() string {
	return a.current().trust.pem()
}

// Expiry is when the CA that lasts longest ends. Any other has a successor.
func (a *Authority) Expiry() (last time.Time) {
	for _, ca := range a.current().trust {
		if ca.retiredAt.IsZero() && ca.Certificate.NotAfter.After(last) {
			last = ca.Certificate.NotAfter
		}
	}
	return last
}

func (a *Authority) sync(ctx context.Context, _ string) error {
	config := a.cluster.Certificates()
	if config == nil {
		a.state.Store(nil)
		return nil
	}
	timing, before := timingOf(config), a.current()
	if published, err := a.published.Get(bundleName); a.state.Load() == nil && err == nil {
		before.trust = parseTrust(published)
	}
	pool, stored, unknown := a.read(ctx, config)
	now := time.Now()
	next := authorityState{pool: pool, trust: before.trust.next(stored, a.inUse, timing, now)}
	if next.signers = next.trust.signers(timing, now); len(next.signers) == 0 {
		next.waiting = next.trust.waiting(timing, now)
		if unknown != nil {
			next.waiting = unknown.Error()
		}
	}
	if err := a.publish(ctx, next.trust); err != nil {
		return err
	}
	if a.state.Store(&next); before.summary() != next.summary() {
		for _, changed := range a.listeners {
			changed()
		}
	}
	a.schedule(next.trust, timing, now)
	switch {
	case errors.Is(unknown, pools.ErrStarting):
		return nil
	case unknown != nil || stored.Unconfirmed != "":
		// A timer may have brought this sync, and no event need follow.
		a.frame.EnqueueAfter(authorityKey, min(time.Minute, timing.drain()))
	default:
		if err := a.keep(ctx, pool, *stored, before.trust, next.trust, timing); err != nil {
			return err
		}
	}
	if next.waiting != "" {
		return &cluster.Problem{Reason: "NoSigner", Message: "no serving certificate can be issued: " + next.waiting}
	}
	return nil
}

func (a *Authority) read(ctx context.Context, config *v1alpha1.Certificates) (*mirror.Pool, *mirror.Authorities, error) {
	devices := access.Named(a.cluster.Devices(), &config.DeviceRef)
	if len(devices) == 0 {
		return nil, nil, fmt.Errorf("%w that is in use matches spec.certificates.deviceRef", access.ErrNoDevice)
	}
	device, err := access.Only(devices)
	if err != nil {
		return nil, nil, fmt.Errorf("%w; give spec.certificates.deviceRef a namespace", err)
	}
	live, ok := a.registry.Get(cache.MetaObjectToName(device))
	if !ok {
		return nil, nil, pools.ErrStarting
	}
	stored, err := live.Authorities(ctx)
	if err != nil {
		return nil, nil, err
	}
	return live.Pool, &stored, nil
}

// summary differs if the other controllers may have something to do.
func (s authorityState) summary() string {
	parts := []string{s.waiting}
	for _, ca := range s.trust {
		parts = append(parts, fmt.Sprint(fingerprint(ca.Certificate), ca.present, ca.retiredAt.IsZero()))
	}
	return strings.Join(parts, ",")
}

func (a *Authority) inUse(ca *x509.Certificate) bool {
	leaves, known := a.leaves()
	return !known || slices.ContainsFunc(leaves, func(leaf *x509.Certificate) bool {
		return bytes.Equal(leaf.RawIssuer, ca.RawSubject) && time.Now().Before(leaf.NotAfter) && leaf.CheckSignatureFrom(ca) == nil
	})
}

func (a *Authority) publish(ctx context.Context, t trust) error {
	existing, _ := a.published.Get(bundleName)
	if len(t) == 0 || existing != nil && existing.Data[corev1.ServiceAccountRootCAKey] == t.pem() && existing.Annotations[annotationSince] == t.ages() {
		return nil
	}
	owners, err := a.cluster.Installation(ctx)
	if err != nil {
		return err
	}
	_, _, err = resourceapply.ApplyConfigMap(ctx, a.cluster.Kube.CoreV1(), a.cluster.Recorder, &corev1.ConfigMap{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: a.cluster.Self.Namespace, Name: bundleName, OwnerReferences: owners,
			Labels: map[string]string{names.LabelComponent: bundleName}, Annotations: map[string]string{annotationSince: t.ages()},
		},
		Data: map[string]string{corev1.ServiceAccountRootCAKey: t.pem()},
	})
	return err
}

// schedule sets a timer for the next moment at which the bundle or its signers change.
func (a *Authority) schedule(t trust, timing timing, now time.Time) {
	for _, ca := range t {
		end := ca.Certificate.NotAfter
		moments := []time.Time{ca.since.Add(timing.usable()), ca.since.Add(timing.settled()), timing.renewAt(ca.Certificate), ca.spentAt(), end}
		if !ca.retiredAt.IsZero() {
			moments = append(moments, now.Add(timing.drain()/4))
		}
		for _, moment := range moments {
			if moment.After(now) {
				a.frame.EnqueueAfter(authorityKey, moment.Sub(now))
			}
		}
	}
}
