package servingcerts

import (
	"bytes"
	"context"
	"crypto/x509"
	"errors"
	"slices"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/events"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	coreinformers "k8s.io/client-go/informers/core/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	corelisters "k8s.io/client-go/listers/core/v1"
	"k8s.io/client-go/tools/cache"
	"k8s.io/utils/clock"

	hsminformers "github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/generated/informers/externalversions/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/tenant"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/devices"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/health"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/keysync"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/owners"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pace"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pools"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/queuekeys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/settings"
)

const (
	authorityName = "ServingCA"
	// authorityKey is the controller's only queue key.
	authorityKey = "authority"
	// poolEventDelay lets a burst of changes on the tokens lead to one sync.
	poolEventDelay = 500 * time.Millisecond

	reasonNoSigner = "NoSigner"
	reasonCAFailed = "CAFailed"
)

// CertificateLister lists the certificates that Services have.
type CertificateLister interface {
	// Certificates returns false while they are not known, as when the caches are still filling.
	Certificates() (certificates []*x509.Certificate, known bool)
}

// AuthorityDependencies are what the ServingCA controller is built from.
type AuthorityDependencies struct {
	Core corev1client.ConfigMapsGetter

	// BundleConfigMaps has the ConfigMaps in the operator's namespace that match BundleSelector.
	BundleConfigMaps coreinformers.ConfigMapInformer
	Devices          hsminformers.HSMDeviceInformer

	// CAs is written by this controller.
	CAs          *CAState
	Issued       CertificateLister
	Pools        *pools.Registry
	Installation *owners.Installation
	Settings     *settings.Settings
	Health       *health.Tracker
	Recorder     events.Recorder
	Clock        clock.PassiveClock
}

// Authority is the ServingCA controller.
type Authority struct {
	cluster.Controller

	configMapClient corev1client.ConfigMapsGetter
	configMaps      corelisters.ConfigMapNamespaceLister
	devices         *devices.Lister

	cas          *CAState
	issued       CertificateLister
	pools        *pools.Registry
	installation *owners.Installation
	settings     *settings.Settings
	recorder     events.Recorder
	clock        clock.PassiveClock
	queue        queuekeys.Queue

	// failures has the last failed write to each member, and to the store as a whole. See withBackoff.
	failures pace.PerKey[pace.Failure]
}

// NewAuthority returns the ServingCA controller.
func NewAuthority(deps AuthorityDependencies) *Authority {
	syncCtx := factory.NewSyncContext(authorityName, deps.Recorder)
	a := &Authority{
		configMapClient: deps.Core,
		configMaps:      deps.BundleConfigMaps.Lister().ConfigMaps(deps.Settings.OperatorNamespace()),
		devices:         devices.NewLister(deps.Devices.Lister(), deps.Settings),
		cas:             deps.CAs,
		issued:          deps.Issued,
		pools:           deps.Pools,
		installation:    deps.Installation,
		settings:        deps.Settings,
		recorder:        deps.Recorder,
		clock:           deps.Clock,
		queue:           syncCtx.Queue(),
	}
	a.Controller = cluster.Controller{Workers: 1, Controller: factory.New().
		WithSyncContext(syncCtx).
		WithInformers(
			deps.Settings.Informer(),
			deps.BundleConfigMaps.Informer(),
			queuekeys.SpecChanges(deps.Devices.Informer())).
		WithInformersQueueKeysFunc(queuekeys.Delayed(a.queue, poolEventDelay, a.keysForPool), deps.Pools.StatusInformer()).
		WithSync(keysync.Wrap(a.sync, keysync.Options{
			Settings: deps.Settings,
			Health:   deps.Health.Reporter(authorityName),
			AllKeys:  func() []string { return []string{authorityKey} },
		})).
		ToController(authorityName, deps.Recorder)}
	return a
}

// keysForPool ignores the pools of other devices.
func (a *Authority) keysForPool(device runtime.Object) []string {
	config := a.settings.Certificates()
	if config == nil || config.DeviceRef.Name != device.(metav1.Object).GetName() {
		return nil
	}
	return []string{authorityKey}
}

