// Package operatorstatus keeps the HSMOperator: it creates it, writes the controllers' conditions to it,
// and has library-go publish them as a ClusterOperator.
package operatorstatus

import (
	"context"
	"slices"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/status"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/version"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
)

const (
	// degradedInertia is that of library-go's ClusterOperator.
	degradedInertia = 2 * time.Minute
	// startGrace leaves the last leader's conditions until ours mean something, so that a restart doesn't flap them.
	startGrace = 3 * time.Second
)

var summaries = []string{"Available", "Degraded", "Progressing"}

type controller struct {
	*cluster.Cluster
	publisher *publisher
	started   time.Time
}

// New returns the controller. It runs whatever the managementState, since it reports that state.
func New(shared *cluster.Cluster, client v1helpers.OperatorClient) cluster.Controller {
	c := &controller{Cluster: shared, publisher: newPublisher(shared, client), started: time.Now()}
	syncCtx := factory.NewSyncContext("OperatorStatus", c.Recorder)
	c.Health.OnChange(func() { syncCtx.Queue().Add(factory.DefaultQueueKey) })
	return cluster.Controller{Workers: 1, Controller: factory.New().WithSyncContext(syncCtx).WithSync(c.sync).ResyncEvery(time.Minute).
		WithInformers(c.Custom.HSMOperators().Informer(), c.Workloads.Deployments().Informer(), c.Workloads.DaemonSets().Informer()).
		WithBareInformers(c.Custom.HSMDevices().Informer()).ToController("OperatorStatus", c.Recorder)}
}

func (c *controller) sync(ctx context.Context, syncCtx factory.SyncContext) error {
	operator := c.Operator()
	if operator == nil {
		_, err := c.HSM.HSMOperators().Create(ctx, &v1alpha1.HSMOperator{
			ObjectMeta: metav1.ObjectMeta{Name: v1alpha1.OperatorName},
			Spec:       v1alpha1.HSMOperatorSpec{OperatorSpec: operatorv1.OperatorSpec{ManagementState: operatorv1.Managed}},
		}, metav1.CreateOptions{})
		return err
	}
	if left := startGrace - time.Since(c.started); left > 0 && operator.Status.Version != "" {
		syncCtx.Queue().AddAfter(factory.DefaultQueueKey, left)
		return nil
	}
	if err := c.UpdateOperatorStatus(ctx, func(live *v1alpha1.HSMOperator) { c.describe(live); operator = live }); err != nil {
		return err
	}
	for _, condition := range operator.Status.Conditions {
		if left := degradedInertia - time.Since(condition.LastTransitionTime.Time); left > 0 {
			syncCtx.Queue().AddAfter(factory.DefaultQueueKey, left)
		}
	}
	return c.publisher.sync(ctx, operator)
}

func (c *controller) describe(operator *v1alpha1.HSMOperator) {
	s := &operator.Status
	s.ObservedGeneration = operator.Generation
	progressing := operatorv1.OperatorCondition{Type: "AgentProgressing", Status: operatorv1.ConditionFalse, Reason: "AsExpected"}
	if c.rollingOut() {
		progressing.Status, progressing.Reason, progressing.Message = operatorv1.ConditionTrue, "RollingOut", "agent or discovery pods are being replaced"
	} else if operator.Spec.ManagementState != operatorv1.Unmanaged {
		s.Version = version.Version
	}
	// Upgradeable=False would block the whole cluster's upgrade.
	upgradeable := operatorv1.OperatorCondition{Type: "OperatorUpgradeable", Status: operatorv1.ConditionTrue, Reason: "AsExpected"}
	for _, condition := range append(c.Health.Conditions(), progressing, upgradeable) {
		v1helpers.SetOperatorCondition(&s.Conditions, condition)
	}

	parts := withoutSummaries(s.Conditions)
	for _, summary := range []operatorv1.OperatorCondition{
		status.UnionCondition("Available", operatorv1.ConditionTrue, nil, parts...),
		status.UnionCondition("Degraded", operatorv1.ConditionFalse, status.MustNewInertia(degradedInertia).Inertia, parts...),
		status.UnionCondition("Progressing", operatorv1.ConditionFalse, nil, parts...),
	} {
		if operator.Spec.ManagementState == operatorv1.Unmanaged {
			summary.Status, summary.Reason, summary.Message = operatorv1.ConditionUnknown, "Unmanaged", ""
		}
		v1helpers.SetOperatorCondition(&s.Conditions, summary)
	}
}

func withoutSummaries(conditions []operatorv1.OperatorCondition) []operatorv1.OperatorCondition {
	return slices.DeleteFunc(slices.Clone(conditions), func(c operatorv1.OperatorCondition) bool { return slices.Contains(summaries, c.Type) })
}

// rollingOut reports whether an old pod of ours remains. Readiness plays no part, since an agent without its token has none.
func (c *controller) rollingOut() bool {
	deployments, _ := c.Workloads.Deployments().Lister().List(labels.Everything())
	for _, d := range deployments {
		if c.Honours(d.Namespace) && (d.Status.ObservedGeneration < d.Generation || d.Status.UpdatedReplicas < max(d.Status.Replicas, 1)) {
			return true
		}
	}
	daemonSets, _ := c.Workloads.DaemonSets().Lister().List(labels.Everything())
	for _, d := range daemonSets {
		if c.Honours(d.Namespace) && (d.Status.ObservedGeneration < d.Generation || d.Status.UpdatedNumberScheduled < d.Status.CurrentNumberScheduled) {
			return true
		}
	}
	return false
}
