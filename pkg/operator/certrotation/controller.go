// Package certrotation keeps the internal CA, and the certificates of the operator, its API and the agents.
package certrotation

import (
	"context"
	"crypto/x509"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/events"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	coreinformers "k8s.io/client-go/informers/core/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/cache"
	"k8s.io/utils/clock"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	hsminformers "github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/generated/informers/externalversions/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/certs"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/devices"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/health"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/keysync"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/owners"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/queuekeys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/settings"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/update"
)

const (
	controllerName = "CertRotation"

	// caQueueKey stands for the CA and the operator's own certificates. It can't be a device's key, which has a slash.
	caQueueKey = "authority"

	// caSecretName names the Secret that holds the CA, in the operator's namespace.
	caSecretName = "hsm-secrets-ca"
	// caBundleKey and caPrivateKeyKey are keys of a Secret's data.
	caBundleKey     = corev1.ServiceAccountRootCAKey
	caPrivateKeyKey = "ca.key"
)

// Dependencies are what the CertRotation controller is built from.
type Dependencies struct {
	SecretClient corev1client.SecretsGetter

	Devices hsminformers.HSMDeviceInformer
	Secrets coreinformers.SecretInformer

	// Credentials is where the controller puts the operator's own certificates.
	Credentials *Credentials
	// Lifetime is how long a certificate is valid. The CA's lifetime follows from it.
	Lifetime time.Duration

	Settings *settings.Settings
	Health   *health.Tracker
	Recorder events.Recorder
	Clock    clock.PassiveClock
}

type controller struct {
	secretClient corev1client.SecretsGetter
	devices      *devices.Lister

	credentials *Credentials
	lifetime    time.Duration
	settings    *settings.Settings
	health      *health.Reporter
	clock       clock.PassiveClock
}

// New returns the CertRotation controller. Its queue keys are those of the HSMDevices, and one for the CA.
// It must be called only on the leader.
func New(deps Dependencies) cluster.Controller {
	c := &controller{
		secretClient: deps.SecretClient,
		devices:      devices.NewLister(deps.Devices.Lister(), deps.Settings),
		credentials:  deps.Credentials,
		lifetime:     deps.Lifetime,
		settings:     deps.Settings,
		health:       deps.Health.Reporter(controllerName),
		clock:        deps.Clock,
	}
	c.health.SetUnavailable(errNotReady.Error())
	c.credentials.leaderSettings.Store(deps.Settings)

	return cluster.Controller{Workers: 1, Controller: factory.New().
		WithInformers(deps.Settings.Informer()).
		WithInformersQueueKeysFunc(queuekeys.Self, queuekeys.SpecChanges(deps.Devices.Informer())).
		WithInformersQueueKeysFunc(queuekeys.Func(allKeysIfOwnSecret), queuekeys.OldAndNew(deps.Secrets.Informer())).
		WithSync(keysync.Wrap(c.sync, keysync.Options{Settings: deps.Settings, Health: c.health, AllKeys: c.allKeys})).
		ToController(controllerName, deps.Recorder)}
}

func (c *controller) allKeys() []string {
	return append(c.devices.Keys(), caQueueKey)
}

// allKeysIfOwnSecret ignores the Secrets that are delivered to tenants.
func allKeysIfOwnSecret(secret metav1.Object) []string {
	if secret.GetAnnotations()[names.AnnotationOwner] != names.OwnerOperator {
		return nil
	}
	return []string{factory.DefaultQueueKey}
}

func (c *controller) sync(ctx context.Context, syncCtx factory.SyncContext) error {
	if syncCtx.QueueKey() == caQueueKey {
		return c.syncOperatorCertificates(ctx, syncCtx)
	}
	return c.syncAgentCertificate(ctx, syncCtx)
}

