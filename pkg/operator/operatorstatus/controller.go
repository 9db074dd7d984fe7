// Package operatorstatus keeps the HSMOperator: it creates it, writes the controllers' conditions to it,
// and has library-go publish them as a ClusterOperator.
package operatorstatus

import (
	"context"
	"errors"
	"slices"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/status"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/version"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
)

const (
	// degradedInertia is that of library-go's ClusterOperator.
	degradedInertia = 2 * time.Minute
	// startGrace leaves the last leader's conditions until ours mean something, so that a restart doesn't flap them.
	startGrace = 3 * time.Second

	unmanagedMessage = "managementState is Unmanaged, so no Secret is updated; set it to Managed in HSMOperator cluster to resume"
	removedMessage   = "managementState is Removed, so no agent runs and no Secret is updated; set it to Managed in HSMOperator cluster to resume"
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
	return cluster.Controller{Workers: 1, Controller: factory.New().WithSyncContext(syncCtx).WithSync(c.sync).ResyncEvery(time.Minute).
		WithInformers(c.Health.Informer(), c.Custom.HSMOperators().Informer(), c.Workloads.Deployments().Informer(), c.Workloads.DaemonSets().Informer(), c.Pods.Informer()).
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
	owners, err := c.Anchor(ctx)
	anchored := !errors.Is(err, cluster.ErrNoAnchor)
	if err != nil && anchored {
		return err
	}
	if err := c.UpdateOperatorStatus(ctx, func(live *v1alpha1.HSMOperator) { c.describe(live, anchored); operator = live }); err != nil {
		return err
	}
	for _, condition := range operator.Status.Conditions {
		if left := degradedInertia - time.Since(condition.LastTransitionTime.Time); left > 0 {
			syncCtx.Queue().AddAfter(factory.DefaultQueueKey, left)
		}
	}
	return c.publisher.sync(ctx, operator, owners)
}

func (c *controller) describe(operator *v1alpha1.HSMOperator, anchored bool) {
	s := &operator.Status
	s.ObservedGeneration = operator.Generation
	progressing := operatorv1.OperatorCondition{Type: "AgentProgressing", Status: operatorv1.ConditionFalse, Reason: "AsExpected"}
	if waiting := c.rollout(s.Version != version.Version); waiting != "" {
		progressing.Status, progressing.Reason, progressing.Message = operatorv1.ConditionTrue, "RollingOut", waiting
	} else if operator.Spec.ManagementState != operatorv1.Unmanaged {
		s.Version = version.Version
	}
	for _, condition := range slices.Concat(c.Health.Conditions(), ownConditions(operator.Spec.ManagementState, anchored), []operatorv1.OperatorCondition{progressing}) {
		v1helpers.SetOperatorCondition(&s.Conditions, condition)
	}

	parts := withoutSummaries(s.Conditions)
	for _, summary := range []operatorv1.OperatorCondition{
		status.UnionCondition("Available", operatorv1.ConditionTrue, nil, parts...),
		status.UnionCondition("Degraded", operatorv1.ConditionFalse, status.MustNewInertia(degradedInertia).Inertia, parts...),
		status.UnionCondition("Progressing", operatorv1.ConditionFalse, nil, parts...),
	} {
		if operator.Spec.ManagementState == operatorv1.Unmanaged {
			summary.Status, summary.Reason, summary.Message = operatorv1.ConditionUnknown, "Unmanaged", unmanagedMessage
		}
		v1helpers.SetOperatorCondition(&s.Conditions, summary)
	}
}

// ownConditions are those that belong to no controller.
func ownConditions(state operatorv1.ManagementState, anchored bool) []operatorv1.OperatorCondition {
	degraded := operatorv1.OperatorCondition{Type: "OperatorDegraded", Status: operatorv1.ConditionFalse, Reason: "AsExpected"}
	available := operatorv1.OperatorCondition{Type: "OperatorAvailable", Status: operatorv1.ConditionTrue, Reason: "AsExpected"}
	if state == operatorv1.Removed {
		degraded.Reason, degraded.Message, available.Reason, available.Message = "Removed", removedMessage, "Removed", removedMessage
	}
	if !anchored {
		degraded.Status, degraded.Reason, degraded.Message = operatorv1.ConditionTrue, "InstallationIncomplete", cluster.ErrNoAnchor.Error()
	}
	// Upgradeable=False would block the whole cluster's upgrade.
	return []operatorv1.OperatorCondition{degraded, available, {Type: "OperatorUpgradeable", Status: operatorv1.ConditionTrue, Reason: "AsExpected"}}
}

func withoutSummaries(conditions []operatorv1.OperatorCondition) []operatorv1.OperatorCondition {
	return slices.DeleteFunc(slices.Clone(conditions), func(c operatorv1.OperatorCondition) bool { return slices.Contains(summaries, c.Type) })
}
