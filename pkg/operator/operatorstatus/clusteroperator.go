package operatorstatus

import (
	"context"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	configclient "github.com/openshift/client-go/config/clientset/versioned"
	configinformers "github.com/openshift/client-go/config/informers/externalversions"
	"github.com/openshift/library-go/pkg/operator/status"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/utils/clock"
	"k8s.io/utils/ptr"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
)

const clusterOperatorName = "hsm-secrets"

// publisher runs library-go's status controller while a ClusterOperator is both wanted and possible.
// Where the API is absent that controller's cache never fills, and after ten minutes it would end the process.
type publisher struct {
	*cluster.Cluster
	config   configclient.Interface
	client   v1helpers.OperatorClient
	versions status.VersionGetter
	stop     func()
}

func newPublisher(shared *cluster.Cluster, client v1helpers.OperatorClient) *publisher {
	return &publisher{Cluster: shared, config: configclient.NewForConfigOrDie(shared.Config), client: partsClient{client}, versions: status.NewVersionGetter()}
}

func (p *publisher) sync(ctx context.Context, operator *v1alpha1.HSMOperator) error {
	if operator.Status.Version != "" && p.versions.GetVersions()["operator"] != operator.Status.Version {
		p.versions.SetVersion("operator", operator.Status.Version)
	}
	selector := fields.OneTermEqualSelector(metav1.ObjectNameField, clusterOperatorName).String()
	existing, err := p.config.ConfigV1().ClusterOperators().List(ctx, metav1.ListOptions{FieldSelector: selector})
	if cluster.IgnoreNotFound(err) != nil {
		return err
	}
	served := err == nil
	if served && ptr.Deref(operator.Spec.ClusterOperator, true) {
		if p.stop == nil {
			p.start(ctx, selector)
		}
		return nil
	}
	if p.stop != nil {
		p.stop()
		p.stop = nil
	}
	if !served || len(existing.Items) == 0 {
		return nil
	}
	return cluster.IgnoreNotFound(p.config.ConfigV1().ClusterOperators().Delete(ctx, clusterOperatorName, metav1.DeleteOptions{}))
}

func (p *publisher) start(ctx context.Context, selector string) {
	informers := configinformers.NewSharedInformerFactoryWithOptions(p.config, 0,
		configinformers.WithTweakListOptions(func(o *metav1.ListOptions) { o.FieldSelector = selector }))
	related := []configv1.ObjectReference{
		{Resource: "namespaces", Name: p.Self.Namespace},
		{Group: v1alpha1.GroupName, Resource: "hsmoperators", Name: v1alpha1.OperatorName},
		{Group: v1alpha1.GroupName, Resource: "hsmdevices"},
		{Group: v1alpha1.GroupName, Resource: "hsmpools"},
		{Group: v1alpha1.GroupName, Resource: "hsmsecrets"},
		{Group: v1alpha1.GroupName, Resource: "clusterhsmsecrets"},
	}
	syncer := status.NewClusterOperatorStatusController(clusterOperatorName, related, p.config.ConfigV1(),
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
