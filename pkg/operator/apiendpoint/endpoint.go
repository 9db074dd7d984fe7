package apiendpoint

import (
	"context"
	"errors"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/resource/resourceapply"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apiserver/pkg/authentication/user"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/apply"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/update"
)

// roleRecheckInterval is how often the endpoint is synced without an event. We may read our Roles but not watch them.
const roleRecheckInterval = 5 * time.Minute

// syncEndpoint publishes this pod as the one that serves the API.
func (c *Controller) syncEndpoint(ctx context.Context, syncCtx factory.SyncContext, allowHTTP bool) error {
	caBundle := c.credentials.Bundle()
	if caBundle == "" {
		// The credentials' informer brings another sync.
		return nil
	}
	// A deposed leader must not draw clients back to itself.
	if err := c.lease.CheckLeading(ctx); err != nil {
		return err
	}
	owner, err := c.installation.NamespacedOwner(ctx)
	if err != nil {
		return err
	}
	if err := c.allowPortForward(ctx, c.objectMeta("-connect", owner)); err != nil {
		return err
	}

	// kubectl hsm needs none of these, so their failure must not keep the status from being written.
	apiMeta := c.objectMeta("-api", owner)
	inClusterErr := errors.Join(
		c.applyCABundle(ctx, c.objectMeta("-ca", owner), caBundle),
		c.moveLeaderLabels(ctx),
		c.applyService(ctx, apiMeta, allowHTTP),
		c.applyAPINetworkPolicy(ctx, apiMeta, allowHTTP),
	)

	if err := c.writeStatus(ctx, caBundle); err != nil {
		return errors.Join(err, inClusterErr)
	}
	c.health.SetAvailable()
	syncCtx.Queue().AddAfter(endpointKey, roleRecheckInterval)
	return inClusterErr
}

// objectMeta describes an object in the operator's namespace, whose name is the operator's with a suffix.
func (c *Controller) objectMeta(suffix string, owner []metav1.OwnerReference) metav1.ObjectMeta {
	return metav1.ObjectMeta{
		Namespace:       c.operatorPod.Namespace,
		Name:            names.Operator + suffix,
		Labels:          map[string]string{names.LabelName: names.Operator},
		OwnerReferences: owner,
	}
}

// allowPortForward lets every authenticated user reach this pod, which is how kubectl hsm calls the API. The API then
// authorizes each call.
func (c *Controller) allowPortForward(ctx context.Context, meta metav1.ObjectMeta) error {
	return apply.RoleAndBinding(ctx, c.kube.RbacV1(), c.recorder, apply.Grant{
		Meta:    meta,
		Rules:   apply.RulesLimitedTo("api/role.yaml", c.operatorPod.Name),
		Subject: rbacv1.Subject{APIGroup: rbacv1.GroupName, Kind: rbacv1.GroupKind, Name: user.AllAuthenticated},
	})
}

// applyCABundle keeps the ConfigMap with which clients in the cluster verify the API.
func (c *Controller) applyCABundle(ctx context.Context, meta metav1.ObjectMeta, caBundle string) error {
	required := &corev1.ConfigMap{ObjectMeta: meta, Data: map[string]string{corev1.ServiceAccountRootCAKey: caBundle}}
	_, _, err := resourceapply.ApplyConfigMap(ctx, c.kube.CoreV1(), c.recorder, required)
	return err
}

// writeStatus tells kubectl hsm which pod to forward to, and how to verify it.
func (c *Controller) writeStatus(ctx context.Context, caBundle string) error {
	return update.OperatorAPIStatus(ctx, c.operatorClient, &v1alpha1.APIEndpoint{
		Namespace:  c.operatorPod.Namespace,
		Pod:        c.operatorPod.Name,
		Port:       c.config.Port,
		ServerName: names.APIForwardHost,
		CABundle:   caBundle,
	})
}