// OnChange calls fn whenever the informer of the CAState fires. It must not block.
func (a *Authority) OnChange(fn func()) {
	// Adding a handler to a notifier can't fail.
	_, _ = a.cas.Informer().AddEventHandler(cache.ResourceEventHandlerFuncs{AddFunc: func(any) { fn() }})
}

// Bundle returns the CAs in PEM, or "" while there are none.
func (a *Authority) Bundle() string {
	return a.cas.Bundle()
}

// Expiry returns when the last CA expires, or the zero time if there is none. Those that expire earlier have a successor.
func (a *Authority) Expiry() (last time.Time) {
	for _, ca := range a.cas.snapshot().bundle {
		if !ca.isRetired() && ca.Certificate.NotAfter.After(last) {
			last = ca.Certificate.NotAfter
		}
	}
	return last
}

func (a *Authority) sync(ctx context.Context, _ factory.SyncContext) error {
	config := a.settings.Certificates()
	if config == nil {
		a.cas.clear()
		return nil
	}

	in := bundleInput{previous: a.previousBundle(), isInUse: a.isInUse, timing: timingOf(config)}
	tokens, stored, readErr := a.readTokens(ctx, config)
	in.stored = stored
	in.now = a.clock.Now()

	next := newSnapshot(in, tokens, readErr)

	// The ConfigMap comes first, so that a new leader knows every CA that anyone has been told of.
	if err := a.publish(ctx, next.bundle); err != nil {
		return err
	}
	a.cas.set(next)
	a.enqueueAtDeadlines(next.bundle, in.timing, in.now)

	switch {
	case errors.Is(readErr, pools.ErrStarting):
		// The pool's arrival brings a sync.
	case readErr != nil || stored.Unconfirmed != "":
		// If a timer has brought this sync, no event need follow it.
		a.queue.AddAfter(authorityKey, min(time.Minute, in.timing.drainDelay()))
	default:
		if err := a.maintainCAs(ctx, in, next); err != nil {
			return err
		}
	}

	if next.state == signingBlocked {
		return &health.DegradedError{
			Reason:  reasonNoSigner,
			Message: "no serving certificate can be issued: " + next.whyBlocked,
		}
	}
	return nil
}

// previousBundle returns the bundle of the last sync. A new leader takes the one that is published.
func (a *Authority) previousBundle() bundle {
	if a.cas.isSet() {
		return a.cas.snapshot().bundle
	}
	published, err := a.configMaps.Get(bundleName)
	if err != nil {
		return nil
	}
	return parseBundle(published)
}

// newSnapshot decides on the bundle, and on which of its CAs may sign.
func newSnapshot(in bundleInput, tokens caTokens, readErr error) caSnapshot {
	next := caSnapshot{bundle: nextBundle(in), tokens: tokens}
	next.signers = next.bundle.signers(in.timing, in.now)

	switch {
	case len(next.signers) > 0:
		next.state = signingPossible
	case errors.Is(readErr, pools.ErrStarting):
		next.state = signingUnknown
	case readErr != nil:
		next.state = signingBlocked
		next.whyBlocked = readErr.Error()
		next.whyBlockedForTenant = tenant.Error(readErr).Error()
	default:
		next.state = signingBlocked
		next.whyBlocked = next.bundle.whyNoSigner(in.timing, in.now)
		next.whyBlockedForTenant = next.whyBlocked
	}
	return next
}

// isInUse reports whether a Service has a valid certificate from the CA. If that is not known, it may have.
func (a *Authority) isInUse(ca *x509.Certificate) bool {
	certificates, known := a.issued.Certificates()
	if !known {
		return true
	}
	now := a.clock.Now()
	return slices.ContainsFunc(certificates, func(certificate *x509.Certificate) bool {
		// Comparing the names first saves checking most of the signatures.
		namesIssuer := bytes.Equal(certificate.RawIssuer, ca.RawSubject)
		return namesIssuer && now.Before(certificate.NotAfter) && certificate.CheckSignatureFrom(ca) == nil
	})
}

// enqueueAtDeadlines sets a timer for the bundle's next deadline. The queue keeps only the earliest.
func (a *Authority) enqueueAtDeadlines(current bundle, timing timing, now time.Time) {
	for _, deadline := range current.deadlines(timing, now) {
		if deadline.After(now) {
			a.queue.AddAfter(authorityKey, deadline.Sub(now))
		}
	}
}
