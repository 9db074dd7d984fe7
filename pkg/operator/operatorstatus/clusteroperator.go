package operatorstatus

import (
	"context"
	"reflect"
	"slices"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	configclient "github.com/openshift/client-go/config/clientset/versioned"
	configv1client "github.com/openshift/client-go/config/clientset/versioned/typed/config/v1"
	configinformers "github.com/openshift/client-go/config/informers/externalversions"
	"github.com/openshift/library-go/pkg/operator/events"
	"github.com/openshift/library-go/pkg/operator/status"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/clock"
	"k8s.io/utils/ptr"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/apiresult"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/owners"
)

const (
	clusterOperatorName     = "hsm-secrets"
	clusterOperatorSelector = metav1.ObjectNameField + "=" + clusterOperatorName

	// versionName is the entry in a ClusterOperator's versions that gives the operator's own.
	versionName = "operator"
)

// clusterOperatorPublisher runs library-go's StatusSyncer while a ClusterOperator is both wanted and possible. Where
// the API is absent the syncer's cache would never fill, and after ten minutes it would end the process.
type clusterOperatorPublisher struct {
	config         configclient.Interface
	operatorClient v1helpers.OperatorClient
	installation   *owners.Installation
	namespace      string
	versions       status.VersionGetter
	recorder       events.Recorder
	clock          clock.PassiveClock

	// syncer is nil while none runs.
	syncer *runningSyncer
}

type runningSyncer struct {
	// relatedObjects are those that it was started with.
	relatedObjects []configv1.ObjectReference
	cancel         context.CancelFunc
	done           chan struct{}
}

func newClusterOperatorPublisher(deps Dependencies) *clusterOperatorPublisher {
	return &clusterOperatorPublisher{
		config:         deps.Config,
		operatorClient: summaryHidingClient{deps.OperatorClient},
		installation:   deps.Installation,
		namespace:      deps.Settings.OperatorNamespace(),
		versions:       status.NewVersionGetter(),
		recorder:       deps.Recorder,
		clock:          deps.Clock,
	}
}

// sync starts or stops the syncer, and deletes a ClusterOperator that should not exist. A nil owner means that the
// operator is being uninstalled.
func (p *clusterOperatorPublisher) sync(
	ctx context.Context,
	operator *v1alpha1.HSMOperator,
	owner []metav1.OwnerReference,
) error {
	if version := operator.Status.Version; version != "" && p.versions.GetVersions()[versionName] != version {
		p.versions.SetVersion(versionName, version)
	}

	// Unlike a get, a list tells a missing API from a missing object.
	client := p.config.ConfigV1().ClusterOperators()
	existing, err := client.List(ctx, metav1.ListOptions{FieldSelector: clusterOperatorSelector})
	if apierrors.IsNotFound(err) {
		p.stopSyncer()
		return nil
	}
	if err != nil {
		return err
	}

	if owner == nil || !ptr.Deref(operator.Spec.ClusterOperator, true) {
		p.stopSyncer()
		return p.delete(ctx, existing.Items)
	}

	related := p.relatedObjects(operator)
	if p.syncer != nil && !slices.Equal(related, p.syncer.relatedObjects) {
		p.stopSyncer()
	}
	if len(existing.Items) > 0 && !reflect.DeepEqual(existing.Items[0].OwnerReferences, owner) {
		// It would outlast an uninstall. The syncer creates it again, with its owner.
		if err := p.delete(ctx, existing.Items); err != nil {
			return err
		}
	}
	if p.syncer == nil {
		p.startSyncer(ctx, related)
	}
	return nil
}

// delete removes the ClusterOperator if a list has found it, but not one that has replaced it since.
func (p *clusterOperatorPublisher) delete(ctx context.Context, found []configv1.ClusterOperator) error {
	if len(found) == 0 {
		return nil
	}
	sameUID := metav1.NewPreconditionDeleteOptions(string(found[0].UID))
	return apiresult.IgnoreNotFound(p.config.ConfigV1().ClusterOperators().Delete(ctx, clusterOperatorName, *sameUID))
}

