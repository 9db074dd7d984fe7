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
	"github.com/openshift/library-go/pkg/operator/status"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/clock"
	"k8s.io/utils/ptr"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
)

const (
	clusterOperatorName = "hsm-secrets"
	selector            = metav1.ObjectNameField + "=" + clusterOperatorName
)

// publisher runs library-go's status controller while a ClusterOperator is both wanted and possible.
// Where the API is absent that controller's cache never fills, and after ten minutes it would end the process.
type publisher struct {
	*cluster.Cluster
	config   configclient.Interface
	client   v1helpers.OperatorClient
	versions status.VersionGetter
	related  []configv1.ObjectReference
	stop     func()
}

func newPublisher(shared *cluster.Cluster, client v1helpers.OperatorClient) *publisher {
	return &publisher{Cluster: shared, config: configclient.NewForConfigOrDie(shared.Config), client: partsClient{client}, versions: status.NewVersionGetter()}
}

// sync publishes under those owners. With none we are being uninstalled, and publish nothing.
func (p *publisher) sync(ctx context.Context, operator *v1alpha1.HSMOperator, owners []metav1.OwnerReference) error {
	if operator.Status.Version != "" && p.versions.GetVersions()["operator"] != operator.Status.Version {
		p.versions.SetVersion("operator", operator.Status.Version)
	}
	existing, err := p.config.ConfigV1().ClusterOperators().List(ctx, metav1.ListOptions{FieldSelector: selector})
	if cluster.IgnoreNotFound(err) != nil {
		return err
	}
	served := err == nil
	wanted := served && owners != nil && ptr.Deref(operator.Spec.ClusterOperator, true)
	related := p.relatedObjects(operator)
	if p.stop != nil && (!wanted || !slices.Equal(related, p.related)) {
		p.stop()
		p.stop = nil
	}
	// One that has lost its owner is made anew.
	if served && len(existing.Items) > 0 && (!wanted || !reflect.DeepEqual(existing.Items[0].OwnerReferences, owners)) {
		err := p.config.ConfigV1().ClusterOperators().Delete(ctx, clusterOperatorName, *metav1.NewPreconditionDeleteOptions(string(existing.Items[0].UID)))
		if cluster.IgnoreNotFound(err) != nil {
			return err
		}
	}
	if wanted && p.stop == nil {
		p.related = related
		p.start(ctx)
	}
	return nil
}

// relatedObjects are what `oc adm inspect` collects. It blanks the values of a namespace's Secrets.
func (p *publisher) relatedObjects(operator *v1alpha1.HSMOperator) []configv1.ObjectReference {
	related := []configv1.ObjectReference{
		{Group: v1alpha1.GroupName, Resource: "hsmoperators", Name: v1alpha1.OperatorName},
		{Group: v1alpha1.GroupName, Resource: "hsmdevices"},
		{Group: v1alpha1.GroupName, Resource: "hsmpools"},
		{Group: v1alpha1.GroupName, Resource: "hsmsecrets"},
		{Group: v1alpha1.GroupName, Resource: "clusterhsmsecrets"},
	}
	for _, namespace := range sets.List(sets.New(operator.Spec.DeviceNamespaces...).Insert(p.Self.Namespace)) {
		related = append(related, configv1.ObjectReference{Resource: "namespaces", Name: namespace})
	}
	return related
}

func (p *publisher) start(ctx context.Context) {
	informers := configinformers.NewSharedInformerFactoryWithOptions(p.config, 0,
		configinformers.WithTweakListOptions(func(o *metav1.ListOptions) { o.FieldSelector = selector }))
	syncer := status.NewClusterOperatorStatusController(clusterOperatorName, p.related, ownedClient{p.config.ConfigV1().ClusterOperators(), p.Anchor},
		informers.Config().V1().ClusterOperators(), p.client, p.versions, p.Recorder, clock.RealClock{})

	ctx, cancel := context.WithCancel(ctx)
	done := make(chan struct{})
	informers.Start(ctx.Done())
	go func() {
		defer close(done)
		syncer.Run(ctx, 1)
	}()
	p.stop = func() {
		cancel()
		<-done
	}
}

// ownedClient gives the ClusterOperator its owner as it is created. One that is made
// just as the owner is deleted is thus collected too, and none is left to raise alerts.
type ownedClient struct {
	configv1client.ClusterOperatorInterface
	anchor func(context.Context) ([]metav1.OwnerReference, error)
}

func (c ownedClient) ClusterOperators() configv1client.ClusterOperatorInterface {
	return c
}

func (c ownedClient) Create(ctx context.Context, object *configv1.ClusterOperator, options metav1.CreateOptions) (*configv1.ClusterOperator, error) {
	owners, err := c.anchor(ctx)
	if err != nil {
		return nil, err
	}
	object.OwnerReferences = owners
	return c.ClusterOperatorInterface.Create(ctx, object, options)
}

// partsClient hides our own sums, which the status controller would add up a second time.
type partsClient struct {
	v1helpers.OperatorClient
}

func (c partsClient) GetOperatorState() (*operatorv1.OperatorSpec, *operatorv1.OperatorStatus, string, error) {
	spec, state, resourceVersion, err := c.OperatorClient.GetOperatorState()
	if err == nil {
		state.Conditions = withoutSummaries(state.Conditions)
	}
	return spec, state, resourceVersion, err
}
