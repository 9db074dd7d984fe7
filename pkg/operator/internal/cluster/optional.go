package cluster

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	authorizationv1 "k8s.io/api/authorization/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
)

// OptionalKey is the key on which a controller syncs its Optional. It can't be an object's, which has a slash.
const OptionalKey = "caches"

// Optional is the caches of a controller that is off until the HSMOperator's spec.certificates is set.
// They can't be started with the others: without the rights for them they would never fill, and library-go would end the process.
type Optional struct {
	frame     *Frame
	resources []schema.GroupVersionResource
	make      func(schema.GroupVersionResource) (cache.SharedIndexInformer, func(metav1.Object) []string)
	running   atomic.Pointer[optionalCaches]
}

type optionalCaches struct {
	informers map[schema.GroupVersionResource]cache.SharedIndexInformer
	stop      context.CancelFunc
}

// NewOptional takes a function that makes a resource's informer, and gives the keys of its objects.
func (f *Frame) NewOptional(
	resources []schema.GroupVersionResource, informer func(schema.GroupVersionResource) (cache.SharedIndexInformer, func(metav1.Object) []string),
) *Optional {
	return &Optional{frame: f, resources: resources, make: informer}
}

// Cache returns a resource's objects, or nil until they have all been seen.
func (o *Optional) Cache(resource schema.GroupVersionResource) cache.Indexer {
	if running := o.running.Load(); running != nil && running.informers[resource].HasSynced() {
		return running.informers[resource].GetIndexer()
	}
	return nil
}

// Sync starts or stops the caches.
func (o *Optional) Sync(ctx context.Context) error {
	c, running := o.frame.cluster, o.running.Load()
	var err error
	if c.Certificates() != nil {
		if err = o.checkRights(ctx); !errors.As(err, new(*Problem)) && (err != nil || running != nil) {
			return err
		}
	}
	if running != nil {
		o.running.Store(nil)
		running.stop()
	}
	if c.Certificates() == nil || err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	running = &optionalCaches{informers: map[schema.GroupVersionResource]cache.SharedIndexInformer{}, stop: stop}
	for _, resource := range o.resources {
		informer, keys := o.make(resource)
		running.informers[resource] = informer
		// That is how we learn that the rights have been taken away. It fails only for an informer that has started.
		_ = informer.SetWatchErrorHandlerWithContext(func(ctx context.Context, r *cache.Reflector, err error) {
			cache.DefaultWatchErrorHandler(ctx, r, err)
			o.frame.Enqueue(OptionalKey)
		})
		o.frame.follow(informer, keys, func(_, _ metav1.Object) bool { return true })
		go informer.RunWithContext(ctx)
		go func() {
			if cache.WaitForCacheSync(ctx.Done(), informer.HasSynced) {
				o.frame.EnqueueAll()
			}
		}()
	}
	o.running.Store(running)
	return nil
}

func (o *Optional) checkRights(ctx context.Context) error {
	c, last := o.frame.cluster, o.resources[len(o.resources)-1]
	review, err := c.Kube.AuthorizationV1().SelfSubjectAccessReviews().Create(ctx, &authorizationv1.SelfSubjectAccessReview{
		Spec: authorizationv1.SelfSubjectAccessReviewSpec{ResourceAttributes: &authorizationv1.ResourceAttributes{Verb: "watch", Group: last.Group, Resource: last.Resource}},
	}, metav1.CreateOptions{})
	if err != nil || review.Status.Allowed {
		return err
	}
	const role = names.Operator + "-certificates"
	o.frame.EnqueueAfter(OptionalKey, 5*time.Second)
	return &Problem{Reason: "RightsMissing", Message: fmt.Sprintf("spec.certificates needs rights that are given only on request; set the chart's certificates.grant, "+
		"or run `kubectl create clusterrolebinding %s --clusterrole %[1]s --serviceaccount %s:%s`", role, c.Self.Namespace, c.Self.Spec.ServiceAccountName)}
}
