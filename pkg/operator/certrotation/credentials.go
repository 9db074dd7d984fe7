package certrotation

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/certs"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/notify"
)

var errNotReady = errors.New("the operator's certificates have not been issued yet")

// Credentials are the operator's own certificates. They live in memory only.
type Credentials struct {
	current atomic.Pointer[issued]
	changes notify.Notifier
	// leader is set once this replica leads.
	leader atomic.Pointer[cluster.Cluster]
}

type issued struct {
	authority      *certs.Authority
	client, server certs.Leaf
}

// Informer fires when Bundle has changed.
func (c *Credentials) Informer() factory.Informer {
	return &c.changes
}

// OnChange has fn called when Bundle has changed. It must not block. A controller watches Informer instead.
func (c *Credentials) OnChange(fn func()) {
	_, _ = c.changes.AddEventHandler(cache.ResourceEventHandlerFuncs{AddFunc: func(any) { fn() }}) // It never fails.
}

// Bundle returns the CAs in PEM, or "" until there are any.
func (c *Credentials) Bundle() string {
	if current := c.current.Load(); current != nil {
		return string(current.authority.Stored().Cert)
	}
	return ""
}

// Client returns the configuration with which to call the agents of that name.
func (c *Credentials) Client(serverName string) (*tls.Config, error) {
	current := c.current.Load()
	if current == nil {
		return nil, errNotReady
	}
	return &tls.Config{
		MinVersion: tls.VersionTLS13, ServerName: serverName, RootCAs: current.authority.Roots(), Certificates: []tls.Certificate{current.client.TLS},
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

// Expiry is when the operator's own certificates end, if it has any.
func (c *Credentials) Expiry() time.Time {
	if current := c.current.Load(); current != nil {
		return slices.MinFunc([]time.Time{current.server.TLS.Leaf.NotAfter, current.client.TLS.Leaf.NotAfter}, time.Time.Compare)
	}
	return time.Time{}
}

// Ready fails on the leader while it has no valid certificates. A standby has none, and is ready while the CA could issue them:
// if it waited to lead, a rolling update would never end.
func (c *Credentials) Ready(ctx context.Context, secrets corev1client.SecretInterface) error {
	now := time.Now()
	if leader := c.leader.Load(); leader != nil && (leader.Operator() == nil || leader.State() != operatorv1.Unmanaged) {
		if now.After(c.Expiry()) {
			return errNotReady
		}
		return nil
	}
	secret, err := secrets.Get(ctx, caSecret, metav1.GetOptions{})
	if err == nil && !certs.Usable(storedAuthority(secret.Data), now) {
		err = fmt.Errorf("the Secret %s holds no valid CA", caSecret)
	}
	return err
}