// syncOperatorCertificates renews the CA and the operator's own certificates when they are due.
func (c *controller) syncOperatorCertificates(ctx context.Context, syncCtx factory.SyncContext) error {
	now := c.clock.Now()
	authority, err := c.ensureCA(ctx, now)
	if err != nil {
		return err
	}
	next, err := c.ensureOperatorCertificates(authority, now)
	if err != nil {
		return err
	}

	bundleChanged := c.credentials.set(next)
	c.health.SetAvailable()
	if bundleChanged {
		// Each agent's Secret holds a copy of the bundle.
		syncCtx.Queue().Add(factory.DefaultQueueKey)
	}

	c.requeueAt(syncCtx, next.authority.RenewAt())
	c.requeueAt(syncCtx, next.client.RenewAt())
	c.requeueAt(syncCtx, next.server.RenewAt())
	return nil
}

// ensureCA returns the CA from its Secret, after creating, repairing or rotating it as needed.
func (c *controller) ensureCA(ctx context.Context, now time.Time) (*certs.Authority, error) {
	var authority *certs.Authority
	name := cache.NewObjectName(c.settings.OperatorNamespace(), caSecretName)
	err := update.OwnSecret(ctx, c.secretClient, name, nil, func(data update.SecretData) error {
		var err error
		authority, err = certs.Renew(storedCA(data), c.lifetime, now)
		if err != nil {
			return err
		}
		data[caBundleKey] = authority.Stored().Cert
		data[caPrivateKeyKey] = authority.Stored().Key
		return nil
	})
	return authority, err
}

func storedCA(data update.SecretData) certs.Pair {
	return certs.Pair{Cert: data[caBundleKey], Key: data[caPrivateKeyKey]}
}

// ensureOperatorCertificates keeps those of the current certificates that are still good, and issues the others.
func (c *controller) ensureOperatorCertificates(authority *certs.Authority, now time.Time) (*certificates, error) {
	current := c.credentials.current.Load()
	if current == nil {
		current = &certificates{}
	}

	clientIdentity := certs.Identity{Names: []string{agent.ClientName}, Usage: x509.ExtKeyUsageClientAuth}
	client, err := authority.Ensure(current.client.Pair, clientIdentity, now)
	if err != nil {
		return nil, err
	}

	apiHosts := names.APIHosts(c.settings.OperatorNamespace())
	serverIdentity := certs.Identity{Names: apiHosts, Usage: x509.ExtKeyUsageServerAuth}
	server, err := authority.Ensure(current.server.Pair, serverIdentity, now)
	if err != nil {
		return nil, err
	}
	return &certificates{authority: authority, client: client, server: server}, nil
}

// syncAgentCertificate keeps the Secret with the serving certificate that a device's agents share.
func (c *controller) syncAgentCertificate(ctx context.Context, syncCtx factory.SyncContext) error {
	device := c.devices.Get(queuekeys.Parse(syncCtx.QueueKey()))
	if device == nil || !c.settings.AllowsDevicesIn(device.Namespace) {
		return nil
	}
	if c.settings.ManagementState() != operatorv1.Managed {
		return nil
	}
	current := c.credentials.current.Load()
	if current == nil {
		// Every device is synced again once there is a CA.
		return nil
	}

	name := cache.NewObjectName(device.Namespace, names.AgentTLS(device.Name))
	owner := owners.ControlledBy(device, "HSMDevice")
	identity := certs.Identity{
		Names: []string{names.AgentHost(device.Namespace, device.Name)},
		Usage: x509.ExtKeyUsageServerAuth,
	}
	return update.OwnSecret(ctx, c.secretClient, name, owner, func(data update.SecretData) error {
		stored := certs.Pair{Cert: data[corev1.TLSCertKey], Key: data[corev1.TLSPrivateKeyKey]}
		leaf, err := current.authority.Ensure(stored, identity, c.clock.Now())
		if err != nil {
			return err
		}

		data[corev1.TLSCertKey] = leaf.Cert
		data[corev1.TLSPrivateKeyKey] = leaf.Key
		data[caBundleKey] = current.authority.Stored().Cert
		c.requeueAt(syncCtx, leaf.RenewAt())
		return nil
	})
}

// requeueAt syncs the current key again no later than at due.
func (c *controller) requeueAt(syncCtx factory.SyncContext, due time.Time) {
	syncCtx.Queue().AddAfter(syncCtx.QueueKey(), due.Sub(c.clock.Now()))
}
