package certrotation

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/certs"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/notify"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/settings"
)

var errNotReady = errors.New("the operator's certificates have not been issued yet")

// Credentials holds the operator's own certificates, which live in memory only. The CertRotation controller is the
// only writer. The zero value has no certificates.
type Credentials struct {
	current       atomic.Pointer[certificates]
	bundleChanges notify.Notifier
	// leaderSettings is nil until this replica leads.
	leaderSettings atomic.Pointer[settings.Settings]
}

// certificates is a CA and what it has issued to the operator. It is replaced as a whole, and never changed.
type certificates struct {
	authority *certs.Authority
	// client is shown to the agents, and server to the API's callers.
	client, server certs.Leaf
}

// set replaces the certificates, and tells the readers if the bundle has changed.
func (c *Credentials) set(next *certificates) (bundleChanged bool) {
	previousBundle := c.Bundle()
	c.current.Store(next)
	if c.Bundle() == previousBundle {
		return false
	}
	c.bundleChanges.Notify()
	return true
}

// Informer fires when Bundle has changed.
func (c *Credentials) Informer() factory.Informer {
	return &c.bundleChanges
}

// OnChange has fn called when Bundle has changed. It must not block. A controller watches Informer instead.
func (c *Credentials) OnChange(fn func()) {
	handler := cache.ResourceEventHandlerFuncs{AddFunc: func(any) { fn() }}
	_, _ = c.bundleChanges.AddEventHandler(handler) // It never fails.
}

// Bundle returns the CAs in PEM, or "" until there are any.
func (c *Credentials) Bundle() string {
	current := c.current.Load()
	if current == nil {
		return ""
	}
	return string(current.authority.Stored().Cert)
}

// Client returns the configuration with which to call the agents of that name.
func (c *Credentials) Client(serverName string) (*tls.Config, error) {
	current := c.current.Load()
	if current == nil {
		return nil, errNotReady
	}
	return &tls.Config{
		MinVersion:   tls.VersionTLS13,
		ServerName:   serverName,
		RootCAs:      current.authority.Roots(),
		Certificates: []tls.Certificate{current.client.TLS},
	}, nil
}

// Server returns the API's certificate.
func (c *Credentials) Server() (*tls.Certificate, error) {
	current := c.current.Load()
	if current == nil {
		return nil, errNotReady
	}
	return &current.server.TLS, nil
}

// Expiry returns when the first of the operator's own certificates expires, or the zero time if it has none.
func (c *Credentials) Expiry() time.Time {
	current := c.current.Load()
	if current == nil {
		return time.Time{}
	}
	clientExpiry := current.client.TLS.Leaf.NotAfter
	serverExpiry := current.server.TLS.Leaf.NotAfter
	if clientExpiry.Before(serverExpiry) {
		return clientExpiry
	}
	return serverExpiry
}

// Ready is the readiness check. The leader is ready while it has valid certificates. A standby has none, and is ready
// while the stored CA could issue them: if it waited to lead, a rolling update would never end.
func (c *Credentials) Ready(ctx context.Context, secrets corev1client.SecretInterface) error {
	now := time.Now()
	if c.shouldHaveCertificates() {
		if now.After(c.Expiry()) {
			return errNotReady
		}
		return nil
	}

	secret, err := secrets.Get(ctx, caSecretName, metav1.GetOptions{})
	if err != nil {
		return err
	}
	if !certs.Usable(storedCA(secret.Data), now) {
		return fmt.Errorf("the Secret %s holds no valid CA", caSecretName)
	}
	return nil
}

// shouldHaveCertificates is false for a standby, and for a leader that has been set to Unmanaged and so issues none.
func (c *Credentials) shouldHaveCertificates() bool {
	leaderSettings := c.leaderSettings.Load()
	if leaderSettings == nil {
		return false
	}
	operator := leaderSettings.Operator()
	return operator == nil || operator.Spec.ManagementState != operatorv1.Unmanaged
}
