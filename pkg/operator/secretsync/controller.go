// Package secretsync keeps each HSMSecret's Secret. It follows the agents' streams, and polls nothing.
package secretsync

import (
	"context"
	"errors"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/tools/record"
	"k8s.io/component-base/metrics/legacyregistry"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pace"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pools"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/render"
)

const (
	byPath   = "path"
	bySecret = "secret"

	syncTimeout = 2 * time.Minute
	// These are for the failures whose end no event tells us of.
	lookupRetryDelay = 2 * time.Second
	writeRetryDelay  = 30 * time.Second
)

// HashKey returns the cluster's key for hashes that may be shown.
type HashKey func(context.Context) ([]byte, error)

type controller struct {
	*cluster.Cluster
	*lanes
	lookout             *cluster.Lookout
	registry            *pools.Registry
	hashKey             HashKey
	indexer             cache.Indexer
	hsmSecrets, secrets cache.MutationCache
	events              record.EventRecorder
	histories           pace.Memory[history]
	memos               pace.Memory[memo]
}

// New returns the SecretSync controller's two lanes.
func New(shared *cluster.Cluster, registry *pools.Registry, hashKey HashKey) ([]cluster.Controller, error) {
	informer := shared.Custom.HSMSecrets().Informer()
	err := informer.AddIndexers(cache.Indexers{
		byPath: func(o any) (paths []string, _ error) {
			for _, read := range render.Reads(o.(*v1alpha1.HSMSecret)) {
				paths = append(paths, read.Path)
			}
			return paths, nil
		},
		bySecret: func(o any) ([]string, error) { return []string{secretKey(o.(*v1alpha1.HSMSecret)).String()}, nil },
	})
	legacyregistry.MustRegister(deliverySeconds)
	c := &controller{
		Cluster: shared, registry: registry, hashKey: hashKey, indexer: informer.GetIndexer(), events: shared.ObjectEvents,
		hsmSecrets: cluster.WithOwnWrites(informer), secrets: cluster.WithOwnWrites(shared.Secrets.Informer()),
	}
	c.lanes = newLanes(shared, c.indexer.ListKeys)
	c.lookout = c.fast.NewLookout()
	c.fast.Watch(informer, cluster.Own)
	c.fast.Watch(c.Secrets.Informer(), func(secret metav1.Object) []string { return c.keys(bySecret, cluster.Own(secret)[0]) })
	c.slow.Needs(informer)
	c.slow.Needs(c.Secrets.Informer())
	c.fast.Needs(c.Namespaces.Informer())
	c.slow.Watch(c.Namespaces.Informer(), func(namespace metav1.Object) []string { return c.keys(cache.NamespaceIndex, namespace.GetName()) })
	c.slow.WatchSpec(c.Custom.HSMDevices().Informer(), func(device metav1.Object) []string {
		if !c.Honours(device.GetNamespace()) {
			return nil
		}
		return cluster.All(device)
	})
	registry.Listen(pools.Listener{Availability: c.slow.EnqueueAll, Entries: func(paths []string) {
		for _, path := range paths {
			for _, key := range c.keys(byPath, path) {
				c.memos.Of(key).noteChange(time.Now())
				c.fast.Enqueue(key)
			}
		}
	}})
	return c.build(c.sync), err
}

func secretKey(hs *v1alpha1.HSMSecret) cache.ObjectName {
	return cache.NewObjectName(hs.Namespace, render.SecretName(hs))
}

func (c *controller) keys(index, value string) []string {
	keys, _ := c.indexer.IndexKeys(index, value) // It fails only for an unknown index.
	return keys
}

func (c *controller) sync(ctx context.Context, key string, fast bool) error {
	hs := cluster.Cached[v1alpha1.HSMSecret](c.hsmSecrets, key)
	if hs == nil || c.State() != operatorv1.Managed {
		c.lookout.Set(ctx, key)
		c.histories.Forget(key)
		c.memos.Forget(key)
		return nil
	}
	if ready := meta.FindStatusCondition(hs.Status.Conditions, v1alpha1.ConditionReady); fast && ready != nil && ready.Status != metav1.ConditionTrue {
		return errSlow
	}
	// A ConfigMap's change comes by the fast lane too, and shows in neither version.
	memo, secret := c.memos.Of(key), cluster.Cached[corev1.Secret](c.secrets, secretKey(hs).String())
	if fast && secret != nil && hs.Spec.Template.ConfigMapRef == nil && memo.isEcho(versions{hs.ResourceVersion, secret.ResourceVersion}) {
		return cluster.ErrPassedOn
	}
	changed := memo.begin()
	left, err := c.reconcile(ctx, hs, fast, changed)
	if errors.Is(err, errSlow) && !changed.IsZero() {
		memo.noteChange(changed)
	}
	memo.settle(left)
	return err
}

// reconcile returns the versions that it has left, if the Secret is ready.
func (c *controller) reconcile(ctx context.Context, hs *v1alpha1.HSMSecret, fast bool, changed time.Time) (left versions, err error) {
	limited, cancel := context.WithTimeout(ctx, syncTimeout)
	defer cancel()
	if done, err := c.dropFinalizer(limited, hs); done || hs.DeletionTimestamp != nil {
		return left, err
	}
	// A first Secret is created without a look, which the API server refuses if there is one after all.
	look := hs.Status.SecretRef != nil
	for {
		in, err := c.gather(limited, hs, look)
		if err != nil {
			return left, ignore(err, pools.ErrStarting)
		}
		v := render.Decide(in)
		plain := v.Ready() && v.Generate == nil && !v.Replace
		if fast && !plain {
			return left, errSlow
		}
		if !look && in.Existing == nil && !plain {
			look = true
			continue
		}
		c.lookout.Set(ctx, cluster.Own(hs)[0], sights(in, v)...)
		if left, err = c.act(limited, in, v, changed); look || !apierrors.IsAlreadyExists(err) {
			return left, err
		}
		look = true
	}
}

func ignore(err, target error) error {
	if errors.Is(err, target) {
		return nil
	}
	return err
}

// sights are the objects that matter to an HSMSecret, and that no cache would tell us of.
func sights(in render.Input, v render.Verdict) (all []cluster.Sight) {
	hs := in.HSMSecret
	if in.Existing != nil && in.Existing.Labels[names.LabelManaged] == "" && !v.Ready() {
		all = append(all, cluster.Secret(secretKey(hs)))
	}
	if ref := hs.Spec.Template.ConfigMapRef; ref != nil {
		all = append(all, cluster.ConfigMap(cache.NewObjectName(hs.Namespace, ref.Name)))
	}
	return all
}
