package servingcerts

import (
	"context"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/klog/v2"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/certs"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/tenant"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/apiresult"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pace"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/queuekeys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/render"
)

const reasonWaitingForToken = "WaitingForToken"

// issueHistory is what we remember of one Service, to spare the token signatures that get nowhere.
type issueHistory struct {
	serviceUID types.UID
	// delivered is the last good certificate that the Secret had, unless another has been signed since.
	delivered *certs.Leaf
	// undelivered has been signed, and could not be written. It is tried again in place of a new one.
	undelivered *certs.Leaf
	repairs     pace.RepairLimiter
}

func (h *issueHistory) setDelivered(leaf *certs.Leaf) {
	h.delivered = leaf
	h.undelivered = nil
}

// isRenewal tells a certificate that has aged from an old one that someone has put back, whose replacement is a repair.
func (h *issueHistory) isRenewal(check certificateCheck) bool {
	if check.state != certificateDue {
		return false
	}
	return h.delivered == nil || h.delivered.TLS.Leaf.Equal(check.leaf.TLS.Leaf)
}

// request is everything that one Service's certificate depends on.
type request struct {
	key     string
	service *corev1.Service
	// existing is the Service's own Secret, or nil if there is none.
	existing *corev1.Secret
	identity certs.Identity
	cas      caSnapshot
	history  *issueHistory
	timing   timing
	now      time.Time
}

// ensureCertificate gives a Service's Secret a good certificate, and schedules its renewal.
func (c *Issuer) ensureCertificate(
	ctx context.Context, service *corev1.Service, existing *corev1.Secret, config *v1alpha1.Certificates,
) error {
	req := request{
		key:      queuekeys.Of(service),
		service:  service,
		existing: existing,
		identity: identityOf(service, config),
		cas:      c.cas.snapshot(),
		history:  c.history(service),
		timing:   timingOf(config),
		now:      c.clock.Now(),
	}
	check := checkSecret(service, existing, req.identity, req.cas.bundle, req.now)

	if check.state == certificateGood {
		req.history.setDelivered(check.leaf)
		c.queue.AddAfter(req.key, check.leaf.RenewAt().Sub(req.now))
		if equality.Semantic.DeepEqual(desiredSecret(service, existing, *check.leaf), existing) {
			return nil
		}
		// Only the Secret's metadata, or a key that doesn't belong in it, has to be repaired.
		return c.deliver(ctx, req, check)
	}

	// A change of the signing state brings another sync.
	switch req.cas.state {
	case signingPossible:
		return c.deliver(ctx, req, check)
	case signingBlocked:
		c.warn(service, reasonWaitingForToken, fmt.Sprintf(
			"Secret %s needs a certificate, since %s, and stays as it is for now: %s",
			secretName(service).Name, check.cause, req.cas.whyBlockedForTenant))
	}
	return nil
}

// history returns a Service's history, which starts afresh for a new Service of the same name.
func (c *Issuer) history(service *corev1.Service) *issueHistory {
	history := c.histories.Get(queuekeys.Of(service))
	if history.serviceUID != service.UID {
		*history = issueHistory{serviceUID: service.UID}
	}
	return history
}

// deliver writes the Secret, with a new certificate unless the one that it has is good.
func (c *Issuer) deliver(ctx context.Context, req request, check certificateCheck) error {
	// Only a repair can be paused. A renewal is never held back.
	isRepair := !req.history.isRenewal(check)
	delay, message := req.history.repairs.Delay(req.now, func() string {
		return "something keeps changing or deleting the Secret, so repairs are paused"
	})
	if isRepair && delay > 0 {
		c.retryLater(req, delay, render.ReasonContested, message)
		return nil
	}

	leaf := check.leaf
	if check.state != certificateGood {
		var err error
		leaf, err = c.newCertificate(ctx, req)
		if err != nil {
			klog.ErrorS(err, "Signing a certificate failed", "service", req.key)
			c.retryLater(req, req.timing.retryDelay(), reasonWaitingForToken,
				"no token has signed the certificate: "+tenant.Error(err).Error())
			return nil
		}
	}

	err := c.writeSecret(ctx, desiredSecret(req.service, req.existing, *leaf))
	if apiresult.IsRejection(err) {
		c.retryLater(req, req.timing.retryDelay(), render.ReasonSecretRefused,
			"Kubernetes refuses the Secret: "+err.Error())
		return nil
	}
	if err != nil {
		return apiresult.IgnoreNotFound(err)
	}

	req.history.setDelivered(leaf)
	if isRepair {
		req.history.repairs.RecordRepair(req.now)
	}
	if check.state != certificateGood {
		c.events.Eventf(req.service, corev1.EventTypeNormal, "Issued",
			"Secret %s has a new certificate, since %s", secretName(req.service).Name, check.cause)
	}
	return nil
}

// retryLater tells the tenant of a failure, and syncs the Service again after a delay.
func (c *Issuer) retryLater(req request, delay time.Duration, reason, message string) {
	c.queue.AddAfter(req.key, delay)
	c.warn(req.service, reason, message)
}

// newCertificate returns the undelivered certificate if that is still good. Otherwise it asks each signer in turn.
func (c *Issuer) newCertificate(ctx context.Context, req request) (*certs.Leaf, error) {
	if undelivered := req.history.undelivered; undelivered != nil {
		if checkCertificate(undelivered.Pair, req.identity, req.cas.bundle, req.now).state == certificateGood {
			return undelivered, nil
		}
	}

	var lastErr error
	for _, ca := range req.cas.signers {
		key := req.cas.tokens.Signer(ctx, ca.Authority)
		leaf, err := certs.Issue(req.identity, ca.Certificate, key, req.timing.lifetime, c.clock.Now())
		if err != nil {
			lastErr = err
			continue
		}
		req.history.delivered = nil
		req.history.undelivered = &leaf
		return &leaf, nil
	}
	return nil, lastErr
}

// writeSecret creates or updates. An update carries the resource version whose owner was checked.
func (c *Issuer) writeSecret(ctx context.Context, secret *corev1.Secret) error {
	client := c.secretClient.Secrets(secret.Namespace)
	var written *corev1.Secret
	var err error
	if secret.UID == "" {
		written, err = client.Create(ctx, secret, metav1.CreateOptions{})
	} else {
		written, err = client.Update(ctx, secret, metav1.UpdateOptions{})
	}
	if err != nil {
		return err
	}
	written.ManagedFields = nil
	c.secrets.Mutation(written)
	return nil
}
