// Package clustersecrets gives each namespace that a ClusterHSMSecret selects an HSMSecret, and sums up their
// readiness in the ClusterHSMSecret's status. Below, a parent is a ClusterHSMSecret and its children are those HSMSecrets.
package clustersecrets

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/events"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	coreinformers "k8s.io/client-go/informers/core/v1"
	corelisters "k8s.io/client-go/listers/core/v1"
	"k8s.io/client-go/tools/cache"

	hsmclient "github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/generated/clientset/versioned/typed/hsm/v1alpha1"
	hsminformers "github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/generated/informers/externalversions/hsm/v1alpha1"
	hsmlisters "github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/generated/listers/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/health"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/keysync"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/queuekeys"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/settings"
)

const (
	controllerName = "ClusterSecret"
	workers        = 2

	// childEventDelay lets a burst of changes to the children lead to one update of the parent's status.
	childEventDelay = 200 * time.Millisecond
	// retryDelay follows a child that the API server has refused, since no event says when it would take it.
	retryDelay = 30 * time.Second
)

// Dependencies are what the ClusterSecret controller is built from.
type Dependencies struct {
	HSM hsmclient.HSMV1alpha1Interface

	ClusterHSMSecrets hsminformers.ClusterHSMSecretInformer
	HSMSecrets        hsminformers.HSMSecretInformer
	Namespaces        coreinformers.NamespaceInformer

	Settings *settings.Settings
	Health   *health.Tracker
	Recorder events.Recorder
}

type controller struct {
	parentClient hsmclient.ClusterHSMSecretsGetter
	childClient  hsmclient.HSMSecretsGetter

	parents    hsmlisters.ClusterHSMSecretLister
	children   hsmlisters.HSMSecretLister
	childIndex cache.Indexer
	namespaces corelisters.NamespaceLister

	settings *settings.Settings
}

// New returns the ClusterSecret controller. Its queue keys are the names of the ClusterHSMSecrets.
func New(deps Dependencies) (cluster.Controller, error) {
	parents := deps.ClusterHSMSecrets.Informer()
	children := deps.HSMSecrets.Informer()
	if err := children.AddIndexers(cache.Indexers{indexByParent: parentUID}); err != nil {
		return cluster.Controller{}, fmt.Errorf("indexing HSMSecrets by their owner: %w", err)
	}

	c := &controller{
		parentClient: deps.HSM,
		childClient:  deps.HSM,
		parents:      deps.ClusterHSMSecrets.Lister(),
		children:     deps.HSMSecrets.Lister(),
		childIndex:   children.GetIndexer(),
		namespaces:   deps.Namespaces.Lister(),
		settings:     deps.Settings,
	}
	syncCtx := factory.NewSyncContext(controllerName, deps.Recorder)
	return cluster.Controller{Workers: workers, Controller: factory.New().
		WithSyncContext(syncCtx).
		WithInformers(deps.Settings.Informer(), deps.Namespaces.Informer()).
		WithInformersQueueKeysFunc(queuekeys.Self, parents).
		WithInformersQueueKeysFunc(queuekeys.Delayed(syncCtx.Queue(), childEventDelay, c.keysForHSMSecret), children).
		WithSync(keysync.Wrap(c.sync, keysync.Options{
			Settings: deps.Settings,
			Health:   deps.Health.Reporter(controllerName),
			AllKeys:  parents.GetStore().ListKeys,
		})).
		ToController(controllerName, deps.Recorder)}, nil
}

// keysForHSMSecret goes by name and not by owner, since someone else's HSMSecret of that name blocks a child.
func (c *controller) keysForHSMSecret(hs runtime.Object) []string {
	name := hs.(metav1.Object).GetName()
	if _, err := c.parents.Get(name); err != nil {
		return nil
	}
	return []string{name}
}

func (c *controller) sync(ctx context.Context, syncCtx factory.SyncContext) error {
	parent, _ := c.parents.Get(syncCtx.QueueKey()) // A lister's only error is NotFound.
	if parent == nil || parent.DeletionTimestamp != nil {
		// The garbage collector removes the children.
		return nil
	}
	if c.settings.ManagementState() != operatorv1.Managed {
		return nil
	}
	selector, err := metav1.LabelSelectorAsSelector(&parent.Spec.NamespaceSelector)
	if err != nil {
		return c.updateStatus(ctx, parent, statusForInvalidSelector(parent, err))
	}

	namespaces := c.selectedNamespaces(selector)
	failures := c.applyChildren(ctx, parent, namespaces)
	if slices.ContainsFunc(failures, wasRefused) {
		syncCtx.Queue().AddAfter(parent.Name, retryDelay)
	}
	deleteErr := c.deleteUnselectedChildren(ctx, parent, namespaces)

	statusErr := c.updateStatus(ctx, parent, statusForChildren(parent, len(namespaces), failures))
	return errors.Join(deleteErr, statusErr)
}

// selectedNamespaces returns the sorted names of the namespaces that match, and are not being deleted.
func (c *controller) selectedNamespaces(selector labels.Selector) []string {
	matching, _ := c.namespaces.List(selector) // Listing a cache doesn't fail.
	var names []string
	for _, namespace := range matching {
		if namespace.DeletionTimestamp == nil {
			names = append(names, namespace.Name)
		}
	}
	slices.Sort(names)
	return names
}
