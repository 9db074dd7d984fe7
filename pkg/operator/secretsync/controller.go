// Package secretsync keeps each HSMSecret's Secret. It follows the agents' streams, and polls nothing.
package secretsync

import (
	"context"
	"errors"
	"fmt"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/tools/record"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/access"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/generated/clientset/versioned/scheme"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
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

var errStarting = errors.New("the agents have not been reached yet")

type controller struct {
	*cluster.Cluster
	frame    *cluster.Frame
	lookout  *cluster.Lookout
	registry *pools.Registry
	indexer  cache.Indexer
	events   record.EventRecorder
}

// New returns the SecretSync controller.
func New(ctx context.Context, shared *cluster.Cluster, registry *pools.Registry) (cluster.Controller, error) {
	informer := shared.Custom.HSMSecrets().Informer()
	err := informer.AddIndexers(cache.Indexers{
		byPath: func(o any) ([]string, error) { return []string{render.Path(o.(*v1alpha1.HSMSecret))}, nil },
		bySecret: func(o any) ([]string, error) {
			return []string{secretKey(o.(*v1alpha1.HSMSecret)).String()}, nil
		},
	})
	// Events go on the tenant's own object, where the tenant can see them.
	broadcaster := record.NewBroadcaster(record.WithContext(ctx))
	broadcaster.StartRecordingToSink(&corev1client.EventSinkImpl{Interface: shared.Kube.CoreV1().Events("")})
	c := &controller{
		Cluster: shared, registry: registry, indexer: informer.GetIndexer(),
		events: broadcaster.NewRecorder(scheme.Scheme, corev1.EventSource{Component: names.Operator}),
	}

	c.frame = c.NewFrame("SecretSync", c.indexer.ListKeys)
	c.lookout = c.frame.NewLookout()
	c.frame.Watch(informer, cluster.Own)
	c.frame.Watch(c.Secrets.Informer(), func(secret metav1.Object) []string { return c.keys(bySecret, cluster.Own(secret)[0]) })
	c.frame.Watch(c.Namespaces.Informer(), func(namespace metav1.Object) []string { return c.keys(cache.NamespaceIndex, namespace.GetName()) })
	c.frame.WatchSpec(c.Custom.HSMDevices().Informer(), func(device metav1.Object) []string {
		if !c.Honours(device.GetNamespace()) {
			return nil
		}
		return cluster.All(device)
	})
	registry.Listen(pools.Listener{Availability: c.frame.EnqueueAll, Entries: func(paths []string) {
		for _, path := range paths {
			for _, key := range c.keys(byPath, path) {
				c.frame.Enqueue(key)
			}
		}
	}})
	return c.frame.Build(16, c.sync), err
}

func secretKey(hs *v1alpha1.HSMSecret) cache.ObjectName {
	return cache.NewObjectName(hs.Namespace, render.SecretName(hs))
}

func (c *controller) keys(index, value string) []string {
	keys, _ := c.indexer.IndexKeys(index, value) // It fails only for an unknown index.
	return keys
}

func (c *controller) sync(ctx context.Context, key string) error {
	name := cluster.ParseKey(key)
	hs, _ := c.Custom.HSMSecrets().Lister().HSMSecrets(name.Namespace).Get(name.Name)
	var strangers []cluster.Sight
	defer func() { c.lookout.Set(ctx, key, strangers...) }()
	if hs == nil || c.State() != operatorv1.Managed {
		return nil
	}

	limited, cancel := context.WithTimeout(ctx, syncTimeout)
	defer cancel()
	if done, err := c.dropFinalizer(limited, hs); done || hs.DeletionTimestamp != nil {
		return err
	}
	in, err := c.gather(limited, hs)
	if err != nil || errors.Is(in.lookupErr, errStarting) {
		return err
	}
	v := decide(in)
	if in.existing != nil && in.existing.Labels[names.LabelManaged] == "" && v.secret == nil {
		// The cache won't tell us when this Secret is handed over or deleted.
		strangers = append(strangers, cluster.Secret(secretKey(hs)))
	}
	if in.answer.Transient {
		c.frame.EnqueueAfter(key, lookupRetryDelay)
	}
	return c.act(limited, in, v)
}

func (c *controller) gather(ctx context.Context, hs *v1alpha1.HSMSecret) (input, error) {
	in, name := input{hs: hs}, render.SecretName(hs)
	existing, err := c.Secrets.Lister().Secrets(hs.Namespace).Get(name)
	if apierrors.IsNotFound(err) {
		existing, err = c.Kube.CoreV1().Secrets(hs.Namespace).Get(ctx, name, metav1.GetOptions{})
	}
	if err == nil {
		in.existing = existing
	}
	// The lookup comes second, so its answer is at least as new as whatever the Secret was given.
	in.answer, in.lookupErr = c.lookUp(ctx, hs)
	return in, cluster.IgnoreNotFound(err)
}

func (c *controller) lookUp(ctx context.Context, hs *v1alpha1.HSMSecret) (mirror.Answer, error) {
	devices := access.Named(c.Devices(), hs.Spec.DeviceRef)
	switch {
	case len(devices) == 0 && hs.Spec.DeviceRef != nil:
		return mirror.Answer{}, fmt.Errorf("%w matches spec.deviceRef; correct it, or leave it out", errNoDevice)
	case len(devices) == 0:
		return mirror.Answer{}, fmt.Errorf("%w is in use; an admin has to create one in namespace %s", errNoDevice, c.Self.Namespace)
	}
	device, err := access.Choose(devices, access.Request{Namespace: c.Namespace(hs.Namespace), Path: render.Path(hs)})
	if err != nil {
		return mirror.Answer{}, err
	}
	live, ok := c.registry.Get(cache.MetaObjectToName(device))
	if !ok {
		return mirror.Answer{}, errStarting
	}
	return live.Get(ctx, render.Path(hs))
}
