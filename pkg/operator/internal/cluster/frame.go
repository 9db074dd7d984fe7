package cluster

import (
	"context"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/health"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/keysync"
)

// Frame builds a factory.Controller that obeys managementState and reports its health key by key.
// The factory's own WithSyncDegradedOnError lets one key's success hide another's failure.
type Frame struct {
	cluster *Cluster
	name    string
	context factory.SyncContext
	factory *factory.Factory
	all     func() []string
}

// NewFrame starts a controller. All lists its keys, which are synced at the start and when the HSMOperator's spec changes.
func (c *Cluster) NewFrame(name string, all func() []string) *Frame {
	f := &Frame{cluster: c, name: name, context: factory.NewSyncContext(name, c.Recorder), factory: factory.New(), all: all}
	f.WatchSpec(c.Custom.HSMOperators().Informer(), All)
	f.Needs(c.Custom.HSMDevices().Informer())
	return f
}

// All is a key function for a change that concerns every key.
func All(metav1.Object) []string {
	return []string{factory.DefaultQueueKey}
}

// Own is a key function that gives the object's own key.
func Own(o metav1.Object) []string {
	return []string{cache.MetaObjectToName(o).String()}
}

// ByDevice is a key function that gives the key of the object's HSMDevice.
func ByDevice(o metav1.Object) []string {
	device := o.GetLabels()[names.LabelDevice]
	if device == "" {
		return nil
	}
	return []string{cache.NewObjectName(o.GetNamespace(), device).String()}
}

// DeviceKeys lists every HSMDevice, honoured or not.
func (c *Cluster) DeviceKeys() []string {
	return c.Custom.HSMDevices().Informer().GetStore().ListKeys()
}

// Needs delays the first sync until a cache is filled.
func (f *Frame) Needs(informer cache.SharedIndexInformer) {
	f.factory.WithBareInformers(informer)
}

// Watch syncs the keys of each object that changes.
func (f *Frame) Watch(informer cache.SharedIndexInformer, keys func(metav1.Object) []string) {
	f.watch(informer, keys, func(_, _ metav1.Object) bool { return true })
}

// WatchSpec is Watch without changes of status.
func (f *Frame) WatchSpec(informer cache.SharedIndexInformer, keys func(metav1.Object) []string) {
	f.watch(informer, keys, func(old, now metav1.Object) bool {
		return old.GetGeneration() != now.GetGeneration() || old.GetUID() != now.GetUID()
	})
}

func (f *Frame) watch(informer cache.SharedIndexInformer, keys func(metav1.Object) []string, matters func(old, now metav1.Object) bool) {
	f.Needs(informer)
	f.follow(informer, keys, matters)
}

func (f *Frame) follow(informer cache.SharedIndexInformer, keys func(metav1.Object) []string, matters func(old, now metav1.Object) bool) {
	enqueue := func(object any) {
		if tombstone, ok := object.(cache.DeletedFinalStateUnknown); ok {
			object = tombstone.Obj
		}
		for _, key := range keys(object.(metav1.Object)) {
			f.Enqueue(key)
		}
	}
	// It fails only for an informer that has stopped.
	_, _ = informer.AddEventHandler(cache.ResourceEventHandlerFuncs{AddFunc: enqueue, DeleteFunc: enqueue, UpdateFunc: func(old, now any) {
		if matters(old.(metav1.Object), now.(metav1.Object)) {
			enqueue(old)
			enqueue(now)
		}
	}})
}

// Enqueue syncs a key soon.
func (f *Frame) Enqueue(key string) {
	f.context.Queue().Add(key)
}

// EnqueueAll syncs every key soon.
func (f *Frame) EnqueueAll() {
	f.Enqueue(factory.DefaultQueueKey)
}

// EnqueueAfter syncs a key no later than after delay.
func (f *Frame) EnqueueAfter(key string, delay time.Duration) {
	f.context.Queue().AddAfter(key, delay)
}

// Problem is health.DegradedError.
type Problem = health.DegradedError

// ErrPassedOn is keysync.ErrSkipped.
var ErrPassedOn = keysync.ErrSkipped

// SetUnavailable says what the controller has yet to provide, or with "" that it is available.
func (f *Frame) SetUnavailable(why string) {
	f.cluster.Health.Reporter(f.name).SetUnavailable(why)
}

// Build finishes the controller.
func (f *Frame) Build(workers int, sync func(ctx context.Context, key string) error) Controller {
	f.EnqueueAll()
	f.factory.WithSyncContext(f.context).WithSync(keysync.Wrap(
		func(ctx context.Context, syncCtx factory.SyncContext) error { return sync(ctx, syncCtx.QueueKey()) },
		keysync.Options{Settings: f.cluster.Settings, Health: f.cluster.Health.Reporter(f.name), AllKeys: f.all}))
	return Controller{Controller: f.factory.ToController(f.name, f.cluster.Recorder), Workers: workers}
}

// ParseKey splits a key that a key function has made.
func ParseKey(key string) cache.ObjectName {
	name, _ := cache.ParseObjectName(key) // Such a key always parses.
	return name
}
