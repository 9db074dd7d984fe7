// Package clustersecrets keeps each ClusterHSMSecret's HSMSecrets, and sums them up.
package clustersecrets

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
)

const (
	kind    = "ClusterHSMSecret"
	byOwner = "owner"
	// sumDelay gathers the HSMSecrets' changes into one update.
	sumDelay         = 200 * time.Millisecond
	retryDelay       = 30 * time.Second
	parallelWrites   = 8
	maxFailuresShown = 10
	reasonWaiting    = "Progressing"
)

type controller struct {
	*cluster.Cluster
	frame    *cluster.Frame
	children cache.Indexer
}

// New returns the ClusterSecret controller.
func New(shared *cluster.Cluster) (cluster.Controller, error) {
	parents, children := shared.Custom.ClusterHSMSecrets().Informer(), shared.Custom.HSMSecrets().Informer()
	err := children.AddIndexers(cache.Indexers{byOwner: func(o any) ([]string, error) {
		if owner := metav1.GetControllerOfNoCopy(o.(metav1.Object)); owner != nil && owner.Kind == kind {
			return []string{string(owner.UID)}, nil
		}
		return nil, nil
	}})
	c := &controller{Cluster: shared, children: children.GetIndexer()}
	c.frame = c.NewFrame("ClusterSecret", parents.GetStore().ListKeys)
	c.frame.Watch(parents, cluster.Own)
	c.frame.Watch(c.Namespaces.Informer(), cluster.All)
	// A stranger of the same name matters too.
	c.frame.Watch(children, func(hs metav1.Object) []string {
		if _, exists, _ := parents.GetStore().GetByKey(hs.GetName()); exists {
			c.frame.EnqueueAfter(hs.GetName(), sumDelay)
		}
		return nil
	})
	return c.frame.Build(2, c.sync), err
}

func (c *controller) sync(ctx context.Context, name string) error {
	parent, _ := c.Custom.ClusterHSMSecrets().Lister().Get(name)
	if parent == nil || parent.DeletionTimestamp != nil || c.State() != operatorv1.Managed {
		return nil
	}
	selector, err := metav1.LabelSelectorAsSelector(&parent.Spec.NamespaceSelector)
	if err != nil {
		return c.writeStatus(ctx, parent, parent.Status, "InvalidSpec", "the HSMSecrets stay as they are: spec.namespaceSelector: "+err.Error())
	}
	namespaces, _ := c.Namespaces.Lister().List(selector)
	namespaces = slices.DeleteFunc(namespaces, func(n *corev1.Namespace) bool { return n.DeletionTimestamp != nil })
	slices.SortFunc(namespaces, func(a, b *corev1.Namespace) int { return strings.Compare(a.Name, b.Name) })

	var group errgroup.Group
	group.SetLimit(parallelWrites)
	outcomes, wanted := make([]v1alpha1.NamespaceFailure, len(namespaces)), sets.New[string]()
	for i, namespace := range namespaces {
		wanted.Insert(namespace.Name)
		group.Go(func() error {
			outcomes[i].Namespace = namespace.Name
			outcomes[i].Reason, outcomes[i].Message = c.ensure(ctx, parent, namespace.Name)
			return nil
		})
	}
	owned, _ := c.children.ByIndex(byOwner, string(parent.UID)) // It fails only for an unknown index.
	for _, o := range owned {
		if child := o.(*v1alpha1.HSMSecret); !wanted.Has(child.Namespace) && child.DeletionTimestamp == nil {
			group.Go(func() error {
				return cluster.IgnoreNotFound(c.HSM.HSMSecrets(child.Namespace).Delete(ctx, child.Name, *metav1.NewPreconditionDeleteOptions(string(child.UID))))
			})
		}
	}
	err = group.Wait()

	failures := slices.DeleteFunc(outcomes, func(o v1alpha1.NamespaceFailure) bool { return o.Reason == "" })
	// Real failures come before those that only wait.
	slices.SortStableFunc(failures, func(a, b v1alpha1.NamespaceFailure) int { return rank(a) - rank(b) })
	status := v1alpha1.ClusterHSMSecretStatus{
		Conditions: parent.Status.Conditions, Namespaces: int64(len(namespaces)), ReadyNamespaces: int64(len(namespaces) - len(failures)),
		Failures: failures[:min(len(failures), maxFailuresShown)],
	}
	reason, message := reasonInSync, fmt.Sprintf("%d of %d namespaces are ready", status.ReadyNamespaces, status.Namespaces)
	if len(failures) > 0 {
		reason, message = failures[0].Reason, fmt.Sprintf("%s; %s: %s", message, failures[0].Namespace, failures[0].Message)
	}
	return errors.Join(err, c.writeStatus(ctx, parent, status, reason, message))
}

const reasonInSync = "InSync"

func rank(f v1alpha1.NamespaceFailure) int {
	if f.Reason == reasonWaiting {
		return 1
	}
	return 0
}

// ensure gives a namespace its HSMSecret. The reason is empty if that is ready.
func (c *controller) ensure(ctx context.Context, parent *v1alpha1.ClusterHSMSecret, namespace string) (reason, message string) {
	client := c.HSM.HSMSecrets(namespace)
	child, err := c.Custom.HSMSecrets().Lister().HSMSecrets(namespace).Get(parent.Name)
	switch {
	case err != nil:
		_, err = client.Create(ctx, &v1alpha1.HSMSecret{
			ObjectMeta: metav1.ObjectMeta{Name: parent.Name, OwnerReferences: cluster.OwnedBy(parent, kind)}, Spec: parent.Spec.HSMSecretSpec,
		}, metav1.CreateOptions{})
	case !metav1.IsControlledBy(child, parent):
		return "HSMSecretNotOurs", "it has an HSMSecret of that name already, which is left alone; delete that one to have ours"
	case !equality.Semantic.DeepEqual(child.Spec, parent.Spec.HSMSecretSpec):
		child = child.DeepCopy()
		child.Spec = parent.Spec.HSMSecretSpec
		_, err = client.Update(ctx, child, metav1.UpdateOptions{})
	default:
		if ready := meta.FindStatusCondition(child.Status.Conditions, v1alpha1.ConditionReady); ready != nil && ready.ObservedGeneration == child.Generation {
			if ready.Status == metav1.ConditionTrue {
				return "", ""
			}
			return ready.Reason, ready.Message
		}
	}
	// A cache that was behind brings another sync by itself.
	if err != nil && !apierrors.IsAlreadyExists(err) && !apierrors.IsConflict(err) {
		c.frame.EnqueueAfter(parent.Name, retryDelay)
		return "HSMSecretRefused", err.Error()
	}
	return reasonWaiting, "its HSMSecret has not been synced yet"
}

func (c *controller) writeStatus(ctx context.Context, parent *v1alpha1.ClusterHSMSecret, status v1alpha1.ClusterHSMSecretStatus, reason, message string) error {
	next := *parent
	next.Status = *status.DeepCopy()
	next.Status.ObservedGeneration = parent.Generation
	ready := metav1.Condition{Type: v1alpha1.ConditionReady, Status: metav1.ConditionFalse, Reason: reason, Message: message, ObservedGeneration: parent.Generation}
	if reason == reasonInSync {
		ready.Status = metav1.ConditionTrue
	}
	if meta.SetStatusCondition(&next.Status.Conditions, ready); equality.Semantic.DeepEqual(next.Status, parent.Status) {
		return nil
	}
	_, err := c.HSM.ClusterHSMSecrets().UpdateStatus(ctx, &next, metav1.UpdateOptions{})
	return cluster.IgnoreNotFound(err)
}