// relatedObjects are what `oc adm inspect` collects. It blanks the values of a namespace's Secrets.
func (p *clusterOperatorPublisher) relatedObjects(operator *v1alpha1.HSMOperator) []configv1.ObjectReference {
	related := []configv1.ObjectReference{
		{Group: v1alpha1.GroupName, Resource: "hsmoperators", Name: v1alpha1.OperatorName},
		{Group: v1alpha1.GroupName, Resource: "hsmdevices"},
		{Group: v1alpha1.GroupName, Resource: "hsmpools"},
		{Group: v1alpha1.GroupName, Resource: "hsmsecrets"},
		{Group: v1alpha1.GroupName, Resource: "clusterhsmsecrets"},
	}
	namespaces := sets.New(operator.Spec.DeviceNamespaces...).Insert(p.namespace)
	for _, namespace := range sets.List(namespaces) {
		related = append(related, configv1.ObjectReference{Resource: "namespaces", Name: namespace})
	}
	return related
}

// startSyncer runs a syncer until stopSyncer, or until ctx ends.
func (p *clusterOperatorPublisher) startSyncer(ctx context.Context, related []configv1.ObjectReference) {
	informers := configinformers.NewSharedInformerFactoryWithOptions(p.config, 0,
		configinformers.WithTweakListOptions(func(options *metav1.ListOptions) {
			options.FieldSelector = clusterOperatorSelector
		}))
	client := ownerSettingClient{
		ClusterOperatorInterface: p.config.ConfigV1().ClusterOperators(),
		installation:             p.installation,
	}
	syncer := status.NewClusterOperatorStatusController(clusterOperatorName, related, client,
		informers.Config().V1().ClusterOperators(), p.operatorClient, p.versions, p.recorder, p.clock)

	ctx, cancel := context.WithCancel(ctx)
	done := make(chan struct{})
	informers.Start(ctx.Done())
	go func() {
		defer close(done)
		syncer.Run(ctx, 1)
	}()
	p.syncer = &runningSyncer{relatedObjects: related, cancel: cancel, done: done}
}

// stopSyncer returns once no syncer can write any more.
func (p *clusterOperatorPublisher) stopSyncer() {
	if p.syncer == nil {
		return
	}
	p.syncer.cancel()
	<-p.syncer.done
	p.syncer = nil
}

// ownerSettingClient gives the ClusterOperator its owner as it is created. One that is created during an uninstall is
// thus garbage-collected too, and none is left behind to raise alerts.
type ownerSettingClient struct {
	configv1client.ClusterOperatorInterface
	installation *owners.Installation
}

func (c ownerSettingClient) ClusterOperators() configv1client.ClusterOperatorInterface {
	return c
}

func (c ownerSettingClient) Create(
	ctx context.Context,
	clusterOperator *configv1.ClusterOperator,
	options metav1.CreateOptions,
) (*configv1.ClusterOperator, error) {
	owner, err := c.installation.ClusterOwner(ctx)
	if err != nil {
		return nil, err
	}
	clusterOperator.OwnerReferences = owner
	return c.ClusterOperatorInterface.Create(ctx, clusterOperator, options)
}

// summaryHidingClient hides the HSMOperator's summary conditions, which the syncer would count a second time.
type summaryHidingClient struct {
	v1helpers.OperatorClient
}

func (c summaryHidingClient) GetOperatorState() (*operatorv1.OperatorSpec, *operatorv1.OperatorStatus, string, error) {
	spec, operatorStatus, resourceVersion, err := c.OperatorClient.GetOperatorState()
	if err != nil {
		return nil, nil, "", err
	}
	operatorStatus.Conditions = withoutSummaries(operatorStatus.Conditions)
	return spec, operatorStatus, resourceVersion, nil
}
