// Package queuekeys decides which informer events a controller hears of, and which queue keys they stand for.
// Its key functions and informer wrappers are arguments for the factory's WithInformersQueueKeysFunc.
//
// factory.DefaultQueueKey, which WithInformers enqueues, stands for all of a controller's keys. See package keysync.
package queuekeys

import (
	"strings"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
)

// Queue is the part of a controller's work queue that takes keys. A factory.SyncContext's Queue satisfies it.
type Queue interface {
	Add(key any)
	AddAfter(key any, delay time.Duration)
}

// Of returns the key of an object: namespace/name, or the name alone if it is cluster-scoped.
func Of(object metav1.Object) string {
	return cache.MetaObjectToName(object).String()
}

// Parse splits a key that Of or a key function has made.
func Parse(key string) cache.ObjectName {
	name, _ := cache.ParseObjectName(key) // Such a key always parses.
	return name
}

// Func makes a key function for the factory out of one that needs only an object's metadata.
func Func(keys func(metav1.Object) []string) factory.ObjectQueueKeysFunc {
	return func(object runtime.Object) []string {
		return keys(object.(metav1.Object))
	}
}

// Self gives the object's own key.
func Self(object runtime.Object) []string {
	return []string{Of(object.(metav1.Object))}
}

// Fixed returns a key function that gives the same key for every object.
func Fixed(key string) factory.ObjectQueueKeysFunc {
	return func(runtime.Object) []string { return []string{key} }
}

// DeviceByLabel gives the key of the HSMDevice that the object's label names. Since the label can be edited, wrap
// the informer in OldAndNew.
func DeviceByLabel(object runtime.Object) []string {
	meta := object.(metav1.Object)
	device := meta.GetLabels()[names.LabelDevice]
	if device == "" {
		return nil
	}
	return []string{cache.NewObjectName(meta.GetNamespace(), device).String()}
}

// DeviceOfPool gives the key of an HSMPool's HSMDevice. It goes by the pool's name, which unlike a label can't be
// edited away.
func DeviceOfPool(pool runtime.Object) []string {
	meta := pool.(metav1.Object)
	device, ok := strings.CutSuffix(meta.GetName(), names.Pool(""))
	if !ok {
		return nil
	}
	return []string{cache.NewObjectName(meta.GetNamespace(), device).String()}
}

// IfAnnotated returns a key function that gives prefix plus the object's own key, if the object has the annotation.
// Wrap the informer in OldAndNew to hear of the annotation's removal.
func IfAnnotated(annotation, prefix string) factory.ObjectQueueKeysFunc {
	return Func(func(object metav1.Object) []string {
		if _, ok := object.GetAnnotations()[annotation]; !ok {
			return nil
		}
		return []string{prefix + Of(object)}
	})
}

// Delayed returns a key function that adds the keys to queue after a delay, so that a burst of events leads to one
// sync. It leaves the factory nothing to add at once.
func Delayed(queue Queue, delay time.Duration, keys factory.ObjectQueueKeysFunc) factory.ObjectQueueKeysFunc {
	return func(object runtime.Object) []string {
		for _, key := range keys(object) {
			queue.AddAfter(key, delay)
		}
		return nil
	}
}
