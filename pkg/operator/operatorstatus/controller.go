// Package operatorstatus keeps the HSMOperator: it creates it, writes the controllers' conditions to it,
// and has library-go publish them as a ClusterOperator.
package operatorstatus

import (
	"context"
	"errors"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	configclient "github.com/openshift/client-go/config/clientset/versioned"
	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/events"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	appsinformers "k8s.io/client-go/informers/apps/v1"
	coreinformers "k8s.io/client-go/informers/core/v1"
	"k8s.io/utils/clock"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	hsmclient "github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/generated/clientset/versioned/typed/hsm/v1alpha1"
	hsminformers "github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/generated/informers/externalversions/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/version"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/health"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/owners"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/settings"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/update"
)

const (
	controllerName = "OperatorStatus"

	// resyncInterval is how soon we notice what is not watched: the ClusterOperator API and the installation's role.
	resyncInterval = time.Minute
	// startupGrace is how long a new leader leaves the last leader's conditions in place. Its own controllers are
	// still starting, and their conditions would make each restart look like an outage.
	startupGrace = 3 * time.Second
)

// Dependencies are what the OperatorStatus controller is built from.
type Dependencies struct {
	HSM hsmclient.HSMOperatorsGetter
	// Config is the client for OpenShift's ClusterOperators.
	Config configclient.Interface
	// OperatorClient is how library-go's status controller reads the HSMOperator.
	OperatorClient v1helpers.OperatorClient

	Operators   hsminformers.HSMOperatorInformer
	Deployments appsinformers.DeploymentInformer
	DaemonSets  appsinformers.DaemonSetInformer
	Pods        coreinformers.PodInformer

	Installation *owners.Installation
	Settings     *settings.Settings
	Health       *health.Tracker
	Recorder     events.Recorder
	Clock        clock.PassiveClock
}

type controller struct {
	operatorClient hsmclient.HSMOperatorsGetter

	rollout   rolloutChecker
	publisher *clusterOperatorPublisher

	installation *owners.Installation
	settings     *settings.Settings
	health       *health.Tracker
	clock        clock.PassiveClock
	startedAt    time.Time
}

// New returns the OperatorStatus controller. Unlike the others it runs in every managementState, since it reports
// that state.
func New(deps Dependencies) cluster.Controller {
	c := &controller{
		operatorClient: deps.HSM,
		rollout: rolloutChecker{
			deployments: deps.Deployments.Lister(),
			daemonSets:  deps.DaemonSets.Lister(),
			pods:        deps.Pods.Lister(),
			settings:    deps.Settings,
		},
		publisher:    newClusterOperatorPublisher(deps),
		installation: deps.Installation,
		settings:     deps.Settings,
		health:       deps.Health,
		clock:        deps.Clock,
		startedAt:    deps.Clock.Now(),
	}
	return cluster.Controller{Workers: 1, Controller: factory.New().
		WithInformers(
			deps.Health.Informer(),
			deps.Operators.Informer(),
			deps.Deployments.Informer(),
			deps.DaemonSets.Informer(),
			deps.Pods.Informer()).
		ResyncEvery(resyncInterval).
		WithSync(c.sync).
		ToController(controllerName, deps.Recorder)}
}

func (c *controller) sync(ctx context.Context, syncCtx factory.SyncContext) error {
	operator := c.settings.Operator()
	if operator == nil {
		return c.createOperator(ctx)
	}

	graceLeft := startupGrace - c.clock.Since(c.startedAt)
	hasEarlierStatus := operator.Status.Version != ""
	if graceLeft > 0 && hasEarlierStatus {
		syncCtx.Queue().AddAfter(factory.DefaultQueueKey, graceLeft)
		return nil
	}

	owner, err := c.installation.ClusterOwner(ctx)
	ownerMissing := errors.Is(err, owners.ErrClusterRoleMissing)
	if err != nil && !ownerMissing {
		return err
	}

	operator, err = c.writeStatus(ctx, ownerMissing)
	if err != nil {
		return err
	}
	c.requeueAfterInertia(syncCtx, operator.Status.Conditions)
	return c.publisher.sync(ctx, operator, owner)
}

func (c *controller) createOperator(ctx context.Context) error {
	operator := &v1alpha1.HSMOperator{
		ObjectMeta: metav1.ObjectMeta{Name: v1alpha1.OperatorName},
		Spec:       v1alpha1.HSMOperatorSpec{OperatorSpec: operatorv1.OperatorSpec{ManagementState: operatorv1.Managed}},
	}
	_, err := c.operatorClient.HSMOperators().Create(ctx, operator, metav1.CreateOptions{})
	return err
}

// writeStatus returns the HSMOperator with its new status.
func (c *controller) writeStatus(ctx context.Context, ownerMissing bool) (*v1alpha1.HSMOperator, error) {
	return update.OperatorStatus(ctx, c.operatorClient, func(live *v1alpha1.HSMOperator) operatorv1.OperatorStatus {
		upgrading := live.Status.Version != version.Version
		return computeStatus(live, observations{
			controllerConditions: c.health.Conditions(),
			pendingWorkloads:     c.rollout.pendingWorkloads(upgrading),
			ownerMissing:         ownerMissing,
		})
	})
}

// requeueAfterInertia syncs again when a condition is old enough to count towards Degraded. No event says so.
func (c *controller) requeueAfterInertia(syncCtx factory.SyncContext, conditions []operatorv1.OperatorCondition) {
	for _, condition := range conditions {
		inertiaLeft := degradedInertia - c.clock.Since(condition.LastTransitionTime.Time)
		if inertiaLeft > 0 {
			syncCtx.Queue().AddAfter(factory.DefaultQueueKey, inertiaLeft)
		}
	}
}
