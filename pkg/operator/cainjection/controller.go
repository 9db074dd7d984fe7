// Package cainjection keeps the serving CAs' bundle in the objects that ask for it.
package cainjection

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/metadata/metadatainformer"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pace"
)

const (
	annotationInject = "hsm.j5t.io/inject-ca-bundle"
	retryDelay       = 30 * time.Second
)

// resources end with one that only the certificates' ClusterRole lets us watch.
var resources = []schema.GroupVersionResource{
	{Version: "v1", Resource: "configmaps"},
	{Group: "apiextensions.k8s.io", Version: "v1", Resource: "customresourcedefinitions"},
	{Group: "admissionregistration.k8s.io", Version: "v1", Resource: "mutatingwebhookconfigurations"},
	{Group: "admissionregistration.k8s.io", Version: "v1", Resource: "validatingwebhookconfigurations"},
	{Group: "apiregistration.k8s.io", Version: "v1", Resource: "apiservices"},
}

// Source has the bundle.
type Source interface {
	// Bundle is empty while there is none.
	Bundle() string
	OnChange(func())
}

type controller struct {
	*cluster.Cluster
	frame     *cluster.Frame
	optional  *cluster.Optional
	dynamic   dynamic.Interface
	source    Source
	histories pace.Memory[history]
}

type history struct {
	// bundle is the last that was written. Writing it again is a repair.
	bundle  string
	contest pace.Contest
}

// New returns the CAInjection controller. Its keys are a resource, a colon and an object's key.
func New(shared *cluster.Cluster, source Source) cluster.Controller {
	c := &controller{Cluster: shared, source: source, dynamic: dynamic.NewForConfigOrDie(shared.Config)}
	c.frame = c.NewFrame("CAInjection", func() []string {
		keys := []string{cluster.OptionalKey}
		for _, resource := range resources {
			if all := c.optional.Cache(resource); all != nil {
				for _, o := range all.List() {
					keys = append(keys, keysOf(resource)(o.(metav1.Object))...)
				}
			}
		}
		return keys
	})
	c.optional = c.frame.NewOptional(resources, c.informer)
	source.OnChange(c.frame.EnqueueAll)
	return c.frame.Build(4, c.sync)
}

func keysOf(resource schema.GroupVersionResource) func(metav1.Object) []string {
	return cluster.Annotated(annotationInject, resource.Resource+":")
}

// informer is sent no object's data, since an annotation can't be selected on and so every object is watched.
func (c *controller) informer(resource schema.GroupVersionResource) (cache.SharedIndexInformer, func(metav1.Object) []string) {
	informer := metadatainformer.NewFilteredMetadataInformer(c.Metadata, resource, metav1.NamespaceAll, 0, nil, nil).Informer()
	_ = informer.SetTransform(func(o any) (any, error) { // It fails only for one that has started.
		if object, ok := o.(*metav1.PartialObjectMetadata); ok {
			object.ObjectMeta = cluster.Outline(object, annotationInject)
		}
		return o, nil
	})
	return informer, keysOf(resource)
}

func (c *controller) sync(ctx context.Context, key string) error {
	if key == cluster.OptionalKey {
		return c.optional.Sync(ctx)
	}
	kind, rest, _ := strings.Cut(key, ":")
	resource, name := resources[slices.IndexFunc(resources, func(r schema.GroupVersionResource) bool { return r.Resource == kind })], cluster.ParseKey(rest)
	client, bundle := c.dynamic.Resource(resource).Namespace(name.Namespace), c.source.Bundle()
	if bundle == "" || c.optional.Cache(resource) == nil {
		return nil
	}
	object, err := cluster.OrNil(client.Get(ctx, name.Name, metav1.GetOptions{}))
	if object == nil {
		c.histories.Forget(key)
		return err
	}
	if wish, asks := object.GetAnnotations()[annotationInject]; !asks || strings.EqualFold(wish, "false") {
		c.histories.Forget(key)
		return nil
	} else if !strings.EqualFold(wish, "true") {
		return c.warn(object, "InvalidAnnotation", annotationInject+` must be "true" or "false"`)
	}
	patch, err := patchFor(object, bundle)
	if err != nil {
		return c.warn(object, "NothingToInject", err.Error())
	} else if patch == nil {
		return nil
	}
	h, now := c.histories.Of(key), time.Now()
	if h.bundle == bundle {
		if wait := h.contest.Wait(now, func() string {
			return "something keeps replacing the CA bundle, so repairs are paused; stop that, or remove our annotation"
		}); wait > 0 {
			c.frame.EnqueueAfter(key, wait)
			return c.warn(object, "BundleContested", h.contest.Why)
		}
	}
	if _, err = client.Patch(ctx, name.Name, types.JSONPatchType, patch, metav1.PatchOptions{}); cluster.IsRefusal(err) {
		c.frame.EnqueueAfter(key, retryDelay)
		return c.warn(object, "BundleRefused", "Kubernetes refuses the CA bundle: "+err.Error())
	} else if err == nil {
		h.bundle = bundle
		h.contest.Repaired(now)
	}
	return cluster.IgnoreNotFound(err)
}

// warn degrades the operator for a cluster-scoped object alone, which is no tenant's.
func (c *controller) warn(object *unstructured.Unstructured, reason, message string) error {
	if c.ObjectEvents.Event(object, corev1.EventTypeWarning, reason, message); object.GetNamespace() != "" {
		return nil
	}
	return &cluster.Problem{Reason: reason, Message: fmt.Sprintf("%s %s: %s", object.GetKind(), object.GetName(), message)}
}
