package apiendpoint

import (
	"context"
	"crypto/tls"
	"fmt"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/certs"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
)

// Certificate picks by the name that is asked for, so that kubectl hsm works whatever the admin's certificate is for.
func (c *Controller) Certificate(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
	if custom := c.custom.Load(); custom != nil && hello.ServerName != names.APIForwardHost {
		return custom, nil
	}
	return c.credentials.Server()
}

func (c *Controller) syncCertificate(ctx context.Context, secretName string) error {
	if secretName == "" {
		c.lookout.Set(ctx, certificateKey)
		c.custom.Store(nil)
		return nil
	}
	name := cache.NewObjectName(c.cluster.Self.Namespace, secretName)
	c.lookout.Set(ctx, certificateKey, cluster.Secret(name))
	problem := func(reason, cause string) error {
		meanwhile := "the last good certificate stays"
		if c.custom.Load() == nil {
			meanwhile = "our own CA's certificate is served meanwhile"
		}
		return &cluster.Problem{Reason: reason, Message: fmt.Sprintf("Secret %s, which spec.api.tlsSecretName names, %s; %s", name, cause, meanwhile)}
	}
	secret, err := c.cluster.Kube.CoreV1().Secrets(name.Namespace).Get(ctx, name.Name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return problem("TLSSecretMissing", "doesn't exist; create it with `kubectl create secret tls`")
	}
	if err != nil {
		return err
	}
	pair, err := certs.FromSecret(secret.Data)
	if err != nil {
		return problem("TLSSecretInvalid", "can't be served: "+err.Error())
	}
	if early := time.Until(pair.Leaf.NotBefore); early > 0 {
		c.frame.EnqueueAfter(certificateKey, early)
		return problem("TLSSecretInvalid", "is not valid before "+pair.Leaf.NotBefore.Format(time.RFC3339))
	}
	left := time.Until(pair.Leaf.NotAfter)
	if left <= 0 {
		return problem("TLSSecretExpired", "expired at "+pair.Leaf.NotAfter.Format(time.RFC3339)+"; renew it")
	}
	c.custom.Store(&pair)
	c.frame.EnqueueAfter(certificateKey, left)
	return nil
}

// Expiry is when the admin's own certificate ends, if one is served.
func (c *Controller) Expiry() time.Time {
	if custom := c.custom.Load(); custom != nil {
		return custom.Leaf.NotAfter
	}
	return time.Time{}
}
