// Package certrotation keeps the internal CA, and the certificates of the operator, its API and the agents.
package certrotation

import (
	"context"
	"crypto/x509"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/certs"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
)

const (
	caSecret = "hsm-secrets-ca"
	caKey    = "ca.key"
	// authorityKey can't be a device's key, which has a slash.
	authorityKey = "authority"
)

type controller struct {
	*cluster.Cluster
	frame       *cluster.Frame
	credentials *Credentials
	lifetime    time.Duration
}

// New returns the CertRotation controller, which fills credentials.
func New(shared *cluster.Cluster, credentials *Credentials, lifetime time.Duration) cluster.Controller {
	c := &controller{Cluster: shared, credentials: credentials, lifetime: lifetime}
	c.frame = c.NewFrame("CertRotation", func() []string { return append(c.DeviceKeys(), authorityKey) })
	c.frame.SetUnavailable(errNotReady.Error())
	credentials.leader.Store(shared)
	c.frame.WatchSpec(c.Custom.HSMDevices().Informer(), cluster.Own)
	c.frame.Watch(c.Secrets.Informer(), func(secret metav1.Object) []string {
		if secret.GetAnnotations()[names.AnnotationOwner] != names.OwnerOperator {
			return nil
		}
		return cluster.All(secret)
	})
	return c.frame.Build(1, c.sync)
}

func (c *controller) sync(ctx context.Context, key string) error {
	if key == authorityKey {
		return c.syncAuthority(ctx)
	}
	return c.syncAgents(ctx, key)
}

func storedAuthority(data cluster.SecretData) certs.Pair {
	return certs.Pair{Cert: data[corev1.ServiceAccountRootCAKey], Key: data[caKey]}
}

func (c *controller) syncAuthority(ctx context.Context) error {
	now, before := time.Now(), c.credentials.current.Load()
	var next issued
	if before != nil {
		next = *before
	}
	err := c.UpdateSecret(ctx, cache.NewObjectName(c.Self.Namespace, caSecret), nil, func(data cluster.SecretData) (err error) {
		if next.authority, err = certs.Renew(storedAuthority(data), c.lifetime, now); err == nil {
			data[corev1.ServiceAccountRootCAKey], data[caKey] = next.authority.Stored().Cert, next.authority.Stored().Key
		}
		return err
	})
	if err == nil {
		next.client, err = next.authority.Ensure(next.client.Pair, certs.Identity{Names: []string{agent.ClientName}, Usage: x509.ExtKeyUsageClientAuth}, now)
	}
	if err == nil {
		next.server, err = next.authority.Ensure(next.server.Pair, certs.Identity{Names: names.APIHosts(c.Self.Namespace), Usage: x509.ExtKeyUsageServerAuth}, now)
	}
	if err != nil {
		return err
	}

	bundle := c.credentials.Bundle()
	c.credentials.current.Store(&next)
	c.frame.SetUnavailable("")
	if bundle != c.credentials.Bundle() {
		c.frame.EnqueueAll()
		c.credentials.changes.Notify()
	}
	for _, due := range []time.Time{next.authority.RenewAt(), next.client.RenewAt(), next.server.RenewAt()} {
		c.frame.EnqueueAfter(authorityKey, time.Until(due))
	}
	return nil
}

func (c *controller) syncAgents(ctx context.Context, key string) error {
	device, current := c.Device(cluster.ParseKey(key)), c.credentials.current.Load()
	if device == nil || current == nil || !c.Honours(device.Namespace) || c.State() != operatorv1.Managed {
		return nil
	}
	name := cache.NewObjectName(device.Namespace, names.AgentTLS(device.Name))
	return c.UpdateSecret(ctx, name, cluster.OwnedBy(device, "HSMDevice"), func(data cluster.SecretData) error {
		identity := certs.Identity{Names: []string{names.AgentHost(device.Namespace, device.Name)}, Usage: x509.ExtKeyUsageServerAuth}
		leaf, err := current.authority.Ensure(certs.Pair{Cert: data[corev1.TLSCertKey], Key: data[corev1.TLSPrivateKeyKey]}, identity, time.Now())
		if err != nil {
			return err
		}
		data[corev1.TLSCertKey], data[corev1.TLSPrivateKeyKey], data[corev1.ServiceAccountRootCAKey] = leaf.Cert, leaf.Key, current.authority.Stored().Cert
		c.frame.EnqueueAfter(key, time.Until(leaf.RenewAt()))
		return nil
	})
}
