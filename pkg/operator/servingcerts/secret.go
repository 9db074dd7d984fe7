package servingcerts

import (
	"context"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/certs"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pace"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pools"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/render"
)

// history is what we remember of one Service, to spare the token signatures that get nowhere.
type history struct {
	uid types.UID
	// last is the certificate that was last good, or last signed, whether or not it could be written.
	last    *certs.Leaf
	written bool
	contest pace.Contest
}

// keep gives a Service's Secret, which is ours or nil, a good certificate.
func (c *Issuer) keep(ctx context.Context, service *corev1.Service, existing *corev1.Secret, config *v1alpha1.Certificates) error {
	key, state, id, now := cluster.Own(service)[0], c.authority.current(), identity(service, config), time.Now()
	h, j := c.histories.Of(key), judge(service, existing, id, state.trust, now)
	if h.uid != service.UID {
		*h = history{uid: service.UID}
	}
	renewal := j.why != "" && j.leaf != nil && (h.last == nil || !h.written || h.last.TLS.Leaf.Equal(j.leaf.TLS.Leaf))
	if j.why == "" {
		h.last, h.written = j.leaf, true
		c.frame.EnqueueAfter(key, j.leaf.RenewAt().Sub(now))
		if equality.Semantic.DeepEqual(secretFor(service, existing, *j.leaf), existing) {
			return nil
		}
	} else if len(state.signers) == 0 {
		if state.waiting == "" || state.waiting == pools.ErrStarting.Error() {
			return nil
		}
		return c.warn(service, "WaitingForToken", fmt.Sprintf("Secret %s needs a certificate, since %s, and stays as it is for now: %s", secretKey(service).Name, j.why, state.waiting))
	}
	if wait := h.contest.Wait(now, func() string { return "something keeps changing or deleting the Secret, so repairs are paused" }); wait > 0 && !renewal {
		c.frame.EnqueueAfter(key, wait)
		return c.warn(service, render.ReasonContested, h.contest.Why)
	}
	retry := min(retryDelay, timingOf(config).lifetime/10)
	if j.why != "" && (h.last == nil || h.written || judge(service, secretFor(service, nil, *h.last), id, state.trust, now).why != "") {
		leaf, err := issue(ctx, state, id, timingOf(config))
		if err != nil {
			c.frame.EnqueueAfter(key, retry)
			return c.warn(service, "WaitingForToken", "no token has signed the certificate: "+err.Error())
		}
		h.last, h.written = &leaf, false
	}
	if err := c.write(ctx, secretFor(service, existing, *h.last)); cluster.IsRefusal(err) {
		c.frame.EnqueueAfter(key, retry)
		return c.warn(service, render.ReasonSecretRefused, "Kubernetes refuses the Secret: "+err.Error())
	} else if err != nil {
		return cluster.IgnoreNotFound(err)
	}
	if h.written = true; !renewal {
		h.contest.Repaired(now)
	}
	if j.why != "" {
		c.cluster.ObjectEvents.Eventf(service, corev1.EventTypeNormal, "Issued", "Secret %s has a new certificate, since %s", secretKey(service).Name, j.why)
	}
	return nil
}

func (c *Issuer) write(ctx context.Context, secret *corev1.Secret) (err error) {
	if secrets := c.cluster.Kube.CoreV1().Secrets(secret.Namespace); secret.UID == "" {
		secret, err = secrets.Create(ctx, secret, metav1.CreateOptions{})
	} else {
		secret, err = secrets.Update(ctx, secret, metav1.UpdateOptions{})
	}
	if err == nil {
		secret.ManagedFields = nil
		c.secrets.Mutation(secret)
	}
	return err
}

func issue(ctx context.Context, state authorityState, id certs.Identity, timing timing) (leaf certs.Leaf, err error) {
	for _, ca := range state.signers {
		if leaf, err = certs.Issue(id, ca.Certificate, state.pool.Signer(ctx, ca.Authority), timing.lifetime, time.Now()); err == nil {
			break
		}
	}
	return leaf, err
}
