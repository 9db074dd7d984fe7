// Package mirroring connects to each device's agents, unlocks their tokens, and has the pool join and repair them.
package mirroring

import (
	"context"
	"crypto/tls"
	"errors"
	"maps"
	"net"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/agent"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/apis/hsm/v1alpha1"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/internal/names"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/mirror"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/certrotation"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/cluster"
	"github.com/hsm-secrets-operator/hsm-secrets-operator/pkg/operator/internal/pools"
)

const (
	agentPort = "9090"
	// A device has three keys, so that a slow card being unlocked or filled holds up nothing else.
	unlockPrefix = "unlock:"
	repairPrefix = "repair:"
	// repairDelay lets a write reach every member before they are compared.
	repairDelay = time.Second
)

// Controller is the Mirror controller. It also carries out admins' requests.
type Controller struct {
	cluster.Controller
	cluster     *cluster.Cluster
	frame       *cluster.Frame
	lookout     *cluster.Lookout
	credentials *certrotation.Credentials
	registry    *pools.Registry
	hashKey     atomic.Pointer[[]byte]

	mu       sync.Mutex
	sessions map[cache.ObjectName]*session
}

// session is our dealings with one HSMPool's agents.
type session struct {
	key    cache.ObjectName
	object *v1alpha1.HSMPool
	pool   *mirror.Pool
	// pinTurn is held to send a PIN to any of the tokens.
	pinTurn sync.Mutex
	// failedChanges holds, by agent, the errors of changing its PIN. It needs pinTurn.
	failedChanges map[string][]error

	mu        sync.Mutex
	links     map[string]*agent.Link
	addresses map[string]string
}

func (s *session) currentLinks() map[string]*agent.Link {
	s.mu.Lock()
	defer s.mu.Unlock()
	return maps.Clone(s.links)
}

// New returns the Mirror controller, which fills registry.
func New(shared *cluster.Cluster, credentials *certrotation.Credentials, registry *pools.Registry) *Controller {
	c := &Controller{cluster: shared, credentials: credentials, registry: registry, sessions: map[cache.ObjectName]*session{}}
	c.frame = shared.NewFrame("Mirror", shared.DeviceKeys)
	c.lookout = c.frame.NewLookout()
	c.frame.WatchSpec(shared.Custom.HSMDevices().Informer(), cluster.Own)
	c.frame.Watch(shared.Custom.HSMPools().Informer(), cluster.DeviceOfPool)
	c.frame.Watch(shared.Pods.Informer(), cluster.ByDevice)
	credentials.OnChange(c.frame.EnqueueAll)
	c.Controller = c.frame.Build(8, c.sync)
	return c
}

func (c *Controller) sync(ctx context.Context, key string) error {
	if device, ok := strings.CutPrefix(key, unlockPrefix); ok {
		return c.syncPINs(ctx, cluster.ParseKey(device))
	}
	if device, ok := strings.CutPrefix(key, repairPrefix); ok {
		return c.repair(ctx, cluster.ParseKey(device))
	}
	// An admin's change of members shows first in the HSMPool, and no agent tells of it.
	defer c.frame.EnqueueAfter(repairPrefix+key, repairDelay)
	defer c.frame.Enqueue(unlockPrefix + key)
	return c.syncLinks(cluster.ParseKey(key))
}

func (c *Controller) session(key cache.ObjectName) *session {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.sessions[key]
}

func (c *Controller) syncLinks(key cache.ObjectName) error {
	device := c.cluster.Device(key)
	var object *v1alpha1.HSMPool
	if device != nil && c.cluster.Honours(key.Namespace) && c.cluster.State() == operatorv1.Managed && c.credentials.Bundle() != "" {
		object = c.cluster.Pool(device)
	}
	s := c.session(key)
	if s != nil && (object == nil || object.UID != s.object.UID) {
		c.end(s)
		s = nil
	}
	if object == nil {
		return nil
	}
	if s == nil {
		pool, err := newPool(c.cluster, object)
		if err != nil {
			return err
		}
		s = &session{key: key, object: object, pool: pool, failedChanges: map[string][]error{}}
	}

	addresses := map[string]string{}
	for _, token := range object.Status.Devices {
		addresses[token.Name] = ""
		if pod := c.cluster.AgentPod(device, token.Name); pod != nil && pod.Status.PodIP != "" {
			addresses[token.Name] = net.JoinHostPort(pod.Status.PodIP, agentPort)
		}
	}
	err := c.relink(s, addresses)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.sessions[key] = s
	return err
}

func (c *Controller) end(s *session) {
	c.mu.Lock()
	delete(c.sessions, s.key)
	c.registry.Set(s.key, pools.Live{})
	c.mu.Unlock()
	_ = c.relink(s, nil) // It dials nothing.
	c.frame.Enqueue(repairPrefix + s.key.String())
}

// relink connects to the agents at these addresses, and to no others. An agent without a pod has an empty one.
func (c *Controller) relink(s *session, addresses map[string]string) (err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if maps.Equal(addresses, s.addresses) {
		return nil
	}
	tlsConfig := func() (*tls.Config, error) { return c.credentials.Client(names.AgentHost(s.key.Namespace, s.key.Name)) }
	links := map[string]*agent.Link{}
	for name, address := range addresses {
		if links[name] = nil; address == s.addresses[name] {
			links[name] = s.links[name]
		} else if address != "" {
			var failure error
			links[name], failure = agent.Dial(address, tlsConfig, c.onUpdate(s.key))
			err = errors.Join(err, failure)
		}
	}
	for name, link := range s.links {
		if link != nil && link != links[name] {
			link.Close()
		}
	}
	s.links, s.addresses = links, addresses
	s.pool.SetLinks(links)
	c.registry.Changed(s.key, nil)
	return err
}

func (c *Controller) onUpdate(key cache.ObjectName) func(agent.Update) {
	return func(u agent.Update) {
		c.registry.Changed(key, u.Paths)
		if u.TokenChanged {
			c.frame.Enqueue(unlockPrefix + key.String())
		}
		c.frame.EnqueueAfter(repairPrefix+key.String(), repairDelay)
	}
}

func (c *Controller) repair(ctx context.Context, key cache.ObjectName) error {
	live, ok := c.registry.Get(key)
	if !ok {
		return nil
	}
	defer c.registry.Changed(key, nil)
	return live.Reconcile(ctx)
}
