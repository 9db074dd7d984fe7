// Package apiendpoint tells clients where the leader's API is, and lets them reach it.
package apiendpoint

import (
	"context"
	"time"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apiserver/pkg/authentication/user"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/bindata"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/certrotation"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
)

const endpointKey = "endpoint"

type controller struct {
	*cluster.Cluster
	frame       *cluster.Frame
	credentials *certrotation.Credentials
	port        int32
}

// New returns the APIEndpoint controller, for an API that listens on port.
func New(shared *cluster.Cluster, credentials *certrotation.Credentials, port int32) cluster.Controller {
	c := &controller{Cluster: shared, credentials: credentials, port: port}
	c.frame = c.NewFrame("APIEndpoint", func() []string { return []string{endpointKey} })
	c.frame.SetUnavailable("the API has not been published yet")
	c.frame.Watch(c.Custom.HSMOperators().Informer(), cluster.All)
	credentials.OnChange(c.frame.EnqueueAll)
	return c.frame.Build(1, c.sync)
}

func (c *controller) sync(ctx context.Context, _ string) error {
	endpoint := &v1alpha1.APIEndpoint{
		Namespace: c.Self.Namespace, Pod: c.Self.Name, Port: c.port, ServerName: names.APIHost(c.Self.Namespace), CABundle: c.credentials.Bundle(),
	}
	if endpoint.CABundle == "" {
		return nil
	}
	if operator := c.Operator(); operator == nil || !equality.Semantic.DeepEqual(operator.Status.API, endpoint) {
		// A deposed leader must not draw clients back to itself.
		if err := c.CheckLeading(ctx); err != nil {
			return err
		}
	}

	meta := metav1.ObjectMeta{Namespace: c.Self.Namespace, Name: names.Operator + "-connect", Labels: map[string]string{names.LabelName: names.Operator}}
	everyone := rbacv1.Subject{APIGroup: rbacv1.GroupName, Kind: rbacv1.GroupKind, Name: user.AllAuthenticated}
	if err := c.Grant(ctx, meta, bindata.Read[rbacv1.Role]("api/role.yaml"), []string{c.Self.Name}, everyone); err != nil {
		return err
	}
	if err := c.UpdateOperatorStatus(ctx, func(o *v1alpha1.HSMOperator) { o.Status.API = endpoint }); err != nil {
		return err
	}
	c.frame.SetUnavailable("")
	// We may read our roles but not watch them all.
	c.frame.EnqueueAfter(endpointKey, 5*time.Minute)
	return nil
}
