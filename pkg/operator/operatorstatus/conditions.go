package operatorstatus

import (
	"fmt"
	"slices"
	"strings"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/operator/status"
	"github.com/openshift/library-go/pkg/operator/v1helpers"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/version"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/health"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/owners"
)

const (
	// degradedInertia is how long a controller must be Degraded before the operator as a whole is. library-go waits
	// just as long for the ClusterOperator.
	degradedInertia = 2 * time.Minute

	// maxWorkloadsShown limits the length of the Progressing condition's message.
	maxWorkloadsShown = 3

	unmanagedMessage = "managementState is Unmanaged, so no Secret is updated; " +
		"set it to Managed in HSMOperator cluster to resume"
	removedMessage = "managementState is Removed, so no agent runs and no Secret is updated; " +
		"set it to Managed in HSMOperator cluster to resume"
)

// The summary conditions. Each is the union of the conditions whose types end in its own.
var (
	typeAvailable   = operatorv1.OperatorStatusTypeAvailable
	typeDegraded    = operatorv1.OperatorStatusTypeDegraded
	typeProgressing = operatorv1.OperatorStatusTypeProgressing
)

// observations is what the status is computed from, beside the HSMOperator itself.
type observations struct {
	controllerConditions []operatorv1.OperatorCondition
	// pendingWorkloads names those that have yet to replace their pods, in order.
	pendingWorkloads []string
	// ownerMissing is set if the ClusterRole that owns our cluster-scoped objects has gone.
	ownerMissing bool
}

// computeStatus returns the status that the HSMOperator should have. A condition that has not changed keeps its time.
func computeStatus(operator *v1alpha1.HSMOperator, observed observations) operatorv1.OperatorStatus {
	state := operator.Spec.ManagementState
	next := *operator.Status.OperatorStatus.DeepCopy()
	next.ObservedGeneration = operator.Generation
	if len(observed.pendingWorkloads) == 0 && state != operatorv1.Unmanaged {
		// The version says that an upgrade is over, so it waits for the workloads.
		next.Version = version.Version
	}

	setConditions(&next, observed.controllerConditions)
	setConditions(&next, operatorConditions(state, observed.ownerMissing))
	v1helpers.SetOperatorCondition(&next.Conditions, progressingCondition(observed.pendingWorkloads))
	setConditions(&next, summaryConditions(state, withoutSummaries(next.Conditions)))
	return next
}

func setConditions(operatorStatus *operatorv1.OperatorStatus, conditions []operatorv1.OperatorCondition) {
	for _, condition := range conditions {
		v1helpers.SetOperatorCondition(&operatorStatus.Conditions, condition)
	}
}

func asExpected(conditionType string, value operatorv1.ConditionStatus) operatorv1.OperatorCondition {
	return operatorv1.OperatorCondition{Type: conditionType, Status: value, Reason: health.ReasonAsExpected}
}

// operatorConditions returns the conditions that belong to no controller.
func operatorConditions(state operatorv1.ManagementState, ownerMissing bool) []operatorv1.OperatorCondition {
	degraded := asExpected("OperatorDegraded", operatorv1.ConditionFalse)
	available := asExpected("OperatorAvailable", operatorv1.ConditionTrue)
	// This one is never false, since that would block the upgrade of the whole cluster.
	upgradeable := asExpected("OperatorUpgradeable", operatorv1.ConditionTrue)

	if state == operatorv1.Removed {
		degraded.Reason = "Removed"
		degraded.Message = removedMessage
		available.Reason = "Removed"
		available.Message = removedMessage
	}
	if ownerMissing {
		degraded.Status = operatorv1.ConditionTrue
		degraded.Reason = "InstallationIncomplete"
		degraded.Message = owners.ErrClusterRoleMissing.Error()
	}
	return []operatorv1.OperatorCondition{degraded, available, upgradeable}
}

func progressingCondition(pendingWorkloads []string) operatorv1.OperatorCondition {
	condition := asExpected("AgentProgressing", operatorv1.ConditionFalse)
	if len(pendingWorkloads) == 0 {
		return condition
	}

	shown := strings.Join(pendingWorkloads[:min(len(pendingWorkloads), maxWorkloadsShown)], ", ")
	if hidden := len(pendingWorkloads) - maxWorkloadsShown; hidden > 0 {
		shown += fmt.Sprintf(", %d more", hidden)
	}
	condition.Status = operatorv1.ConditionTrue
	condition.Reason = "RollingOut"
	condition.Message = fmt.Sprintf(
		"waiting for pods of version %s from %s; if this lasts, see `kubectl get hsmdevices -A -o wide`",
		version.Version, shown)
	return condition
}

// summaryConditions returns the unions that library-go puts on a ClusterOperator, for clusters that have no such API.
func summaryConditions(
	state operatorv1.ManagementState,
	conditions []operatorv1.OperatorCondition,
) []operatorv1.OperatorCondition {
	inertia := status.MustNewInertia(degradedInertia).Inertia
	summaries := []operatorv1.OperatorCondition{
		status.UnionCondition(typeAvailable, operatorv1.ConditionTrue, nil, conditions...),
		status.UnionCondition(typeDegraded, operatorv1.ConditionFalse, inertia, conditions...),
		status.UnionCondition(typeProgressing, operatorv1.ConditionFalse, nil, conditions...),
	}
	if state == operatorv1.Unmanaged {
		for i := range summaries {
			summaries[i].Status = operatorv1.ConditionUnknown
			summaries[i].Reason = "Unmanaged"
			summaries[i].Message = unmanagedMessage
		}
	}
	return summaries
}

func withoutSummaries(conditions []operatorv1.OperatorCondition) []operatorv1.OperatorCondition {
	return slices.DeleteFunc(slices.Clone(conditions), func(condition operatorv1.OperatorCondition) bool {
		return condition.Type == typeAvailable || condition.Type == typeDegraded || condition.Type == typeProgressing
	})
}
