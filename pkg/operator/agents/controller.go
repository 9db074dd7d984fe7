// Package agents keeps one Deployment for each token of a pool.
package agents

import (
	"context"
	"errors"
	"slices"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/operator/resource/resourceapply"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
)

type controller struct {
	*cluster.Cluster
	generations cluster.Generations
}

// New returns the Agent controller.
func New(shared *cluster.Cluster) cluster.Controller {
	c := &controller{Cluster: shared}
	frame := c.NewFrame("Agent", c.DeviceKeys)
	frame.WatchSpec(c.Custom.HSMDevices().Informer(), cluster.Own)
	frame.Watch(c.Custom.HSMPools().Informer(), cluster.DeviceOfPool)
	frame.Watch(c.Workloads.Deployments().Informer(), cluster.ByDevice)
	frame.Watch(c.Namespaces.Informer(), c.DevicesIn)
	return frame.Build(2, c.sync)
}

func (c *controller) sync(ctx context.Context, key string) error {
	device := c.Device(cluster.ParseKey(key))
	if device == nil {
		return nil
	}
	pool := c.Pool(device)
	switch {
	case !c.Honours(device.Namespace) || c.State() == operatorv1.Removed:
		return errors.Join(c.prune(ctx, pool, nil), c.RevokeSCC(ctx, device, accountName(device)))
	case pool == nil || cluster.Validate(device) != nil || pool.Status.Phase == "":
		// Until we know which agents there should be, those that run stay.
		return nil
	}
	if err := c.prune(ctx, pool, pool.Status.Devices); err != nil {
		return err
	}

	account := &corev1.ServiceAccount{ObjectMeta: cluster.Meta(device, names.ComponentAgent, accountName(device)), AutomountServiceAccountToken: new(false)}
	if _, _, err := resourceapply.ApplyServiceAccount(ctx, c.Kube.CoreV1(), c.Recorder, account); err != nil {
		return err
	}
	if _, err := c.GrantSCC(ctx, account.ObjectMeta, scc(device)); err != nil {
		return err
	}
	var failures []error
	for _, token := range pool.Status.Devices {
		required := c.deployment(device, pool, token)
		applied, _, err := resourceapply.ApplyDeployment(ctx, c.Kube.AppsV1(), c.Recorder, required, c.generations.Expected(required))
		switch {
		case err == nil:
			c.generations.Record(applied)
		case apierrors.IsInvalid(err):
			return &cluster.Problem{Reason: "InvalidSpec", Message: "HSMDevice " + key + " makes an invalid agent; check spec.agent: " + err.Error()}
		default:
			failures = append(failures, err)
		}
	}
	return errors.Join(failures...)
}

// prune deletes the pool's Deployments that are not wanted.
func (c *controller) prune(ctx context.Context, pool *v1alpha1.HSMPool, wanted []v1alpha1.PoolDevice) error {
	if pool == nil {
		return nil
	}
	existing, err := c.Workloads.Deployments().Lister().Deployments(pool.Namespace).List(labels.Everything())
	for _, deployment := range existing {
		keep := slices.ContainsFunc(wanted, func(token v1alpha1.PoolDevice) bool { return token.Name == deployment.Name })
		if !keep && metav1.IsControlledBy(deployment, pool) {
			err = errors.Join(err, cluster.IgnoreNotFound(c.Kube.AppsV1().Deployments(pool.Namespace).Delete(ctx, deployment.Name, metav1.DeleteOptions{})))
		}
	}
	return err
}
